import { untrack } from 'svelte';
import { variantResult, type VariantResult } from '../figures/results.ts';
import { DEFAULT_TRIALS } from '../figures/run-settings.ts';
import type { Study } from '../figures/study.ts';
import { browserWorkers } from '../workers/browser-workers.ts';
import { plansToSimulate } from '../workers/exact.ts';
import { ExactOdds } from './exact-odds.svelte.ts';
import { SimulationRun } from './simulation-run.svelte.ts';

/** Lets the exact odds be drawn first, and skips the work for inputs that are only passed through. */
const SETTLE_MILLISECONDS = 40;

export interface LiveSettings {
  study(): Study;
  trials(): number;
  seed(): string;
  /** With 'odds', no fractions, cells or assumptions are worked out, and only the unsolved is simulated. */
  depth: 'odds' | 'full';
}

/** Keeps a study's results up to date. It must be made while a component is being set up. */
export class LiveComparison {
  readonly exactOdds: ExactOdds;
  readonly run: SimulationRun;
  readonly results: VariantResult[];
  #attempts = $state(0);
  /** A cancelled run stays on show while the settings ask for `trials`, the count that they fell back on. */
  #cancelled: { run: SimulationRun; study: Study; trials: number } | undefined = $state.raw();
  #last?: { run: SimulationRun; study: Study };
  #finishedTrials = DEFAULT_TRIALS;

  constructor({ study, trials, seed, depth }: LiveSettings) {
    this.exactOdds = $derived.by(() => {
      void this.#attempts;
      return new ExactOdds(study(), depth === 'full');
    });
    this.run = $derived.by(() => {
      const { exactOdds } = this;
      const isAlike = (other?: { run: SimulationRun; study: Study }): boolean =>
        other?.study === exactOdds.study && other.run.seed === seed();
      if (isAlike(this.#cancelled) && this.#cancelled!.trials === trials())
        return this.#cancelled!.run;
      const last = untrack(() => {
        const { run } = this.#last ?? {};
        if (run?.state === 'done') this.#finishedTrials = run.trials;
        return run?.simulations;
      });
      const solutions = untrack(() => exactOdds.solutions);
      const plans = plansToSimulate(exactOdds.study, solutions, depth === 'full');
      if (exactOdds.fault) plans.clear();
      const run = new SimulationRun(
        plans,
        trials(),
        seed(),
        isAlike(this.#last) ? last : undefined,
      );
      this.#last = { run, study: exactOdds.study };
      return run;
    });
    this.results = $derived(
      this.exactOdds.study.variantPlans.map((variantPlan, index) =>
        variantResult(
          variantPlan,
          this.exactOdds.solutions[index],
          this.run.simulations?.get(variantPlan.variant.id)?.tally,
        ),
      ),
    );

    $effect(() => {
      const { exactOdds } = this;
      const controller = new AbortController();
      const work = depth === 'full' ? 'explain' : 'solve';
      const timer = setTimeout(
        () => exactOdds[work](browserWorkers(), controller.signal),
        SETTLE_MILLISECONDS,
      );
      return () => {
        clearTimeout(timer);
        controller.abort();
      };
    });
    $effect(() => {
      const { run } = this;
      const timer = setTimeout(() => run.start(), SETTLE_MILLISECONDS);
      return () => {
        clearTimeout(timer);
        run.abandon();
      };
    });
  }

  get study(): Study {
    return this.exactOdds.study;
  }

  /** The trials that a link should ask for: never those of a long run that has yet to finish. */
  get linkTrials(): number {
    const { state, trials } = this.run;
    return state === 'running'
      ? Math.min(trials, Math.max(this.#finishedTrials, DEFAULT_TRIALS))
      : trials;
  }

  /**
   * Stops the run, and keeps its counts. Gives the trials that the settings should ask for from
   * now on, so that no reload, link or new input starts the cancelled run again.
   */
  cancel(): number {
    const { run, study } = this;
    const trials = Math.min(
      run.trials,
      this.#finishedTrials < run.trials ? this.#finishedTrials : DEFAULT_TRIALS,
    );
    run.cancel();
    this.#cancelled = { run, study, trials };
    return trials;
  }

  /** Lets the settings start a run again, after a cancel. */
  resume(): void {
    this.#cancelled = undefined;
  }

  runAgain(): void {
    this.resume();
    this.#attempts++;
  }
}
