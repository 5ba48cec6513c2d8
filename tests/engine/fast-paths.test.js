/** Each short cut of the sampler must count just what the plain interpreter counts from the same dice. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  createSampler,
  generatedSampler,
  tracingSampler,
} from '../../src/lib/engine/sampler/sampler.ts';
import { builtIn, oddsOf, planOf, solve, studyOf, studyOfText } from '../support/rules.js';
import { sample } from '../support/sampling.js';

const [DICE, ROUNDS] = ['table of dice', 'table of rounds'];
const [CODE, CODE_WITH_TABLES, CAREFUL_CODE] = ['code', 'code with tables', 'careful code'];

/** Gives the path that a simulation takes, then the one that generated code takes. */
function expectSameCounts(plan, trials = 3000) {
  const traced = sample(plan, trials, 'fast', tracingSampler);
  return [createSampler, generatedSampler].map((make) => {
    const sampler = make(plan);
    expect(sample(plan, trials, 'fast', () => sampler)).toEqual(traced);
    return sampler.path;
  });
}

const table = (header, rows = ['≤2', '3-5', '6+']) =>
  `tables:\n  t: |\n    Roll | ${header.join(' | ')}\n${rows.map((label, row) => `    ${label} | ${header.map((_, column) => 10 * row + column).join(' | ')}`).join('\n')}`;

/** For the first variant. Any other built-in is a table of dice, or plain code. */
const BUILT_IN_PATHS = {
  'tlnb/assault': [DICE, CODE_WITH_TABLES],
  'tlnb/combat': [CODE, CODE],
  'tlnb/combat-phase': [CODE_WITH_TABLES, CODE_WITH_TABLES],
  'tlnb/leader-loss': [ROUNDS, CODE],
  'tlnb/artillery-terrain': [ROUNDS, CODE],
  'tlnb/reinforcement-cards': [CODE, CODE],
  'grande-armee/countercharge': [ROUNDS, CODE],
  'grande-armee/downhill-charge': [ROUNDS, CODE],
  'beyond-waterloo/charge': [ROUNDS, CODE],
  'esr/limbered-artillery': [ROUNDS, CODE],
  'examples/armies': [CODE_WITH_TABLES, CODE_WITH_TABLES],
  'examples/battle': [CODE_WITH_TABLES, CODE_WITH_TABLES],
  'examples/both-fire': [DICE, CODE_WITH_TABLES],
  'examples/buckets': [CODE_WITH_TABLES, CODE_WITH_TABLES],
  'examples/faces': [CODE, CODE],
};

test.each(builtIn.ids)('%s', (id) => {
  const paths = studyOf(id).variantPlans.flatMap(({ plan }) =>
    plan ? [expectSameCounts(plan)] : [],
  );
  expect(paths[0]).toEqual(BUILT_IN_PATHS[id] ?? [DICE, CODE]);
});

test.each([
  ['docs/examples/risk.yaml', [ROUNDS, CODE_WITH_TABLES]],
  ['bench/firefight.yaml', [CODE, CODE]],
])('%s', (path, paths) => {
  for (const { plan } of studyOfText(readFileSync(path, 'utf8')).variantPlans)
    expect(expectSameCounts(plan, 500)).toEqual(paths);
});

