import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import expected from '../fixtures/expected.json';
import { builtIn, fractionsOf, resultOf, solve, studyOf } from '../support/rules.js';
import { expectAgreement, sample } from '../support/sampling.js';

describe('odds worked out apart from the product', () => {
  const cases = expected.flatMap(({ rules, situation, variants }, index) =>
    Object.entries(variants).map(([variant, measures]) => ({
      rules,
      situation,
      variant,
      measures,
      index,
    })),
  );

  test('cover every built-in rule', () => {
    expect([...new Set(expected.map(({ rules }) => rules))].sort()).toEqual(builtIn.ids.toSorted());
  });

  test.each(cases)(
    '$rules under $variant (entry $index)',
    ({ rules, situation, variant, measures }) => {
      const result = resultOf(studyOf(rules, situation), variant);
      expect(result.variant.id).toBe(variant);
      expect(result.status).toBe(measures ? 'ok' : 'not-allowed');
      for (const [measure, fractions] of Object.entries(measures ?? {})) {
        // Where the fractions would be too long, the chances are given to 13 decimal places.
        if (Object.values(fractions).every((chance) => typeof chance === 'number')) {
          const { values } = result.measures.get(measure);
          expect([...values.keys()].map(String).sort()).toEqual(Object.keys(fractions).sort());
          for (const [value, { exact }] of values) expect(exact).toBeCloseTo(fractions[value], 12);
          continue;
        }
        expect(fractionsOf(result, measure)).toEqual(fractions);
        for (const [value, { exact }] of result.measures.get(measure).values) {
          expect(exact).toBeCloseTo(new Fraction(fractions[value]).valueOf(), 14);
        }
      }
    },
  );
});

describe('the sampler agrees with the solver', () => {
  const opening = builtIn.ids.map((rules) => ({
    rules,
    situation: Object.fromEntries(builtIn.open(rules).opening),
  }));
  const long = {
    rules: 'tlnb/assault',
    situation: { turns: 12, steps: 8, waves: 6, defence: 21, light: 1 },
  };

  test.each([...opening, ...expected, long])('$rules (%#)', ({ rules, situation }) => {
    for (const { plan, variant } of studyOf(rules, situation).variantPlans.filter(
      (variantPlan) => variantPlan.plan,
    )) {
      expectAgreement(sample(plan, 200_000, variant.id), solve(plan));
    }
  });
});

describe.each(builtIn.ids)('%s', (id) => {
  const file = builtIn.open(id);

  test('works at both ends of every input', () => {
    for (const input of file.inputs.values()) {
      const values = {
        number: [input.from, input.to],
        switch: [true, false],
        choice: [...(input.options?.keys() ?? [])],
      };
      for (const value of values[input.kind]) {
        for (const { plan } of studyOf(id, { [input.name]: value }).variantPlans.filter(
          (variantPlan) => variantPlan.plan,
        )) {
          const { measures, refused } = solve(plan);
          const total = [...measures[0].chances.values()].reduce(
            (sum, { exact }) => sum + exact,
            refused?.exact ?? 0,
          );
          expect(total).toBeCloseTo(1, 12);
        }
      }
    }
  });

  test('names its source, and marks every table and rule', () => {
    expect(file.source).toBeTruthy();
    const assumptions = [...file.inputs.values()]
      .filter((input) => input.assumption)
      .map(({ name }) => name);
    for (const variant of [...file.variants.values()].filter(
      ({ badge }) => !['what-if', 'misreading'].includes(badge),
    )) {
      const unmarked = [...variant.tables.values(), ...variant.rules.values()].filter(
        (piece) =>
          !piece.provenance.basis &&
          piece.marks.length === 0 &&
          !piece.content?.missing &&
          !assumptions.some((name) => piece.text?.includes(name)),
      );
      expect(unmarked.map(({ name }) => `${variant.id}.${name}`)).toEqual([]);
    }
  });
});
