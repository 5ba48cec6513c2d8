import { describe, expect, test } from 'vitest';
import { fileWith, fractionsOf, oddsOf, resultOf, studyOfText } from '../support/rules.js';

describe('formulas', () => {
  test.each([
    ['2 + 3 * 4', 14],
    ['10 - 3 - 2', 5],
    ['-2 * -3', 6],
    ['12 / 2 / 3', 2],
    ['1 + 5 : 1 + 1', 3],
    ['3 * (2 / 3)', 2],
    ['floor(49 * (1 / 49))', 1],
    ['0.1 + 0.2 == 0.3', true],
    ['round(2.5) + round(-2.5) + ceil(-0.5)', 1],
    ['min(4, 2, 3) + max(1, 5) + abs(-1) + mod(7, 4)', 11],
    ['(1 < 2) + (2 <= 2) + (3 > 4)', 2],
    ['true or false and false', true],
    ['not 1 == 2', true],
    ['2 in (1, 2, 3) and 5 not in (1, 2)', true],
    ['5 in (1, 4-6) and 0 in (-1-1) and 7 not in (5-6)', true],
    ['if 1 > 2 then 1 else if 2 > 1 then 2 else 3', 2],
    ['false and 1 / 0 > 1', false],
  ])('%s is %s', (formula, value) => {
    expect(oddsOf(`x = ${formula}`)).toEqual({ [value]: '1' });
  });
});

describe('dice', () => {
  test('2d6 is a sum', () => {
    expect(oddsOf('x = 2d6')).toMatchObject({ 2: '1/36', 7: '1/6', 12: '1/36' });
  });

  test('d66 is tens and units, and d(66) has 66 sides', () => {
    const codes = Object.keys(oddsOf('x = d66'));
    expect(codes).toHaveLength(36);
    expect(codes.every((code) => /^[1-6][1-6]$/.test(code))).toBe(true);
    expect(oddsOf('x = d(66)')).toMatchObject({ 1: '1/66', 17: '1/66' });
  });

  test('the best three of 4d6 give 18 in 21 of 1296 rolls', () => {
    expect(oddsOf('x = highest 3 of 4d6')).toMatchObject({ 3: '1/1296', 18: '7/432' });
  });

  test('kept dice can be named, and those not rolled are 0', () => {
    expect(oddsOf('roll low, high = lowest 2 of 2d2\nx = 10 * low + high')).toEqual({
      11: '1/4',
      12: '1/2',
      22: '1/4',
    });
    expect(oddsOf('n = 1\nroll a, x = lowest 2 of (n)d6')).toEqual({ 0: '1' });
  });

  test('a roll can set the number of dice', () => {
    expect(oddsOf('x = (d2)d2')).toEqual({ 1: '1/4', 2: '3/8', 3: '1/4', 4: '1/8' });
  });

  test('a rule rolls afresh each time that it is used', () => {
    expect(oddsOf('x = luck - luck', 'rules: { luck: d2 }')).toEqual({
      '-1': '1/4',
      0: '1/2',
      1: '1/4',
    });
  });
});

describe('steps', () => {
  test('a counter keeps the pass in which its loop ended', () => {
    expect(oddsOf('repeat 3 as x { break if d2 == 1 }')).toEqual({ 1: '1/2', 2: '1/4', 3: '1/4' });
  });

  test('comments, semicolons and an else on its own line are read', () => {
    expect(oddsOf('y = 1; x = 0 # start\nif y == 2 { x = 1 }\nelse { x = (2 +\n 3) }')).toEqual({
      5: '1',
    });
  });

  test('a refusal gives its reason, with its names filled in', () => {
    const result = resultOf(
      studyOfText(fileWith('half = 3 / 2\nrefuse "Only {half} left."\nx = 1')),
    );
    expect(result).toMatchObject({ status: 'not-allowed', reason: 'Only 1.5 left.' });
  });

  test('where only some trials are refused, the values add up to the rest', () => {
    const result = resultOf(studyOfText(fileWith('x = d3\nrefuse "Misfire." if x == 3')));
    expect(result).toMatchObject({ status: 'ok', refused: { fraction: '1/3' } });
    expect(fractionsOf(result, 'x')).toEqual({ 1: '1/3', 2: '1/3' });
    expect(result.measures.get('x').exactMean.fraction).toBe('3/2');
  });
});

