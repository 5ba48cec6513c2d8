/** Logs of combats that are more than one roll on a table. Each result is worked out by hand from the rule file. */
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { logRules } from '../../src/lib/logs/rules.ts';
import { loadRules, log } from '../../src/api/index.ts';
import { describeMismatch, settingNotes } from '../../src/lib/logs/log-words.ts';
import { commandJson, grapeshot, scratchFiles } from '../support/command.js';
import { answerIn, examineIn, rollsSeen } from '../support/logs.js';
import { builtIn, exactResults, fileWith, studyOf, studyOfText } from '../support/rules.js';

const save = scratchFiles(afterAll);
const answerTo = (example, text, options) =>
  answerIn(studyOf(`examples/${example}`), text, options);
const changesIn = ({ variants }) =>
  variants[1].sameDice.changes.map(({ row, measure, from, to }) => [row, measure, ...from, ...to]);

describe('a terrain chart', () => {
  // In a city 12 against 4 is 1:1, at −2, or at −1 with the errata. A forest shifts 3:1 to 2:1.
  const LOG =
    'Attack,Defence,Terrain,Die,Result\n12,4,city,4,1/-\n12,4,forest,3,1/R\n12,4,city,1,2/-\n12,4,clear,3,-/E';

  test('is applied to each row', () => {
    const answer = answerTo('odds-table', LOG);
    expect(answer).toMatchObject({
      rows: 4,
      agree: 3,
      mismatches: [{ row: 4, gives: ['-/R'], cell: { row: '3', column: '3:1' } }],
    });
    // Half of the rolls in each city give it, and none elsewhere.
    expect(answer.expected['2/-']).toBeCloseTo(1, 12);
    expect(changesIn(answer)).toEqual([[1, 'result', '1/-', '1/1']]);
  });

  test('odds beside the strengths may be from before the shift or after it', () => {
    const text =
      'Attack,Defence,Odds,Terrain,Die,Result\n12,4,3:1,forest,3,1/R\n12,4,2:1,forest,3,1/R\n12,4,5:1,clear,3,-/2R';
    expect(answerTo('odds-table', text).agree).toBe(3);
  });

  test('every result that is logged is checked', () => {
    const text = 'Die,Result,Defender losses\n5,-/2R,2\n5,-/2R,1\n5,-/2R,';
    expect(answerTo('odds-table', text)).toMatchObject({
      agree: 2,
      mismatches: [{ row: 2, measure: 'defender_losses', logged: 1, gives: [2] }],
      cautions: [{ rows: [3] }],
    });
  });
});

describe('a second table', () => {
  const study = studyOfText(
    fileWith(
      'roll fire = d6\nx = guns[fire]\nif x == Hit {\n  roll damage = 2d6\n  x = harm[damage]\n}',
      `results: { Miss: {}, Hit: {}, Crew: {}, Wreck: {} }
tables:
  guns: |
    Roll | Fire
    1-4  | Miss
    5-6  | Hit
  harm: |
    Roll | Harm
    2-8  | Crew
    9-12 | Wreck
variants:
  original: {}
  errata: { from: original, edits: [{ table: guns, row: 1-4, to: Hit }] }`,
    ),
  );

  test.each([
    'Fire roll,Damage roll,Result\n5,9,Wreck\n2,,Miss\n6,3+4,Wreck',
    'Roll,Second roll,Result\n5,9,Wreck\n2,-,Miss\n6,7,Wreck',
    'Rolls,Result\n5; 9,Wreck\n2,Miss\n6; 7,Wreck',
    'Rolls;Result\n5, 5, 4;Wreck\n2;Miss\n6, 3, 4;Wreck',
  ])('%j', (text) => {
    const answer = answerIn(study, text);
    expect(answer).toMatchObject({
      rows: 3,
      mismatches: [{ row: 3, rolls: [6, 7], gives: ['Crew'], cell: { row: '2-8' } }],
    });
    expect(answer.diceTests.map(rollsSeen)).toEqual([
      [2, 5, 6],
      [7, 9],
    ]);
    // A hit is 1/3, and 9 or more is 10/36.
    expect(answer.expected.Wreck).toBeCloseTo(10 / 36, 12);
    expect(changesIn(answer)).toEqual([[2, 'x', 'Miss', 'Crew', 'Wreck']]);
  });

  test('a roll that is missing, or that was not called for, is said', () => {
    const { agree, cautions } = answerIn(study, 'Fire roll,Damage roll,Result\n5,,Crew\n2,9,Miss');
    expect([agree, ...cautions.map(({ rows, reason }) => [rows, reason])]).toEqual([
      2,
      [[1], expect.stringContaining('not logged')],
      [[2], expect.stringContaining('not used')],
    ]);
  });
});

