import { afterAll, expect, test } from 'vitest';
import { compareJson, grapeshot, scratchFiles } from '../support/command.js';

const saved = scratchFiles(afterAll);
const fractions = ({ measures }, name = 'result') =>
  Object.fromEntries(measures[name].values.map(({ value, fraction }) => [value, fraction]));
const exactly = (...args) => compareJson(...args, '--trials', '0');
const old = saved('old.csv', 'Roll,1:1,2:1\n1-3,Dr,De\n4-6,ne,Dr');
const owners = saved('owners.csv', 'Roll,1:1,1:4\n1-4,or,Through\n5-6,Ae,Ae');
const two = saved(
  'two.md',
  '## Fire\n| Roll | Result |\n|-|-|\n| 1-6 | Hit |\n\n## Shock\n| Roll | Result |\n|-|-|\n| 1-6 | Rout |',
);

test('each table file is a variant, and codes that differ only in case are one result', () => {
  const { variants } = exactly(
    old,
    saved('new.tsv', 'Roll\t1:1\t2:1\n1-4\tDR\tDE\n5-6\t\tDR'),
    '--set',
    'column=1 : 1',
  );
  expect(variants.map((variant) => [variant.id, fractions(variant)])).toEqual([
    ['old', { Dr: '1/2', NE: '1/2' }],
    ['new', { Dr: '2/3', NE: '1/3' }],
  ]);
});

test('a table that uses both cases keeps both', () => {
  expect(fractions(exactly(saved('both.csv', 'Roll,Result\n1-3,Dr\n4-6,DR')).variants[0])).toEqual({
    Dr: '1/2',
    DR: '1/2',
  });
});

test('numbers have a mean, and the result says when it ran off the table', () => {
  const [variant] = exactly(
    saved('hits.csv', 'Roll,2,4\n1-3,•,1\n4-6,1,2'),
    '--set',
    'attack=1.25',
    '--set',
    'drm=1',
  ).variants;
  expect(variant.measures.result.mean).toBeCloseTo(2 / 3, 12);
  expect(variant.working.join()).toMatch(/above the highest row/);
  expect(variant.working.join()).toMatch(/below the lowest column/);
});

test('a defence of 0 has no odds, unless the column is named', () => {
  const variant = (...more) =>
    compareJson('docs/examples/made-up-combat.csv', '--set', 'defence=0', ...more).variants[0];
  expect(variant()).toMatchObject({
    status: 'not-allowed',
    reason: 'There are no odds against a defence of 0.',
  });
  expect(variant('--set', 'column=1:1').status).toBe('ok');
});

test('a column that one table lacks is not allowed there', () => {
  const { variants } = exactly(
    old,
    saved('wide.csv', 'Roll,1:1,3:1\n1-6,Dr,De'),
    '--set',
    'column=3:1',
  );
  expect(variants.map(({ status }) => status)).toEqual(['not-allowed', 'ok']);
});

test('--table fills the missing charge table, and it flows into the assault', () => {
  const given = ['--table', `original=${owners}`, '--code', 'Through=OR'];
  const charge = exactly('tlnb/charge', ...given);
  expect([charge.rules, fractions(charge.variants[0])]).toEqual([
    'tlnb/charge',
    { OR: '2/3', Ae: '1/3' },
  ]);
  const assault = exactly('tlnb/assault', ...given, '--set', 'guns=0', '--set', 'turns=1');
  expect(assault.variants.map((variant) => fractions(variant, 'outcome').overrun)).toEqual([
    '2/3',
    '2/3',
    '1/3',
  ]);
  expect(assault.notes.join()).not.toContain('stands in');
});

test('--table names one of several tables, and # picks from a file', () => {
  const table = saved('alone.csv', 'Roll,Fate\n1-6,captured');
  const { variants } = exactly(
    'tlnb/leader-loss',
    '--table',
    `house.alone_chart=${table}`,
    '--set',
    'cause=alone',
  );
  expect([fractions(variants[1], 'fate'), fractions(variants[2], 'fate').captured]).toEqual([
    { captured: '1' },
    '19/36',
  ]);
  expect(fractions(exactly(`${two}#2`).variants[0])).toEqual({ Rout: '1' });
});

test.each([
  [
    ['tlnb/charge', '--table', `original=${owners}`],
    /owners.csv: .* does not know the result "Through".*--code Through=OR/,
  ],
  [
    ['tlnb/leader-loss', '--table', `house=${old}`],
    /Valid tables: combat_chart, artillery_chart, alone_chart/,
  ],
  [['tlnb/charge', '--table', `mine=${old}`], /Valid variants: original/],
  [['tlnb/charge', '--dice', '2d6'], /--dice is for table files/],
  [['tlnb/charge', old], /--table VARIANT=FILE/],
  [[two], /holds 2 tables.*two.md#1 for Fire.*two.md#2 for Shock/],
  [[old, '--dice', 'six'], /d6, 2d6/],
  [[old, '--set', 'column=9:1'], /1:1 or 2:1/],
  [
    [saved('gap.csv', 'Odds,Miss,Hit\n1:1,1-2,4-6\n2:1,1-2,3-6')],
    /gap.csv" has a gap: no result covers roll 3 in column 1:1/,
  ],
])('%j exits 2 with one message', (args, message) => {
  const { status, stderr } = grapeshot(['compare', ...args]);
  expect([status, stderr.trim().split('\n').length]).toEqual([2, 1]);
  expect(stderr).toMatch(message);
});
