import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_BUDGET } from '../../src/lib/engine/budgets.ts';
import {
  createSampler,
  generatedSampler,
  tracingSampler,
} from '../../src/lib/engine/sampler/sampler.ts';
import { solveUsage } from '../../src/lib/engine/usage.ts';
import { enumerate, TooLarge } from '../support/enumerate.js';
import { generatedRules, writeRules } from '../support/generated-rules.js';
import { solve, studyOfText } from '../support/rules.js';
import { expectAgreement, sample } from '../support/sampling.js';

const MAX_PATHS = 3000;
const settings = {
  seed: Number(process.env.PROPERTY_SEED ?? 1815),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 300),
};

/** Every test draws the same rules from the seed, so each is enumerated once. */
const truths = new Map();

function truthFor(rules) {
  const key = JSON.stringify(rules);
  try {
    if (!truths.has(key)) truths.set(key, enumerate(rules, MAX_PATHS));
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    truths.set(key, undefined);
  }
  return truths.get(key);
}

function forGeneratedRules(check) {
  const property = fc.property(generatedRules, (rules) => {
    const truth = truthFor(rules);
    fc.pre(truth !== undefined);
    const others = { 'called.yaml': writeRules(rules.called, false) };
    check(studyOfText(writeRules(rules.main, true), {}, others).variantPlans[0].plan, truth);
  });
  fc.assert(property, settings);
}

test('the solver gives the fractions that plain enumeration gives', () => {
  forGeneratedRules((plan, truth) => {
    const solution = solve(plan);
    ['x', 'y'].forEach((name, index) => {
      const solved = [...solution.measures[index].chances].map(([value, { fraction }]) => [
        value,
        fraction,
      ]);
      expect(new Map(solved)).toEqual(
        new Map([...truth[name]].map(([value, chance]) => [value, chance.toFraction()])),
      );
    });
    expect(solution.refused?.fraction).toBe(truth.refused.get('refused')?.toFraction());
  });
});

test('the chance of using each cell is what plain enumeration gives', () => {
  forGeneratedRules((plan, truth) => {
    const own = solveUsage(plan, FULL_BUDGET).events.filter(
      ({ event }) => 'cell' in event && plan.tables[event.table].ref.rules === 'test.yaml',
    );
    expect(own.map(({ event }) => event.cell).sort()).toEqual([...truth.cells.keys()].sort());
    for (const { event, chance } of own)
      expect(chance).toBeCloseTo(truth.cells.get(event.cell).valueOf(), 12);
  });
});

test('the sampler agrees with the solver', () => {
  forGeneratedRules((plan) => expectAgreement(sample(plan, 40_000), solve(plan)));
});

test.each([generatedSampler, createSampler])(
  '%o and the tracer count the same from one stream',
  (sampler) => {
    forGeneratedRules((plan) =>
      expect(sample(plan, 300, 'test', sampler)).toEqual(sample(plan, 300, 'test', tracingSampler)),
    );
  },
);
