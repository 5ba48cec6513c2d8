import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';
import { findTables, type FoundTable } from './find-tables.ts';
import { readSheets } from './read-sheets.ts';
import { failTooManyCells, placeIn, type Content, type Purpose, type Sheet } from './sheet.ts';
import { splitOnSpaces } from './split-on-spaces.ts';

/** How many rows of tables appear when the text is split this way. */
function rowsFound(sheet: Sheet): number {
  return findTables(sheet).reduce((sum, { header, body }) => {
    const parted = body.filter(
      ({ cells }) => cells.length > 1 && !cells.includes('|') && !/[|;]/.test(cells[0]!),
    );
    return sum + (header ? parted.length + 1 : parted.length / 2);
  }, 0);
}

const FOR_TABLES: Purpose = {
  // Titles, keys and other tables share a sheet, so it may hold more than one table's worth.
  maxCells: 15 * LIMITS.tableCells,
  maxLines: Infinity,
  failTooLarge: failTooManyCells,
  splitSpaced: splitOnSpaces,
  score: rowsFound,
};

/** Every table in a file or a paste. There is at least one. */
export function readTables(file: string, content: Content): FoundTable[] {
  const { sheets, notes } = readSheets(file, content, FOR_TABLES);
  const tables = sheets
    .flatMap(findTables)
    .map((table) => ({ ...table, notes: [...notes, ...table.notes] }));
  if (tables.length > 0) return tables;
  return fail(
    placeIn({ file }, 1),
    'No table was found here.',
    'A table has a line of column labels, and under it rows that each start with a roll.',
  );
}

export function describeTable({ title, sheet, header, body }: FoundTable): string {
  const where = [sheet.name !== title && sheet.name, `line ${(header ?? body[0]!).number}`]
    .filter(Boolean)
    .join(', ');
  return title ? `${title} (${where})` : `Table at ${where}`;
}
