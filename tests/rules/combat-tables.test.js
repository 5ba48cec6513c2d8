// The steps that read tables. Every chance is worked out by hand.
import { describe, expect, test } from 'vitest';
import { readEffects } from '../../src/lib/rules/combat/effects.ts';
import { readCode } from '../../src/lib/rules/combat/result-codes.ts';
import { chances, number, played } from '../support/combat.js';

/** Every cell names its own column, so a result says which column was read. */
const naming = (...labels) =>
  `d6 | ${labels.join(' | ')}\n1-6 | ${labels.map((_, at) => `c${at + 1}`).join(' | ')}\n`;
const ODDS = naming('1:3', '1:2', '1:1', '2:1', '3:1');

function columnOf(step, grid = ODDS, before = {}, rest = {}) {
  const combat = { ...before, result: { step: 'table', table: 'table', dice: 'd6', ...step } };
  const result = played(combat, 'result', { ...rest, tables: { table: grid, ...rest.tables } });
  if (result.reason) return result.reason;
  return [...result.measures.get('result').values].find(([, { exact }]) => exact === 1)[0];
}

describe('the column of a table', () => {
  test.each([
    [7, 4, 'down', 'c3'],
    [5, 4, 'up', 'c4'],
    [8, 4, 'up', 'c4'],
    [5, 4, 'nearest', 'c3'],
    [6, 4, 'nearest', 'c4'],
    [4, 9, 'down', 'c1'],
    [4, 9, 'nearest', 'c2'],
    [4, 10, 'nearest', 'c2'],
    [4, 11, 'nearest', 'c1'],
  ])('at %i against %i, rounded %s, is %s', (attack, defence, round, column) => {
    expect(columnOf({ attack, defence, round })).toBe(column);
  });

  test('may come from a difference, one strength or a name', () => {
    const differences = naming('≤-1', '0', '+1', '+2');
    expect(columnOf({ columns: 'differences', attack: 5, defence: 4 }, differences)).toBe('c3');
    expect(columnOf({ columns: 'differences', attack: 1, defence: 9 }, differences)).toBe('c1');
    expect(columnOf({ columns: 'strengths', attack: 5 }, naming('1-2', '3-5', '6+'))).toBe('c2');
    const inputs = { arm: { columns_of: 'table', default: 'Horse' } };
    expect(
      columnOf({ columns: 'names', column: 'arm' }, naming('Foot', 'Horse'), {}, { inputs }),
    ).toBe('c2');
  });

  test.each([
    [{ attack: 1, defence: 4 }, 'c1'],
    [{ attack: 9, defence: 1 }, 'c5'],
    [{ attack: 1, defence: 4, below: 'forbid' }, 'below the 1:3 column'],
    [{ attack: 1, defence: 3, below: 'forbid' }, 'c1'],
    [{ attack: 1, defence: 3, below: 'forbid', shift: -1 }, 'below the 1:3 column'],
    [{ attack: 8, defence: 2, above: 'forbid' }, 'above the 3:1 column'],
    [{ attack: 7, defence: 2, above: 'forbid' }, 'c5'],
    [{ attack: 8, defence: 2, above: 'result', above_result: 'DE' }, 'DE'],
    [{ attack: 1, defence: 4, below: 'result', below_result: 'AE' }, 'AE'],
    [{ attack: 5, defence: 1, shift: -1 }, 'c4'],
    [{ attack: 5, defence: 1, shift: -1, shifts: 'from-odds' }, 'c5'],
    [{ attack: 5, defence: 1, shift: -3, shifts: 'from-odds' }, 'c4'],
    [{ attack: 1, defence: 5, shift: 3, shifts: 'from-odds' }, 'c2'],
    [{ attack: 1, defence: 0 }, 'no odds against a defence of 0'],
  ])('past an end, with %j, is %s', (step, column) => {
    expect(columnOf(step)).toContain(column);
  });

  test.each([
    ['keep', 'c3'],
    ['down', 'c3'],
    ['up', 'c4'],
    ['nearest', 'c4'],
  ])('with half of 7 against 2, where fractions go %s, is %s', (fractions, column) => {
    const river = { step: 'modifiers', modifiers: { a: { changes: 'attack', effect: 'halved' } } };
    expect(columnOf({ attack: 7, defence: 2, fractions }, ODDS, { river })).toBe(column);
  });

  test('names a label that cannot be read', () => {
    expect(columnOf({ attack: 4, defence: 4 }, naming('1:1', '5:l'))).toContain(
      'The column label “5:l” cannot be read.',
    );
  });
});