describe('tables', () => {
  const table = (header, ...rows) =>
    `tables:\n  t: |\n${[header, ...rows].map((row) => `    ${row}`).join('\n')}`;
  const columnAt = (labels, key) => {
    const cells = labels.map((_, index) => index + 1);
    return Object.keys(
      oddsOf(`x = t[1, ${key}]`, table(`Roll | ${labels.join(' | ')}`, `1 | ${cells.join(' | ')}`)),
    )[0];
  };

  test.each([
    [
      ['1:2', '1:1', '3:2', '3:1'],
      ['1 : 3', '2 : 3', '3 : 2', '5 : 2', '6 : 2', '9 : 1'],
      '113344',
    ],
    [['3-1', '2-1', '1-1', '1-2'], ['6 : 2', '5 : 2', '1 : 1', '3 : 4'], '1234'],
    [['1-2', '3-5', '6+'], ['2.5', '3', '5.5', '40'], '1223'],
    [['-2 or less', '-1', '0', '+1', '>1'], ['-9', '-1', '0', '1', '1.5'], '12345'],
    [['1', '1,5', '2'], ['1.25', '1.5', '2'], '123'],
    [['1-3', '4 to 6', '≥7'], ['3', '4', '7'], '123'],
  ])('columns %j', (labels, keys, columns) => {
    expect(keys.map((key) => columnAt(labels, key)).join('')).toBe(columns);
  });

  test('a column is never missed by rounding, even after a roll', () => {
    const chart = table('Roll | 1:1 | 3:1', '1 | 1 | 3');
    expect(oddsOf('n = d100\nx = t[1, n / 10 * 3 : n / 10]', chart)).toEqual({ 3: '1' });
  });

  test('rows take ranges and lists, and a roll off the end uses the end', () => {
    expect(oddsOf('x = t[d6]', table('Roll | Hits', '2–3 | 1', '4, 6 | –', '5 | 2'))).toEqual({
      0: '1/3',
      1: '1/2',
      2: '1/6',
    });
  });

  test('a Markdown table is a grid, and words can head its columns', () => {
    const more = `results: { hit: Hit, foot: Foot, horse: Horse }\n${table('| Roll | foot | horse |', '|---|---|---|', '| 1 | hit | ne |', '| 2 | | hit |')}`;
    expect(oddsOf('x = t[1, horse]', more)).toEqual({ NE: '1' });
    expect(oddsOf('x = t[d2, foot]', more)).toEqual({ hit: '1/2', NE: '1/2' });
  });

  test('00 is 100, and a 0 after the 9 is 10', () => {
    expect(oddsOf('x = t[d100]', table('Roll | N', '01-50 | 1', '51-99 | 2', '00 | 3'))[3]).toBe(
      '1/100',
    );
    expect(oddsOf('x = t[d100]', table('Roll | N', '01-90 | 1', '91-00 | 2'))[2]).toBe('1/10');
    expect(oddsOf('x = t[d10]', table('Roll | N', '1-5 | 1', '6-9 | 2', '0 | 3'))[3]).toBe('1/10');
  });

  test('a gap is no fault until a roll can reach it', () => {
    const chart = table('Roll | Hits', '1-2 | 1', '4-6 | 2');
    expect(oddsOf('x = t[d2]', chart)).toEqual({ 1: '1' });
    expect(() => oddsOf('x = t[d6]', chart)).toThrow('no row covers roll 3');
  });
});

describe('variants', () => {
  const text = fileWith(
    'x = t[d2] + bonus + extra',
    `inputs:
  extra: { from: 0, to: 100 }
rules: { bonus: 0 }
tables:
  t: |
    Roll | Hits
    1    | 1
    2    | 2
variants:
  grandchild: { from: edited, rules: { bonus: 10 }, fixed: { extra: 100 } }
  plain:
  edited: { from: plain, edits: [{ row: 2, to: 5 }] }`,
  );

  test('each states only what it changes, and leaves its parent alone', () => {
    const study = studyOfText(text, { extra: 20 });
    const values = (variant) => Object.keys(fractionsOf(resultOf(study, variant), 'x'));
    expect(['plain', 'edited', 'grandchild'].map(values)).toEqual([
      ['21', '22'],
      ['21', '25'],
      ['111', '115'],
    ]);
  });

  test('they keep the order of the file, even with ids that look like numbers', () => {
    const study = studyOfText(fileWith('x = 1', 'variants: { 2019: , 2005: , constructor: }'));
    expect(study.variantPlans.map(({ variant }) => variant.id)).toEqual([
      '2019',
      '2005',
      'constructor',
    ]);
  });
});

describe('calls', () => {
  const calling = (variant) => `calls:\n  charge: { rules: tlnb/charge, ${variant} }`;

  test("a caller may pass numbers outside the called file's ranges", () => {
    expect(
      oddsOf('c = charge(defence = 1 / 3)\nx = c.result == OR', calling('variant: house')),
    ).toEqual({ true: '1/2', false: '1/2' });
  });

  test('a caller carries on after a refusal', () => {
    const procedure =
      'c = charge(heavy = d2 - 1, defence = 1)\nx = if c.allowed then 1 else if c.result == "not-allowed" then 2 else 3';
    expect(oddsOf(procedure, calling('variant: house'))).toEqual({ 1: '1/2', 2: '1/2' });
  });

  test('a missing table passes up, unless the call names a stand-in', () => {
    const procedure = 'c = charge()\nx = c.result';
    expect(resultOf(studyOfText(fileWith(procedure, calling('variant: original')))).status).toBe(
      'needs-table',
    );
    expect(oddsOf(procedure, calling('variant: original, stand_in: predecessor'))).toEqual({
      OR: '1/6',
      Ae: '5/6',
    });
  });
});
