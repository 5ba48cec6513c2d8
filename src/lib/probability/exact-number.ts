/**
 * Exact fractions held in ordinary doubles.
 *
 * A number p/q with |p|·q within the limit is stored as the double nearest to it. No two such
 * fractions share a double, so `<` and `==` are exact, and arithmetic can recover p and q.
 * An operation gives NaN where its result would pass the limit or has no value.
 */
import Fraction from 'fraction.js';
import { LIMITS } from '../problems/limits.ts';

export type Ratio = readonly [numerator: number, denominator: number];

/** Walks the continued fraction. `%` on doubles is exact, so no term is misread. */
export function toRatio(value: number): Ratio {
  if (Number.isInteger(value)) return [value, 1];
  const size = Math.abs(value);
  // Plain variables, since the solver calls this millions of times.
  let dividend = size,
    divisor = 1,
    top = 1,
    lastTop = 0,
    bottom = 0,
    lastBottom = 1;
  while (divisor > 0) {
    const remainder = dividend % divisor;
    const term = Math.round((dividend - remainder) / divisor);
    const nextTop = term * top + lastTop;
    const nextBottom = term * bottom + lastBottom;
    lastTop = top;
    lastBottom = bottom;
    top = nextTop;
    bottom = nextBottom;
    if (top / bottom === size) break;
    dividend = divisor;
    divisor = remainder;
  }
  return [Math.sign(value) * top, bottom];
}

function fromFraction({ s, n, d }: Fraction): number {
  return n * d > LIMITS.exactNumber ? NaN : Number(s * n) / Number(d);
}

function toFraction(value: number): Fraction {
  return new Fraction(...toRatio(value));
}

function isSmall(top: number, bottom: number): boolean {
  return Math.abs(top * bottom) <= LIMITS.exactNumber && Math.abs(bottom) <= LIMITS.exactNumber;
}

/** Adding 0 turns −0 into 0, which would otherwise count as a result of its own. */
function whole(value: number): number {
  return Math.abs(value) <= LIMITS.exactNumber ? value + 0 : NaN;
}

export function add(a: number, b: number): number {
  if (Number.isInteger(a) && Number.isInteger(b)) return whole(a + b);
  const [[p, q], [r, s]] = [toRatio(a), toRatio(b)];
  if (isSmall(Math.abs(p * s) + Math.abs(r * q), q * s)) return (p * s + r * q) / (q * s);
  return fromFraction(toFraction(a).add(toFraction(b)));
}

export function subtract(a: number, b: number): number {
  return add(a, 0 - b);
}

export function multiply(a: number, b: number): number {
  if (Number.isInteger(a) && Number.isInteger(b)) return whole(a * b);
  const [[p, q], [r, s]] = [toRatio(a), toRatio(b)];
  if (isSmall(p * r, q * s)) return (p * r) / (q * s) + 0;
  return fromFraction(toFraction(a).mul(toFraction(b)));
}

export function divide(a: number, b: number): number {
  if (b === 0) return NaN;
  const [[p, q], [r, s]] = [toRatio(a), toRatio(b)];
  if (isSmall(p * s, q * r)) return (p * s) / (q * r) + 0;
  return fromFraction(toFraction(a).div(toFraction(b)));
}

/** What is left after taking out whole multiples of `b`. It has the sign of `b`. */
export function modulo(a: number, b: number): number {
  return b === 0 ? NaN : subtract(a, multiply(Math.floor(divide(a, b)), b));
}

/** The greatest, of two whole numbers. */
export function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

const NUMBER = /^([+-]?)(\d{1,16}(?:\.\d{1,16})?|\.\d{1,16})(?:\/(\d{1,16}))?$/;

/** Reads `3`, `-1.5` or `2/3`. Gives NaN for anything else. */
export function readNumber(text: string): number {
  if (/^[+-]?\d{1,15}$/.test(text)) return Number(text) + 0;
  const match = NUMBER.exec(text.trim().replace(/^[−–]/, '-'));
  if (!match) return NaN;
  const [, sign, decimal = '', denominator = '1'] = match;
  if (BigInt(denominator) === 0n) return NaN;
  const [units = '', places = ''] = decimal.split('.');
  const top = BigInt(units + places) * (sign === '-' ? -1n : 1n);
  return fromFraction(new Fraction(top, BigInt(denominator) * 10n ** BigInt(places.length)));
}

/** A typed comma parts thousands in 1,000, and is a decimal point in 1,5 and 0,125. */
export function withoutCommas(typed: string): string {
  const isGrouped = /^\s*[+−-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?\s*$/.test(typed);
  return isGrouped ? typed.replaceAll(',', '') : typed.replace(',', '.');
}

/** Writes a number without rounding it: `1.5`, or `10/3` where a decimal would not end. */
export function writeNumber(value: number): string {
  const [top, bottom] = toRatio(value);
  return 10_000 % bottom === 0 ? String(value) : `${top}/${bottom}`;
}

/** The number that a program means by a double: 1/3 for `1 / 3`, and 0.3 for `0.1 + 0.2`. */
export function writeDouble(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  return isSmall(...toRatio(value)) ? writeNumber(value) : String(Number(value.toPrecision(14)));
}
