import { describe, expect, test } from 'vitest';
import { unknownCodes } from '../../src/lib/authoring/codes.ts';
import { openDraft } from '../../src/lib/authoring/draft.ts';
import { tuningCautions, tuningVerdict } from '../../src/lib/balance/tune/tune-words.ts';
import { answerIn } from '../support/logs.js';
import { attempt } from '../../src/lib/problems/problem.ts';
import { rollOnce } from '../../src/lib/wording/roll-once.ts';
import { fixedNotes } from '../../src/lib/wording/working.ts';
import { editing, finder, odds, setting } from '../support/authoring.js';
import { findingsOf, tuned } from '../support/balance.js';
import { fileWith, fractionsOf, oddsOf, resultOf, studyOfText } from '../support/rules.js';

const UNITS = `inputs:
  attacker: { rows_of: units, default: lancers }
  defender: { rows_of: units }
tables:
  units:
    columns: { Kind: words, foot: numbers }
    notes: [{ row: scouts, basis: assumed, note: Scouts are a guess. }]
    grid: |
      Unit    | Kind  | foot | horse | Cost in points
      pikes   | foot  | +3   | +5    | 6
      lancers | horse | +4   | −1    | 9
      scouts  | horse | 1/2  | •     | 5
variants:
  original: {}
  errata:
    from: original
    edits:
      - { row: lancers, column: foot, to: 7 }
      - { do: add, row: guns, after: scouts }
      - { row: guns, column: Kind, to: train }`;

const CHART = `tables:
  chart:
    dice: d6
    columns: { losses: numbers, fate: words }
    grid: |
      Roll | losses | fate  | delay
      1-3  | 2      | holds | 2
      4-5  | •      | flees | 0
      6    | 1      | flees | 1
      9    | 3      | holds | 3`;

const oddsWith = (procedure, settings, variant) =>
  fractionsOf(resultOf(studyOfText(fileWith(procedure, UNITS), settings), variant), 'x');

describe('a sheet', () => {
  test.each([
    ['x = units[attacker].foot', { 4: '1' }],
    ['unit = units[attacker]\nx = unit.horse + unit.cost_in_points', { 8: '1' }],
    ['x = units[scouts].foot + units[scouts].horse', { 0.5: '1' }],
    ['x = units[attacker].kind', { horse: '1' }],
    ['x = units[pikes, "Cost in points"]', { 6: '1' }],
    ['x = units[defender, units[attacker].kind]', { 5: '1' }],
    ['x = units[d{pikes, lancers, lancers}].foot', { 3: '1/3', 4: '2/3' }],
    ['x = sum(units.cost_in_points) + size(units)', { 23: '1' }],
    ['x = count(units.kind == horse)', { 2: '1' }],
    ['x = pikes\nfor unit in units { if unit.foot > 3 { x = unit.name } }', { lancers: '1' }],
    ['force = units\nforce[1].foot += 1\nx = force[1].foot + units[pikes].foot', { 7: '1' }],
  ])('%j', (procedure, expected) => {
    expect(oddsWith(procedure)).toEqual(expected);
  });

  test('gives an input the rows of every variant, and takes their edits', () => {
    const { inputs } = studyOfText(fileWith('x = 1', UNITS)).file;
    expect([...inputs.get('attacker').options.keys()]).toEqual([
      'pikes',
      'lancers',
      'scouts',
      'guns',
    ]);
    expect(oddsWith('x = units[attacker].foot', {}, 'errata')).toEqual({ 7: '1' });
    expect(oddsWith('x = units[attacker].kind', { attacker: 'guns' }, 'errata')).toEqual({
      train: '1',
    });
  });

  test('tells what is assumed of a row only where that row is read', () => {
    const told = (attacker) =>
      fixedNotes(
        studyOfText(fileWith('x = units[attacker].foot', UNITS), { attacker }).variantPlans[0].plan,
      ).map(({ note }) => note.text);
    expect([told('scouts'), told('pikes')]).toEqual([['Scouts are a guess.'], []]);
  });

  test('takes a number or a new word from the grid editor, and refuses a word among numbers', () => {
    const text = fileWith('x = units[attacker].foot + (units[attacker].kind == horse)', UNITS);
    const opened = openDraft({ text, snapshots: {} }, finder);
    const typing = (position, cell) =>
      editing(opened, 'original', 'units', setting(2, position, cell));
    expect(odds(typing(2, '10'), 'original')).toEqual({ 11: '1' });
    expect(odds(typing(1, 'camels'), 'original')).toEqual({ 4: '1' });
    expect(() => typing(2, 'lots')).toThrow('holds numbers, so a cell cannot be "lots"');
    const table = opened.file.pieces.tables.get('units');
    expect(unknownCodes(opened.file, table, table.content.grid)).toEqual([]);
  });
});

