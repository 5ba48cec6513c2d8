import { LIMITS } from '../problems/limits.ts';
import { fail, type Place } from '../problems/problem.ts';
import { counted, offerValid, quote, withCommas } from '../problems/phrases.ts';
import type { Grid } from './grid.ts';

/** Text that knows where in its file each character stands. */
export interface LocatedText {
  text: string;
  placeAt(offset: number): Place;
}

export interface GridPlaces {
  columns: Place[];
  rows: Place[];
  cells: Place[][];
}

interface Field {
  text: string;
  offset: number;
}

function splitLine(line: string, start: number): Field[] {
  let offset = start;
  return line.split(/(?<!\\)\|/).map((raw) => {
    const field = {
      text: raw.trim().replaceAll('\\|', '|'),
      offset: offset + raw.length - raw.trimStart().length,
    };
    offset += raw.length + 1;
    return field;
  });
}

function isRuledLine(line: string): boolean {
  return /^[\s|:+=-]+$/.test(line) && /--|==/.test(line);
}

function splitLines(source: LocatedText): Field[][] {
  const lines: Field[][] = [];
  let fieldCount = 0;
  for (const { 0: line, index } of source.text.matchAll(/[^\r\n]+/g)) {
    if (line.trim() === '' || isRuledLine(line)) continue;
    const fields = splitLine(line, index);
    lines.push(fields);
    // Labels, captions and outer bars are not cells, hence the slack before the exact count.
    fieldCount += fields.length;
    if (fieldCount > 6 * LIMITS.tableCells) failTooLarge(source);
  }
  const framed = (end: 0 | -1): boolean => lines.every((fields) => fields.at(end)?.text === '');
  const opensWithBar = framed(0);
  const closesWithBar = framed(-1);
  return lines.map((fields) => fields.slice(opensWithBar ? 1 : 0, closesWithBar ? -1 : undefined));
}

function failTooLarge(source: LocatedText): never {
  fail(
    source.placeAt(0),
    `This table is past the limit of ${withCommas(LIMITS.tableCells)} cells.`,
    'Split it into smaller tables.',
  );
}

/** Reads a grid whose cells are parted by bars. The first line and column hold the labels. */
export function readGrid(
  source: LocatedText,
  captionHeading?: string,
): { grid: Grid; places: GridPlaces } {
  const placeOf = (field: Field): Place => source.placeAt(field.offset);
  const [header = [], ...body] = splitLines(source);
  const [corner, ...headings] = header;
  if (!corner || headings.length === 0 || body.length === 0) {
    fail(
      source.placeAt(0),
      'A table needs a line of column labels and at least one row.',
      'Part the cells with |, as in "Roll | 1:1 | 1:2".',
    );
  }

  const headingTexts = headings.map((field) => field.text);
  const captionAt = captionHeading === undefined ? -1 : headingTexts.indexOf(captionHeading);
  if (captionHeading !== undefined && (captionAt < 0 || headings.length === 1)) {
    fail(
      placeOf(corner),
      `The table has no column of captions headed ${quote(captionHeading)} beside its results.`,
      offerValid(captionHeading, headingTexts, 'columns'),
    );
  }
  const results = <T>(line: T[]): T[] => line.filter((_, index) => index !== captionAt);
  if (results(headings).length * body.length > LIMITS.tableCells) failTooLarge(source);

  const rows = body.map(([label = corner, ...fields]) => {
    if (fields.length !== headings.length) {
      fail(
        placeOf(label),
        `Row ${quote(label.text)} has ${counted(fields.length, 'cell')}, but the table has ${counted(headings.length, 'column')}.`,
        'Give every row one cell for each column, with • where nothing happens.',
      );
    }
    return { label, caption: fields[captionAt]?.text ?? '', cells: results(fields) };
  });
  const unlabelled = [...headings, ...rows.map((row) => row.label)].find(({ text }) => !text);
  if (unlabelled) {
    fail(placeOf(unlabelled), 'A label is missing here.', 'Give every row and column a label.');
  }

  const grid: Grid = {
    corner: corner.text,
    columns: results(headingTexts),
    rows: rows.map((row) => row.label.text),
    cells: rows.map((row) => row.cells.map((cell) => cell.text)),
  };
  if (captionHeading !== undefined) {
    grid.captions = { heading: captionHeading, texts: rows.map((row) => row.caption) };
  }
  const places = {
    columns: results(headings).map(placeOf),
    rows: rows.map((row) => placeOf(row.label)),
    cells: rows.map((row) => row.cells.map(placeOf)),
  };
  return { grid, places };
}