describe('each kind of combat', () => {
  test('an opposed roll', () => {
    // Lancers add 4. Swords add 3, or 4 with the errata.
    const text =
      'Attacker,Defender,Att roll,Def roll,Result\nlancers,swords,6,2,Defender is destroyed\nlancers,swords,1,5,attacker-recoils';
    const answer = answerTo('opposed', text);
    expect([answer.agree, rollsSeen(answer.dice)]).toEqual([2, [1, 2, 5, 6]]);
    expect(changesIn(answer)).toEqual([[1, 'result', 'defender-destroyed', 'defender-recoils']]);
  });

  test('each side keeps its own die when a variant has the other fire first', () => {
    // The defender's 6 takes two steps, and the one that is left does nothing with a 2.
    const text = 'Attack,Defence,Rounds,Rolls,Attacker losses,Defender losses\n3,3,1,2 6,2,1';
    const answer = answerTo('both-fire', text);
    expect([answer.agree, changesIn(answer)]).toEqual([1, [[1, 'defender_losses', 1, 0]]]);
  });

  test('a chain of rolls', () => {
    // An 8 hits. A 3 glances off, but hits the crew with the errata, who would then have to test.
    const text =
      'Shots;Rolls;Fate\n2;9, 6;Wrecked\n2;7, 8, 4, 9;Abandoned\n1;10, 3;Fights on\n1;9, 1;Wrecked';
    const answer = answerTo('chain', text);
    expect(answer.mismatches).toMatchObject([{ row: 4, gives: ['fights-on'] }]);
    expect(changesIn(answer)).toEqual([[3, 'crew_hits', 0, 1]]);
  });

  test('its rolls in columns, headed in the players’ own words', () => {
    const text =
      'Shots,Hit roll,Effect roll,Bail roll,Fate\n1,10,4,9,Abandoned\n1,"5,4",1,,Wrecked';
    const report = examineIn(studyOf('examples/chain'), text);
    const { request, findings, cautions } = report;
    expect([cautions, findings.agree[0]]).toEqual([[], 1]);
    expect(describeMismatch(request, findings, findings.mismatches[0])).toBe(
      'The log says “Wrecked” for “Fate of the target”, but rolls of 9 and 1 give “Fights on” (row 1, column Effect).',
    );
  });

  test('numbers that could be one roll or two are not guessed at', () => {
    expect(answerTo('chain', 'Shots;Rolls;Fate\n3;5,4,6;Wrecked').unreadable[0].reason).toContain(
      'could be the dice of one roll of 2d6, or several rolls',
    );
  });

  test('buckets of dice', () => {
    // Three unsaved hits of 2 slay one model of 3 wounds, or two if the excess is carried over.
    const text =
      'Attacks,Damage,Wounds,Hits roll,Wounding roll,Unsaved roll,Slain\n4,two,3,6 5 3 2,4 4 6,1 2 3,1';
    const answer = answerTo('buckets', text);
    expect(answer).toMatchObject({ agree: 1, cautions: [] });
    expect(rollsSeen(answer.dice)).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 6, 6]);
    expect(changesIn(answer)).toEqual([[1, 'slain', 1, 2]]);
  });

  test('a bucket with no dice logged has its binomial odds', () => {
    const answer = answerIn(studyOf('tlnb/baggage'), 'Units,Lost\n3,1\n2,3');
    expect(answer.mismatches).toMatchObject([{ row: 2, gives: [0, 1, 2] }]);
    expect(answer.expected[0]).toBeCloseTo(8 / 27 + 4 / 9, 12);
    expect([answer.dice, answer.variants[0].sameDice]).toEqual([null, null]);
  });

  test('dice with symbols', () => {
    const text = 'Dice,Target,Melee,Rolls,Hits,Retreat\n3,cavalry,yes,Cavalry sabre flag,2,1';
    const answer = answerTo('faces', text);
    expect([answer.agree, changesIn(answer)]).toEqual([1, [[1, 'hits', 2, 1]]]);
    expect(answer.dice.faces[0]).toMatchObject({ face: 'infantry', expected: expect.closeTo(1) });
  });

  test('Risk, whose dice are paired off', () => {
    const study = studyOfText(readFileSync('docs/examples/risk.yaml', 'utf8'), { one_round: true });
    const text = 'Rolls;Defender losses\n6 2 4 5 3;2\n6 2 4 6 3;2';
    const answer = answerIn(study, text);
    expect(answer.mismatches).toMatchObject([{ row: 2, gives: [1] }]);
    // The tie of 6 and 6 goes to the attacker.
    expect(changesIn(answer)).toEqual([[2, 'defender_losses', 1, 2]]);
  });

  test('whole armies', () => {
    // One infantry hits on 1 and the other on 2, so the attacker wins (1/6 × 4/6) / (1 − 5/6 × 4/6).
    const none = ['tanks', 'fighters'].flatMap((unit) => [`attacker_${unit}`, `defender_${unit}`]);
    const study = studyOf('examples/armies', Object.fromEntries(none.map((name) => [name, 0])));
    const text = 'Attacker infantry,Defender infantry,Winner\n1,1,attacker\n1,1,defender';
    expect(answerIn(study, text).expected.attacker).toBeCloseTo(2 / 4, 9);
  });

  test.each(builtIn.ids)('%s expects of one row what the solver gives', (id) => {
    const study = studyOf(id);
    const { variant, measures } = exactResults(study).find(({ status }) => status === 'ok');
    const { name } = logRules(study.library, study.file, [variant]).logged;
    const odds = [...measures.get(name).values].filter(([, { exact }]) => exact > 1e-9);
    const answer = answerIn(study, `Result\n${odds[0][0]}`, { variant: variant.id });
    expect(answer.agree).toBe(1);
    for (const [value, { exact }] of odds) expect(answer.expected[value]).toBeCloseTo(exact, 9);
  });

  test('odds that are only simulated are said to be', () => {
    const study = studyOfText(readFileSync('tests/fixtures/unsolved.yaml', 'utf8'));
    const report = examineIn(study, 'Roll\n3');
    expect(settingNotes(report.request, report).join(' ')).toContain('too large to solve');
  });
});

