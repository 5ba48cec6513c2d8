/** Which results are better: what Check and the tuner make of it, and what they say when they cannot tell. */
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { commandJson, grapeshot, scratchFiles } from '../support/command.js';

const save = scratchFiles(afterAll);
const PLANTED = 'tests/fixtures/planted-at-5-1.tsv';
const LOSSES = 'tests/fixtures/clean-losses.tsv';
const linesOf = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
const saveLines = (name, lines) =>
  save(`${name}.tsv`, lines.map((line) => line.join('\t')).join('\n'));
const placesOf = ({ findings }) =>
  findings.map(({ kind, cells }) => [kind, ...cells.map(({ row, column }) => `${row} ${column}`)]);
const statusOf = ({ tests }, kind) => tests.find((one) => one.kind === kind).status;
/** Too few changes, either way, to show an order. */
const unclear = save('unclear.csv', 'Roll,1:1,2:1\n1-3,B,A\n4-6,B,C');

describe('Check', () => {
  test('takes the order from the rows where the columns show none', () => {
    const checked = commandJson('check', PLANTED);
    expect(placesOf(checked)).toEqual([['non-monotonic', '3 4-1', '3 5-1']]);
    expect(checked.findings[0].message).toContain(
      'From best to worst, it is DE, DB2, EX, AB2, AE.',
    );
    const mended = linesOf(PLANTED);
    mended[3][10] = 'DB2';
    expect(commandJson('check', saveLines('mended', mended)).findings).toEqual([]);
  });

  test('a cell that is out of place both ways fails both tests, and is told once', () => {
    const rows = [
      'Roll 1:1 2:1 3:1',
      '1 0 1 2',
      '2 1 2 3',
      '3 2 3 0',
      '4 3 4 5',
      '5 4 5 6',
      '6 5 6 7',
    ];
    const checked = commandJson(
      'check',
      saveLines(
        'dip',
        rows.map((row) => row.split(' ')),
      ),
    );
    expect(checked.findings.map(({ kind }) => kind)).toEqual(['non-monotonic']);
    expect(statusOf(checked, 'uneven-column')).toBe('failed');
  });

  test.each([
    ['attacker first', (cell) => cell],
    ['defender first', (cell) => cell.split('/').reverse().join('/')],
    ['with a dash for none', (cell) => cell.replace('0', '-')],
  ])('compares losses part by part: %s', (name, write) => {
    const written = (lines) =>
      saveLines(
        name.replaceAll(' ', '-'),
        lines.map((line) => line.map((cell) => (cell.includes('/') ? write(cell) : cell))),
      );
    const lines = linesOf(LOSSES);
    const clean = commandJson('check', written(lines));
    expect([clean.findings, statusOf(clean, 'non-monotonic')]).toEqual([[], 'passed']);
    lines[5][5] = '0/1';
    expect(placesOf(commandJson('check', written(lines)))).toContainEqual([
      'non-monotonic',
      '5 3:1',
      '5 4:1',
    ]);
  });

  test('a bloodier result is no worse, and does not hide one that is', () => {
    const rows = (last) =>
      `Roll,1:1,2:1,3:1\n1-2,0/2,1/3,${last}\n3-4,2/0,1/1,0/2\n5-6,3/0,2/1,1/2`;
    const worsening = (last) =>
      placesOf(commandJson('check', save('trade.csv', rows(last)))).filter(
        ([kind]) => kind === 'non-monotonic',
      );
    expect(worsening('1/4')).toEqual([]);
    expect(worsening('0/1')).toEqual([['non-monotonic', '1-2 1:1', '1-2 3:1']]);
  });

  test('lists every test, says which it could not run, and runs it once it has the order', () => {
    expect(
      Object.fromEntries(
        commandJson('check', unclear).tests.map(({ kind, status }) => [kind, status]),
      ),
    ).toEqual({
      gap: 'passed',
      overlap: 'passed',
      unreachable: 'passed',
      'off-table': 'passed',
      'duplicate-column': 'passed',
      'non-monotonic': 'not-run',
      'uneven-column': 'not-run',
    });
    expect(grapeshot(['check', unclear]).stdout).toContain('but 1 test could not be run');
    expect(statusOf(commandJson('check', unclear, '--order', 'A,B,C'), 'non-monotonic')).toBe(
      'failed',
    );
    expect(statusOf(commandJson('check', unclear, '--order', 'A, C, B'), 'non-monotonic')).toBe(
      'passed',
    );
  });

  test.each([
    ['A,B', 'leaves out C'],
    ['A,B,D', '"D", which is no result'],
  ])('--order %s is refused', (order, message) => {
    expect(grapeshot(['check', unclear, '--order', order])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('the tuner', () => {
  test('never makes 1-1 deadlier than 3-1', () => {
    const { proposals } = commandJson(
      'tune',
      PLANTED,
      ...'--variant planted-at-5-1 --set column=1-1 --target result=DE:0.5..0.5'.split(' '),
    );
    expect(proposals.length).toBeGreaterThan(0);
    for (const { edits } of proposals) {
      const [columns, ...rows] = linesOf(PLANTED);
      for (const { row, column, to } of edits) rows[row - 1][columns.indexOf(column)] = to;
      const deadly = (column) =>
        rows.filter((row) => row[columns.indexOf(column)] === 'DE').map(([roll]) => roll);
      expect(deadly('1-1')).toHaveLength(3);
      expect(deadly('3-1')).toEqual(expect.arrayContaining(deadly('1-1')));
    }
  });

  test('does not claim to add no fault where it cannot tell', () => {
    const { verdict, cautions } = commandJson(
      'tune',
      unclear,
      '--variant',
      'unclear',
      '--target',
      'result=A:0.5..0.5',
    );
    expect(verdict).toContain('a fault that can be tested for');
    expect(cautions.join()).toContain('may make a weaker column better than a stronger one');
  });
});
