/** Reads xlsx here, because the usual readers drop merged cells, which would then mean "no effect". */
import { fail } from '../problems/problem.ts';
import { placeIn, type Purpose, type Sheet } from './sheet.ts';
import { XmlParts } from './xml-parts.ts';

type Format = 'number' | 'date' | 'percent';

const DAY_MILLISECONDS = 86_400_000;

function readFormats(parts: XmlParts): Format[] {
  const codes = new Map<number, string>();
  const formats: Format[] = [];
  parts.walk('xl/styles.xml', (tag, { numFmtId, formatCode = '' }, _, within) => {
    const id = Number(numFmtId);
    if (tag === 'numFmt')
      codes.set(id, formatCode.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|general/gi, ''));
    if (tag !== 'xf' || within.at(-1) !== 'cellXfs') return;
    const isDate = codes.has(id)
      ? /[dmyhs]/i.test(codes.get(id)!)
      : (id >= 14 && id <= 22) || (id >= 45 && id <= 47);
    formats.push(
      isDate
        ? 'date'
        : id === 9 || id === 10 || codes.get(id)?.includes('%')
          ? 'percent'
          : 'number',
    );
  });
  return formats;
}

function readStrings(parts: XmlParts): string[] {
  const strings: string[] = [];
  let pieces = '';
  parts.walk('xl/sharedStrings.xml', (tag, _, text, within) => {
    if (tag === 't' && within.at(-1) !== 'rPh') pieces += text;
    if (tag !== 'si') return;
    strings.push(pieces);
    pieces = '';
  });
  return strings;
}

/** A date or time is written as a CSV file would have it, so that one repair serves both. */
function writeValue(value: number, format: Format | undefined, epoch: number): string {
  if (format === 'percent') return `${Number((value * 100).toPrecision(12))}%`;
  if (format !== 'date' || !(value >= 0 && value < 3e6))
    return String(Number(value.toPrecision(12)));
  if (value >= 5)
    return new Date(epoch + Math.round(value) * DAY_MILLISECONDS).toISOString().slice(0, 10);
  const minutes = Math.round(value * 1440);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:00`;
}

function positionOf(reference: string): [row: number, column: number] {
  const [, letters = '', digits = ''] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  return [
    Number(digits),
    [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  ];
}

export function readWorkbook(file: string, bytes: Uint8Array, purpose: Purpose): Sheet[] {
  const parts = new XmlParts(file, bytes);
  if (!parts.has('xl/workbook.xml')) {
    fail(
      placeIn({ file }, 1),
      'This is not an xlsx workbook.',
      'Save it as xlsx or CSV, or copy the cells and paste them.',
    );
  }
  const [strings, formats] = [readStrings(parts), readFormats(parts)];
  const paths = new Map<string | undefined, string>();
  parts.walk('xl/_rels/workbook.xml.rels', (_, { Id, Target = '' }) =>
    paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  );
  let epoch = Date.UTC(1899, 11, 30);
  let cellCount = 0;

  /** Undefined where a cell's content is not of its type. */
  function textOf(content: string, type: string, style: string = '0'): string | undefined {
    if (type === 's') return strings[Number(content)];
    if (type !== 'n') return content;
    const value = Number(content);
    return Number.isFinite(value) ? writeValue(value, formats[Number(style)], epoch) : undefined;
  }

  function readSheet(name: string | undefined, path: string): Sheet {
    const rows = new Map<number, string[]>();
    function put(row: number, column: number, text: string): void {
      const cells = rows.get(row) ?? [];
      if ((cellCount += Math.max(1, column + 1 - cells.length)) > purpose.maxCells)
        purpose.failTooLarge(file);
      rows.set(row, cells);
      cells[column] = text;
    }
    let [row, column, content] = [1, -1, ''];
    parts.walk(path, (tag, { r, t: type = 'n', s: style, ref = '' }, text) => {
      if (tag === 'v' || tag === 't') content += text;
      if (tag === 'row') [row, column] = [Number(r ?? row) + 1, -1];
      if (tag === 'c') {
        [row, column] = r ? positionOf(r) : [row, column + 1];
        if (content !== '' && column >= 0) {
          const shown =
            textOf(content, type, style) ??
            fail(
              placeIn({ file, name }, Math.max(1, row || 1), column + 1),
              'This cell of the workbook is damaged.',
              'Save it again, or copy the cells and paste them.',
            );
          put(row, column, shown);
        }
        content = '';
      }
      if (tag === 'mergeCell') {
        const [[top, left], [bottom, right]] = [
          positionOf(ref.split(':')[0]!),
          positionOf(ref.split(':').at(-1)!),
        ];
        const shared = rows.get(top)?.[left];
        for (let down = top; shared && down <= bottom; down++)
          for (let across = left; across <= right; across++) put(down, across, shared);
      }
    });
    const width = [...rows.values()].reduce((most, cells) => Math.max(most, cells.length), 0);
    if (width * rows.size > purpose.maxCells) purpose.failTooLarge(file);
    const lines = [...rows]
      .sort(([a], [b]) => a - b)
      .map(([number, cells]) => ({
        number,
        cells: Array.from({ length: width }, (_, at) => cells[at] ?? ''),
      }));
    return { file, name, lines };
  }

  const listed: [name: string | undefined, path: string][] = [];
  parts.walk('xl/workbook.xml', (tag, attributes) => {
    if (tag === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? ''))
      epoch = Date.UTC(1904, 0, 1);
    if (tag === 'sheet') listed.push([attributes.name, paths.get(attributes['r:id']) ?? '']);
  });
  for (const [, path] of listed) parts.reserve(path);
  return listed.filter(([, path]) => parts.has(path)).map(([name, path]) => readSheet(name, path));
}
