import { browserWorkers } from '../workers/browser-workers.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import type { Watch } from '../workers/run-job.ts';
import { messageOf } from './failure.ts';

const REDRAW_MILLISECONDS = 200;
const DRAWING_SHARE = 0.3;
/** A longer wait for a frame is a tab that was hidden. */
const MAX_DRAWING_MILLISECONDS = 1000;
/** Skips the work for inputs that are only passed through. */
const SETTLE_MILLISECONDS = 80;

type RunState = 'running' | 'done' | 'cancelled' | 'failed';

export type TaskWork<Result> = (workerPool: WorkerPool, watch: Watch<Result>) => Promise<Result>;

/** One piece of work in the workers, with its progress and whatever it has found so far. */
export class Task<Result> {
  state: RunState = $state('running');
  share = $state(0);
  value: Result | undefined = $state.raw();
  failure: string | undefined = $state();
  readonly #work: TaskWork<Result>;
  readonly #controller = new AbortController();
  readonly #redrawMilliseconds: number;
  #latest?: Result;

  constructor(work: TaskWork<Result>, redrawMilliseconds: number = REDRAW_MILLISECONDS) {
    this.#work = work;
    this.#redrawMilliseconds = redrawMilliseconds;
  }

  async start(): Promise<void> {
    const { signal } = this.#controller;
    if (this.state !== 'running' || signal.aborted) return;
    let drawsAt = performance.now() + this.#redrawMilliseconds;
    const onProgress = (share: number, sofar?: Result): void => {
      this.#latest = sofar ?? this.#latest;
      const start = performance.now();
      if (signal.aborted || start < drawsAt) return;
      drawsAt = Infinity;
      [this.share, this.value] = [share, this.#latest];
      // The workers wait for the page while it draws, so a page that is slow to draw does so seldom.
      requestAnimationFrame(() =>
        setTimeout(() => {
          const spent = Math.min(performance.now() - start, MAX_DRAWING_MILLISECONDS);
          drawsAt = start + Math.max(this.#redrawMilliseconds, spent / DRAWING_SHARE);
        }),
      );
    };
    try {
      const value = await this.#work(browserWorkers(), { signal, onProgress });
      if (!signal.aborted) [this.value, this.share, this.state] = [value, 1, 'done'];
    } catch (error) {
      if (signal.aborted) return;
      [this.failure, this.state] = [messageOf(error), 'failed'];
      this.abandon();
    }
  }

  /** Stops the workers, and keeps what was found. */
  cancel(): void {
    if (this.state !== 'running') return;
    this.abandon();
    [this.value, this.state] = [this.#latest, 'cancelled'];
  }

  abandon(): void {
    this.#controller.abort();
  }
}

/**
 * Starts a new task whenever what `plan` reads changes, so a late answer lands in one that is no
 * longer shown. It must be made while a component is being set up.
 */
export class LiveTask<Result> {
  readonly task: Task<Result> | undefined;
  #attempts = $state(0);

  constructor(plan: () => TaskWork<Result> | undefined) {
    this.task = $derived.by(() => {
      void this.#attempts;
      const work = plan();
      return work && new Task(work);
    });
    $effect(() => {
      const { task } = this;
      const timer = setTimeout(() => task?.start(), SETTLE_MILLISECONDS);
      return () => {
        clearTimeout(timer);
        task?.abandon();
      };
    });
  }

  get value(): Result | undefined {
    return this.task?.value;
  }

  get isDone(): boolean {
    return this.task?.state === 'done';
  }

  runAgain(): void {
    this.#attempts++;
  }
}
