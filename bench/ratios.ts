/** The ratios on one thread. This runs unchanged in Node and in a Chromium worker. */
import { oddsOf } from '../src/lib/engine/odds.ts';
import { createSampler } from '../src/lib/engine/sampler/sampler.ts';
import { emptyTally } from '../src/lib/engine/sampler/tally.ts';
import { STEPS_A_BATCH } from '../src/lib/workers/engine-api.ts';
import { WorkerPool } from '../src/lib/workers/worker-pool.ts';
import { simulate } from '../src/lib/workers/simulate.ts';
import { openStream } from '../src/lib/probability/random-stream.ts';
import { decode, type Plan } from '../src/lib/rules/plan/plan.ts';
import { BY_HAND, type Counts, type Loop } from './by-hand.ts';
import { WITH_DICE_ROLLER } from './dice-roller.ts';
import { riskByDynamicProgram } from './risk-program.ts';
import { sideBySide, type Figure } from './side-by-side.ts';

export interface Workload {
  name: string;
  plan: Plan;
  /** The one whose counts are compared. */
  measure: string;
  trials: number;
  /** The least ratio, and the standard errors by which the counts may differ, where the loop is laid out otherwise. */
  looser?: { least: number; errors: number };
}

export interface Plans {
  workloads: Workload[];
  risk30: Plan;
  assaults: [short: Plan, long: Plan];
}

/** In batches, as a worker runs it. */
function productLoop({ plan, measure }: Workload): Loop {
  const sampler = createSampler(plan);
  const index = plan.measures.findIndex(({ name }) => name === measure);
  return (stream, trials) => {
    const tally = emptyTally(plan.measures.length);
    while (tally.trials < trials)
      sampler(
        stream,
        { trials: trials - tally.trials, maxUnfinished: 1, maxSteps: STEPS_A_BATCH },
        tally,
      );
    return Object.fromEntries(
      [...tally.counts[index]!].map(([value, count]) => [
        decode(plan.words, plan.measures[index]!.type, value),
        count,
      ]),
    );
  };
}

/** Within so many standard errors. With none, the counts must be equal. */
function checkAgreement(name: string, a: Counts, b: Counts, errors: number): void {
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const [x = 0, y = 0] = [a[key], b[key]];
    if (Math.abs(x - y) > errors * Math.sqrt(x + y))
      throw new Error(`${name}: ${key} came up ${x} times against ${y}.`);
  }
}

async function against(
  workload: Workload,
  ours: Loop,
  rival: Loop,
  trials: number,
  errors: number,
): Promise<Pick<Figure, 'value' | 'unit' | 'detail'>> {
  const stream = (): Int32Array => openStream('bench', workload.name, 0);
  // Many small calls, as the engine needs before it optimises a whole function.
  for (let call = 0; call < 200; call++)
    for (const run of [ours, rival]) run(stream(), Math.ceil(trials / 500));
  checkAgreement(workload.name, ours(stream(), trials), rival(stream(), trials), errors);
  const { times, ratio } = await sideBySide(
    () => rival(stream(), trials),
    () => ours(stream(), trials),
  );
  const [theirs, own] = times.map((time) => (trials / time / 1000).toPrecision(3));
  return { value: ratio, unit: '×', detail: `${own} against ${theirs} million trials a second` };
}

export async function measureRatios({ workloads, risk30, assaults }: Plans): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const workload of workloads) {
    const { name, trials, looser: { least, errors } = { least: 0.7, errors: 0 } } = workload;
    const ours = productLoop(workload);
    figures.push({
      what: `Sampler against a hand-written loop: ${name}`,
      target: { least },
      ...(await against(workload, ours, BY_HAND[name]!(), trials, errors)),
    });
    const library = WITH_DICE_ROLLER[name]?.();
    if (library)
      figures.push({
        what: `Sampler against rpg-dice-roller: ${name}`,
        target: { least: 10 },
        ...(await against(workload, ours, library, trials / 10, 6)),
      });
  }

  const conquers = oddsOf(risk30).solution!.measures[0]!.chances.get(1)!.exact;
  if (Math.abs(conquers - riskByDynamicProgram(30)) > 1e-12)
    throw new Error('The two solutions of Risk differ.');
  const inDoubles = (plan: Plan) => () =>
    Array.from({ length: 10 }, () => oddsOf(plan, { fractions: 'none' }));
  for (const [what, most, calls, first, second] of [
    [
      'Solver against a dynamic program: Risk, 30 against 30',
      2,
      1,
      () => oddsOf(risk30),
      () => riskByDynamicProgram(30),
    ],
    [
      'Solver in doubles: the assault at 12 turns against 3',
      8,
      10,
      inDoubles(assaults[1]),
      inDoubles(assaults[0]),
    ],
  ] as const) {
    const { times, ratio } = await sideBySide(first, second, 15, 8);
    figures.push({
      what,
      value: ratio,
      unit: '×',
      target: { most },
      detail: times.map((time) => `${(time / calls).toPrecision(3)} ms`).join(' against '),
    });
  }
  return figures;
}

/** One worker against two, on a run of several seconds. */
export async function measureScaling(
  workersOf: (size: number) => WorkerPool,
  { workloads }: Plans,
): Promise<Figure> {
  const plans = new Map([['house', workloads.find(({ name }) => name === 'assault')!.plan]]);
  const workerPools = [workersOf(1), workersOf(2)];
  const tallies = new Set<string>();
  const [one, two] = workerPools.map((workerPool) => async () => {
    const run = await simulate(workerPool, plans, {
      trials: 150_000_000,
      seed: 'bench',
      signal: new AbortController().signal,
    });
    tallies.add(String([...run.get('house')!.tally.counts[0]!].sort()));
  });
  const { times, ratio } = await sideBySide(one!, two!, 7, 1);
  for (const workerPool of workerPools) workerPool.close();
  if (tallies.size > 1) throw new Error('The number of workers changed the counts.');
  const detail = `the assault, ${(times[1] / 1000).toFixed(2)} s against ${(times[0] / 1000).toFixed(2)} s`;
  return {
    what: 'Two workers against one',
    value: ratio,
    unit: '×',
    target: { least: 1.7 },
    detail,
  };
}

export { battleByDynamicProgram } from './battle-program.ts';
export { median, sideBySide } from './side-by-side.ts';
export { WorkerPool };
