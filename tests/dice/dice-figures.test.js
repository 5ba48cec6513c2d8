import { describe, expect, test } from 'vitest';
import { contestOf } from '../../src/lib/figures/contest.ts';
import { readExpression } from '../../src/lib/figures/dice-expression.ts';
import { solveTotals } from '../../src/lib/figures/solved-totals.ts';
import { totalRows, withTargets } from '../../src/lib/figures/total-rows.ts';
import { Totals } from '../../src/lib/figures/totals.ts';
import { readDiceView, writeDiceView } from '../../src/lib/storing/dice-view.ts';
import { cautionsOn } from '../../src/lib/wording/dice-cautions.ts';
import {
  cellText,
  chanceText,
  contestCells,
  diceVerdict,
  oddsNotes,
  rowLabel,
  rowNotes,
} from '../../src/lib/wording/dice-figures.ts';
import { restate } from '../../src/lib/wording/dice-words.ts';

function totalsOf(text) {
  const expression = readExpression(text);
  return new Totals(expression, solveTotals(expression.plan));
}

describe('in words', () => {
  test.each([
    ['2d6+1', 'Roll two 6-sided dice. Add them up. Add 1.'],
    ['d6-d6', 'Roll one 6-sided die. Take away a roll of one 6-sided die.'],
    ['2d20kl1', 'Roll two 20-sided dice. Keep the lowest.'],
    [
      '2d6r<3',
      'Roll two 6-sided dice. Reroll 1s and 2s (“<” leaves out 3 itself) until none is left. Add them up.',
    ],
    [
      '8d6>=4ro',
      'Roll eight 6-sided dice. Reroll 1s once, and keep the new roll. Count the 4s, 5s and 6s.',
    ],
    [
      '6d10>=6f=1',
      'Roll six 10-sided dice. Count the dice that show 6 or more. Of the rest, take away one for each of the 1s.',
    ],
    [
      'd6r=1!',
      'Roll one 6-sided die. Explode 6s: each brings one more die, which can explode too. Then reroll 1s until none is left. A rerolled die does not explode. Add them up.',
    ],
    ['3d6kh0', 'Roll three 6-sided dice. Keep none of the highest. Add them up.'],
    ['{4d6}kh3', 'Roll four 6-sided dice. Keep the highest three. Add them up.'],
    ['floor(3d6/2)', 'Roll three 6-sided dice. Add them up. Divide by 2. Round down.'],
    [
      '(d4)d{0,0,1}',
      'Roll as many dice with faces 0, 0 and 1 as a roll of one 4-sided die. Add them up.',
    ],
    [
      '{2d6}>=7',
      'Work out the total of two 6-sided dice. Score 1 for totals of 7 or more, and otherwise 0.',
    ],
    ['2*(d6+1)', 'Start with 2. Multiply by (d6+1). For (d6+1): roll one 6-sided die. Add 1.'],
  ])('%s', (text, words) => {
    expect(restate(readExpression(text)).join(' ')).toBe(words);
  });

  test.each([
    ['2d6>=7', /no face passes.*\{2d6\}>=7/],
    ['2d6<=7', /every face passes.*\{2d6\}<=7\.$/],
    ['3d8 + d4 > 12', /\{3d8 \+ d4\}>12\.$/],
    ['4d6>=15kh3', /\{4d6kh3\}>=15\.$/],
    ['2d6>=10f<4', /\{2d6\}>=10f<4\.$/],
    ['d6d6', /write \(d6\)d6\. .* write d6\+d6\.$/],
    ['1+2d4d8', /write \(2d4\)d8\./],
    ['2d6dl2', /No dice are left to count\.$/],
    ['5d10cs>=8', /only marks dice/],
    ['d10-0', /d\{0\.\.9\}/],
    ['2d6d8', /No dice are left/],
    ['2d6kh3', /keeps more dice than it rolls/],
    ['d6max5!', /No roll of these dice can explode/],
    ['d6r<1', /No roll of these dice is rerolled/],
    ['(d4-2)d6', /less than 0/],
    ['8d6ro=1>=4+3d6!kh4', /^$/],
  ])('the caution on %s', (text, caution) => {
    expect(cautionsOn(readExpression(text)).join(' ')).toMatch(caution);
  });
});

