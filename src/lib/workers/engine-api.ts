/** What a worker offers. Each function also runs in-process, and gives its errors as data. */
import { oddsOf } from '../engine/odds.ts';
import { FULL_BUDGET } from '../engine/budgets.ts';
import { createSampler } from '../engine/sampler/sampler.ts';
import { emptyTally, type Sampler, type Tally } from '../engine/sampler/tally.ts';
import { type Solution } from '../engine/solver/solve.ts';
import { sampleUsage, solveUsage, type Usage } from '../engine/usage.ts';
import type { Stream } from '../probability/random-stream.ts';
import { attempt, type Attempt } from '../problems/problem.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { remember } from './held-plans.ts';
import { createJobRunner, type JobRunner } from './job-runner.ts';

/** A slice gives the worker back this soon, which is what lets a cancel through. */
const SLICE_MILLISECONDS = 20;
/** Many small calls let the engine optimise the generated function between them. */
export const STEPS_A_BATCH = 100_000;

export interface SliceRequest {
  planKey: number;
  /** Sent only the first time that this worker meets the key. */
  plan?: Plan;
  stream: Stream;
  trials: number;
  maxUnfinished: number;
}

export interface Slice {
  tally: Tally;
  stream: Stream;
}

export interface EngineApi extends JobRunner {
  solve(plan: Plan): Attempt<Solution | undefined>;
  usage(plan: Plan): Attempt<Usage>;
  sample(request: SliceRequest): Attempt<Slice>;
}

export function createEngineApi(): EngineApi {
  const plans = new Map<number, { plan: Plan; sampler?: Sampler }>();
  return {
    ...createJobRunner(),

    solve: (plan) => attempt(() => oddsOf(plan).solution),
    usage: (plan) => attempt(() => solveUsage(plan, FULL_BUDGET / 4) ?? sampleUsage(plan)),
    sample: ({ planKey, plan, stream, trials, maxUnfinished }) =>
      attempt(() => {
        if (plan) remember(plans, planKey, { plan });
        const held = plans.get(planKey)!;
        const sampler = (held.sampler ??= createSampler(held.plan));
        const tally = emptyTally(held.plan.measures.length);
        const deadline = performance.now() + SLICE_MILLISECONDS;
        do {
          sampler(
            stream,
            {
              trials: trials - tally.trials,
              maxUnfinished: maxUnfinished - tally.unfinished,
              maxSteps: STEPS_A_BATCH,
            },
            tally,
          );
        } while (
          tally.trials < trials &&
          tally.unfinished < maxUnfinished &&
          performance.now() < deadline
        );
        return { tally, stream };
      }),
  };
}
