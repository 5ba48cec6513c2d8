/** Finds a log's sheet, its headings and its rows. */
import { cleanCell } from '../importing/cells.ts';
import { failTooManyRows, readLogSheets } from '../importing/read-log.ts';
import { commonWidth } from '../importing/read-rows.ts';
import { placeIn, type Content, type Line, type Sheet } from '../importing/sheet.ts';
import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';
import { counted, offerValid, quote } from '../problems/phrases.ts';
import { fieldsOf, findColumn, matchByName } from './columns.ts';
import { matchByContent } from './match-content.ts';
import { isHeadingLine } from './remarks.ts';
import { asListOfRolls } from './roll-list.ts';
import type { LogRules } from './rules.ts';

const LINES_SEARCHED = 50;

export interface LogSheet {
  sheet: Sheet;
  headings: string[];
  rows: Line[];
  /** By field: its column. */
  matches: Map<string, number>;
  notes: string[];
}

function namedColumns(cells: string[], width: number): string[] {
  return Array.from({ length: width }, (_, at) =>
    cells[at] && cells.indexOf(cells[at]) === at
      ? cells[at]
      : cells[at]
        ? `${cells[at]} (column ${at + 1})`
        : `Column ${at + 1}`,
  );
}

export function openLogSheet(rules: LogRules, file: string, content: Content): LogSheet {
  const { sheets, notes } = readLogSheets(file, content);
  const list = sheets.length === 1 && asListOfRolls(rules, sheets[0]!);
  if (list) {
    if (list.rows.length > LIMITS.logRows) failTooManyRows(file);
    return { ...list, notes: [...notes, ...list.notes] };
  }
  const fields = fieldsOf(rules);
  const candidates = sheets.flatMap((sheet) => {
    const start = sheet.lines.slice(0, LINES_SEARCHED);
    const { width } = commonWidth(start.filter(({ cells }) => !isHeadingLine(cells)));
    return start.map(({ cells: raw }, at) => {
      const cells = raw.slice(0, LIMITS.logColumns).map((cell) => cleanCell(cell, sheet.isLiteral));
      const filled = cells.filter(Boolean);
      const matches = matchByName(rules, fields, cells);
      const isHeadings = matches.size > 1 || !filled.some((cell) => /^[+-]?[\d.,]+$/.test(cell));
      // A title may name the die or the result too, but does not fill its line.
      const fills =
        width === 1
          ? matches.size === 1
          : filled.length > 1 &&
            !isHeadingLine(cells) &&
            (matches.size > 2 || (cells.length >= width - 1 && filled.length >= width / 2));
      const score = fills ? 1 + (isHeadings ? matches.size : 0) : 0;
      return { sheet, at, cells, width, isHeadings, score };
    });
  });
  const best = candidates.reduce<(typeof candidates)[number] | undefined>(
    (a, b) => (b.score > (a?.score ?? 0) ? b : a),
    undefined,
  );
  if (!best)
    fail(
      placeIn({ file }, 1),
      'No log was found here.',
      'A log has a line of headings, such as die and result, and under it one line for each roll.',
    );

  const { sheet, at, cells, width, isHeadings } = best;
  const rows = sheet.lines.slice(isHeadings ? at + 1 : at);
  const isTooLong = (lines: Line[]): boolean => lines.length > LIMITS.logRows;
  if (isTooLong(rows) && isTooLong(rows.filter((line) => !isHeadingLine(line.cells))))
    failTooManyRows(file);
  const headings = namedColumns(
    isHeadings ? cells : [],
    Math.min(LIMITS.logColumns, isHeadings ? cells.length : Math.max(width, cells.length)),
  );
  const { matches, notes: matchNotes } = matchByContent(rules, isHeadings ? cells : [], {
    ...sheet,
    lines: rows,
  });
  return {
    sheet,
    headings,
    rows,
    matches,
    notes: [
      ...notes,
      ...(sheets.length > 1
        ? [
            `Of ${counted(sheets.length, 'sheet')}, ${sheet.name ? quote(sheet.name) : `number ${sheets.indexOf(sheet) + 1}`} is read.`,
          ]
        : []),
      ...(at > 0
        ? [
            `${counted(at, 'line')} above the ${isHeadings ? 'headings' : 'rows'} ${at === 1 ? 'is' : 'are'} taken as a title.`,
          ]
        : []),
      ...(isHeadings ? [] : ['The log has no headings, so its columns go by number.']),
      ...matchNotes,
    ],
  };
}

/** With no heading, the field is left out. */
export function correctMatch(
  rules: LogRules,
  { headings, matches }: LogSheet,
  id: string,
  heading: string,
): void {
  const ids = fieldsOf(rules).map((field) => field.id);
  if (!ids.includes(id))
    fail(undefined, `A column cannot be matched to ${quote(id)}.`, offerValid(id, ids, 'names'));
  const column = heading === '' ? undefined : findColumn(headings, heading);
  for (const [other, taken] of matches) if (other === id || taken === column) matches.delete(other);
  if (column !== undefined) matches.set(id, column);
}