describe('a table that is rolled on', () => {
  const procedure = 'r = chart[d6]\nx = r.losses + 10 * (r.fate == flees)';

  test('gives a row as a record, or one cell', () => {
    expect(oddsOf(procedure, CHART)).toEqual({ 2: '1/2', 10: '1/3', 11: '1/6' });
    expect(oddsOf('x = chart[d6, fate]', CHART)).toEqual({ holds: '1/2', flees: '1/2' });
  });

  test('takes a modifier', () => {
    const variants = '\nvariants:\n  a: { modifiers: { chart: -2 } }';
    expect(oddsOf(procedure, CHART + variants)).toEqual({ 2: '5/6', 10: '1/6' });
  });

  test('is told cell by cell in "Roll once"', () => {
    const { file, variantPlans } = studyOfText(fileWith(procedure, CHART));
    expect(rollOnce(file, variantPlans[0].plan, () => 6).lines.map(({ text }) => text)).toEqual([
      'Roll d6: 6',
      'Chart: row 6, column losses gives 1',
      'Chart: row 6, column fate gives flees',
      'Chart: row 6, column delay gives 1',
    ]);
  });

  test('has its rows checked, but its columns are not compared, and the tuner leaves it alone', () => {
    const study = studyOfText(fileWith(procedure, CHART));
    expect(findingsOf(study).map(({ kind }) => kind)).toEqual(['unreachable']);
    expect(tuned(study, undefined, ['x:0..1'])).toMatchObject({
      proposals: [],
      fewestPossible: Infinity,
    });
  });
});

const plain = (text) => text.replace(/[\u2066-\u2069]/g, '');

describe('a row that only another variant has', () => {
  const NO_GUNS = 'In this variant, the table “Units” has no row “guns”.';
  const refusalIn = (study, variant) => {
    const { status, reason } = resultOf(study, variant);
    return [status, plain(reason)];
  };

  // The guns have the scouts' 1/2 against foot, and cost 5.
  test.each([
    ['x = units[attacker].cost_in_points', { 5: '1' }],
    ['unit = attacker\nx = units[unit, foot]', { 0.5: '1' }],
    ['x = count(2d6 >= units[attacker].cost_in_points)', { 0: '4/9', 1: '4/9', 2: '1/9' }],
    [
      'roll h = 2d6\nx = count(h >= units[attacker].cost_in_points)',
      { 0: '4/9', 1: '4/9', 2: '1/9' },
    ],
    ['x = 0\nrepeat 2 { x += sum([1, 2] * units[attacker].cost_in_points) }', { 30: '1' }],
  ])('is not allowed in %j, and has odds where it exists', (procedure, expected) => {
    const study = studyOfText(fileWith(procedure, UNITS), { attacker: 'guns' });
    expect(refusalIn(study, 'original')).toEqual(['not-allowed', NO_GUNS]);
    expect(fractionsOf(resultOf(study, 'errata'), 'x')).toEqual(expected);
  });

  test('does not matter where it is not read', () => {
    const procedure = 'x = if defender == scouts then units[attacker].foot else 2';
    expect(oddsWith(procedure, { attacker: 'guns' }, 'original')).toEqual({ 2: '1' });
  });

  test('is not allowed in a variant that removes it, nor is a column that it lacks', () => {
    const more = `${UNITS}
  fewer: { from: original, edits: [{ do: remove, row: lancers }, { do: remove, column: horse }] }`;
    const reasonFor = (procedure) => refusalIn(studyOfText(fileWith(procedure, more)), 'fewer')[1];
    expect(reasonFor('x = units[attacker].foot')).toContain('has no row “lancers”');
    expect(reasonFor('x = units[pikes, units[scouts].kind]')).toContain('has no column “horse”');
  });

  test('is not allowed in a table without typed columns, whose rows an input offers', () => {
    const more = `inputs:
  attacker: { rows_of: units }
tables:
  units: |
    Unit  | Factor
    pikes | 3
    bows  | 2
variants:
  original: {}
  errata: { from: original, edits: [{ do: add, row: guns, after: bows }] }`;
    const study = studyOfText(fileWith('x = units[attacker]', more), { attacker: 'guns' });
    expect(refusalIn(study, 'original')).toEqual(['not-allowed', NO_GUNS]);
    expect(fractionsOf(resultOf(study, 'errata'), 'x')).toEqual({ 2: '1' });
  });

  test('leaves a caller no measure, even where a rule that is a measure refuses', () => {
    const called = `format: 1\ntitle: Called\nmeasures: { x: X, y: Y }\nprocedure: x = 7\nrules: { y: "units[attacker].foot" }\n${UNITS}`;
    const caller = fileWith(
      'a = fight(attacker = guns)\nx = a.x + a.allowed',
      'calls:\n  fight: { rules: called.yaml, variant: original }',
    );
    const study = studyOfText(caller, {}, { 'called.yaml': called });
    expect(fractionsOf(resultOf(study), 'x')).toEqual({ 0: '1' });
  });
});

