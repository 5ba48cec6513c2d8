import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FULL_BUDGET } from '../../src/lib/engine/budgets.ts';
import {
  createSampler,
  generatedSampler,
  tracingSampler,
} from '../../src/lib/engine/sampler/sampler.ts';
import { runTrial } from '../../src/lib/engine/tracer.ts';
import { solveUsage } from '../../src/lib/engine/usage.ts';
import { enumerateByStates } from '../support/enumerate-states.js';
import { enumerate } from '../support/enumerate.js';
import { credit, everyWay, TooLarge } from '../support/every-way.js';
import * as loops from '../support/generated-loops.js';
import * as pools from '../support/generated-pools.js';
import { generatedRules } from '../support/generated-rules.js';
import { solve, studyOfText } from '../support/rules.js';
import { expectAgreement, sample } from '../support/sampling.js';
import { writeRules } from '../support/write-rules.js';

const MAX_PATHS = 3000;
const MEASURES = ['x', 'y'];
const seed = Number(process.env.PROPERTY_SEED ?? 1815);
const RUNS = Number(process.env.PROPERTY_RUNS ?? 300);

/** Gives a way to check a property of generated rules, on a `share` of the usual number of them. */
function checking(generated, findTruth, share) {
  function prepare(rules) {
    try {
      return { truth: findTruth(rules) };
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
  }

  // Every test draws the same rules from the seed, so each is enumerated and compiled once.
  const prepared = new Map();
  return (check) => {
    const property = fc.property(generated, (rules) => {
      const key = JSON.stringify(rules);
      if (!prepared.has(key)) prepared.set(key, prepare(rules));
      const known = prepared.get(key);
      fc.pre(known !== undefined);
      const others = rules.called && { 'called.yaml': writeRules(rules.called, false) };
      const text = writeRules(rules.main, rules.called !== undefined);
      try {
        known.plan ??= studyOfText(text, {}, others).variantPlans[0].plan;
        check(known.plan, known.truth);
      } catch (error) {
        throw new Error(`With these rules:\n${text}`, { cause: error });
      }
    });
    fc.assert(property, { seed, numRuns: Math.ceil(RUNS * share) });
  };
}

const asFractions = (chances) =>
  new Map([...chances].map(([value, chance]) => [value, chance.toFraction()]));

function testSamplers(forRules) {
  test('the sampler agrees with the solver', () => {
    forRules((plan) => expectAgreement(sample(plan, 40_000), solve(plan)));
  });

  test.each([generatedSampler, createSampler])(
    '%o and the tracer count the same from one stream',
    (sampler) => {
      forRules((plan) =>
        expect(sample(plan, 300, 'test', sampler)).toEqual(
          sample(plan, 300, 'test', tracingSampler),
        ),
      );
    },
  );
}

describe.each([
  ['steps, formulas and calls', generatedRules, 1, MAX_PATHS],
  ['pools, named faces and decks', pools.rulesWithPools, 0.5, MAX_PATHS],
  ['pools among other steps', pools.rulesWithPoolsAmongSteps, 0.25, 800],
  ['lists, records and typed columns', pools.rulesWithLists, 0.4, 800],
])('%s', (_, generated, share, maxPaths) => {
  const forRules = checking(generated, (rules) => enumerate(rules, maxPaths), share);

  test('the solver gives the fractions that plain enumeration gives', () => {
    forRules((plan, truth) => {
      const solution = solve(plan);
      MEASURES.forEach((name, index) => {
        const solved = [...solution.measures[index].chances].map(([value, { fraction }]) => [
          value,
          fraction,
        ]);
        expect(new Map(solved)).toEqual(asFractions(truth[name]));
      });
      expect(solution.refused?.fraction).toBe(truth.refused.get('refused')?.toFraction());
    });
  });

  test('the chance of using each cell is what plain enumeration gives', () => {
    forRules((plan, truth) => {
      const own = solveUsage(plan, FULL_BUDGET).events.filter(({ event }) => {
        const ref = 'cell' in event && plan.tables[event.table].ref;
        return ref.rules === 'test.yaml' && ref.table === 'chart';
      });
      expect(own.map(({ event }) => event.cell).sort()).toEqual([...truth.cells.keys()].sort());
      for (const { event, chance } of own)
        expect(chance).toBeCloseTo(truth.cells.get(event.cell).valueOf(), 12);
    });
  });

  testSamplers(forRules);
});

test('the tracer, given every way that its dice can fall, rolls pools as plain enumeration does', () => {
  const forRules = checking(pools.rulesWithPools, (rules) => enumerate(rules, 500), 0.5);
  forRules((plan, truth) => {
    const traced = MEASURES.map(() => new Map());
    for (const [trial, chance] of everyWay((dice) => runTrial(plan, dice), MAX_PATHS))
      traced.forEach(
        (sums, index) => trial.values && credit(sums, trial.values[index] + 0, chance),
      );
    expect(traced.map(asFractions)).toEqual(MEASURES.map((name) => asFractions(truth[name])));
  });
});

/** Each chance is at least what was enumerated, and above it by no more than what was cut off. */
function expectWithin(solution, truth) {
  const cutOff = truth.cutOff.valueOf();
  const expectChance = (solved, known) => {
    const excess = (solved?.exact ?? 0) - (known?.valueOf() ?? 0);
    expect(excess).toBeGreaterThanOrEqual(-1e-9);
    expect(excess).toBeLessThanOrEqual(cutOff + 1e-9);
    if (cutOff === 0 && solved?.fraction) expect(solved.fraction).toBe(known?.toFraction());
  };
  MEASURES.forEach((name, index) => {
    const { chances } = solution.measures[index];
    for (const value of new Set([...chances.keys(), ...truth[name].keys()]))
      expectChance(chances.get(value), truth[name].get(value));
  });
  expectChance(solution.refused, truth.refused.get('refused'));
}

/** As deep as the paths allow. Rules that would leave much unknown are passed over. */
function enumerateEndless(rules) {
  for (const depth of [2, 4, 7, 10]) {
    const truth = enumerate(rules, 3 * MAX_PATHS, depth);
    if (truth.cutOff.valueOf() < 0.005) return truth;
  }
  throw new TooLarge();
}

describe.each([
  [
    'dice that explode or are rerolled until they stand',
    pools.rulesWithEndlessPools,
    enumerateEndless,
    0.3,
  ],
  ['loops that add to totals', loops.rulesWithTrials, enumerateByStates, 0.15],
  ['long sums', loops.rulesWithLongSums, enumerateByStates, 0.1],
  ['unrelated measures', loops.rulesWithUnrelatedMeasures, enumerateByStates, 0.1],
  ['loops that can come back to a state', loops.rulesWithOpenLoops, enumerateByStates, 0.2],
])('%s', (_, generated, findTruth, share) => {
  const forRules = checking(generated, findTruth, share);

  test('the solver gives the chances that are found without it', () => {
    forRules((plan, truth) => expectWithin(solve(plan), truth));
  });

  testSamplers(forRules);
});
