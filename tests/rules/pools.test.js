/** Every expected chance is worked out by hand, as the comment beside it shows. */
import { describe, expect, test } from 'vitest';
import { everyStep } from '../../src/lib/rules/plan/traverse.ts';
import { rollOnce } from '../../src/lib/wording/roll-once.ts';
import { fixedNotes, workingOf } from '../../src/lib/wording/working.ts';
import { fileWith, fractionsOf, oddsOf, planOf, resultOf, studyOfText } from '../support/rules.js';

const chancesOf = (procedure) => resultOf(studyOfText(fileWith(procedure))).measures.get('x');

describe('dice notation in a procedure', () => {
  test.each([
    // Two 8s or more among four dice: 1 - (7^4 + 4 * 7^3) / 8^4.
    ['4d8kh2', { 2: '1/4096', 16: '323/4096' }],
    ['2d6kl1', { 1: '11/36', 6: '1/36' }],
    ['4d6dl1', { 3: '1/1296', 18: '7/432' }],
    // The middle of three dice is 1 if two or three of them are: 3 * 5 + 1 ways.
    ['3d6dh1dl1', { 1: '2/27' }],
    ['1d6ro=1', { 1: '1/36', 2: '7/36' }],
    ['2d6r<3', { 6: '1/16', 9: '1/4' }],
    ['2d6min2', { 4: '1/9' }],
    ['2d6max5', { 10: '1/9' }],
    ['4dF', { '-4': '1/81', 0: '19/81' }],
    ['d%', { 1: '1/100', 100: '1/100' }],
    ['2D6', { 7: '1/6' }],
    ['3d{0,0,1,2}', { 0: '1/8', 6: '1/64' }],
    ['d{-1, 1:2}', { '-1': '1/3', 1: '2/3' }],
    ['2d66kh1', { 11: '1/1296' }],
    // Each die ends on 1 with chance 2/6 * 1/6.
    ['(1 + 1)d6ro<(1 + 2)kh(3 - 2)', { 1: '1/324' }],
    ['(d2)D2', { 1: '1/4', 4: '1/8' }],
    ['highest of 2d6ro=1', { 1: '1/1296' }],
    ['D6', { 6: '1/6' }],
    ['dF', { 0: '1/3' }],
    ['d6ro=1', { 1: '1/36' }],
    ['d6min3', { 3: '1/2' }],
    ['2D6>=12', { true: '1/36' }],
    ['2d6kh1 >= 6', { true: '11/36' }],
  ])('%s', (dice, odds) => {
    expect(oddsOf(`x = ${dice}`)).toMatchObject(odds);
  });

  test.each([
    // A die that explodes on 6 has mean 3.5 * 6/5, and on 5 or 6, 3.5 * 6/4.
    ['3d6!', 12.6],
    ['d6!', 4.2],
    ['2d6!>=5', 10.5],
    ['2d6!!', 8.4],
    // Each die gives 6/5 rolls, of which a third succeed.
    ['count(5d6! >= 5)', 2],
  ])('%s has the mean %s', (dice, mean) => {
    expect(chancesOf(`x = ${dice}`).exactMean.exact).toBeCloseTo(mean, 8);
  });

  test('a die that compounds is kept as one, and one that explodes as several', () => {
    expect(chancesOf('x = 1d6!!kh1').values.get(7).exact).toBeCloseTo(1 / 36, 9);
    expect(chancesOf('x = 1d6!kh1').values.get(6).exact).toBeCloseTo(1 / 6, 9);
  });

  test.each([
    'x = 40d6ro=1kh3',
    'x = count(40d6 >= 5)',
    'x = pairs(30d6, 20d8).wins',
    'roll dice = 40d{a, b, a+b}\nx = count(dice == a) - count(dice == b)',
    'pile = deck(30 of 1, 30 of 2)\nx = draw(pile, 20)',
  ])('%j is one step', (procedure) => {
    const kinds = everyStep(planOf(procedure).steps).map(({ kind }) => kind);
    expect(kinds.filter((kind) => ['pool', 'die', 'loop'].includes(kind))).toEqual(['pool']);
  });
});

