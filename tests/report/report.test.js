import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { limitedReach } from '../../src/lib/report/link-reach.ts';
import { grapeshot, scratchFiles } from '../support/command.js';

const save = scratchFiles(afterAll);

function report(...args) {
  const out = save('note.md', '');
  const { status, stderr } = grapeshot(['report', ...args, '--out', out]);
  if (status !== 0) throw new Error(stderr);
  return readFileSync(out, 'utf8').replace(/ +/g, ' ');
}

/** `change` gives each cell of the second table. */
function reportOn(lines, change, ...args) {
  const [columns] = lines;
  const changed = lines.map((line, row) =>
    line.map((cell, at) =>
      row > 0 && at > 0 ? (change(line[0], columns[at], cell) ?? cell) : cell,
    ),
  );
  const write = (name, some) => save(`${name}.tsv`, some.map((line) => line.join('\t')).join('\n'));
  return report(write('old', lines), write('new', changed), ...args);
}
const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split(/\s/));

describe('three cells changed in three columns, none of them at hand', () => {
  const changes = { '2 2-1': 'DE', '3 5-1': 'DB2', '4 1-5': 'AE' };
  const text = reportOn(
    linesOf(readFileSync('tests/fixtures/planted-at-5-1.tsv', 'utf8')),
    (row, column) => changes[`${row} ${column}`],
  );

  test.each([
    '| 1-5 | none | AE | 66.7% | 83.3% | +16.7 pts |',
    '| 2-1 | none | DE | 16.7% | 33.3% | +16.7 pts |',
    '| 5-1 | none | AE | 16.7% | 0% | −16.7 pts |',
  ])('each has its own before and after: %s', (line) => expect(text).toContain(line));

  test('nothing that changed is called the same', () => {
    expect(text).not.toContain('give the same odds');
    expect(text).toMatch(/^\| 2-1 \|.*same, but the chance of “DE” moves \+16.7 pts/m);
  });

  test('rows that repeat are folded, and empty sections are dropped', () => {
    expect(text).toContain('| 3-1 to 4-1 | 0% | 0% | same |');
    expect(text).not.toMatch(/^## (Targets|Assumptions|Sources)/m);
  });

  test('a link to this computer says so', () => {
    expect(text).toContain('The link works only on the computer that made it');
  });
});

test('every change is listed however many there are, with blocks on one line', () => {
  const columns = Array.from({ length: 60 }, (_, at) => `C${at + 1}`);
  const lines = [
    ['Roll', ...columns],
    ...[1, 2, 3, 4, 5, 6].map((roll) => [
      String(roll),
      ...columns.map((_, at) => (roll > 3 ? 'B' : `A${at}`)),
    ]),
  ];
  const text = reportOn(lines, (row) => (row > 4 || row === '1' ? 'X' : undefined));
  expect(text).toContain('| 5 to 6 | C1 to C60 | B | X |');
  for (const [at, column] of columns.entries()) {
    expect(text).toContain(`| 1 | ${column} | A${at} | X |`);
    expect(text).toContain(`| ${column} | none | A${at} | 50.0% | 33.3% |`);
  }
});

test('a cell that only a modifier reaches, and two that change places, are shown under one', () => {
  const lines = linesOf('Roll X Y\n1 A A\n2 A B\n3 B B\n4 B B\n5 B B\n6 B B\n7 B B\n8 B B');
  const changes = { '8 X': 'C', '1 Y': 'B', '2 Y': 'A' };
  const text = reportOn(lines, (row, column) => changes[`${row} ${column}`], '--dice', 'd6');
  expect(text).toContain('| X | +2 | C | 0% | 16.7% |');
  // With +1 the rolls are 2 to 7, which held no A.
  expect(text).toContain('| Y | +1 | A | 0% | 16.7% |');
});

test('rules that change in several ways give each its own figure, where it acts', () => {
  const path = save(
    'two.yaml',
    `format: 1
title: Two
inputs: { rain: { label: Rain } }
rules: { bonus: 0, wet: 0 }
procedure: x = d6 + bonus + wet
measures: { x: X }
variants:
  a: { kind: original }
  b: { rules: { bonus: 1, wet: -2 * rain } }`,
  );
  const text = report(path);
  expect(text).toContain(
    '| Bonus | The situation at hand | The mean of “X” rises from 3.50 to 4.50',
  );
  expect(text).toContain('| Wet | Rain: on | The mean of “X” falls from 3.50 to 1.50');
});

test.each([
  ['http://127.0.0.1:4173/', 'computer'],
  ['http://localhost/', 'computer'],
  ['http://[::1]:80/', 'computer'],
  ['http://192.168.1.4/', 'network'],
  ['http://study-pc/', 'network'],
  ['https://localhost.example.org/', undefined],
])('a link to %s is warned of as: %s', (url, word) => {
  expect(/computer|network/.exec(limitedReach(url) ?? '')?.[0]).toBe(word);
});

describe('a table of five odds columns', () => {
  const lines = linesOf(`Die 1-2 1-1 2-1 3-1 4-1
1 DR DR DE DE DE
2 EX DR DR DE DE
3 AR EX DR DR DE
4 AR AR EX DR DR
5 AE AR AR EX DR
6 AE AE AR AR EX`);
  const saveLines = (name, some) => save(name, some.map((line) => line.join('\t')).join('\n'));

  test('a shift in the situation does not hide the column that it moves off the table', () => {
    const change = (row, column) => (row === '2' && column === '1-2' ? 'AR' : undefined);
    const text = reportOn(lines, change, '--set', 'shift=1');
    expect(text).not.toContain('give the same odds');
    expect(text).toContain('| 1-2 | none | EX | 16.7% | 0% | −16.7 pts |');
  });

  test('a search that is told to keep a shift says so in its headline', () => {
    const changed = lines.map((line) => (line[0] === '2' ? line.with(1, 'AR') : line));
    const files = [saveLines('old.tsv', lines), saveLines('new.tsv', changed)];
    expect(grapeshot(['differ', ...files, '--set', 'shift=1']).stdout).toMatch(
      /give the same odds in every situation( searched)?\. That is while “Shift to the right” is 1\./,
    );
  });

  test('a removed column is set beside the one that its attacks now read', () => {
    const without = lines.map((line) => line.toSpliced(4, 1));
    const text = report(saveLines('old.tsv', lines), saveLines('new.tsv', without));
    // 3-1 has two DE in six, and 2-1 has one.
    expect(text).toContain('| 3-1 (now read on 2-1) | none | DE | 33.3% | 16.7% | −16.7 pts |');
    expect(text).toContain('of the situations that both allow');
  });
});
