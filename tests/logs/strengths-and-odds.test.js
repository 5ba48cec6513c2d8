/** Logs that give both the strengths and the odds. Each result is read off the table by eye. */
import { expect, test } from 'vitest';
import { defaultAxis } from '../../src/lib/balance/sweep.ts';
import { playerAid } from '../../src/lib/report/changes.ts';
import { filled, fromTable, withChild } from '../support/authoring.js';
import { answerIn, examineIn } from '../support/logs.js';
import { studyOfText } from '../support/rules.js';

const TABLE = `Die,1-2,1-1,2-1,3-1
1,NE,NE,NE,D
2,NE,NE,D,D
3,NE,D,D,X
4,NE,D,X,X
5,D,X,X,X
6,X,X,X,X`;
const printed = filled(fromTable(TABLE), {
  'result.above': 'result',
  'result.above_result': 'X',
  'result.below': 'result',
  'result.below_result': 'NE',
});
const study = studyOfText(
  filled(withChild(printed, 'original', 'Nearest'), { 'result.round': 'nearest' }, 'nearest').file
    .text,
);
const log = (...rows) => ['Atk,Def,Odds,Roll,Result', ...rows].join('\n');

test('a variant that rounds another way comes to its own column', () => {
  const { agree, variants } = answerIn(study, log('6,4,1-1,4,D', '4,4,1-1,4,D', ',,1-1,4,D'));
  expect(agree).toBe(3);
  expect(variants[1].sameDice.changes).toMatchObject([{ row: 1, from: ['D'], to: ['X'] }]);
});

test('odds off the table have their automatic result, with or without a roll', () => {
  expect(answerIn(study, log('6,1,6-1,1,X', '6,1,6-1,,X', '1,4,1-4,6,NE'))).toMatchObject({
    rows: 3,
    agree: 3,
    unreadable: [],
  });
});

test('odds that the strengths do not give are named, and are used as they were played', () => {
  const text = log('4,2,2-1,4,X', '4,3,2-1,4,X');
  expect(answerIn(study, text).agree).toBe(2);
  expect(examineIn(study, text).cautions).toMatchObject([
    { rows: [2], reason: expect.stringContaining('lead to the column 1-1, but the log says 2-1') },
  ]);
});

test('a sweep starts on the strengths only where named columns would hide the change', () => {
  const start = ({ file, situation }) => defaultAxis(file, situation, 21).input.name;
  expect([start(study), start(studyOfText(printed.file.text))]).toEqual(['attack', 'column']);
});

test('the player aid has the automatic results', () => {
  const variant = study.file.variants.get('nearest');
  expect(playerAid(study.file, variant, [...variant.tables.values()][0]).note).toContain(
    'Below the table, the result is always NE. Above the table, the result is always X.',
  );
});
