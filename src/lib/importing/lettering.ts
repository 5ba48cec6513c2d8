/** Lettering that changes what a cell says, and rows that a sheet does not show. */
import { counted, joinFirst, quote } from '../problems/phrases.ts';

export type Lettering = 'plain' | 'raised' | 'lowered' | 'struck';

const SMALL_DIGITS = { raised: '⁰¹²³⁴⁵⁶⁷⁸⁹', lowered: '₀₁₂₃₄₅₆₇₈₉' };
const MAX_NAMED = 5;

/** A footnote may change a result, so its mark is kept, but must not read as another digit. */
export function asLettered(text: string, lettering: Lettering): string {
  if (lettering === 'plain') return text;
  if (lettering === 'struck') return '';
  return text
    .replace(/\d/g, (digit) => SMALL_DIGITS[lettering][Number(digit)]!)
    .replace(/[[\]]/g, '');
}

/** The lettering that CSS, or the like in a workbook, gives. */
export function letteringOfStyle(style: string): Lettering | undefined {
  if (/text-decoration[\w-]*:[^;]*line-through/i.test(style)) return 'struck';
  if (/vertical-align:\s*super/i.test(style)) return 'raised';
  return /vertical-align:\s*sub/i.test(style) ? 'lowered' : undefined;
}

export function firstFew(names: string[]): string {
  return joinFirst(names, names.length === MAX_NAMED + 1 ? names.length : MAX_NAMED);
}

export function struckNotes(struck: string[]): string[] {
  const texts = [...new Set(struck.map((text) => text.trim()).filter(Boolean))];
  return texts.length > 0 ? [`Struck-out text is left out: ${firstFew(texts.map(quote))}.`] : [];
}

export function hiddenNotes(rows: number[], columns: string[]): string[] {
  return Object.entries({ row: rows.map(String), column: columns }).flatMap(([noun, names]) =>
    names.length > 0
      ? `The sheet hides ${counted(names.length, noun)}, which ${names.length > 1 ? 'are' : 'is'} read all the same: ${firstFew(names)}.`
      : [],
  );
}