test.each([
  [
    'a count that outgrows 32 bits',
    [CAREFUL_CODE, CAREFUL_CODE],
    'x = 1\nrepeat 20 { x = x * d3 + d6 }',
  ],
  [
    'one that grows large only now and then',
    [CAREFUL_CODE, CAREFUL_CODE],
    'x = 0\nrepeat 9 { if d100 == 1 { x += 3000000 } else { x -= d4 } }',
  ],
  [
    'products and remainders of signed numbers',
    [CODE, CODE],
    'x = mod((d1000 - 500) * (d1000 - 500) * d1000, d9 - 10) + mod(d9 - 5, 3)',
  ],
  [
    'fractions',
    [CODE, CODE],
    'x = 0\nrepeat 3 { x += d4 / d6 }\nx = max(x, floor(x) + 1 / 2) + ceil(-d4 / 3) + round(d6 / 4) + abs(d4 - 3)',
  ],
  ['dice of every size', [CODE, CODE], 'x = d(100 + d60) + d1000000 + d1'],
  [
    'pools of changing size in a loop',
    [CODE_WITH_TABLES, CODE_WITH_TABLES],
    'x = 0\nrepeat 6 { roll a, b = lowest 2 of (d5 - 1)d6\nroll c = highest 1 of (a)d6\nx += b - c }',
  ],
  [
    'a block whose inputs outgrow its table',
    [ROUNDS, CODE_WITH_TABLES],
    'x = 0\nn = 0\nrepeat 90 { n += 1\nk = n - 9\nj = mod(n, 3)\nroll a = highest 1 of (j)d4\nroll b = highest 2 of 3d4\nx += a * k > b }',
  ],
  [
    'a choice that changes what it tests',
    [ROUNDS, CODE],
    'x = d6\ny = d4\nif x > y { x = y - 1\ny = x + 2 } else { y = 0 }\nx = 10 * x + y',
  ],
  [
    'odds on and between the columns',
    [ROUNDS, CODE],
    'x = t[d8 - 1, (d12 - 3) : (2 * d6 - 5)]',
    table(['<1:2', '1:2', '2:3', '1:1', '3:1']),
  ],
  [
    'odds printed best first, with a shift',
    [ROUNDS, CODE],
    'x = t[d6, d12 : d6, d7 - 4]',
    table(['3:1', '1:1', '1:3']),
  ],
  [
    'keys far past the table',
    [CODE, CODE],
    'x = t[d100000 - 50000, (d20 - 5) * 1000]',
    table(['1', '2-3000', '9000+']),
  ],
  [
    'a fractional strength',
    [ROUNDS, CODE],
    'x = t[2d4, d12 / 4 + 1 / 3]',
    table(['<1', '1', '1.5', '2+']),
  ],
  [
    'a gap that no roll reaches',
    [ROUNDS, CODE],
    'x = t[2 * d3, d4]',
    table(['1', '3'], ['2', '4', '6']),
  ],
])('%s', (_, paths, procedure, more) => {
  expect(expectSameCounts(planOf(procedure, more))).toEqual(paths);
});

test.each([
  ['two kinds of dice', 'x = d4 + d10\nif x > 7 { x -= d3 }'],
  [
    'pools that shrink, with a single die between them',
    'x = 9\nwhile x > 0 { n = min(x, 3)\nroll a = highest 1 of (n)d6\nroll b = highest 1 of 2d6\nwin = a > b\nx -= 1 + win\nif d20 == 1 { x -= 3 } }',
  ],
  ['a refusal in mid-fight', 'x = 0\nrepeat 4 { x += 2d4\nrefuse "Spent" if x > d30 + 5 }'],
  ['a throw with more than 256 outcomes', 'x = d300 + d2'],
])('a table of rounds: %s', (_, procedure) => {
  expect(expectSameCounts(planOf(procedure))[0]).toBe(ROUNDS);
});

test.each([
  ['a few dice, dropped', DICE, 'x = 4d6dl1'],
  ['a few dice in pairs', DICE, 'fight = pairs(3d6, 2d6)\nx = fight.wins - 3 * fight.ties'],
  [
    'pairs of changing size',
    CODE_WITH_TABLES,
    'fight = pairs((min(3, d9 - 2))d200, (d3 - 1)d8)\nx = 10 * fight.wins + fight.losses',
  ],
  ['many dice, counted by face', CODE, 'x = 30d10dh(d3)dl(d20)'],
  ['the best few that compound', CODE, 'x = 6d10!!kh(d3) - 5d6!!>=5kl2'],
  [
    'many wide dice, sorted',
    CODE,
    'roll hand = 40d1000!>900dl5\nx = hand + highest(hand, 30) - lowest(hand, 2)',
  ],
  [
    'many dice in pairs',
    CODE,
    'fight = pairs(30d6ro=1, (d40)d6!kl25)\nx = fight.wins - fight.losses',
  ],
  ['bounds and scores that are fractions', CODE, 'x = sum(9d6min(3 / 2)!!kh6 / 3)'],
  [
    'cards that count alike',
    CODE,
    'pile = deck(4 of 1, 0 of 2, 9 of 3, 300 of 4)\nx = count(draw(pile, 8) in (2, 3))',
  ],
  [
    'cards that stay out',
    CODE,
    'pile = deck((d9) of -1, 9 of 7, 5 of 2)\nx = 0\nrepeat 3 { x = 2 * x + draw(pile, d4) }\nx += size(pile)',
  ],
])('a pool: %s', (_, path, procedure) => {
  expect(expectSameCounts(planOf(procedure), 1000)[0]).toBe(path);
});

