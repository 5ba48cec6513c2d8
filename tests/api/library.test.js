import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import * as library from '../../src/api/index.ts';
import { commandJson, compareJson, grapeshot, scratchFiles } from '../support/command.js';
import { fileWith } from '../support/rules.js';
import { expectFairCount } from '../support/sampling.js';

const { compare, loadRules, parseRules, ProblemError, simulate, solve } = library;
const charge = loadRules('tlnb/charge');
const save = scratchFiles(afterAll);
const fractions = ({ values }) =>
  Object.fromEntries(values.map((one) => [one.value, one.fraction]));

test('these are its exports, and none may be taken back', () => {
  expect(Object.keys(library).sort()).toEqual([
    'ProblemError',
    'battle',
    'compare',
    'dice',
    'loadRules',
    'log',
    'matchups',
    'parseRules',
    'simulate',
    'solve',
  ]);
});

describe('loading', () => {
  test('rules describe themselves in plain data', () => {
    const text = fileWith(
      'x = n + d2',
      'inputs: { n: { from: 1, to: 4, step: 0.5 }, on: {}, side: { options: [a, b], default: b } }',
    );
    expect(parseRules(text, 'mine')).toEqual({
      name: 'mine',
      title: 'Test',
      inputs: [
        {
          name: 'n',
          label: 'N',
          kind: 'number',
          default: 1,
          from: 1,
          to: 4,
          step: 0.5,
          fractions: false,
        },
        { name: 'on', label: 'On', kind: 'switch', default: false },
        { name: 'side', label: 'Side', kind: 'choice', default: 'b', options: ['a', 'b'] },
      ],
      variants: [{ id: 'original', name: 'Original', kind: 'original' }],
      measures: [{ name: 'x', label: 'X' }],
      notes: [],
    });
  });

  test('a table file is a variant, and its dice can be named', () => {
    const path = 'docs/examples/made-up-diplomacy.csv';
    const neutral = (options) =>
      fractions(solve(loadRules([path], options)).measures.result).Neutral;
    // The rows give Neutral on 3, 4 and 5.
    expect([neutral(), neutral({ dice: 'd3' })]).toEqual(['1/2', '1/3']);
  });

  test('text may extend built-in rules', () => {
    const rules = parseRules(readFileSync('tests/fixtures/format-1/rules.yaml', 'utf8'));
    expect(fractions(solve(rules, { variant: 'mine' }).measures.result).OR).toBe('1/2');
  });
});

describe('solve', () => {
  test('gives fractions and means, and no counts', () => {
    expect(solve(parseRules(fileWith('x = d2'))).measures.x).toEqual({
      mean: 1.5,
      values: [1, 2].map((value) => ({
        value,
        exact: 0.5,
        fraction: '1/2',
        count: null,
        interval: null,
      })),
    });
  });

  test('gives nothing where the rules are too large', () => {
    expect(solve(loadRules('bench/firefight.yaml'))).toBeUndefined();
  });
});

test.each([solve, simulate])('%o says why a variant has no odds', async (oddsOf) => {
  expect(await oddsOf(charge, { variant: 'original' })).toMatchObject({ status: 'needs-table' });
  expect(await oddsOf(charge, { variant: 'house', situation: { heavy: 0 } })).toMatchObject({
    status: 'not-allowed',
    reason: expect.stringContaining('no cavalry'),
  });
});

describe('simulate', () => {
  test('counts fairly, whatever the workers, and as compare does', async () => {
    const options = { variant: 'house', trials: 60_000, seed: 'Eylau' };
    const one = await simulate(charge, { ...options, workers: 1 });
    const [overrun] = one.measures.result.values;
    expect(overrun).toMatchObject({ value: 'OR', exact: null });
    expectFairCount(overrun.count, 1 / 3, 60_000);
    expect(await simulate(charge, { ...options, workers: 3 })).toEqual(one);
    const { variants } = await compare(charge, {
      variants: ['house'],
      trials: 60_000,
      seed: 'Eylau',
    });
    expect(variants[0].measures.result.values[0].count).toBe(overrun.count);
  });

  test.each([simulate, compare])('%o can be aborted', async (run) => {
    const controller = new AbortController();
    const running = run(loadRules('bench/firefight.yaml'), {
      trials: 1e10,
      signal: controller.signal,
    });
    setTimeout(() => controller.abort(new Error('Enough')), 200);
    await expect(running).rejects.toThrow('Enough');
  });
});

test('compare gives what the command prints', async () => {
  const compared = await compare(loadRules('tlnb/bombardment'), { situation: { square: true } });
  expect(compared).toStrictEqual(compareJson('tlnb/bombardment', '--set', 'square=true'));
});

