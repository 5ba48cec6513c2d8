import { describe, expect, test } from 'vitest';
import { attackersFigure } from '../../src/lib/balance/attackers-figure.ts';
import { changesBetween } from '../../src/lib/rules/parts.ts';
import { cautionsFor } from '../../src/lib/wording/assumptions.ts';
import { borrowingNotes } from '../../src/lib/wording/borrowed-inputs.ts';
import { workingOf } from '../../src/lib/wording/working.ts';
import { chances, combatFile, number, played } from '../support/combat.js';
import { studyOfText } from '../support/rules.js';

const inputs = { range: number(1, 1, 3), firer: { options: ['infantry', 'armour', 'guns'] } };
const bucket = (count) => ({ step: 'bucket', count, dice: 'd6', needs: 4 });
const chart = (use, more) => ({
  step: 'chart',
  table: 'ranges',
  by: 'range',
  columns: { Infantry: use, Armour: use },
  ...more,
});
const PICKED = { reads: 'one-column', across: 'firer' };
const ADDED = {
  ranges: 'Range | Infantry | Armour\n1 | +3 | +3\n2 | +2 | +3\n3 | +1 | prohibited',
};
const workingFor = (combat, tables) =>
  workingOf(
    studyOfText(combatFile(combat, { inputs, tables, measures: { fire: null } })).variantPlans[0]
      .plan,
  );

describe('a chart with a column for each kind of unit', () => {
  // Half the dice hit, so all of them miss one time in 2, 4 or 8.
  const misses = (combat, tables, settings) =>
    chances(combat, 'fire', { inputs, tables, settings })[0];

  test('changes the roll by the column that the situation picks', () => {
    const combat = { reach: chart('dice', PICKED), fire: bucket(0) };
    expect(misses(combat, ADDED, { range: 2, firer: 'infantry' })).toBe('1/4');
    expect(misses(combat, ADDED, { range: 2, firer: 'armour' })).toBe('1/8');
    expect(misses(combat, ADDED, { range: 3, firer: 'infantry' })).toBe('1/2');
    const refusal = (settings) =>
      played(combat, 'fire', { inputs, tables: ADDED, settings }).reason;
    expect(refusal({ range: 3, firer: 'armour' })).toContain('3, under “Armour”');
    expect(refusal({ firer: 'guns' })).toMatch(/has no column for .?guns/i);
  });

  test('gives one number from the column that is picked', () => {
    const tables = { ranges: 'Range | Infantry | Armour\n1 | 3 | 3\n2 | 2 | 3\n3 | 1 | 3' };
    const combat = { reach: chart('number', PICKED), fire: bucket('reach_picked') };
    expect(misses(combat, tables, { range: 3, firer: 'infantry' })).toBe('1/2');
    expect(misses(combat, tables, { range: 3, firer: 'armour' })).toBe('1/8');
  });

  test('shows both columns, and their sum, where every column counts', () => {
    expect(workingFor({ reach: chart('dice'), fire: bucket(0) }, ADDED)).toEqual([
      'Range (Infantry), on the number of dice: +3',
      'Range (Armour), on the number of dice: +3',
      'The number of dice comes to: 6',
    ]);
  });

  test('two steps that do the same are two lines of the working', () => {
    const once = { ...chart('dice'), columns: { Infantry: 'dice', Armour: 'nothing' } };
    expect(workingFor({ a: once, b: { ...once }, fire: bucket(0) }, ADDED).slice(0, 2)).toEqual([
      'Range, on the number of dice: +3',
      'Range (2), on the number of dice: +3',
    ]);
  });
});

describe('a table with an exchange, and a sheet of units', () => {
  const study = (exchange, settings) =>
    studyOfText(
      combatFile(
        {
          result: {
            step: 'table',
            table: 'crt',
            dice: 'd6',
            attack: 'attack',
            defence: 'defence',
            symbols: { DE: [{ means: 'eliminated' }], EX: exchange },
          },
        },
        {
          inputs: { attack: number(4, 1), defence: number(1, 1) },
          tables: { crt: 'Roll | 1:1 | 2:1\n1-4 | - | -\n5 | - | EX\n6 | DE | DE' },
          measures: { defender_eliminated: null, defender_losses: null },
          units: {
            defender: { defence: 'Def' },
            attacker: { attack: 'Att' },
            grid: 'Unit | Att | Def\nFoot | 4 | 2\nHorse | 2 | 1',
          },
          variants: { original: {}, errata: { from: 'original', units: { Horse: { Att: 3 } } } },
        },
      ),
      settings,
    );
  const exchange = [{ means: 'printed-exchange' }];

  test('says that an exchange is not counted as an elimination, until it is', () => {
    const said = (meanings) => cautionsFor(study(meanings)).join(' ');
    expect(said(exchange)).toContain('The exchange “EX” counts as losses only');
    expect(said([...exchange, { means: 'eliminated' }])).not.toContain('counts as losses only');
  });

  test('the calculator and the matchups start on what the verdict leads with', () => {
    const { library, file } = study(exchange);
    expect(attackersFigure(library, file)).toEqual({ measure: 'defender_eliminated', value: true });
  });

  test('a change to a unit is one of the changes that are tried alone', () => {
    const { file } = study(exchange);
    const [original, errata] = file.variants.values();
    const [change, ...others] = changesBetween(file, original, errata);
    expect([change.label, others]).toEqual(['Units', []]);
    expect(change.applyTo(original).sheet.grid.cells[1][0]).toBe('3');
  });

  test('a sweep does not name an old setting that the sheet has replaced', () => {
    const { file, situation } = study(exchange);
    expect(borrowingNotes(file, new Map(situation).set('defence', 7), [], 'sweep')).toEqual([]);
  });
});
