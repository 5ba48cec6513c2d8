import { describe, expect, test } from 'vitest';
import { fileWith, fractionsOf, oddsOf, resultOf, studyOfText } from '../support/rules.js';

const FORCE = 'force = [{count: 2, cost: 3}, {count: 1, cost: 5}]';

describe.each([
  [
    'lists',
    [
      ['x = [4, 5, 6][2]', { 5: '1' }],
      ['xs = [4, 4, 6]\nx = xs[d3]', { 4: '2/3', 6: '1/3' }],
      ['xs = [[1, 2], [3, 4]]\nx = xs[d2][2] + size(xs[1])', { 4: '1/2', 6: '1/2' }],
      // The die is rolled once, for both the reading and the change.
      ['xs = [0, 10]\nxs[d2] += 1\nx = 100 * xs[1] + xs[2]', { 110: '1/2', 11: '1/2' }],
      ['xs = [1, 2]\nys = xs\nxs[1] = 9\nx = ys[1]', { 1: '1' }],
      ['x = sum([1, 2, 3] * [1, 10, 100])', { 321: '1' }],
      ['x = count([d2, d4] >= 2)', { 0: '1/8', 1: '1/2', 2: '3/8' }],
      ['roll die = d2\nx = count([1, 2] >= die)', { 1: '1/2', 2: '1/2' }],
      ['i = d3\nx = if i <= 2 then [7, 8][i] else 0', { 7: '1/3', 8: '1/3', 0: '1/3' }],
    ],
  ],
  [
    'records',
    [
      ['r = {\n  losses: 1,\n  retreat: true\n}\nx = r.losses + r.retreat', { 2: '1' }],
      ['r = {a: 1, b: 2}\nr = {a: r.b, b: r.a}\nx = 10 * r.a + r.b', { 21: '1' }],
      [
        'r = if d2 == 1 then {a: 1, b: d2} else {b: 5, a: 0}\nx = r.a + r.b',
        { 2: '1/4', 3: '1/4', 5: '1/2' },
      ],
      [`${FORCE}\nforce[d2].count -= 1\nx = sum(force.count * force.cost)`, { 8: '1/2', 6: '1/2' }],
      [`${FORCE}\nx = sum(if force.count > 1 then force.cost else 0)`, { 3: '1' }],
      // Two dice hit on 3 or less, and one on 5 or less.
      [
        `${FORCE}\nx = count((force.count)d6 <= force.cost)`,
        { 0: '1/24', 1: '7/24', 2: '11/24', 3: '5/24' },
      ],
    ],
  ],
  [
    'for',
    [
      ['x = 0\nfor n in [3, 4] as i { x = 100 * x + 10 * i + n }', { 1324: '1' }],
      ['x = 0\nfor n in [1, 2, 3] as i { if i < 3 { x += n * [10, 100][i] } }', { 210: '1' }],
      ['xs = [1, 2]\nfor n in xs { n += 1 }\nx = sum(xs)', { 5: '1' }],
      ['for n in [1, 2, 3] { x = n; break if d2 == 1 }', { 1: '1/2', 2: '1/4', 3: '1/4' }],
      [
        'xs = [[1, 2], [3, 4]]\nfor n in xs[d2] { n = 0 }\nx = sum(xs[1]) + sum(xs[2])',
        { 7: '1/2', 3: '1/2' },
      ],
      [
        `${FORCE}\nhits = d3\nfor unit in force {\n  lost = min(hits, unit.count)\n  unit.count -= lost\n  hits -= lost\n}\nx = sum(force.count * force.cost)`,
        { 8: '1/3', 5: '1/3', 0: '1/3' },
      ],
    ],
  ],
])('%s', (_, cases) => {
  test.each(cases)('%j', (procedure, odds) => {
    expect(oddsOf(procedure)).toEqual(odds);
  });
});

test('a rule may give a list or a record, and may use the name of a loop', () => {
  const rules = `rules:\n  army: '[{cost: 3}, {cost: d2}]'\n  price: 2 * unit.cost`;
  expect(oddsOf('x = 0\nfor unit in army { x += price }', rules)).toEqual({ 8: '1/2', 10: '1/2' });
  expect(oddsOf('x = sum(army.cost)', rules.replace(/\n.*price.*/, ''))).toEqual({
    4: '1/2',
    5: '1/2',
  });
});

test('a table wins over a list of the same name', () => {
  expect(oddsOf('t = [5]\nx = t[1] + sum(t)', 'tables:\n  t: |\n    Roll | A\n    1 | 20')).toEqual(
    { 25: '1' },
  );
});

test('the answer of a call is a record like any other', () => {
  const caller = fileWith(
    'a = other()\nb = other()\nbest = if a.x > b.x then a else b\nbest.x += 10\nx = best.x',
    'calls:\n  other: { rules: other.yaml, variant: original }',
  );
  const study = studyOfText(caller, {}, { 'other.yaml': fileWith('x = d2') });
  expect(fractionsOf(resultOf(study), 'x')).toEqual({ 11: '1/4', 12: '3/4' });
});

test('two forces fire at once until one is gone, and lose their cheapest units first', () => {
  const side = (name, enemy) => `
  for unit in ${name} {
    lost = min(${enemy}_hits, unit.count)
    unit.count -= lost
    ${enemy}_hits -= lost
  }`;
  const procedure = `red = [{count: 1, hits_on: 1}, {count: 1, hits_on: 3}]
blue = [{count: 1, hits_on: 2}]
while sum(red.count) > 0 and sum(blue.count) > 0 {
  red_hits = count((red.count)d6 <= red.hits_on)
  blue_hits = count((blue.count)d6 <= blue.hits_on)${side('red', 'blue')}${side('blue', 'red')}
}
x = sum(red.count) > 0`;
  // The last red unit wins with (1/2 * 2/3) / (2/3) = 1/2. Both hit with 7/12, so they win with
  // (7/12 + 5/12 * 1/3 * 1/2) / (1 - 5/12 * 2/3) = 47/52.
  const { values } = resultOf(studyOfText(fileWith(procedure))).measures.get('x');
  expect(values.get(true).exact).toBeCloseTo(47 / 52, 12);
});
