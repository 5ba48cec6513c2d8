/** The worker's side of a long job. */
import type { Job } from '../figures/job.ts';
import { attempt, type Attempt } from '../problems/problem.ts';
import { JOBS } from './jobs.ts';

/** Under the time that a cancel is given, so that a cancel seldom costs a worker. */
const SLICE_MILLISECONDS = 40;

export type JobName = keyof typeof JOBS;
type Start<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type JobRequest<Name extends JobName> = Parameters<Start<Name>>[0];
export type JobResult<Name extends JobName> = ReturnType<ReturnType<Start<Name>>['result']>;

export interface JobProgress<Result = unknown> {
  isDone: boolean;
  share: number;
  /** Present at the end, and wherever it was asked for. */
  result?: Result;
}

export interface JobRunner {
  begin(name: JobName, request: unknown): Promise<Attempt<void>>;
  advance(wantsResult: boolean): Attempt<JobProgress>;
}

export function createJobRunner(): JobRunner {
  let job: Job<unknown> | undefined;
  return {
    async begin(name, request) {
      const start = (await JOBS[name]()) as (request: unknown) => Job<unknown>;
      return attempt(() => void (job = start(request)));
    },

    advance: (wantsResult) =>
      attempt(() => {
        const current = job!;
        const deadline = performance.now() + SLICE_MILLISECONDS;
        let isDone = false;
        while (!isDone && performance.now() < deadline) isDone = Boolean(current.steps.next().done);
        if (isDone) job = undefined;
        return {
          isDone,
          share: isDone ? 1 : current.share(),
          result: isDone || wantsResult ? current.result() : undefined,
        };
      }),
  };
}
