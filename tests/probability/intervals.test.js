import { afterAll, describe, expect, test } from 'vitest';
import { differenceIn } from '../../src/lib/figures/differences.ts';
import { estimateOf, variantResult } from '../../src/lib/figures/results.ts';
import { simulate } from '../../src/lib/workers/simulate.ts';
import { jointZ } from '../../src/lib/probability/bonferroni.ts';
import {
  differenceInterval,
  meanInterval,
  wilsonInterval,
} from '../../src/lib/probability/intervals.ts';
import { studyOf } from '../support/rules.js';
import { inProcessWorkers, neverAborted, plansOf } from '../support/sampling.js';

const rounded = (interval) => interval.map((end) => Number(end.toFixed(4)));

test("Wilson's interval gives the worked examples of Newcombe (1998), on single proportions", () => {
  expect(rounded(wilsonInterval({ count: 81, trials: 263 }))).toEqual([0.2553, 0.3662]);
  expect(rounded(wilsonInterval({ count: 0, trials: 20 }))).toEqual([0, 0.1611]);
  expect(rounded(wilsonInterval({ count: 1, trials: 29 }))).toEqual([0.0061, 0.1718]);
});

test('the interval of a difference gives the worked examples of Newcombe (1998), method 10', () => {
  expect(rounded(differenceInterval({ count: 56, trials: 70 }, { count: 48, trials: 80 }))).toEqual(
    [0.0524, 0.3339],
  );
  expect(rounded(differenceInterval({ count: 0, trials: 10 }, { count: 0, trials: 20 }))).toEqual([
    -0.1611, 0.2775,
  ]);
});

test('the joint z is the normal quantile for 5% shared out', () => {
  expect(rounded([1, 5, 50].map(jointZ))).toEqual([1.96, 2.5758, 3.2905]);
});

describe('95% intervals cover the truth about 95% of the time', () => {
  const RUNS = 1500;
  // Four standard errors of the coverage, and half a point because counts are whole numbers.
  const TOLERANCE = 4 * Math.sqrt((0.95 * 0.05) / RUNS) + 0.005;
  const workerPool = inProcessWorkers(2);
  afterAll(() => workerPool.close());

  // The house table is the original upside down. On shared dice the two would move against each other.
  test.each([
    ['mirrored tables that agree', {}, { R: [1 / 6, 1 / 6], NE: [1 / 3, 1 / 3] }],
    ['mirrored tables that differ', { square: true }, { R: [1 / 6, 1 / 3], NE: [1 / 3, 1 / 6] }],
  ])('%s', async (_, settings, truths) => {
    const study = studyOf('tlnb/bombardment', settings);
    const covered = {};
    const score = (name, [low, high], truth) =>
      (covered[name] = (covered[name] ?? 0) + (low <= truth && truth <= high));

    for (let seed = 0; seed < RUNS; seed++) {
      const runs = await simulate(workerPool, plansOf(study), {
        trials: 400,
        seed: String(seed),
        signal: neverAborted(),
      });
      const [original, errata, house] = study.variantPlans.map((variantPlan) =>
        variantResult(variantPlan, undefined, runs.get(variantPlan.variant.id).tally),
      );
      for (const [value, [before, after]] of Object.entries(truths)) {
        const figure = { measure: 'result', value };
        score(value, estimateOf(house, 'result', value).interval, after);
        score(
          `${value}, house less original`,
          differenceIn(figure, house, original).simulated.interval,
          after - before,
        );
        score(
          `${value}, errata less original`,
          differenceIn(figure, errata, original).simulated.interval,
          0,
        );
      }
      // At this strength only R costs a step.
      const [before, after] = truths.R;
      score('mean', meanInterval(house.measures.get('steps').sampleMean), after);
      score(
        'difference of means',
        differenceIn({ measure: 'steps' }, house, original).simulated.interval,
        after - before,
      );
    }
    expect(Object.keys(covered)).toHaveLength(8);
    for (const [name, count] of Object.entries(covered))
      expect(Math.abs(count / RUNS - 0.95), name).toBeLessThan(TOLERANCE);
  });
});