test.each([
  ['d6-d6', -5, 5],
  ['3d6!', 3, Infinity],
  // A run of explosions ends on a face that does not explode.
  ['d6!1', 2, Infinity],
  ['d6!<3', 3, Infinity],
  ['6d6!=1', 12, Infinity],
  ['d6!!1', 2, Infinity],
  ['2d6!1kh2', 4, 12],
  ['2d6!1kl1', 1, 6],
  ['3d6!1dl1', 4, Infinity],
  ['2d6!kl2', 2, 10],
  ['d6!1ro=2', 1, Infinity],
  ['d{-2,-1,0}!', -2, -1],
  ['10-d6!', -Infinity, 9],
  ['3d6!kh2', 2, 12],
  ['3d6!!kl1', 1, Infinity],
  ['5d6<3!', 0, 5],
  ['5d6>=5!', 0, Infinity],
  ['min(d6!, 10)', 1, 10],
  ['2d6r<3', 6, 12],
  ['6d10>=8f=1', -6, 6],
  ['(d4)d(d6)', 1, 24],
  ['{2d6, d12}kl1', 1, 12],
  ['floor(d10*0.1*30)', 3, 30],
])('%s runs from %d to %d', (text, low, high) => {
  expect(readExpression(text).bounds).toEqual({ low, high });
});

test.each([
  // The d2 says how many of two d2 are kept: half of 7/4, and half of 3.
  ['2d2kh(d2)', 19 / 8],
  ['{1, 2, 4}kh(d3)', 17 / 3],
  ['d(d2)', 5 / 4],
  ['d66', 38.5],
  // Above 1 on a d2 is 3 faces of 4, and above 2 is 2.
  ['d4>(d2)', 5 / 8],
])('%s, which rpg-dice-roller lacks, has its mean', (text, mean) => {
  expect(totalsOf(text).mean).toBeCloseTo(mean, 12);
});

describe('the rows of a chart', () => {
  const labels = (texts, most, fills = true) => {
    const laid = totalRows(texts.map(totalsOf), most, fills);
    return laid.rows.map((row) => rowLabel(row, laid, 'exactly'));
  };

  test('are evenly spaced', () => {
    expect(labels(['d{10,20,40}'], 50)).toEqual(['10', '20', '30', '40']);
    expect(labels(['d3/2', 'd{3}'], 50)).toEqual(['0.5', '1', '1.5', '2', '2.5', '3']);
  });

  test('share a large die evenly', () => {
    expect(labels(['d1000'], 6)).toEqual([
      '1 to 200',
      '201 to 400',
      '401 to 600',
      '601 to 800',
      '801 to 1,000',
    ]);
  });

  test('of fractions lose no total between them', () => {
    const totals = totalsOf('d100/10-5');
    const { rows } = totalRows([totals], 12, true);
    expect(rows.map(({ low, high }) => totals.chance(low, high).exact.toFixed(9))).toEqual(
      Array(10).fill('0.100000000'),
    );
  });

  test('stop where the tail of exploding dice is under 1 in 10,000', () => {
    // More than 31 needs five 6s and then no 1: 1.07 in 10,000. More than 32 is 0.86.
    expect(labels(['d6!'], 121).at(-1)).toBe('32');
  });
});

test('0% and 100% are only for the impossible and the certain', () => {
  const cell = (text, total, reading) =>
    cellText(totalsOf(text), { low: total, high: total }, reading);
  expect([cell('3d6!', 2, 'exactly'), cell('3d6!', 3, 'at-least')]).toEqual(['0%', '100%']);
  expect([cell('3d6!', 900, 'at-least'), cell('3d6!', 900, 'at-most')]).toEqual([
    '<0.01%',
    '>99.99%',
  ]);
  expect([cell('30d6', 31, 'at-least'), cell('30d6', 180, 'at-most')]).toEqual(['>99.99%', '100%']);
  expect(cell('d6*2', 3, 'exactly')).toBe('0%');
  const contest = (a, b) =>
    Object.values(contestOf(totalsOf(a), totalsOf(b))).map((one) => chanceText(one));
  expect(contest('d6!', '1000')).toEqual(['<0.1%', '<0.1%', '>99.9%']);
  expect(contest('d2*2', 'd2*2-1')).toEqual(['75.0%', '0%', '25.0%']);
});

