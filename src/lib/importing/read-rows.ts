/** Lines of cells under one line of headings, as a log or a chart has them. */
import { readSheets } from './read-sheets.ts';
import type { Content, Line, Purpose, Sheet } from './sheet.ts';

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

/** Without its blank and ruled lines. */
export function readRows(
  file: string,
  content: Content,
  limits: Pick<Purpose, 'maxCells' | 'maxLines' | 'failTooLarge'>,
): { sheets: Sheet[]; notes: string[] } {
  const { sheets, notes } = readSheets(file, content, {
    ...limits,
    splitSpaced,
    score: ({ lines }) => commonWidth(lines).count,
  });
  const isFilled = ({ cells }: Line): boolean =>
    cells.some((cell) => !/^\s*(?:[-=_]{3}[-=_\s]*|(?:```|~~~)\w*\s*)?$/.test(cell));
  return {
    sheets: sheets.map((sheet) => ({ ...sheet, lines: sheet.lines.filter(isFilled) })),
    notes,
  };
}