describe('an effect', () => {
  const adds = (target, by) => [{ target, does: 'add', by }];
  const times = (target, by) => [{ target, does: 'multiply', by }];
  test.each([
    ['×2', 'defence', times('defence', 2)],
    ['x 1½', 'defence', times('defence', 1.5)],
    ['Halved', 'attack', times('attack', 0.5)],
    ['½', 'attack', times('attack', 0.5)],
    ['+50%', 'attack', times('attack', 1.5)],
    ['+2', 'defence', adds('defence', 2)],
    ['1L', 'shift', adds('shift', -1)],
    ['R2', 'shift', adds('shift', 2)],
    ['one column left', 'shift', adds('shift', -1)],
    ['− 1', 'roll', adds('roll', -1)],
    ['No effect', 'roll', []],
    ['Prohibited', 'roll', [{ does: 'forbid' }]],
    ['Defender doubled, 1L', undefined, [...times('defence', 2), ...adds('shift', -1)]],
    ['−1 DRM', undefined, adds('roll', -1)],
  ])('printed as %s is understood', (printed, target, effects) => {
    expect(readEffects(printed, target)).toEqual(effects);
  });

  test.each([
    ['2', 'defence'],
    ['×2', 'roll'],
    ['1L', 'roll'],
    ['see 9.3', 'shift'],
    ['×2', undefined],
  ])('printed as %s is not guessed at, for %s', (printed, target) => {
    expect(readEffects(printed, target)).toBeUndefined();
  });
});

describe('charts and modifiers', () => {
  const even = { attack: 4, defence: 4 };
  const chart = { step: 'chart', table: 'ground', by: 'terrain', columns: { Effect: 'effects' } };
  const ground = `Terrain | Effect
clear |
woods | 1L
town | defender doubled, 1L
lake | not allowed
swamp | see 9.3
`;
  const on = (terrain) =>
    columnOf(
      even,
      ODDS,
      { chart },
      { tables: { ground }, inputs: { terrain: { rows_of: 'ground' } }, settings: { terrain } },
    );

  test.each([
    ['clear', 'c3'],
    ['woods', 'c2'],
    ['town', 'c1'],
    ['lake', 'does not allow this: lake'],
    ['swamp', '“see 9.3” is not understood'],
  ])('a chart’s row %s gives %s', (terrain, column) => expect(on(terrain)).toContain(column));

  const passes = (before, rest) =>
    chances({ ...before, hit: { step: 'test', dice: 'd10', needs: 6 } }, 'hit', rest).true;
  const each = (...effects) =>
    Object.fromEntries(effects.map((effect, at) => [`m${at}`, { changes: 'roll', effect }]));

  test.each([
    [2, '3/5'],
    [5, '1/2'],
    [40, '3/10'],
  ])('a range of %i looks up its modifier', (range, chance) => {
    expect(
      passes(
        { chart: { step: 'chart', table: 'ranges', by: 'range', columns: { DRM: 'roll' } } },
        {
          inputs: { range: number(range, 1) },
          tables: { ranges: 'Range | DRM\n1-2 | +1\n3-5 | 0\n6+ | -2\n' },
        },
      ),
    ).toBe(chance);
  });

  test('modifiers add up, or only the strongest counts, or they are capped', () => {
    const all = { step: 'modifiers', modifiers: each('-1', '-3') };
    expect(passes({ all })).toBe('1/10');
    expect(passes({ all: { ...all, combine: 'best' } })).toBe('1/5');
    expect(passes({ all, cap: { step: 'limit', on: 'roll', least: -2 } })).toBe('3/10');
  });

  test('a number counts once for each, up to its limit and under its condition', () => {
    const guns = { by: 'guns', changes: 'roll', effect: '+1', up_to: 3, when: [{ value: 'dry' }] };
    const at = (settings) =>
      passes(
        { support: { step: 'modifiers', modifiers: { guns } } },
        { inputs: { guns: number(0), dry: {} }, settings },
      );
    expect([at({ guns: 2, dry: true }), at({ guns: 9, dry: true }), at({ guns: 2 })]).toEqual([
      '7/10',
      '4/5',
      '1/2',
    ]);
  });

  test('a modifier reaches the next roll, or the rolls that it names', () => {
    const roll = { step: 'test', dice: 'd10', needs: 6 };
    const second = (more) =>
      chances(
        { bonus: { step: 'modifiers', modifiers: each('+2'), ...more }, a: roll, b: roll },
        'b',
      ).true;
    expect([second(), second({ for: ['b'] })]).toEqual(['1/2', '7/10']);
  });
});

