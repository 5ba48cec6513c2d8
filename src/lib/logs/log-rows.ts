import type { Cell } from '../grids/export-lines.ts';
import type { LogReport, LogRequest } from './examine-log.ts';
import { describeMismatch } from './log-words.ts';

/** Every row that is unreadable or does not agree, in order, under a line of headings. */
export function rowLines(request: LogRequest, { unreadable, findings }: LogReport): Cell[][] {
  const groups = [
    ...unreadable.map(({ rows, reason }) => [rows, 'unreadable', reason] as const),
    ...(findings?.mismatches ?? []).map(
      (mismatch) => [mismatch.rows, 'mismatch', describeMismatch(request, mismatch)] as const,
    ),
  ];
  const lines = groups.flatMap(([rows, kind, reason]) =>
    rows.map((row): [number, string, string] => [row, kind, reason]),
  );
  return [['row', 'kind', 'reason'], ...lines.sort(([a], [b]) => a - b)];
}
