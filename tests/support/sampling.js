import { expose } from 'comlink';
import { expect } from 'vitest';
import { createSampler } from '../../src/lib/engine/sampler/sampler.ts';
import { emptyTally } from '../../src/lib/engine/sampler/tally.ts';
import { createEngineApi } from '../../src/lib/workers/engine-api.ts';
import { WorkerPool } from '../../src/lib/workers/worker-pool.ts';
import { openStream } from '../../src/lib/probability/random-stream.ts';

export function sample(plan, trials, seed = 'test', makeSampler = createSampler) {
  const tally = emptyTally(plan.measures.length);
  makeSampler(plan)(
    openStream(seed, '', 0),
    { trials, maxUnfinished: 100, maxSteps: Infinity },
    tally,
  );
  return tally;
}

/**
 * Bernstein's inequality: a fair count strays this far less than once in a billion tries,
 * however rare the result.
 */
export function expectFairCount(count, chance, trials, label) {
  if (chance === 0 || chance === 1) return expect(count, label).toBe(chance * trials);
  const log = Math.log(2 / 1e-9);
  const tolerance = Math.sqrt(2 * trials * chance * (1 - chance) * log) + (2 * log) / 3;
  expect(Math.abs(count - chance * trials), label).toBeLessThanOrEqual(tolerance);
}

export function expectAgreement(tally, solution) {
  solution.measures.forEach(({ chances }, index) => {
    const counts = tally.counts[index];
    for (const value of new Set([...chances.keys(), ...counts.keys()])) {
      expectFairCount(
        counts.get(value) ?? 0,
        chances.get(value)?.exact ?? 0,
        tally.trials,
        `measure ${index}, value ${value}`,
      );
    }
  });
  const refused = [...tally.refused.values()].reduce((a, b) => a + b, 0);
  expectFairCount(refused, solution.refused?.exact ?? 0, tally.trials, 'refused');
}

/** The real pool and Comlink, with the workers' side in this thread. */
export function inProcessWorkers(size, makeApi = createEngineApi) {
  return new WorkerPool(() => {
    const { port1, port2 } = new MessageChannel();
    expose(makeApi(), port2);
    return { endpoint: port1, terminate: () => port1.close() };
  }, size);
}

export function plansOf(study) {
  return new Map(
    study.variantPlans.filter(({ plan }) => plan).map(({ variant, plan }) => [variant.id, plan]),
  );
}

export const neverAborted = () => new AbortController().signal;
