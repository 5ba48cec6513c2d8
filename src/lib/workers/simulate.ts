import { addTally, emptyTally, type Tally } from '../engine/sampler/tally.ts';
import { openStream } from '../probability/random-stream.ts';
import { LIMITS } from '../problems/limits.ts';
import { unwrap } from '../problems/problem.ts';
import { counted } from '../problems/phrases.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { chunkOrder, chunkSizes } from './chunks.ts';
import { remember } from './held-plans.ts';
import type { WorkerPool } from './worker-pool.ts';

/** A point joins the history once the run has grown by this much since the last. */
const HISTORY_GROWTH = 1.1;
/** A history of wide tallies is thinned to stay near this many counts. */
const MAX_HISTORY_COUNTS = 500_000;

export const GAVE_UP = `The run stopped early, because ${LIMITS.unfinishedTrials} trials went past the limit of ${counted(LIMITS.stepsPerTrial, 'step')}. A loop in these rules may never end.`;

export interface Simulation {
  /** Always the first chunks in order, so a run that is cut short is still a fair sample. */
  tally: Tally;
  /** Earlier states of the tally, and then the tally itself. */
  history: Tally[];
  /** The run stopped early, at the limit on unfinished trials. */
  gaveUp: boolean;
}

export interface SimulationOptions {
  trials: number;
  seed: string;
  signal: AbortSignal;
  /** `share` is the part of the work that is done, from 0 to 1. */
  onProgress?(share: number, snapshot: () => Map<string, Simulation>): void;
}

let nextPlanKey = 0;
/** A plan that is run again keeps its key, so the workers keep its sampler. */
const planKeys = new WeakMap<Plan, number>();

/** One variant's chunks, added up in order whatever order they finish in. */
class Run {
  readonly name: string;
  readonly plan: Plan;
  readonly planKey: number;
  readonly tally: Tally;
  readonly finished = new Map<number, Tally>();
  readonly #history: Tally[] = [];
  #historyCounts = 0;
  merged = 0;
  /** Trials rolled, merged or not. */
  rolled = 0;
  gaveUp = false;

  constructor(name: string, plan: Plan) {
    this.name = name;
    this.plan = plan;
    this.planKey = planKeys.get(plan) ?? nextPlanKey++;
    planKeys.set(plan, this.planKey);
    this.tally = emptyTally(plan.measures.length);
  }

  merge(chunk: Tally): void {
    addTally(this.tally, chunk);
    this.merged++;
    const growth = this.#historyCounts > MAX_HISTORY_COUNTS ? 10 : HISTORY_GROWTH;
    if (this.tally.trials < (this.#history.at(-1)?.trials ?? 0) * growth) return;
    this.#history.push(structuredClone(this.tally));
    this.#historyCounts += this.tally.counts.reduce((sum, counts) => sum + counts.size, 0);
  }

  snapshot(trials: number): Simulation {
    const tally = structuredClone(this.tally);
    const earlier = this.#history.filter((point) => point.trials < tally.trials);
    return {
      tally,
      history: tally.trials > 0 ? [...earlier, tally] : [],
      gaveUp: this.gaveUp && tally.trials < trials,
    };
  }
}

/** Simulates each plan with dice of its own, which follow from the seed and the plan's name. */
export async function simulate(
  workerPool: WorkerPool,
  plans: Map<string, Plan>,
  options: SimulationOptions,
): Promise<Map<string, Simulation>> {
  const { trials, seed, onProgress } = options;
  const runs = [...plans].map(([name, plan]) => new Run(name, plan));
  const sizes = chunkSizes(trials);
  const snapshot = (): Map<string, Simulation> =>
    new Map(runs.map((run) => [run.name, run.snapshot(trials)]));
  const report = (): void => {
    const rolled = runs.reduce((sum, run) => sum + (run.gaveUp ? trials : run.rolled), 0);
    onProgress?.(rolled / (trials * runs.length), snapshot);
  };

  // One lane's failure must stop the others.
  const failure = new AbortController();
  const signal = failure.signal;
  const passOnAbort = (): void => failure.abort(options.signal.reason);
  options.signal.throwIfAborted();
  options.signal.addEventListener('abort', passOnAbort);

  async function rollChunk(
    run: Run,
    chunk: number,
    maxUnfinished: number,
    isWanted: () => boolean,
  ): Promise<Tally> {
    const { planKey, plan } = run;
    const tally = emptyTally(plan.measures.length);
    let stream = openStream(seed, run.name, chunk);
    while (tally.trials < sizes[chunk]! && tally.unfinished < maxUnfinished && isWanted()) {
      const request = {
        planKey,
        stream,
        trials: sizes[chunk]! - tally.trials,
        maxUnfinished: maxUnfinished - tally.unfinished,
      };
      const slice = unwrap(
        await workerPool.run(({ api, plans: held }) => {
          if (held.has(planKey)) return api.sample(request);
          remember(held, planKey, true);
          return api.sample({ ...request, plan });
        }, signal),
      );
      signal.throwIfAborted();
      stream = slice.stream;
      addTally(tally, slice.tally);
      run.rolled += slice.tally.trials;
      if (tally.trials < sizes[chunk]!) report();
    }
    return tally;
  }

  async function mergeFinished(run: Run): Promise<void> {
    for (
      let chunk = run.finished.get(run.merged);
      chunk && !run.gaveUp;
      chunk = run.finished.get(run.merged)
    ) {
      run.finished.delete(run.merged);
      const room = LIMITS.unfinishedTrials - run.tally.unfinished;
      run.gaveUp = chunk.unfinished >= room;
      // The run ends on its last allowed unfinished trial, which only now is known to be in here.
      const mustRedo = run.gaveUp && room < LIMITS.unfinishedTrials;
      run.merge(mustRedo ? await rollChunk(run, run.merged, room, () => true) : chunk);
    }
  }

  const order = chunkOrder(runs, sizes.length);
  async function lane(): Promise<void> {
    for (const [run, chunk] of order) {
      if (run.gaveUp) continue;
      run.finished.set(
        chunk,
        await rollChunk(run, chunk, LIMITS.unfinishedTrials, () => !run.gaveUp),
      );
      await mergeFinished(run);
      report();
    }
  }

  try {
    await Promise.all(Array.from({ length: workerPool.size }, lane));
    return snapshot();
  } catch (error) {
    failure.abort(error);
    throw error;
  } finally {
    options.signal.removeEventListener('abort', passOnAbort);
  }
}
