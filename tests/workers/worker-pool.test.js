/** These use real threads, which run the compiled worker. */
import { afterEach, describe, expect, test } from 'vitest';
import { WORKER_SCRIPT } from '../../src/node/locations.ts';
import { createEngineApi } from '../../src/lib/workers/engine-api.ts';
import { nodeWorkers } from '../../src/lib/workers/node-workers.ts';
import { WorkerCrash } from '../../src/lib/workers/worker-pool.ts';
import { simulate } from '../../src/lib/workers/simulate.ts';
import { planOf, studyOf } from '../support/rules.js';
import { inProcessWorkers, neverAborted, plansOf } from '../support/sampling.js';

const assault = plansOf(studyOf('tlnb/assault'));
const only = (plan) => new Map([['only', plan]]);
const sum = (counts) => [...counts.values()].reduce((a, b) => a + b, 0);
const workerPools = [];
const open = (workerPool) => workerPools[workerPools.push(workerPool) - 1];
const threads = (size, script = WORKER_SCRIPT) => open(nodeWorkers(script, size));
const run = (workerPool, plans, trials, options) =>
  simulate(workerPool, plans, { trials, seed: '1', signal: neverAborted(), ...options });

afterEach(() => workerPools.splice(0).forEach((workerPool) => workerPool.close()));

test('one seed gives the same counts and history with 1, 2 and 7 workers', async () => {
  const [one, two, seven] = await Promise.all(
    [1, 2, 7].map((size) => run(threads(size), assault, 1_234_567)),
  );
  expect(two).toEqual(one);
  expect(seven).toEqual(one);
});

test("a variant's counts follow from the seed, and not from its company", async () => {
  const workerPool = threads(2);
  const alone = new Map([['house', assault.get('house')]]);
  const counts = async (plans, seed) =>
    (await run(workerPool, plans, 5000, { seed })).get('house').tally;
  expect(await counts(alone, 'a')).toEqual(await counts(assault, 'a'));
  expect(await counts(alone, 'b')).not.toEqual(await counts(alone, 'a'));
});

test('the counts add up to the trials asked for', async () => {
  const workerPool = threads(3);
  const plans = only(planOf('x = d1000 / 2\nrefuse "No." if x < 50'));
  for (const trials of [0, 1, 2, 99, 100, 101, 120, 121, 4097, 65_537, 1_000_003]) {
    const { tally } = (await run(workerPool, plans, trials)).get('only');
    expect([tally.trials, sum(tally.counts[0]) + sum(tally.refused)]).toEqual([trials, trials]);
  }
  const { tally } = (await run(workerPool, only(planOf('x = d6')), 30_000_001)).get('only');
  expect(sum(tally.counts[0])).toBe(30_000_001);
});

test('progress rises to 1', async () => {
  const shares = [];
  await run(threads(2), assault, 200_000, { onProgress: (share) => shares.push(share) });
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test('a cancel stops a long run, and the next run is as if it had not been', async () => {
  const workerPool = threads(2);
  const controller = new AbortController();
  let reports = 0;
  const onProgress = () => ++reports === 150 && controller.abort();
  await expect(
    run(workerPool, assault, 10_000_000_000, { signal: controller.signal, onProgress }),
  ).rejects.toMatchObject({ name: 'AbortError' });
  expect(await run(workerPool, assault, 3000)).toEqual(await run(threads(1), assault, 3000));
  expect(reports).toBe(150);
});

test('a cancel frees a worker that would never answer', async () => {
  let spawned = 0;
  const workerPool = open(
    inProcessWorkers(1, () =>
      spawned++ === 0 ? { sample: () => new Promise(() => {}) } : createEngineApi(),
    ),
  );
  const controller = new AbortController();
  const stuck = run(workerPool, assault, 100, { signal: controller.signal });
  controller.abort();
  await expect(stuck).rejects.toMatchObject({ name: 'AbortError' });
  expect((await run(workerPool, assault, 100)).get('house').tally.trials).toBe(100);
});

test('a plan is sent to a worker once, however many variants there are', async () => {
  let sent = 0;
  const counting = () => {
    const api = createEngineApi();
    return { sample: (request) => ((sent += Boolean(request.plan)), api.sample(request)) };
  };
  const plans = new Map(Array.from({ length: 100 }, (_, n) => [`v${n}`, planOf(`x = ${n}`)]));
  await run(open(inProcessWorkers(1, counting)), plans, 2000);
  expect(sent).toBe(100);
});

test('a worker holds only so many plans, and is sent one again once it has let it go', async () => {
  const plans = new Map(Array.from({ length: 40 }, (_, n) => [`v${n}`, planOf(`x = ${n}`)]));
  const runs = await run(threads(1), plans, 300_000);
  expect([...runs.values()].map(({ tally }) => tally.counts[0])).toEqual(
    [...plans.keys()].map((_, n) => new Map([[n, 300_000]])),
  );
});

test.each([
  ['exits', 'process.exit(7)', 'exit code 7'],
  ['throws', 'throw new Error("out of powder")', 'out of powder'],
])('a worker that %s gives a message, and the next run works', async (_, crash, detail) => {
  // The real worker, with a trap that a run of exactly 77 trials springs.
  const moduleOf = (code) => new URL(`data:text/javascript,${encodeURIComponent(code)}`);
  const trap = moduleOf(`import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ argumentList }) => {
      if (argumentList[0].value.trials === 77) ${crash};
    });`);
  const workerPool = threads(2, moduleOf(`import "${trap}"; import "${WORKER_SCRIPT}";`));
  const crashed = await run(workerPool, assault, 77).catch((error) => error);
  expect(crashed).toBeInstanceOf(WorkerCrash);
  expect(crashed.message).toContain(detail);
  expect(await run(workerPool, assault, 100)).toEqual(await run(threads(1), assault, 100));
});

test("a fault in the rules keeps its place across the worker's boundary", async () => {
  const error = await run(threads(2), only(planOf('x = 1 / (d6 - 1)')), 1000).catch(
    (thrown) => thrown,
  );
  expect(error.problem).toMatchObject({
    cause: 'This divides by zero.',
    place: { line: 5, column: 9 },
  });
});

describe('a fight that may never end', () => {
  test('stops on the hundredth unfinished trial, with any number of workers', async () => {
    const plans = only(planOf('x = d6\nwhile x == 1 { y = 0 }'));
    const [one, three] = await Promise.all(
      [1, 3].map(async (size) => (await run(threads(size), plans, 1e9)).get('only')),
    );
    expect(one).toMatchObject({
      gaveUp: true,
      tally: { unfinished: 100, trials: 100 + sum(one.tally.counts[0]) },
    });
    expect(three).toEqual(one);
  });
});
