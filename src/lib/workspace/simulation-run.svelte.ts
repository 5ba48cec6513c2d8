import type { Pool } from '../pool/pool.ts';
import { simulate, type Simulation } from '../pool/simulate.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { messageOf } from './failure.ts';

const REDRAW_MILLISECONDS = 100;

export type RunState = 'running' | 'done' | 'cancelled' | 'failed';

/** One simulation of some plans. Like an examination, it is made anew for new inputs. */
export class SimulationRun {
  readonly plans: Map<string, Plan>;
  readonly trials: number;
  readonly seed: string;
  simulations: ReadonlyMap<string, Simulation> | undefined = $state.raw();
  share = $state(0);
  state: RunState = $state('running');
  failure: string | undefined = $state();
  readonly #controller = new AbortController();
  #snapshot?: () => Map<string, Simulation>;

  constructor(plans: Map<string, Plan>, trials: number, seed: string) {
    this.plans = plans;
    this.trials = trials;
    this.seed = seed;
    if (trials === 0 || plans.size === 0) this.state = 'done';
  }

  async start(pool: Pool): Promise<void> {
    const { signal } = this.#controller;
    if (this.state !== 'running' || signal.aborted) return;
    let drawnAt = performance.now();
    try {
      this.simulations = await simulate(pool, this.plans, {
        trials: this.trials,
        seed: this.seed,
        signal,
        onProgress: (share, snapshot) => {
          this.#snapshot = snapshot;
          if (performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
          drawnAt = performance.now();
          this.share = share;
          this.simulations = snapshot();
        },
      });
      this.share = 1;
      this.state = 'done';
    } catch (error) {
      if (signal.aborted) return;
      this.failure = messageOf(error);
      this.state = 'failed';
    }
  }

  /** Stops the workers, and keeps the trials that are done. */
  cancel(): void {
    if (this.state !== 'running') return;
    this.abandon();
    this.simulations = this.#snapshot?.();
    this.state = 'cancelled';
  }

  abandon(): void {
    this.#controller.abort();
  }
}