describe('words that differ only in letter case', () => {
  const withCell = (word, more = '') =>
    fileWith(
      'x = chart[d6, fate]',
      `${CHART}\n${more}\nvariants:\n  a: {}\n  b: { from: a, edits: [{ row: 1-3, column: fate, to: ${word} }] }`,
    );
  const problemIn = (text) => attempt(() => studyOfText(text)).problem;

  test('are refused with the spelling that exists, in another cell or among the results', () => {
    expect(problemIn(withCell('Flees'))).toMatchObject({
      cause: '"Flees" differs from "flees" only in letter case.',
      fix: expect.stringContaining('Write "flees".'),
    });
    expect(problemIn(withCell('Dies', 'results: { dies: Dies }')).fix).toContain('Write "dies".');
  });

  test('are two results where both are declared', () => {
    const study = studyOfText(withCell('Flees', 'results: { flees: Some flee, Flees: All flee }'));
    expect(fractionsOf(resultOf(study, 'b'), 'x')).toEqual({ Flees: '1/2', flees: '1/2' });
  });
});

describe('what cannot be done with typed columns is given its true reason', () => {
  const [rolled, sheet] = [
    studyOfText(fileWith('x = chart[d6].losses', CHART)),
    studyOfText(fileWith('x = d6 + units[attacker].foot', UNITS)),
  ];

  test.each([
    [rolled, '“Chart”'],
    [sheet, '“Units”'],
  ])('by the tuner (%#)', (study, title) => {
    const tuning = tuned(study, undefined, ['x:20..30']);
    expect(plain(tuningVerdict(tuning.request, tuning))).toBe(
      `There is no proposal: the tuner changes tables with typed columns only when it tries numbers too, and this variant has only those: ${title}.`,
    );
  });

  test('by the tuner, where it has another table to change', () => {
    const more = `${CHART}\n  bonus: |\n    Roll | Bonus\n    1-3 | 0\n    4-6 | 1`;
    const study = studyOfText(fileWith('x = chart[d6].losses + bonus[d6]', more));
    expect(tuningCautions(tuned(study, undefined, ['x:20..30']).request).map(plain)).toEqual([
      'Chart: It has typed columns, so the tuner does not change it.',
    ]);
  });
});

test('a log is held against typed columns', () => {
  const agreeing = (procedure, more, text) =>
    answerIn(studyOfText(fileWith(procedure, more)), text).agree;
  expect(agreeing('x = chart[d6].losses', CHART, 'die,x\n1,2\n4,0\n6,2')).toBe(2);
  const fights = 'attacker,die,x\npikes,2,5\nlancers,2,6\nlancers,2,5';
  expect(agreeing('x = d6 + units[attacker].foot', UNITS, fights)).toBe(2);
});
