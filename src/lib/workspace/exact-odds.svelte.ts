import type { Reliance } from '../wording/assumptions.ts';
import type { Study } from '../figures/study.ts';
import type { Solution } from '../engine/solver/solve.ts';
import type { Usage } from '../engine/usage.ts';
import { explainOdds, solveInWorker, solveQuickly } from '../workers/exact.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import { attempt, describeProblem } from '../problems/problem.ts';
import { messageOf } from './failure.ts';

function lacksFractions({ measures }: Solution): boolean {
  return measures.some(({ chances, mean }) =>
    [...chances.values(), mean].some((chance) => chance?.fraction === null),
  );
}

/**
 * The exact answers for one study. New inputs make a new examination, so a late answer can only
 * land in one that is no longer shown.
 */
export class ExactOdds {
  readonly study: Study;
  /** A fault that the rules ran into, such as a gap in a table. */
  readonly fault?: string;
  solutions: (Solution | undefined)[] = $state.raw([]);
  usages: (Usage | undefined)[] = $state.raw([]);
  reliances: Reliance[] = $state.raw([]);
  isSolving = $state(false);
  /** Set once the assumptions under the odds are known. */
  isExplained = $state(false);
  failure: string | undefined = $state();

  constructor(study: Study, wantsFractions: boolean) {
    this.study = study;
    const quick = attempt(() =>
      study.variantPlans.map((variantPlan) =>
        solveQuickly(variantPlan, wantsFractions ? 'cheap' : 'none'),
      ),
    );
    if (!quick.ok) {
      this.fault = describeProblem(quick.problem);
      return;
    }
    this.solutions = quick.value;
    this.isSolving = study.variantPlans.some(({ plan }, index) => plan && !quick.value[index]);
  }

  /** Solves what was too large to do on the spot, one plan at a time so the simulation can run. */
  async solve(workerPool: WorkerPool, signal: AbortSignal): Promise<void> {
    await this.#guarded(signal, async () => {
      for (const [index, variantPlan] of this.study.variantPlans.entries()) {
        if (!this.solutions[index])
          this.solutions = this.solutions.with(
            index,
            await solveInWorker(workerPool, variantPlan, signal),
          );
      }
    });
    this.isSolving = false;
  }

  /** Adds the fractions that would have held up the first drawing, solves, and then finds the cells and assumptions behind the odds. */
  async explain(workerPool: WorkerPool, signal: AbortSignal): Promise<void> {
    await this.#guarded(signal, async () => {
      this.solutions = this.solutions.map((solution, index) =>
        solution && lacksFractions(solution)
          ? solveQuickly(this.study.variantPlans[index]!)
          : solution,
      );
    });
    await this.solve(workerPool, signal);
    await this.#guarded(signal, async () => {
      ({ reliances: this.reliances, usages: this.usages } = await explainOdds(
        workerPool,
        this.study,
        this.solutions,
        signal,
      ));
      this.isExplained = true;
    });
  }

  async #guarded(signal: AbortSignal, work: () => Promise<void>): Promise<void> {
    if (this.fault || this.failure || signal.aborted) return;
    try {
      await work();
    } catch (error) {
      if (!signal.aborted) this.failure = messageOf(error);
    }
  }
}
