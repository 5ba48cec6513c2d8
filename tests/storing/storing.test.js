import { expect, test } from 'vitest';
import { readBackup, writeBackups } from '../../src/lib/storing/backup.ts';
import { joinLogs, withEarlier } from '../../src/lib/storing/stored-log.ts';
import { withVersion } from '../../src/lib/storing/versions.ts';
import { openingView, readView, writeView } from '../../src/lib/storing/view.ts';
import { builtIn } from '../support/rules.js';

const logOf = (content) => ({
  format: 1,
  name: 'Log',
  content,
  corrections: [['die', 'x']],
  meanings: [],
});

test('a backup gives back logs of text and of bytes, removed rules and situations', () => {
  const backup = {
    works: [{ id: 'a' }],
    removed: [{ removedAt: '2026-01-02T00:00:00.000Z', removed: { id: 'b' } }],
    logs: [
      { rules: 'a', isEarlier: false, log: logOf('die,result\n1,é') },
      { rules: 'b', isEarlier: true, log: logOf(Uint8Array.of(80, 75, 0, 255)) },
    ],
    situations: { a: '?attack=7' },
    calculator: '{"format":1}',
  };
  expect(writeBackups(backup).map((text) => readBackup('backup', text))).toEqual([backup]);
});

test('a log at the limit of a file fits in a backup that loads', () => {
  const rows = '6\tDr\n'.repeat(1_990_000);
  const logs = [{ rules: 'a', isEarlier: false, log: logOf(rows) }];
  const [text] = writeBackups({ works: [], removed: [], logs, situations: {} });
  expect(new TextDecoder().decode(readBackup('backup', text).logs[0].log.content) === rows).toBe(
    true,
  );
});

test('logs from elsewhere replace none, and a log that has only grown is kept once', () => {
  const [a, b, longer] = ['1,A', '2,B', '2,B\n3,C'].map(logOf);
  const joined = joinLogs({ current: a, earlier: [] }, { current: b, earlier: [a] });
  expect(joined).toEqual({ current: a, earlier: [b] });
  expect(withEarlier(joined, longer).earlier).toEqual([longer]);
});

test('a burst of edits does not push out the versions of earlier days', () => {
  const at = (day, second) => ({
    replacedAt: new Date(Date.UTC(2026, 0, day, 0, 0, second)).toISOString(),
    variants: [],
    draft: { text: `${day} ${second}`, snapshots: {} },
  });
  const burst = Array.from({ length: 200 }, (_, second) => at(9, second));
  const kept = [at(1, 0), at(2, 0), at(5, 0), ...burst].reduce(withVersion, []);
  expect(kept).toHaveLength(30);
  expect(kept.slice(0, 4)).toEqual([at(1, 0), at(2, 0), at(5, 0), at(9, 0)]);
  expect(kept.slice(-10)).toEqual(burst.slice(-10));
});

test('an address keeps the settings of every card', () => {
  const file = builtIn.open('tlnb/bombardment');
  const view = {
    ...openingView(file),
    explained: 'house',
    rolled: 'errata',
    listed: 'steps',
    readings: new Map([['steps', 'at-least']]),
    kept: ['mud', 'range'],
  };
  expect(readView(builtIn, file, writeView(file, view))).toEqual({ view, problems: [] });
  expect(readView(builtIn, file, '?compare.list=x&compare.chance.steps=y').problems).toHaveLength(
    2,
  );
});
