import { simulate, type Simulation } from '../workers/simulate.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { Task } from './task.svelte.ts';

const REDRAW_MILLISECONDS = 100;

/** Copying the counts takes time, so they are handed on as a function, and copied only to be drawn. */
type Snapshot = () => ReadonlyMap<string, Simulation>;

/** One simulation of some plans. Like an examination, it is made anew for new inputs. */
export class SimulationRun extends Task<Snapshot> {
  readonly plans: Map<string, Plan>;
  readonly trials: number;
  readonly seed: string;
  /** For each plan, this run's counts or an earlier run's, whichever has more trials. */
  readonly simulations: ReadonlyMap<string, Simulation> | undefined;

  /** `earlier` is a run of the same plans with the same seed, and so the start of this one. */
  constructor(
    plans: Map<string, Plan>,
    trials: number,
    seed: string,
    earlier?: ReadonlyMap<string, Simulation>,
  ) {
    super(async (workerPool, { signal, onProgress }) => {
      const done = await simulate(workerPool, plans, {
        trials,
        seed,
        signal,
        // A new function each time is what tells the page that there is more.
        onProgress: (share, snapshot) => onProgress?.(share, () => snapshot()),
      });
      return () => done;
    }, REDRAW_MILLISECONDS);
    this.plans = plans;
    this.trials = trials;
    this.seed = seed;
    const kept = [...(earlier ?? [])].filter(([, { tally }]) => tally.trials < trials);
    this.simulations = $derived.by(() => {
      const own = this.value?.();
      const ahead = kept.filter(
        ([id, { tally }]) => tally.trials > (own?.get(id)?.tally.trials ?? 0),
      );
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never changes
      return ahead.length > 0 ? new Map([...(own ?? []), ...ahead]) : own;
    });
    if (trials === 0 || plans.size === 0) this.state = 'done';
  }
}
