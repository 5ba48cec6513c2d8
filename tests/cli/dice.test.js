import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { dice, ProblemError } from '../../dist/src/api/index.js';
import { CLI, commandJson, grapeshot, ROOT } from '../support/command.js';

const CASES = JSON.parse(readFileSync(`${ROOT}tests/fixtures/dice.json`, 'utf8'));
const TRIALS = 20_000;
const valuesOf = (variant) => variant.measures.total.values;

describe('the published cases', () => {
  const texts = CASES.map((one) => one.dice);
  const printed = commandJson('dice', ...texts, '--trials', String(TRIALS));

  test.each(CASES.map((one, at) => [one.dice, one, at]))('%s', (id, expected, at) => {
    const variant = printed.variants[at];
    expect(variant).toMatchObject({ id, status: 'ok', solved: true, trials: TRIALS });
    expect(variant.measures.total.mean).toBeCloseTo(expected.mean, 8);
    const { exact, count } = valuesOf(variant).find(({ value }) => value === expected.value);
    expect(exact).toBeCloseTo(expected.chance, 9);
    const spread = Math.sqrt(TRIALS * expected.chance * (1 - expected.chance));
    expect(Math.abs(count - TRIALS * expected.chance)).toBeLessThan(5 * spread);
    expect(valuesOf(variant).reduce((sum, value) => sum + value.exact, 0)).toBeCloseTo(1, 9);
  });

  test('the library gives what the command prints', async () => {
    expect({ status: 0, ...(await dice(texts, { trials: TRIALS })) }).toEqual(printed);
  });
});

test('an id is the expression as typed, even with spaces or a leading minus', () => {
  const { variants } = commandJson('dice', ' 2D6 + 1', '-d4', '--trials', '0');
  expect(variants.map(({ id, measures }) => [id, measures.total.mean])).toEqual([
    [' 2D6 + 1', 8],
    ['-d4', -2.5],
  ]);
  expect(valuesOf(variants[1])[0]).toEqual({
    value: -4,
    exact: 0.25,
    fraction: '1/4',
    count: null,
    interval: null,
  });
});

test('spread, and the chance that one beats another', async () => {
  const { variants, contests } = await dice(['d6', 'd4', 'd4+6'], { trials: 0 });
  expect(variants[0].spread.standardDeviation).toBeCloseTo(Math.sqrt(35 / 12), 12);
  expect(variants[0].spread.median).toBe(3);
  // Of 24 pairs, the d6 is higher in 0+1+2+3+4+4, and level in 4.
  expect(
    [contests[0].higher, contests[0].equal, contests[0].lower].map((p) => Math.round(p * 24e9)),
  ).toEqual([14e9, 4e9, 6e9]);
  expect(contests[1]).toEqual({
    id: 'd6',
    against: 'd4+6',
    higher: 0,
    equal: 0,
    lower: 1,
    solved: true,
  });
});

test('the table for people has the three readings, and no endless tail', () => {
  const { stdout, stderr } = grapeshot(['dice', 'd6!', '--trials', '0']);
  // 7 is a 6 and a 1. At least 7 is any first 6.
  expect(stdout).toMatch(/^ +7 +2\.78% +16\.67% +86\.11%$/m);
  expect(stdout).toMatch(/^ +1 +16\.67% +100% +16\.67%$/m);
  expect(stdout).toMatch(/^ +6 +– +16\.67% +83\.33%$/m);
  // More than 32 has a chance of 0.86 in 10,000.
  expect(stdout.match(/^ +\d+(?= )/gm).map(Number)).toEqual(
    Array.from({ length: 32 }, (_, at) => at + 1),
  );
  expect(stderr).toContain('no highest total and no fractions');
});

test('the CSV has running totals, and keeps an expression from being a formula', () => {
  const { data } = Papa.parse(grapeshot(['dice', '-d4', '--format', 'csv']).stdout.trim(), {
    header: true,
  });
  expect(data.map((row) => [row.variant, row.value, row.at_least, row.at_most])).toEqual([
    ["'-d4", '-4', '1', '0.25'],
    ["'-d4", '-3', '0.75', '0.5'],
    ["'-d4", '-2', '0.5', '0.75'],
    ["'-d4", '-1', '0.25', '1'],
  ]);
});

test('what is too large to solve is simulated, and says so', () => {
  const text = 'd1000000*d1000000';
  const { variants, notes } = commandJson('dice', text, '--trials', '2000');
  expect(variants[0]).toMatchObject({ solved: false, trials: 2000 });
  expect(valuesOf(variants[0]).every(({ exact }) => exact === null)).toBe(true);
  expect(variants[0].measures.total.mean / 500_000.5 ** 2).toBeCloseTo(1, 0.7);
  expect(notes.join(' ')).toMatch(/too large to solve exactly.*2,000 trials/);
}, 60_000);

test('10,000 dice get fewer trials, and are shown in ranges', () => {
  const { status, stdout, stderr } = grapeshot(['dice', '10000d6']);
  expect([status, stdout.split('\n').length < 220]).toEqual([0, true]);
  expect(stdout).toMatch(/averages (about )?3(4,?99|5,?00)\d/);
  expect(stderr).toContain('20,000 trials were run');
}, 60_000);

test('a million totals are all written', () => {
  const { stdout } = spawnSync(
    process.execPath,
    [CLI, 'dice', 'd1000000', '--trials', '0', '--format', 'json'],
    { maxBuffer: 2 ** 28 },
  );
  const values = valuesOf(JSON.parse(stdout).variants[0]);
  expect(values.length).toBe(1_000_000);
  expect(values.at(-1).value).toBe(1_000_000);
  expect(values.at(-1).exact).toBeCloseTo(1e-6, 15);
}, 120_000);

test.each([
  [['2d6', '2+d6r<7'], /^"2\+d6r<7":1:3: Every face of this die is rerolled/],
  [['d1!'], /^"d1!":1:1: Every face of this die explodes/],
  [['10001d6'], /^"10001d6":1:1: .*limit of 10,000/],
  [['(2d6000)d6'], /^"\(2d6000\)d6":1:1: 12,000 dice .*limit of 10,000/],
  [['d6/(d6-1)'], /^"d6\/\(d6-1\)":1:3: This divides by zero\. Divide by something/],
  [['1/0'], /^"1\/0":1:2: This divides by zero\. Divide by something/],
  [['(d6/2)d6'], /^"\(d6\/2\)d6":1:1: This must be a whole number/],
  [['3d6!p'], /^"3d6!p":1:4: Penetrating/],
  [['2d6', '--trails', '5'], /no option "--trails"\. Did you mean "--trials"/],
  [Array(101).fill('d6'), /limit of 100/],
])('%j is refused in one line', (args, message) => {
  const { status, stdout, stderr } = grapeshot(['dice', ...args]);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toMatch(message);
});

test('the library refuses with a placed problem, and checks what it is given', async () => {
  const error = await dice('2d6 +').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProblemError);
  expect(error.problem.place).toEqual({ file: '"2d6 +"', line: 1, column: 6 });
  await expect(dice([])).rejects.toThrow(/needs an expression/);
  await expect(dice('d6', { trails: 1 })).rejects.toThrow(/no option called "trails"/);
  await expect(dice('d6', { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
});
