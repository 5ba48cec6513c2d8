import { Parser } from 'htmlparser2';
import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';
import { placeIn, type Purpose, type Sheet } from './sheet.ts';

interface OpenTable {
  name: string;
  rows: string[][];
  row: number;
  cell?: { text: string; across: number; down: number };
}

const HIDDEN = ['script', 'style'];
const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const NAMING = /^(h[1-6]|caption)$/;

/** One sheet for each table. A cell that spans others fills them all. Nothing is run or fetched. */
export function readHtml(file: string, html: string, purpose: Purpose): Sheet[] {
  const sheets: Sheet[] = [];
  const open: OpenTable[] = [];
  let [heading, isNaming, hiddenDepth, cellCount, depth] = ['', false, 0, 0, 0];
  let isRaised = false;
  const span = (text?: string): number => Math.max(1, Number.parseInt(text ?? '') || 1);

  function closeCell(table: OpenTable): void {
    if (!table.cell) return;
    const { text, across, down } = table.cell;
    table.cell = undefined;
    if ((cellCount += across * down) > purpose.maxCells) purpose.failTooLarge(file);
    const row = (table.rows[table.row] ??= []);
    let start = 0;
    while (row[start] !== undefined) start++;
    for (let below = 0; below < down; below++) {
      for (let beside = 0; beside < across; beside++)
        (table.rows[table.row + below] ??= [])[start + beside] = text;
    }
    if (start > LIMITS.tableCells) purpose.failTooLarge(file);
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (++depth > 16 * LIMITS.nesting)
        fail(
          placeIn({ file }, 1),
          `This page is nested past the limit of ${16 * LIMITS.nesting} levels.`,
          'Copy out only the table.',
        );
      const table = open.at(-1);
      if (tag === 'sup') isRaised = true;
      if (HIDDEN.includes(tag)) hiddenDepth++;
      else if (NAMING.test(tag) && !table?.cell) [heading, isNaming] = ['', true];
      else if (tag === 'table') open.push({ name: heading, rows: [], row: -1 });
      else if (table && tag === 'tr') table.row++;
      else if (table && (tag === 'td' || tag === 'th')) {
        closeCell(table);
        table.row = Math.max(0, table.row);
        table.cell = { text: '', across: span(attributes.colspan), down: span(attributes.rowspan) };
      } else if (table?.cell && ['br', 'p', 'div'].includes(tag)) table.cell.text += ' ';
    },
    ontext(text) {
      const cell = open.at(-1)?.cell;
      if (hiddenDepth > 0) return;
      if (isNaming) heading += text;
      // A footnote may change a result, so its mark is kept, but must not read as another digit.
      else if (cell)
        cell.text += isRaised
          ? text.replace(/\d/g, (digit) => RAISED_DIGITS[Number(digit)]!).replace(/[[\]]/g, '')
          : text;
    },
    onclosetag(tag) {
      depth--;
      const table = open.at(-1);
      if (tag === 'sup') isRaised = false;
      if (HIDDEN.includes(tag)) hiddenDepth--;
      if (NAMING.test(tag)) isNaming = false;
      if (table && tag === 'caption') table.name = heading;
      if (table && (tag === 'td' || tag === 'th')) closeCell(table);
      if (!table || tag !== 'table') return;
      open.pop();
      heading = '';
      const lines = Array.from(table.rows.slice(0, table.row + 1), (cells = [], row) => ({
        number: row + 1,
        cells: Array.from(cells, (cell) => cell ?? ''),
      }));
      sheets.push({ file, name: table.name.trim() || undefined, lines });
    },
  });
  parser.end(html);
  return sheets;
}
