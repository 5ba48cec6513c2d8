/** `grapeshot read`: the tables in any file, as text to check and to save. */
import { escapeMarkdown, toMarkdown, toSpreadsheetCsv } from '../lib/grids/export-lines.ts';
import { formOf } from '../lib/importing/file-forms.ts';
import { printedCells } from '../lib/importing/find-tables.ts';
import { offerTables, type TableKind } from '../lib/importing/offer-tables.ts';
import type { Box } from '../lib/importing/pages/box.ts';
import { contentOfTables, textsIn } from '../lib/importing/pages/page-tables.ts';
import { findAllTables } from '../lib/importing/read-tables.ts';
import { capitalised, counted, quote } from '../lib/problems/phrases.ts';
import { fail } from '../lib/problems/problem.ts';
import { requireUserFile } from '../node/disk-finder.ts';
import { contentAt, splitTableName } from '../node/table-files.ts';
import { clearProgress, showProgress, type Answer } from './setting.ts';
import { written, type Format } from './text-layout.ts';

export interface ReadOptions {
  page?: number;
  box?: string;
  format: Format;
}

interface TableData {
  /** Absent where only part of the file was read, since it counts the tables of all of it. */
  number?: number;
  kind: TableKind;
  title?: string;
  page?: number;
  cells: string[][];
  doubtful: [row: number, column: number][];
  fromPicture: boolean;
  notes: string[];
}

function readBox(text: string): Box {
  const ends = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  const [left = NaN, top = NaN, right = NaN, bottom = NaN] = ends;
  if (
    ends.length !== 4 ||
    !(0 <= left && left < right && right <= 100 && 0 <= top && top < bottom && bottom <= 100)
  )
    fail(
      undefined,
      `--box cannot be ${quote(text)}.`,
      'Give its left, top, right and bottom in percent of the page, as in 0,50,100,100 for the lower half.',
    );
  return { left, top, right, bottom };
}

async function inDocument(
  path: string,
  bytes: Uint8Array,
  { page, box }: ReadOptions,
): Promise<{ tables: TableData[]; notes: string[] }> {
  const { readDocument } = await import('../node/documents.ts');
  const { tables, notes } = await readDocument(path, bytes, {
    page,
    box: box === undefined ? box : readBox(box),
    report: showProgress('Reading'),
    withPictures: true,
  }).finally(clearProgress);
  // Those in text come first, so that they have the numbers by which other commands know them.
  let numbered = 0;
  const data = [false, true].flatMap((fromPicture) => {
    const some = tables.filter(({ isPicture }) => isPicture === fromPicture);
    const content = contentOfTables(path, some);
    const all = findAllTables(path, content);
    const [offered, before] = [offerTables(all), numbered];
    numbered += all.length;
    return some.map((table, at): TableData => {
      const found = offered.find(({ sheet }) => sheet.lines === content.sheets[at]!.lines);
      return {
        number:
          (page ?? box) !== undefined ? undefined : found ? before + found.number : ++numbered,
        kind: found?.kind ?? 'chart',
        title: table.title,
        page: table.page,
        cells: textsIn(table),
        doubtful: table.rows.flatMap((cells, row) =>
          cells.flatMap(({ isDoubtful }, column): TableData['doubtful'] =>
            isDoubtful ? [[row, column]] : [],
          ),
        ),
        fromPicture,
        notes: [],
      };
    });
  });
  const isOther = ({ kind }: TableData): number => Number(kind !== 'dice table');
  return { tables: data.sort((a, b) => isOther(a) - isOther(b)), notes };
}

function inFile(path: string, { page, box }: ReadOptions): TableData[] {
  if ((page ?? box) !== undefined) fail(undefined, '--page and --box are for PDFs and pictures.');
  return offerTables(findAllTables(path, contentAt(path))).map((table) => ({
    number: table.number,
    kind: table.kind,
    title: table.title,
    cells: printedCells(table),
    doubtful: [],
    fromPicture: false,
    notes: [...(table.sheet.notes ?? []), ...table.lines.flatMap(({ notes = [] }) => notes)],
  }));
}

function describeDoubts({ cells, doubtful }: TableData): string[] {
  const places = doubtful.map(
    ([row, column]) => `row ${row + 1}, column ${column + 1} (${quote(cells[row]![column]!)})`,
  );
  return places.length > 0
    ? [`Check ${counted(places.length, 'doubtful cell')}, at ${places.join('; ')}.`]
    : [];
}

function asMarkdown(table: TableData): string {
  const { number, kind, title, page, cells } = table;
  const where = `${number ? `Table ${number}` : 'This'}${page ? `, on page ${page},` : ''} is a ${kind}.`;
  return [
    `## ${escapeMarkdown(title ?? capitalised(kind))}`,
    toMarkdown(cells),
    [where, ...describeDoubts(table).map(escapeMarkdown)].join(' '),
  ].join('\n\n');
}

export async function read(name: string, options: ReadOptions): Promise<Answer> {
  const { path, pick } = splitTableName(name);
  if (pick !== undefined && (options.page ?? options.box) !== undefined)
    fail(
      undefined,
      `#${pick} counts the tables of the whole file, so it does not go with --page or --box.`,
    );
  const bytes = requireUserFile(path);
  const isPaged = ['PDF', 'picture'].includes(formOf(bytes));
  const found = isPaged
    ? await inDocument(path, bytes, options)
    : { tables: inFile(path, options), notes: [] };
  const tables = found.tables.filter(({ number }) => number === (pick ?? number));
  if (tables.length === 0)
    fail(
      undefined,
      [
        `${path}: No table ${pick === undefined ? '' : `${pick} `}was found here.`,
        ...found.notes,
      ].join(' '),
      isPaged
        ? 'Say where it is with --page and --box, which also reads a picture on a page of text.'
        : 'A table has a line of labels, and rows under it.',
    );
  const { format } = options;
  const notes = [
    ...found.notes,
    ...new Set(tables.flatMap((table) => table.notes)),
    ...(format === 'csv'
      ? tables.flatMap((table, at) =>
          describeDoubts(table).map((text) => `Table ${table.number ?? at + 1}: ${text}`),
        )
      : []),
    ...(tables.some(({ fromPicture }) => fromPicture)
      ? [
          'Text that is read from a picture may be wrong in any cell. Check it against the picture, save it, and give that file to other commands.',
        ]
      : []),
  ];
  const output = written(format, {
    json: () => ({ file: path, tables }),
    csv: () => tables.map(({ cells }) => toSpreadsheetCsv(cells)).join('\n\n'),
    table: () => tables.map(asMarkdown),
  });
  return { output, notes };
}
