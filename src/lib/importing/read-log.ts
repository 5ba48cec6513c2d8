/** A playtest log, in any form that a table can come in, as lines of cells. */
import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';
import { withCommas } from '../problems/phrases.ts';
import { readRows } from './read-rows.ts';
import { placeIn, type Content, type Sheet } from './sheet.ts';

export function failTooManyRows(file: string): never {
  fail(
    placeIn({ file }, 1),
    `This log is past the limit of ${withCommas(LIMITS.logRows)} rows, or of ${withCommas(LIMITS.logCells)} cells.`,
    'Split it into smaller logs.',
  );
}

export function readLogSheets(
  file: string,
  content: Content,
): { sheets: Sheet[]; notes: string[] } {
  return readRows(file, content, {
    maxCells: LIMITS.logCells,
    // Blank and ruled lines are no rows.
    maxLines: 3 * LIMITS.logRows,
    failTooLarge: failTooManyRows,
  });
}
