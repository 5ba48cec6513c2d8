import { untrack } from 'svelte';
import { isAlwaysRefused, variantResult, type VariantResult } from '../analysis/results.ts';
import type { Study } from '../analysis/study.ts';
import { browserPool } from '../pool/browser-pool.ts';
import { Examination } from './examination.svelte.ts';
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
  readonly examination: Examination;
  readonly run: SimulationRun;
  readonly results: VariantResult[];
  #attempts = $state(0);

  constructor({ study, trials, seed, depth }: LiveSettings) {
    this.examination = $derived(this.#afresh(() => new Examination(study(), depth === 'full')));
    this.run = $derived.by(() => {
      const { examination } = this;
      const solutions = untrack(() => examination.solutions);
      const wanted = examination.study.entries.flatMap(({ variant, plan }, index) => {
        const isSettled =
          examination.fault ||
          isAlwaysRefused(solutions[index]) ||
          (depth === 'odds' && solutions[index]);
        return plan && !isSettled ? [[variant.id, plan] as const] : [];
      });
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never changes
      return new SimulationRun(new Map(wanted), trials(), seed());
    });
    this.results = $derived(
      this.examination.study.entries.map((entry, index) =>
        variantResult(
          entry,
          this.examination.solutions[index],
          this.run.simulations?.get(entry.variant.id)?.tally,
        ),
      ),
    );

    $effect(() => {
      const { examination } = this;
      const controller = new AbortController();
      const work = depth === 'full' ? 'explain' : 'solve';
      const timer = setTimeout(
        () => examination[work](browserPool(), controller.signal),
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
    return this.examination.study;
  }

  runAgain(): void {
    this.#attempts++;
  }

  #afresh<T>(make: () => T): T {
    void this.#attempts;
    return make();
  }
}
