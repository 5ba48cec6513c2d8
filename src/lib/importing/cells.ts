/** What a single cell can be, before its place in a table is known. */
import { LIKE_A_DATE, LIKE_A_FORMULA } from '../grids/export-lines.ts';
import { isNumericLabel } from '../grids/labels.ts';
import { readDate, readTime } from './spreadsheet-damage.ts';

export const ROLL_WORD =
  /(?:^|[^\p{L}])(?:\d*[dw]\d+|d%|die|dice|dr|rolls?|dés?|jet|würfel|wurf|dados?|tirada|code)(?![\p{L}])/iu;

/** The apostrophe that an export puts after a semicolon. */
const INNER_GUARD = /(?<=;)'(?=[\s"']*[=+\-@])/g;

export function cleanCell(raw: string, isLiteral: boolean = false): string {
  if (/^[\w:+-]*$/.test(raw)) return raw;
  const tidy = raw
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
  if (isLiteral) return tidy.replace(/^(\d+) ?: ?(\d+)$/, '$1:$2');
  // These are the two ways of stopping a spreadsheet from reading text as something else.
  const text = tidy.replace(INNER_GUARD, '');
  if (
    text.startsWith("'") &&
    (LIKE_A_FORMULA.test(text) || LIKE_A_DATE.test(text) || isNumericLabel(text.slice(1)))
  )
    return text.slice(1);
  return (/^="(.*)"$/.exec(text)?.[1] ?? text)
    .replace(/^"([^"]*)"$/, '$1')
    .replace(/^(\d+) ?: ?(\d+)$/, '$1:$2');
}

export function isLabel(cell: string = ''): boolean {
  // This is asked of every cell of a sheet, and most are a plain number or a plain code.
  if (/^\d{1,15}$/.test(cell)) return true;
  if (/^[a-z]+\d*$/i.test(cell)) return false;
  return (
    /\d|½/.test(cell) &&
    (isNumericLabel(cell) || readDate(cell) !== undefined || readTime(cell) !== undefined)
  );
}