describe('count and sum', () => {
  test.each([
    ['x = count(3d6 >= 5)', { 0: '8/27', 3: '1/27' }],
    // Each die succeeds with chance 1/2 + 1/6 * 1/2.
    ['x = count(2d6ro=1 >= 4)', { 2: '49/144' }],
    ['x = count(2d6ro=1>=4)', { 2: '49/144' }],
    ['x = count(d6 >= 5)', { 1: '1/3' }],
    ['x = count(highest 1 of 2d6 == 6)', { 1: '11/36' }],
    [
      'roll hand = 2d6\nx = sum(if hand == 6 then 2 else hand >= 4)',
      { 0: '1/4', 2: '5/18', 4: '1/36' },
    ],
    ['x = sum([0, 0, 0, 1, 1, 3][2d6])', { 0: '1/4', 6: '1/36' }],
    ['roll dice = 2d10\nx = count(dice >= 8) - count(dice == 1)', { '-2': '1/100', 2: '9/100' }],
    // The total and the counts come from the same dice.
    ['roll hand = 2d6\nx = hand - 6 * count(hand == 6)', { 0: '1/36', 1: '1/18' }],
    ['roll hand = 3d6\nx = highest(hand) - lowest(hand)', { 0: '1/36', 5: '5/36' }],
    ['roll hand = 3d6\nx = highest(hand, 2) == lowest(hand, 2)', { true: '1' }],
    ['roll hand = 2d6\nx = highest(hand, 3)', { 0: '1' }],
    // Both dice beat the single one: (25 + 16 + 9 + 4 + 1) / 216.
    ['roll die = d6\nroll hand = 2d6\nx = count(hand > die)', { 2: '55/216' }],
    ['roll a = 2d2\nroll b = 2d2\nx = count(b > highest(a))', { 2: '1/16' }],
    [
      'if d2 == 1 { roll hand = d2 } else { roll hand = 2d2 }\nx = count(hand == 2)',
      { 0: '3/8', 2: '1/8' },
    ],
    ['roll hand = if d2 == 1 then d2 else 2d2\nx = count(hand == 2)', { 0: '3/8', 2: '1/8' }],
    // Of the 11 rolls with a 6, one has two.
    [
      'roll hand = 2d6\nwhile count(hand == 6) == 0 { roll hand = 2d6 }\nx = count(hand == 6)',
      { 1: '10/11' },
    ],
    // The first roll is never asked for a score that would divide by zero.
    [
      'n = 0\nroll hand = 2d2\nn = count(hand > 0)\nroll hand = 2d2\nx = sum(hand / n)',
      { 1: '1/4', 2: '1/4' },
    ],
    [
      'roll hand = 2d2\nx = 0\nfor worth in [1, 10] as face { x += worth * count(hand == face) }',
      { 2: '1/4', 11: '1/2' },
    ],
  ])('%j', (procedure, odds) => {
    const { values } = chancesOf(procedure);
    for (const [value, fraction] of Object.entries(odds)) {
      const [top, bottom = 1] = fraction.split('/');
      expect(values.get(JSON.parse(value)).exact).toBeCloseTo(top / bottom, 9);
    }
  });

  test('rules may hold the dice and the test', () => {
    const rules = 'rules: { volley: 2d6ro=1, hits: hand >= 4 }';
    expect(oddsOf('roll hand = volley\nx = count(hits)', rules)).toMatchObject({ 2: '49/144' });
    expect(
      oddsOf('x = count(volley == 6 or volley in (4-5))', 'rules: { volley: 2d6ro=1 }'),
    ).toMatchObject({ 2: '49/144' });
  });

  test('a rule inside a count is still shown in the working, with its assumption', () => {
    const plan = planOf(
      'x = count(4d6 >= need)',
      'rules:\n  need: { formula: 2 + 2, basis: assumed, note: A guess. }',
    );
    expect(workingOf(plan)).toEqual(['Need: 4']);
    expect(fixedNotes(plan).map(({ note }) => note.text)).toContain('A guess.');
  });
});

describe('named faces', () => {
  test('a single die is a word', () => {
    expect(oddsOf('x = d{hit, hit, "near miss", hit+hit}')).toEqual({
      hit: '1/2',
      'near miss': '1/4',
      'hit+hit': '1/4',
    });
  });

  test('a face scores for each of its symbols', () => {
    // A die gives 0, 1 or 2 hits, each with chance 1/3.
    expect(oddsOf('x = count(2d{blank, hit + surge, hit+hit} == hit)')).toEqual({
      0: '1/9',
      1: '2/9',
      2: '1/3',
      3: '2/9',
      4: '1/9',
    });
    expect(oddsOf('roll die = d{blank, hit+hit}\nx = count(die == hit)')).toEqual({
      0: '1/2',
      2: '1/2',
    });
  });

  test('several symbols are counted from one roll', () => {
    const procedure = `roll hand = 2d{infantry, infantry, cavalry, guns, flag, sabre}
x = 10 * count(hand == target or melee and hand == sabre) + count(hand == flag)`;
    const inputs = 'inputs:\n  target: { options: [infantry, cavalry] }\n  melee: {}';
    const odds = (settings) =>
      fractionsOf(resultOf(studyOfText(fileWith(procedure, inputs), settings)), 'x');
    expect(odds({})).toMatchObject({ 20: '1/9', 11: '1/9', 2: '1/36' });
    expect(odds({ melee: 'true' })).toMatchObject({ 20: '1/4', 11: '1/6' });
  });

  test('one face may be rerolled, or explode', () => {
    expect(oddsOf('x = count(2d{hit, blank}ro(blank) == hit)')).toMatchObject({ 2: '9/16' });
    expect(chancesOf('x = count(d{hit, blank}!(hit) == hit)').exactMean.exact).toBeCloseTo(1, 8);
  });
});

test('pairs compares sorted dice, as in Risk', () => {
  // Of 7776 rolls, the attacker wins both pairs in 2890, and loses or ties both in 2275.
  const odds = { 0: '2275/7776', 1: '2611/7776', 2: '1445/3888' };
  expect(oddsOf('x = pairs(3d6kh2, 2d6).wins')).toEqual(odds);
  expect(
    oddsOf('r = pairs(attack, 2d6)\nx = 2 - r.ties - r.losses', 'rules: { attack: 3d6 }'),
  ).toEqual(odds);
});

