/** Says which of the lines in and near a table were not read. */
import { quote } from '../problems/phrases.ts';
import { isLabel } from './cells.ts';
import { filled } from './find-runs.ts';
import type { FoundTable } from './find-tables.ts';
import type { Framing } from './framings.ts';
import type { Line } from './sheet.ts';
import { reach } from './square-up.ts';

const MAX_LINES_NAMED = 4;
const NEAR_LINES = 4;

function listed(lines: Line[]): string {
  const named = lines
    .slice(0, MAX_LINES_NAMED)
    .map((line) => `line ${line.number}, ${quote([...new Set(filled(line))].join(' '))}`);
  const more = lines.length - named.length;
  return named.join('; ') + (more > 0 ? `; and ${more} more` : '');
}

/** `caution` is for lines that may well have been rows, without which the odds would be wrong. */
export function leftOut(
  { around, lines, sheet }: FoundTable,
  { header, body, from = [] }: Framing,
): { lines: Line[]; notes: string[]; cautions: string[] } {
  const used = new Set([header?.number, ...body.map(({ number }) => number), ...from]);
  const others = [...new Map([...lines, ...around].map((one) => [one.number, one])).values()]
    .filter(({ number }) => !used.has(number))
    .sort((a, b) => a.number - b.number);
  const width = reach(header ?? body[0]!);
  const results = new Set(body.flatMap(({ cells }) => cells.slice(1)));
  const inGrid = new Set(lines.map(({ number }) => number));
  const isRow = (line: Line): boolean => {
    const cells = line.cells.slice(1).filter(Boolean);
    return (
      line.number > (header?.number ?? 0) &&
      cells.length > 0 &&
      String(line.cells) !== String(header?.cells) &&
      !filled(line).some((cell) => cell.includes('=')) &&
      !results.has(line.cells[0]!) &&
      ((inGrid.has(line.number) && reach(line) === width && new Set(filled(line)).size > 1) ||
        (reach(line) === width && cells.every((cell) => results.has(cell))))
    );
  };
  // Spaces cannot part a row that has two words in a cell, so it is left whole.
  const isUnparted = ({ number, cells: [text = ''] }: Line): boolean => {
    const last = text.split(' ').at(-1)!;
    const isLikeCell = results.has(last) || (isLabel(last) && [...results].every(isLabel));
    return (
      sheet.isSpaced === true &&
      used.has(number - 1) &&
      text.includes(' ') &&
      !text.includes('=') &&
      isLikeCell
    );
  };
  const rows = others.filter((line) => isRow(line) || isUnparted(line));
  const rest = others.filter((line) => !isRow(line) && !isUnparted(line));
  const those = rows.length > 1 ? 'some lines that look like rows' : 'a line that looks like a row';
  return {
    lines: others,
    notes: rest.length > 0 ? [`Not part of the table: ${listed(rest)}.`] : [],
    cautions: rows.length > 0 ? [`The table was read without ${those}: ${listed(rows)}.`] : [],
  };
}

/** What is printed over the labels of the columns, other than a title that runs across all. */
export function captionOver({ header }: Framing, unread: Line[]): string {
  const over =
    header && unread.find(({ number }) => number === (header.follows ?? header.number - 1));
  const texts = over?.cells.slice(1).filter((cell) => cell && cell !== over.cells[0]);
  return [...new Set(texts)].join(' ');
}

export function textsNear({ lines }: FoundTable, unread: Line[]): string[] {
  const [from, to] = [lines[0]!.number - NEAR_LINES, lines.at(-1)!.number + NEAR_LINES];
  return unread
    .filter(({ number }) => number > from && number < to)
    .map(({ cells }) => cells.join(' '));
}
