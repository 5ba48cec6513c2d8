import {
  forNotation,
  readExpression,
  usualTrials,
  type DiceExpression,
} from '../figures/dice-expression.ts';
import { DEFAULT_SEED } from '../figures/run-settings.ts';
import { solveTotalsQuickly } from '../figures/solved-totals.ts';
import { Totals } from '../figures/totals.ts';
import { attempt, ProblemError, type Problem } from '../problems/problem.ts';
import { runJob, type Watch } from '../workers/run-job.ts';
import { simulate } from '../workers/simulate.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import { Task } from './task.svelte.ts';

/** Skips the work for text that is only passed through. */
const SETTLE_MILLISECONDS = 120;

/** Joining the counts takes time, so they are handed on as a function, and joined only to be drawn. */
type Answer = { problem?: Problem; totals?: () => Totals };

async function inWorkers(
  expression: DiceExpression,
  workerPool: WorkerPool,
  { signal, onProgress }: Watch<Answer>,
): Promise<Answer> {
  const { text, plan } = expression;
  try {
    const solved = await runJob(workerPool, 'totals', plan, { signal });
    if (solved) return { totals: () => new Totals(expression, solved) };
    const counted = (runs: () => Awaited<ReturnType<typeof simulate>>): Answer => ({
      totals: () => new Totals(expression, undefined, runs().get(text)!.tally),
    });
    const done = await simulate(workerPool, new Map([[text, plan]]), {
      trials: usualTrials(expression),
      seed: DEFAULT_SEED,
      signal,
      onProgress: (share, snapshot) => onProgress?.(share, counted(snapshot)),
    });
    return counted(() => done);
  } catch (error) {
    if (error instanceof ProblemError)
      return { problem: (forNotation(error) as ProblemError).problem };
    throw error;
  }
}

/** The odds of one expression. Other text has another of these, so a late answer is never shown for it. */
export class DiceOdds {
  readonly expression?: DiceExpression;
  readonly totals: Totals | undefined;
  readonly #quick: Answer = {};
  readonly #task?: Task<Answer>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(text: string) {
    let expression: DiceExpression | undefined;
    const quick = attempt(() => {
      expression = readExpression(text);
      try {
        return solveTotalsQuickly(expression);
      } catch (error) {
        throw forNotation(error);
      }
    });
    this.expression = expression;
    if (!quick.ok) this.#quick = { problem: quick.problem };
    else if (quick.value) this.#quick = { totals: () => new Totals(expression!, quick.value) };
    else this.#task = new Task((workerPool, watch) => inWorkers(expression!, workerPool, watch));
    this.totals = $derived((this.#task?.value ?? this.#quick).totals?.());
  }

  get problem(): Problem | undefined {
    return (this.#task?.value ?? this.#quick).problem;
  }

  /** A worker crashed, which is no mistake of the user's. */
  get failure(): string | undefined {
    return this.#task?.failure;
  }

  get isWorking(): boolean {
    return this.#task?.state === 'running';
  }

  start(): void {
    this.#timer ??= setTimeout(() => this.#task?.start(), SETTLE_MILLISECONDS);
  }

  abandon(): void {
    clearTimeout(this.#timer);
    this.#task?.abandon();
  }
}