describe('decks', () => {
  const ACES = 'pile = deck(4 of ace, 48 of other)';
  test.each([
    [`${ACES}\nx = draw(pile)`, { ace: '1/13', other: '12/13' }],
    // 4/52 * 3/51, and 48/52 * 47/51.
    [
      `${ACES}\nroll hand = draw(pile, 2)\nx = count(hand == ace)`,
      { 0: '188/221', 1: '32/221', 2: '1/221' },
    ],
    [`${ACES}\nx = draw(pile) == ace and draw(pile) == ace`, { true: '1/221', false: '220/221' }],
    [`${ACES}\nx = size(pile) + 0 * count(draw(pile, 5) == ace) + size(pile)`, { 99: '1' }],
    [
      'pile = deck(1 of 1, 2 - 1 of 2, 1 of -4)\nx = draw(pile, 2)',
      { 3: '1/3', '-3': '1/3', '-2': '1/3' },
    ],
    [
      'pile = deck(1 of 1, 1 of 2, 1 of 1)\nx = 0\nwhile size(pile) > 0 { x += draw(pile) }',
      { 4: '1' },
    ],
    [
      'full = deck(1 of 1, 1 of 2)\npile = full\nx = draw(pile)\npile = full\nx += draw(pile)',
      { 2: '1/4', 3: '1/2', 4: '1/4' },
    ],
    ['x = count(draw(deck(1 of hit+hit, 1 of miss), 2) == hit)', { 2: '1' }],
  ])('%j', (procedure, odds) => {
    expect(oddsOf(procedure)).toEqual(odds);
  });
});

test('"Roll once" tells each roll with its dice', () => {
  const { file, variantPlans } = studyOfText(
    fileWith(
      'roll hits = count(2d6ro=1 >= 4)\nroll signs = 2d{sun, moon}\nx = hits + count(signs == sun)',
    ),
  );
  const faces = [1, 5, 3, 2, 1];
  const { lines, ending } = rollOnce(file, variantPlans[0].plan, () => faces.shift());
  expect(
    lines.map(({ text, faces }) => [text, faces.map(({ word, face }) => word ?? face)]),
  ).toEqual([
    ['Roll 2d6ro=1, counting die >= 4 (hits): 1', [1, 5, 3]],
    ['Roll 2d{sun, moon} (signs)', ['moon', 'sun']],
  ]);
  expect(ending).toEqual(['X: 2']);
});

test.each([
  ['cup = deck(2 of red, 1 of blue)\nx = draw(cup)', 'Draw from cup'],
  [
    'cup = deck(2 of red)\nx = count(draw(cup, 2) == red)',
    'Draw from cup, counting card == red: 2',
  ],
  ['n = 10\nx = count((n * 2)d6 >= 4)', 'Roll 20d6, counting die >= 4: 0'],
  ['n = -1\nx = count((n)d6 in (1-2, 6))', 'Roll 0d6, counting die in (1-2, 6): 0'],
  ['w = {skill: 1}\nx = count(pool >= w.skill)', 'Roll 3d6, counting die >= w.skill: 3'],
  ['x = sum((2d6 + 1) * 2)', 'Roll 2d6, scoring (die + 1) * 2: 8'],
  ['x = sum(if 2d6 > 3 then 1 else 2)', 'Roll 2d6 and score: 4'],
])('"Roll once" says what is drawn or counted in %j', (procedure, text) => {
  const { file, variantPlans } = studyOfText(fileWith(procedure, 'rules: { pool: (1 + 2)d6 }'));
  expect(rollOnce(file, variantPlans[0].plan, () => 1).lines[0].text).toBe(text);
});

test.each([
  ['pile = deck(1..3)\nx = draw(pile, 2)', { 3: '1/3', 4: '1/3', 5: '1/3' }],
  // Two each of -1 and 0, and one more 0.
  ['x = draw(deck(2 of -1..0, 1 of 0))', { '-1': '2/5', 0: '3/5' }],
  ['xs = [3, d2 * 2, 1]\nx = 10 * max(xs) + min(xs)', { 31: '1/2', 41: '1/2' }],
  ['force = [{n: 2, cost: 3}, {n: 1, cost: 5}]\nx = max(force.n * force.cost)', { 6: '1' }],
  ['xs = [4, 2, 4]\nx = count(xs == max(xs))', { 2: '1' }],
  ['xs = [1, 2]\nx = count(2d2 >= max(xs))', { 0: '1/4', 1: '1/2', 2: '1/4' }],
  // What the message about count(h == highest(h)) advises. Two dice are alike half the time.
  ['roll h = 2d2\nx = [count(h == 1), count(h == 2)][highest(h)]', { 1: '1/2', 2: '1/2' }],
])('runs of cards, and the ends of a list: %j', (procedure, odds) => {
  expect(oddsOf(procedure)).toEqual(odds);
});
