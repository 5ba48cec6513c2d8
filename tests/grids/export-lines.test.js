import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { escapeMarkdown, toCsv, toSpreadsheetCsv } from '../../src/lib/grids/export-lines.ts';
import { cleanCell } from '../../src/lib/importing/cells.ts';

const cellsOf = (csv) => Papa.parse(csv, { delimiter: ',' }).data[0];

test.each(['x;=3+3', 'x; +3', 'x;"=3+3"', 'a,b;@SUM(1)', 'x\t=3+3', 'x\n=3+3', "x;'=1"])(
  '%j starts no formula, whatever a spreadsheet splits on',
  (text) => {
    for (const write of [toCsv, toSpreadsheetCsv]) {
      const pieces = write([['a', text]]).split(/[;\t\n]/);
      expect(pieces.filter((piece) => /^[\s"]*[=+\-@]/.test(piece))).toEqual([]);
    }
  },
);

test.each(['1/3', '19/27', '2-3', '1:2', '1.5:1', '1/2/3'])(
  '%s is kept from becoming a date or a time',
  (text) => {
    expect(cellsOf(toSpreadsheetCsv([[text, 0.5, 'Dr']]))).toEqual([`'${text}`, '0.5', 'Dr']);
    expect(cellsOf(toCsv([[text]]))).toEqual([text]);
  },
);

test.each(['1/2', "'1/2", '2-3', 'x;=3+3', "x;'=1", 'a; b'])(
  '%s is read back as it was',
  (text) => {
    expect(cleanCell(cellsOf(toSpreadsheetCsv([[text]]))[0])).toBe(text);
  },
);

test('Markdown holds no control character, and no change of direction that could run on', () => {
  expect(escapeMarkdown('a\u0007\u001b\u0000b\u0085c\u202ed')).toBe('a b cd');
});