describe('the real dice under another table', () => {
  const RESULTS = ['Ae', 'Ar', 'Ex', 'NE', 'Dr', 'De'];
  const table = (name, results) =>
    save(name, `Die,Result\n${results.map((result, at) => `${at + 1},${result}`).join('\n')}`);
  // The same six results, with all but the last on another face.
  const TURNED = ['Ar', 'Ex', 'NE', 'Dr', 'Ae', 'De'];
  const tables = [table('old.csv', RESULTS), table('new.csv', TURNED)];
  const dice = Array.from({ length: 25 }, (_, at) => (at % 6) + 1);
  const text = `Die,Result\n${dice.map((die) => `${die},${RESULTS[die - 1]}`).join('\n')}`;
  const args = ['log', ...tables, save('game.csv', text), '--variant', 'old', '--trials', '10'];
  const changed = dice.flatMap((die, at) =>
    die === 6 ? [] : { row: at + 1, rolls: [die], from: [RESULTS[die - 1]], to: [TURNED[die - 1]] },
  );

  test('21 of 25 results change, though the odds do not', () => {
    const { stdout } = grapeshot(args);
    expect(stdout).toContain('really rolled, new would have changed 21 of 25 results.');
    expect(stdout).toContain('Rows 1, 7, 13, 19 and 25: On a roll of 1, Ae would have been Ar.');
    expect(stdout).toContain('With fresh dice, new would average the same totals');
  });

  test('the library and the command line list the same rows', async () => {
    const answer = await log(loadRules(tables), args[3], { variant: 'old', trials: 10 });
    expect(answer.variants[1].sameDice).toMatchObject({ changed: 21, same: 4, changes: changed });
    expect(commandJson(...args)).toEqual({ status: 0, ...answer });
    // Five rolls of 1, and four of 5.
    const { totals } = answer.variants[1];
    expect(
      ['Ar', 'Ae'].map((code) => totals.find(({ value }) => value === code).onRealDice),
    ).toEqual([5, 4]);
    const csv = grapeshot([...args, '--changes', '--format', 'csv'])
      .stdout.trim()
      .split(/\r?\n/);
    expect([csv.length, csv[1]]).toEqual([22, 'new,1,1,result,Ae,Ar,']);
  });

  test('a result that was misread is no change', () => {
    const { variants } = answerIn(studyOf('tlnb/bombardment'), 'strength,die,result\n4,6,NE');
    expect(variants[1].sameDice).toMatchObject({ changed: 0, same: 1 });
  });

  test('a shot that would not have been allowed is one', () => {
    const study = studyOfText(
      fileWith(
        'refuse "Too far." if range > reach\nx = d6',
        'inputs: { range: { from: 1, to: 3 } }\nrules: { reach: 3 }\nvariants:\n  a: {}\n  b: { from: a, rules: { reach: 2 } }',
      ),
    );
    expect(
      answerIn(study, 'Range,Roll,X\n2,4,4\n3,5,5').variants[1].sameDice.changes,
    ).toMatchObject([{ row: 2, from: [5], to: [], reason: 'Too far.' }]);
  });

  test('other dice, and dice that were never rolled, are not made up', async () => {
    const wide = save('wide.csv', '2d6,Result\n2-7,Ae\n8-12,De');
    const other = await log(loadRules([tables[0], wide]), { text }, { variant: 'old', trials: 0 });
    expect(other.variants[1].sameDice).toMatchObject({
      changed: 0,
      same: 0,
      otherDice: dice.map((_, at) => at + 1),
    });
    const study = studyOfText(
      fileWith(
        'x = shot',
        'rules: { shot: d2 }\nvariants:\n  a: {}\n  b: { from: a, rules: { shot: "min(d2, d2)" } }',
      ),
    );
    expect(answerIn(study, 'Roll,X\n2,2\n1,1').variants[1].sameDice).toMatchObject({
      changed: 0,
      same: 1,
      undecided: [1],
    });
  });

  test('the library refuses what is no log', async () => {
    await expect(log(loadRules(tables), 7, { variant: 'old' })).rejects.toThrow('needs the path');
  });
});
