/** Writes a table in the forms in which people save them. It shares no code with the readers. */
import { strToU8, zipSync } from 'fflate';

const escapeXml = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const delimited = (mark) => (lines) =>
  lines
    .map((cells) =>
      cells
        .map((cell) =>
          cell.includes(mark) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell,
        )
        .join(mark),
    )
    .join('\n');
const dashed = (lines) =>
  lines.map((cells, line) => cells.map((cell) => cell || (line === 0 ? 'Roll' : '-')));

/** `sheets` maps a name to its lines. A cell may be `{ value, style }`: style 1 is a date, 2 a time. */
export function workbook(sheets, { merges = [], left = 0, extra = {} } = {}) {
  const cellXml = (cell, line, column) => {
    const at = `${String.fromCharCode(65 + column + left)}${line + 1}`;
    if (typeof cell === 'object') return `<c r="${at}" s="${cell.style}"><v>${cell.value}</v></c>`;
    if (/^(0|-?[1-9]\d*)$/.test(cell)) return `<c r="${at}"><v>${cell}</v></c>`;
    return cell === '' ? '' : `<c r="${at}" t="inlineStr"><is><t>${escapeXml(cell)}</t></is></c>`;
  };
  const entries = Object.entries(sheets);
  const files = {
    'xl/workbook.xml': `<workbook><sheets>${entries.map(([name], n) => `<sheet name="${name}" r:id="r${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${entries.map((_, n) => `<Relationship Id="r${n}" Target="worksheets/s${n}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="20"/></cellXfs></styleSheet>',
  };
  entries.forEach(([, lines], n) => {
    const rows = lines.map(
      (cells, line) =>
        `<row r="${line + 1}">${cells.map((cell, column) => cellXml(cell, line, column)).join('')}</row>`,
    );
    files[`xl/worksheets/s${n}.xml`] =
      `<worksheet><sheetData>${rows.join('')}</sheetData><mergeCells>${merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells></worksheet>`;
  });
  return zipSync({
    ...Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
    ...extra,
  });
}

const framed = (lines, { title, key }) => {
  const line = (text) => lines[0].map((_, at) => (at === 0 ? text : ''));
  return [
    ...(title ? [line(title), line('')] : []),
    ...lines,
    ...(key ? [line(''), line(key)] : []),
  ];
};
const around = (text, { title, key }) => [title, text, key].filter(Boolean).join('\n\n');

export const FORMS = {
  csv: (lines, extras) => delimited(',')(framed(lines, extras)),
  semicolons: (lines, extras) => delimited(';')(framed(lines, extras)),
  tabs: (lines, extras) => delimited('\t')(framed(lines, extras)),
  markdown: (lines, extras) => {
    const [header, ...body] = lines.map((cells) => `| ${cells.join(' | ')} |`);
    return around([header, `|${' :-: |'.repeat(lines[0].length)}`, ...body].join('\n'), extras);
  },
  html: (lines, { title = '' }) =>
    `<h2>${title}</h2><table>${lines.map((cells) => `<tr>${cells.map((cell) => `<td><b>${escapeXml(cell)}</b></td>`).join('')}</tr>`).join('\n')}</table>`,
  aligned: (lines, extras) =>
    around(
      dashed(lines)
        .map((cells) =>
          cells
            .map((cell) => cell.padEnd(15))
            .join('')
            .trimEnd(),
        )
        .join('\n'),
      extras,
    ),
  spaced: (lines, extras) =>
    around(
      dashed(lines)
        .map((cells) => cells.join(' '))
        .join('\n'),
      extras,
    ),
  xlsx: (lines, extras) => workbook({ Sheet1: framed(lines, extras) }, { left: 2 }),
};

export const ENCODINGS = {
  'utf-8': (text) => Buffer.from(text),
  'utf-8, marked, CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`),
  'utf-16le': (text) => Buffer.from(`\ufeff${text}\n`, 'utf16le'),
  'utf-16be': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