test.each([
  [() => loadRules('tlnb/chrage'), 'Did you mean "tlnb/charge"?'],
  [() => loadRules(), 'needs a built-in id'],
  [() => loadRules('tlnb/charge', { dice: 6 }), 'dice must be text'],
  [
    () => loadRules('a.csv', { layout: 'down' }),
    'rolls-down, rolls-across, rolls-in-cells, folded, two-dice, weights or rolls-needed',
  ],
  [() => loadRules('rules/twoo.yaml'), 'no such file was found'],
  [() => parseRules('format: 1\ninputs: { b: { !!merge <<: 3 } }'), 'rules.yaml:2:'],
  [() => parseRules('%YAML 1.1\n---\ninputs: { <<: 3 }'), 'cannot merge'],
  [() => parseRules('about: !!omap [{ [a]: 1 }, { &k b: 1 }, { *k : 2 }]'), 'rules.yaml:1:'],
  [() => solve(charge, { variant: 'house', situation: { heavy: NaN } }), 'cannot be "NaN"'],
  [() => parseRules(Buffer.from('format: 1')), 'as strings'],
  [() => solve('tlnb/charge'), 'Pass what loadRules'],
  [() => solve(charge), 'Valid variants: original, predecessor, house'],
  [() => solve(charge, 'house'), 'must be an object'],
  [() => solve(charge, { variant: 'house', situation: { heavy: 31 } }), 'from 0 to 30'],
  [() => solve(charge, { variant: 'house', situation: new Map() }), 'situation must be an object'],
  [() => compare(charge, { variant: 'house' }), 'Did you mean "variants"?'],
  [() => compare(charge, { variants: [] }), 'a list of ids'],
  [() => compare(charge, { trials: 1e10 + 1 }), '10,000,000,000'],
  [() => simulate(charge, { variant: 'house', trials: 0 }), 'from 1 to'],
  [() => simulate(charge, { variant: 'house', workers: 1.5 }), 'number of workers'],
  [() => simulate(parseRules(fileWith('x = 1 / (d2 - 1)'))), 'rules.yaml:5:'],
])('a mistake is a ProblemError: %#', async (call, words) => {
  const error = await (async () => call())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProblemError);
  expect(error.message).toContain(words);
});

test('an error has its place, cause and fix as data', () => {
  const problem = {
    place: { file: 'mine', line: 5, column: 7 },
    cause: expect.stringContaining('"y"'),
  };
  expect(() => parseRules(fileWith('x = y'), 'mine')).toThrow(
    expect.objectContaining({ problem: expect.objectContaining(problem) }),
  );
});

test('it takes back the numbers that it gives, and those that sums of them make', () => {
  const rules = parseRules(
    fileWith(
      'x = 3 * p + 10 * q',
      'inputs: { p: { from: 1/3, to: 1, step: 1/3 }, q: { from: 0, to: 1, step: 0.1 } }',
    ),
  );
  const mean = (situation) => solve(rules, { situation }).measures.x.mean;
  expect([
    mean({ p: rules.inputs[0].default, q: undefined }),
    mean({ p: 2 / 3, q: 0.1 + 0.2 }),
  ]).toEqual([1, 5]);
});

test('a program can tell rules that were not solved from values that cannot occur', async () => {
  const { variants } = await compare(
    loadRules(new URL('../fixtures/unsolved.yaml', import.meta.url)),
    { trials: 0, seed: 7 },
  );
  expect([variants[0].solved, solve(charge, { variant: 'house' }).solved]).toEqual([false, true]);
});

test('text may have the name of the rules that it extends', () => {
  const rules = parseRules('format: 1\ntitle: Mine\nextends: tlnb/charge', 'tlnb/charge');
  expect(fractions(solve(rules, { variant: 'house' }).measures.result).OR).toBe('1/3');
});

test('many workers bring no warning from Node', () => {
  const { stderr, status } = grapeshot(
    'compare tlnb/charge --variant house --workers 12 --trials 2000000'.split(' '),
  );
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('Warning')]);
});

describe('matchups of rules that name no figure', () => {
  const duel = (rows) => `format: 1
title: Duel
inputs:
  attacker: { rows_of: units }
  defender: { rows_of: units }
tables:
  units: "Unit | Factor\\nmilitia | 1\\nguards | 2"
  crt: "Roll | 1:2 | 1:1 | 2:1\\n${rows.join('\\n')}"
combat:
  unit: { step: units, table: units, attacker: attacker, defender: defender }
  result: { step: table, table: crt, dice: d6, columns: odds, attack: unit_attacker_factor, defence: unit_defender_factor }
results: { AE: Attacker eliminated, EX: Exchange, DE: Defender eliminated }
measures: { result: Result }`;

  test("take the table's best result, as the command does", async () => {
    const rows = ['1-2 | AE | AE | EX', '3-4 | AE | EX | DE', '5-6 | EX | DE | DE'];
    const path = save('duel.yaml', duel(rows));
    const { status, ...printed } = commandJson('matchups', path);
    const given = JSON.parse(JSON.stringify(await library.matchups(loadRules(path))));
    expect([status, given]).toEqual([0, printed]);
    expect(given.notes[0]).toContain('“Attacking” is the chance of “Defender eliminated”');
  });

  test('do not take it that the attacker wants to be eliminated, where the table shows no order', async () => {
    const rules = parseRules(duel(['1-3 | AE | AE | EX', '4-6 | AE | EX | DE']));
    // Guards are eliminated in 1 attack of 4, and those who attack them in 3 of 4.
    expect((await library.matchups(rules)).verdict).toContain('worth most is “Guards” (+50.0)');
  });
});

test('matchups and battles give what the command line does', async () => {
  const rules = library.loadRules('examples/opposed');
  const { status, ...printed } = commandJson('matchups', 'examples/opposed');
  expect([status, JSON.parse(JSON.stringify(await library.matchups(rules)))]).toEqual([0, printed]);
  const armies = {
    red: { pikes: 4, archers: 2, lancers: 4 },
    blue: { swords: 6, skirmishers: 4, scouts: 4 },
  };
  const { variants } = await library.battle(rules, { ...armies, trials: 0 });
  expect(variants[0].measures.winner.values[0].exact).toBeCloseTo(0.8649786599989, 12);
  await expect(library.battle(rules, { ...armies, red: { pike: 1 } })).rejects.toThrow(
    'no unit called "pike"',
  );
});
