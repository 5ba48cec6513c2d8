import { describe, expect, test } from 'vitest';
import { openDraft } from '../../src/lib/authoring/draft.ts';
import { insertRow, removeRow } from '../../src/lib/grids/edit-grid.ts';
import { writeCombat } from '../../src/lib/rules/combat/write-combat.ts';
import { editing, finder, odds, setting } from '../support/authoring.js';

const COMBAT = `format: 1
title: Ground
source: My notes
inputs:
  terrain: { rows_of: chart, default: woods }
  dug_in: {}
opening: { terrain: town }
tables:
  chart: |
    Terrain | Roll
    clear   |
    woods   | -1
    town    | -2
  losses: |
    d6  | Losses
    ≤3  | 0
    4-6 | 1
combat:
  ground: { step: chart, table: chart, by: terrain, columns: { Roll: roll } }
  works:
    step: modifiers
    modifiers:
      dug_in: { by: dug_in, changes: roll, effect: '-1', when: [{ value: terrain, to: [woods] }] }
  result: { step: table, table: losses, dice: d6, symbols: { number: [{ means: loss }] } }
measures: { defender_losses: }
`;
const VARIANTS = `variants:
  original: { kind: original }
  errata: { from: original, edits: [{ table: chart, row: town, to: '-1' }] }
  apart: { edits: [{ table: chart, row: town, to: '0' }] }
`;
const open = (text) => openDraft({ text, snapshots: {} }, finder);
const combat = open(COMBAT + VARIANTS);
const terrains = ({ file }) => [...file.inputs.get('terrain').options.keys()];
const hit = (opened, id, settings) => odds(opened, id, settings)[1];

describe('an edit to the first variant of a combat', () => {
  test.each([
    ['names its variants', combat],
    ['names none', open(COMBAT)],
  ])('changes the table where it stands, in a file that %s', (_, opened) => {
    const next = editing(opened, 'original', 'chart', setting(2, 1, '+1'));
    expect(next.file.pieces.tables.get('chart').content.grid.cells[1]).toEqual(['+1']);
    expect(next.file.text.match(/Terrain \|/g)).toHaveLength(1);
    expect([hit(opened, 'original'), hit(next, 'original')]).toEqual(['1/3', '2/3']);
  });

  test('renames a row for the input, its settings, conditions and other variants', () => {
    const renamed = [setting(2, 0, 'forest'), setting(3, 0, 'city')].reduce(
      (opened, change) => editing(opened, 'original', 'chart', change),
      combat,
    );
    expect(terrains(renamed)).toEqual(['clear', 'forest', 'city']);
    expect(renamed.file.inputs.get('terrain').default).toBe('forest');
    expect(renamed.file.opening.get('terrain')).toBe('city');
    expect(hit(renamed, 'original', { dug_in: true })).toBe('1/6');
    expect(
      ['original', 'errata', 'apart'].map((id) => hit(renamed, id, { terrain: 'city' })),
    ).toEqual(['1/6', '1/3', '1/2']);
  });

  test('removes the rows that the default and the opening named', () => {
    const next = [3, 2].reduce(
      (opened, line) => editing(opened, 'original', 'chart', (grid) => removeRow(grid, line)),
      open(COMBAT),
    );
    expect([terrains(next), next.file.opening.size]).toEqual([['clear'], 0]);
    const { lacks } = writeCombat(next.file, next.file.variants.get('original'));
    expect([...lacks.keys()]).toEqual(['works']);
  });

  test('adds a row to the drop-down, and keeps what a renamed column is for', () => {
    const next = [(grid) => insertRow(grid, 4), setting(0, 1, 'Die')].reduce(
      (opened, change) => editing(opened, 'original', 'chart', change),
      combat,
    );
    expect(terrains(next)).toEqual(['clear', 'woods', 'town', 'New 1']);
    expect(hit(next, 'errata', { terrain: 'New 1' })).toBe('1/6');
  });

  test('may put a word among numbers, which is flagged', () => {
    const next = editing(combat, 'original', 'losses', setting(1, 1, 'X'));
    const { cautions } = writeCombat(next.file, next.file.variants.get('errata'));
    expect([...cautions.get('result')]).toEqual([expect.stringContaining('“X” has no meaning')]);
    expect(hit(next, 'original')).toBe('1/3');
  });
});

test('an edit to a later variant stays its own difference', () => {
  const next = [setting(2, 0, 'forest'), setting(0, 1, 'Die')].reduce(
    (opened, change) => editing(opened, 'errata', 'chart', change),
    combat,
  );
  expect(next.file.inputs.get('terrain').default).toBe('woods');
  expect([
    hit(next, 'original', { dug_in: true }),
    hit(next, 'errata', { terrain: 'forest', dug_in: true }),
  ]).toEqual(['1/6', '1/6']);
});
