/** A playtest log, in any form that a table can come in, as lines of cells. */
import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';
import { withCommas } from '../problems/phrases.ts';
import { readSheets } from './read-sheets.ts';
import { placeIn, type Content, type Line, type Purpose, type Sheet } from './sheet.ts';

export function failTooManyRows(file: string): never {
  fail(
    placeIn({ file }, 1),
    `This log is past the limit of ${withCommas(LIMITS.logRows)} rows, or of ${withCommas(LIMITS.logCells)} cells.`,
    'Split it into smaller logs.',
  );
}

export function commonWidth(lines: Line[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  for (const { cells } of lines)
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [width = 1, count = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return { width, count };
}

/** Where wide gaps part the cells, a cell may hold several words. */
function splitSpaced(lines: Line[]): Line[] {
  const [byGaps, byWords] = [/\s{2,}/, /\s+/].map(
    (gap) => (some: Line[]) =>
      some.map(({ number, cells: [text = ''] }) => ({ number, cells: text.trim().split(gap) })),
  );
  const sample = lines.slice(0, 100);
  const [wide, narrow] = [commonWidth(byGaps!(sample)), commonWidth(byWords!(sample))];
  return (wide.count > narrow.count ? byGaps! : byWords!)(lines);
}

const FOR_LOGS: Purpose = {
  maxCells: LIMITS.logCells,
  // Blank and ruled lines are no rows.
  maxLines: 3 * LIMITS.logRows,
  failTooLarge: failTooManyRows,
  splitSpaced,
  score: ({ lines }) => commonWidth(lines).count,
};

/** Without its blank and ruled lines. */
export function readLogSheets(
  file: string,
  content: Content,
): { sheets: Sheet[]; notes: string[] } {
  const { sheets, notes } = readSheets(file, content, FOR_LOGS);
  const isFilled = ({ cells }: Line): boolean =>
    cells.some((cell) => !/^\s*(?:[-=_]{3}[-=_\s]*|(?:```|~~~)\w*\s*)?$/.test(cell));
  return {
    sheets: sheets.map((sheet) => ({ ...sheet, lines: sheet.lines.filter(isFilled) })),
    notes,
  };
}
