import { readNumber } from '../probability/exact-number.ts';
import { quote } from '../problems/phrases.ts';
import { fail, type Place } from '../problems/problem.ts';

export interface NotationSource {
  text: string;
  placeAt(offset: number): Place;
}

export const MINUS = /[-−–—‐‑]/y;
const SPACES = /[\s\u200b]*/y;
const DECIMAL = /\d+(?:\.\d+)?|\.\d+/y;

/** A position in some dice notation. Its patterns must be sticky. */
export class Cursor {
  readonly source: NotationSource;
  /** Whether spaces may stand between the parts. */
  readonly spaced: boolean;
  /** Just past what was last taken. */
  offset: number;

  constructor(source: NotationSource, offset: number, spaced: boolean) {
    this.source = source;
    this.offset = offset;
    this.spaced = spaced;
  }

  /** Where the next part starts. */
  get next(): number {
    if (!this.spaced) return this.offset;
    SPACES.lastIndex = this.offset;
    return this.offset + SPACES.exec(this.source.text)![0].length;
  }

  get atSpace(): boolean {
    return this.next > this.offset;
  }

  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.next;
    return pattern.exec(this.source.text)?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const found = this.peek(pattern);
    if (found !== undefined) this.offset = this.next + found.length;
    return found;
  }

  /** A number with no sign, if one is next. */
  number(): number | undefined {
    const at = this.next;
    const digits = this.take(DECIMAL);
    if (digits === undefined) return undefined;
    const value = readNumber(digits);
    if (Number.isNaN(value))
      this.fail(at, `${quote(digits)} has too many digits.`, 'Use at most 15.');
    return value;
  }

  signedNumber(): number | undefined {
    const start = this.offset;
    const isNegative = this.take(MINUS) !== undefined;
    const size = this.number();
    if (size === undefined) this.offset = start;
    return size !== undefined && isNegative ? 0 - size : size;
  }

  since(start: number): string {
    return this.source.text.slice(start, this.offset);
  }

  fail(offset: number, cause: string, fix: string): never {
    fail(this.source.placeAt(offset), cause, fix);
  }

  expected(wanted: string, fix: string): never {
    const found = this.peek(/\p{L}+|\d+|\S/uy);
    const instead = found === undefined ? 'there is nothing more' : `found ${quote(found)}`;
    this.fail(found ? this.next : this.offset, `Expected ${wanted}, but ${instead}.`, fix);
  }
}