test('a pool that may never end is refused by every engine, where a trial meets it', () => {
  const plan = planOf('x = 2d6r<(d4 + 3)');
  for (const sampler of [generatedSampler, tracingSampler])
    expect(() => sample(plan, 200, 'a', sampler)).toThrow('Every face of this die is rerolled');
  expect(() => solve(plan)).toThrow('Every face of this die is rerolled');
});

test('rolls of a pool count as steps', () => {
  const plan = planOf('x = 10000d200r<200');
  for (const sampler of [generatedSampler, tracingSampler])
    expect(sample(plan, 1, 'a', sampler).unfinished).toBe(1);
  expect(solve(plan)).toBeUndefined();
});

test('a trial is left at the roll that passes the limit on steps', () => {
  const plan = planOf('x = 0\nrepeat 99 + d2 { x += 10000d6kh5 }');
  expect(sample(plan, 3, 'a', generatedSampler)).toEqual(sample(plan, 3, 'a', tracingSampler));
  expect(sample(plan, 3, 'a', generatedSampler).unfinished).toBe(3);
});

test('no table hides a trial that runs past the limit on steps', () => {
  const plan = planOf(
    'x = 0\nrepeat 300 { a = d2\nk = 0\nrepeat 4000 { k += 1 }\nb = d2\nx += a > b + k }',
  );
  expect(sample(plan, 2)).toMatchObject({ trials: 2, unfinished: 2 });
});

test('a gap between whole rolls is a fault for a fraction that falls in it', () => {
  const rows = table(['1'], ['1-2', '3-4']);
  expectSameCounts(planOf('x = t[d4, 1]', rows));
  const sampleFractions = () =>
    sample(planOf('x = t[d8 / 2, 1]', rows), 500, 'a', generatedSampler);
  expect(sampleFractions).toThrow('has a gap');
});

test('a fault is met only by a trial that reaches it', () => {
  const plan = planOf('x = 0\nif 12d6 == 72 { x = 1 / (d6 - 1) }');
  expect(sample(plan, 1000).trials).toBe(1000);
  expect(() => sample(planOf('x = t[d6, d6 : (d6 - 1)]', table(['1:2', '1:1'])), 1000)).toThrow(
    'divides by zero',
  );
  expect(() => sample(planOf('x = t[d6, 1]', table(['1', '3'], ['2', '4', '6'])), 1000)).toThrow(
    'has a gap',
  );
});

test('setting a round apart leaves its odds alone, though a value is carried through it', () => {
  // The first pass adds 0 + d2, and the second adds the first pass's other die and another.
  expect(
    oddsOf('x = 0\nlast = 0\nrepeat 2 { a = d2\nkept = last\nb = d2\nlast = b\nx += kept + a }'),
  ).toEqual({ 3: '1/8', 4: '3/8', 5: '3/8', 6: '1/8' });
});

test.each([
  ['x = 0\nif d1000000 <= 250000 { x = 1 }', { 0: '3/4', 1: '1/4' }],
  ['x = 0\nif 7 / 2 < d10 { x = 1 }', { 0: '3/10', 1: '7/10' }],
  ['x = 0\nif d6 > 6 { x = 1 }', { 0: '1' }],
  ['x = 0\nroll a = d3\nif a >= 2 { x = a }', { 0: '1/3', 2: '1/3', 3: '1/3' }],
  ['x = d3\nif x >= 3 { x = 0 }', { 0: '1/3', 1: '1/3', 2: '1/3' }],
  ['x = 0\nroll a = d4\nif a < a * a - 5 { x = 1 }', { 0: '1/2', 1: '1/2' }],
])(
  'the solver takes together only the faces that nothing else tells apart: %j',
  (procedure, odds) => {
    expect(oddsOf(procedure)).toEqual(odds);
  },
);

test.each([
  ['x = 0\nif d100000 > 5 { x = 1 }', true],
  ['x = 0\nwhile d100000 > 500 { x = 1 }', true],
  ['x = d100000 > 5', false],
])(
  'a die that a test only compares is solved in far fewer steps than it has faces: %j',
  (procedure, isSolved) => {
    expect(solve(planOf(procedure), 1000) !== undefined).toBe(isSolved);
  },
);