describe('a result’s code', () => {
  const symbols = {
    number: [{ means: 'loss' }],
    A: [{ means: 'attacker' }],
    D: [{ means: 'defender' }],
    R: [{ means: 'retreat' }],
    r: [{ means: 'retreat', number: 'after' }],
    E: [{ means: 'eliminated' }],
  };
  const read = (code) => readCode(code, { split: '/', symbols });

  test.each([
    ['-/1', 'defender loss 1'],
    ['1/2R', 'attacker loss 1, defender loss 2, defender retreat 1'],
    ['A1D2r', 'attacker loss 1, defender loss 2, defender retreat 1'],
    ['-/E', 'defender eliminated 1'],
    ['Dr2', 'defender retreat 2'],
    ['Ar', 'attacker retreat 1'],
    ['0/0', ''],
  ])('%s is read as: %s', (code, meaning) => {
    const { effects, unknown } = read(code);
    expect(effects.map(({ side, means, amount }) => `${side} ${means} ${amount}`).join(', ')).toBe(
      meaning,
    );
    expect(unknown).toEqual([]);
  });

  test.each([
    ['1/2X', ['X']],
    ['Rout', ['Rout']],
    ['1/2/3', ['1/2/3']],
    ['D1*', ['*']],
  ])('%s has a part with no meaning', (code, unknown) => {
    expect(read(code).unknown).toEqual(unknown);
  });

  const table = 'd6 | Result\n1-2 | 1/-\n3-4 | -/1R\n5 | 1/2R\n6 | -/E\n';
  const result = { step: 'table', table: 'table', dice: 'd6', split: '/', symbols };
  const sides = { step: 'sides', attacker: 2, defender: 3 };

  test('costs each side what it says, and elimination costs all that a side has', () => {
    const of = (measure) => chances({ sides, result }, measure, { tables: { table } });
    expect(of('defender_losses')).toEqual({ 0: '1/3', 1: '1/3', 2: '1/6', 3: '1/6' });
    expect(of('attacker_losses')).toEqual({ 0: '1/2', 1: '1/2' });
    expect(of('defender_retreats').true).toBe('1/2');
  });

  test('may be read with the defender’s half first', () => {
    expect(
      chances({ result: { ...result, first: 'defender' } }, 'defender_losses', {
        tables: { table },
      }),
    ).toEqual({ 0: '1/2', 1: '1/2' });
  });

  test('may be ignored in part', () => {
    const fort = { step: 'modifiers', modifiers: { a: { changes: 'ignore', effect: 'R' } } };
    const of = (measure) => chances({ sides, fort, result }, measure, { tables: { table } });
    expect(of('defender_retreats').false).toBe('1');
    expect(of('defender_losses')[2]).toBe('1/6');
  });

  test('may add to a count of the user’s own', () => {
    const own = { ...symbols, R: [{ means: 'own', name: 'Disorder', amount: 2 }] };
    expect(
      chances({ result: { ...result, symbols: own } }, 'disorder', { tables: { table } }),
    ).toEqual({ 0: '1/2', 2: '1/2' });
  });
});
