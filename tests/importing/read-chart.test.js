import { expect, test } from 'vitest';
import { readChart } from '../../src/lib/importing/read-chart.ts';

const TERRAIN = {
  corner: 'Terrain',
  columns: ['Defence', 'Shift'],
  rows: ['Clear', 'Light woods', 'City'],
  cells: [
    ['', ''],
    ['', '1L'],
    ['x2', ''],
  ],
};

test.each([
  ['commas', 'Terrain,Defence,Shift\nClear,,\nLight woods,,1L\nCity,x2,\n'],
  ['tabs, with short rows', 'Terrain\tDefence\tShift\nClear\nLight woods\t\t1L\nCity\tx2'],
  [
    'semicolons, with a margin and blank lines',
    '\ufeff;;;\r\n;Terrain;Defence;Shift\r\n;Clear;;\r\n\r\n;Light woods ;;1L\r\n;City;x2;;\r\n',
  ],
  [
    'Markdown',
    '| Terrain | Defence | Shift |\n|---|---|---|\n| Clear | | |\n| Light woods | | 1L |\n| City | x2 | |',
  ],
])('a chart parted by %s', (_, text) => {
  expect(readChart('chart', text)).toEqual({ grid: TERRAIN, notes: [] });
});

test('a title above the headings is named as not read', () => {
  const { grid, notes } = readChart('chart', 'Ranges,\nRange,To hit\n1-2,7\n3+,8');
  expect(grid.rows).toEqual(['1-2', '3+']);
  expect(notes).toEqual(['Line 1, "Ranges", is above the headings and was not read.']);
});

test.each([
  ['Unit,Attack\ntanks,3,5\nguns,2', /chart:2:3: In row "tanks", "5" is under no heading/],
  ['Unit,Attack\ntanks,3\n,2', /chart:3:1: This row has no name/],
  ['Unit  Attack  Cost\ntanks  3  5\nguns  2', /chart:3:1: Row "guns" is short of cells/],
  ['Unit,Attack', /No chart was found/],
  ['', /No chart was found/],
])('%j is refused with its place', (text, message) => {
  expect(() => readChart('chart', text)).toThrow(message);
});