test.each([
  ['3d6!', true],
  ['6d10!!kh3', true],
  ['3d6!kh2', false],
  ['d4!!r>=3', false],
])('%s is said to have no highest total: %s', (text, isEndless) => {
  expect(oddsNotes(totalsOf(text), '1').join().includes('no highest total')).toBe(isEndless);
});

test('a simulated contest has an interval, and the same odds are said to be the same', () => {
  const counts = [
    new Map([
      [1, 30],
      [2, 70],
    ]),
  ];
  const simulated = new Totals(readExpression('d2'), undefined, {
    trials: 100,
    unfinished: 0,
    counts,
  });
  const { higher } = contestOf(simulated, totalsOf('d2'));
  expect([higher.exact, higher.count, higher.trials]).toEqual([null, 35, 100]);
  expect(diceVerdict([simulated, totalsOf('d2')])).toContain('higher about 35%');
  expect(diceVerdict(['4d6kh3', '4d6dl1'].map(totalsOf))).toBe(
    '4d6kh3 and 4d6dl1 give the same odds.',
  );
});

test.each(['', '2d6+1\n\n d6*2 # 50% & more\n'])('a link holds the text %j as typed', (text) => {
  const view = { text, reading: 'at-most' };
  expect(readDiceView(writeDiceView(view))).toEqual(view);
});

test('a range at either end names no total that is out of reach', () => {
  const laid = totalRows([totalsOf('12d6!>=5')], 121, true);
  expect(laid.rows[0]).toEqual({ low: 12, high: 12 });
  expect(rowNotes(laid).join(' ')).toContain('Only totals from 12 to');
});

test('a table of "at least" has the targets that cannot be rolled exactly', () => {
  const lows = (text) =>
    withTargets(totalRows([totalsOf(text)], 200, false)).rows.map(({ low }) => low);
  expect(lows('d6!').slice(0, 13)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
  expect(cellText(totalsOf('d6!'), { low: 6, high: 6 }, 'at-least')).toBe('16.67%');
  expect(lows('d3*10')).toEqual([10, 20, 30]);
  expect(lows('d66')).toHaveLength(36);
});

test.each([
  [['d100<=45'], 'd100<=45 passes 45.0% of the time.'],
  // 15 of 36, and 147 of 216.
  [
    ['{2d6}>=8', '{3d6kh2}>=8'],
    '{2d6}>=8 passes 41.7% of the time, against 68.1% for {3d6kh2}>=8.',
  ],
  [
    ['d4>3', 'd2>1', 'd5>4'],
    'd4>3 passes 25.0% of the time, against 50.0% for d2>1 and 20.0% for d5>4.',
  ],
  [['(d2>1)*(d4>3)'], '(d2>1)*(d4>3) passes 12.5% of the time.'],
  [
    ['d2', 'd2>1'],
    'Against d2>1, a roll of d2 is higher 75.0% of the time, ties 25.0% and is lower 0%. d2>1 passes 50.0% of the time.',
  ],
  [['d2-1'], 'd2-1 averages 0.50, and 100% of its rolls come to anything from 0 to 1.'],
])('the verdict on %j gives the chance of passing only for a test', (texts, verdict) => {
  expect(diceVerdict(texts.map(totalsOf))).toBe(verdict);
});

test.each([
  ['4df!', 'd6!-4.2', '0%'],
  ['d6!*2', '2*d6!+1', '0%'],
  ['d6!/3', 'd6!+0.5', '0%'],
  ['d6!', '6', '–'],
  // Only a 3 on the d6 ties.
  ['d6!/2', '1.5', '16.7%'],
])('%s ties with %s: %s', (a, b, tie) => {
  expect(contestCells(totalsOf(a), totalsOf(b))[1]).toBe(tie);
});

test('a tie that was not found is not said to happen', () => {
  expect(diceVerdict(['d6!', '6'].map(totalsOf))).toBe(
    'Against 6, a roll of d6! is higher 16.7% of the time and is lower 83.3%. A tie is impossible, or too rare to have been worked out.',
  );
});
