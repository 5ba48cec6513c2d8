import { describe, expect, test } from 'vitest';
import { FULL_BUDGET } from '../../src/lib/engine/budgets.ts';
import { tracingSampler } from '../../src/lib/engine/sampler/sampler.ts';
import { sampleUsage, solveUsage } from '../../src/lib/engine/usage.ts';
import { oddsOf, planOf, solve, studyOf } from '../support/rules.js';
import { expectFairCount, sample } from '../support/sampling.js';

const chancesOf = (procedure) => solve(planOf(procedure)).measures[0].chances;

describe('a loop with no fixed end', () => {
  test('has fractions where it only rolls again', () => {
    expect(oddsOf('x = 6\nwhile x == 6 { x = d6 }')).toEqual({
      1: '1/5',
      2: '1/5',
      3: '1/5',
      4: '1/5',
      5: '1/5',
    });
  });

  test("gives the gambler's ruin: from 3, a fair walk reaches 10 before 0 three times in ten", () => {
    const chances = chancesOf('x = 3\nwhile x > 0 and x < 10 { x += 2 * d2 - 3 }');
    expect(chances.get(10)).toEqual({ exact: 0.3, fraction: '3/10' });
  });

  test('gives an exploding d6 its mean of 4.2, and does not claim to have seen every value', () => {
    const solution = solve(
      planOf('x = 0\nwhile true { roll die = d6; x += die; break if die < 6 }'),
    );
    expect(solution.measures[0].mean.exact).toBeCloseTo(4.2, 12);
    expect(solution.complete).toBe(false);
  });

  test.each([
    ['x = 1\nwhile true { x = 1 }', 1],
    ['x = d3\nwhile x == 1 { y = d6 }', 1 / 3],
    ['x = d3\nwhile x < 3 { x = 3 - x }', 2 / 3],
    ['x = 1\nwhile x > 0 { if x == 1 { x = d3 - 1 } }', 1 / 2],
  ])('finds the trials that never end: %s', (procedure, chance) => {
    expect(solve(planOf(procedure)).unfinished.exact).toBeCloseTo(chance, 12);
  });

  test('does not take a long countdown for one that never ends', () => {
    expect(solve(planOf('x = 5000\nwhile x > 0 { x -= 1 }'))).toMatchObject({
      unfinished: undefined,
      complete: true,
    });
  });
});

test('a trial may take a million steps and no more, in every engine', () => {
  const [within, past] = [1_000_000, 1_000_001].map((steps) =>
    planOf(`x = 0\nrepeat ${steps} { x += 1 }`),
  );
  expect([sample(within, 1), sample(past, 1)].map(({ unfinished }) => unfinished)).toEqual([0, 1]);
  expect([within, past].map((plan) => sample(plan, 1, '', tracingSampler).unfinished)).toEqual([
    0, 1,
  ]);
  expect(solve(past)).toBeUndefined();
});

test('the solver gives up at its budget', () => {
  const plan = planOf('a = d100\nb = d100\nx = a * b + d100');
  expect(solve(plan, 10_000)).toBeUndefined();
  expect(solve(plan).measures[0].mean.exact).toBeCloseTo(50.5 * 50.5 + 50.5, 8);
});

test('a chance too small for a double is still not 0, nor its opposite 1', () => {
  const chances = chancesOf('x = 1\nrepeat 700 { if d6 > 1 { x = 0 } }');
  expect(chances.get(1).exact).toBeGreaterThan(0);
  expect(chances.get(0).exact).toBeLessThan(1);
});

test('a cell that is read twice in a trial counts once', () => {
  const plan = planOf(
    'x = t[d2] + t[d2]',
    'tables:\n  t: |\n    Roll | Hits\n    1 | 0\n    2 | 1',
  );
  const first = solveUsage(plan, FULL_BUDGET).events.find(({ event }) => event.cell === 0);
  expect(first).toMatchObject({
    chance: 0.75,
    withOutcome: [
      new Map([
        [0, 0.25],
        [1, 0.5],
      ]),
    ],
  });
});

test('sampled cell use agrees with the solved', () => {
  const { plan } = studyOf('tlnb/assault').variantPlans[2];
  const sampled = sampleUsage(plan);
  for (const { event, chance } of solveUsage(plan, FULL_BUDGET).events) {
    const found = sampled.events.find(
      (other) => JSON.stringify(other.event) === JSON.stringify(event),
    );
    expectFairCount((found?.chance ?? 0) * sampled.sampledTrials, chance, sampled.sampledTrials);
  }
});
