import { divide, readNumber } from '../probability/exact-number.ts';
import { withZerosRead } from './zeros.ts';

/** The numbers that a label covers, ends included. */
export interface Range {
  low: number;
  high: number;
}

export const COLUMN_KINDS = ['odds', 'strengths', 'differences', 'names'] as const;
export type ColumnKind = (typeof COLUMN_KINDS)[number];

const LONGEST_LABEL = 400;
const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:/\d+)?`;
const pattern = (body: string): RegExp => new RegExp(`^${body.replaceAll('#', `(${NUMBER})`)}$`);

const SPAN = pattern(String.raw`# ?(?:-|to|thru|\.{2,3}) ?#`);
const ODDS = pattern('# ?: ?#');
const BOUNDS: [RegExp, (value: number) => Range][] = [
  [/^(?:≤|<=|=<|up to|at most) ?(.+)$/, (high) => ({ low: -Infinity, high })],
  [
    /^(.+?) ?(?:(?:or|and|&) (?:less|fewer|lower|below|under|worse)|-)$/,
    (high) => ({ low: -Infinity, high }),
  ],
  [/^(?:≥|>=|=>|at least) ?(.+)$/, (low) => ({ low, high: Infinity })],
  [
    /^(.+?) ?(?:(?:or|and|&) (?:more|greater|higher|above|over|up|better)|\+)$/,
    (low) => ({ low, high: Infinity }),
  ],
  [
    /^(?:<|under|below|(?:less|fewer|worse) than) ?(.+)$/,
    (value) => ({ low: -Infinity, high: -justAbove(-value) }),
  ],
  [
    /^(?:>|over|above|(?:more|greater|better) than) ?(.+)$/,
    (value) => ({ low: justAbove(value), high: Infinity }),
  ],
];

/** A double above `value` and no higher than the next exact number. */
export function justAbove(value: number): number {
  return value + Math.max(Math.abs(value) * Number.EPSILON, Number.MIN_VALUE);
}

export function tidyLabel(label: string): string {
  if (label.length > LONGEST_LABEL) return '';
  return label
    .trim()
    .toLowerCase()
    .replace(/[−–—‑‒‐]/g, '-')
    .replace('…', '...')
    .replace(/[*†‡]+$/, '')
    .replace(/(\d?)½/g, (_, whole) => `${whole || 0}.5`)
    .replace(/\s+/g, ' ');
}

function readPoint(text: string, hyphensAreOdds: boolean): number {
  const odds = ODDS.exec(text) ?? (hyphensAreOdds ? SPAN.exec(text) : null);
  if (!odds) return readNumber(text);
  const [attack, defence] = [readNumber(odds[1]!), readNumber(odds[2]!)];
  return Number.isNaN(attack + defence) ? NaN : divide(attack, defence);
}

function readRange(text: string, hyphensAreOdds: boolean): Range | undefined {
  const point = readPoint(text, hyphensAreOdds);
  if (!Number.isNaN(point)) return { low: point, high: point };
  const span = SPAN.exec(text);
  if (span) {
    const ends = [readNumber(span[1]!), readNumber(span[2]!)];
    return ends.some(Number.isNaN)
      ? undefined
      : { low: Math.min(...ends), high: Math.max(...ends) };
  }
  for (const [shape, toRange] of BOUNDS) {
    const bound = readPoint(shape.exec(text)?.[1] ?? '', hyphensAreOdds);
    if (!Number.isNaN(bound)) return toRange(bound);
  }
  return undefined;
}

/** `2-1` and `1-1` cannot be ranges, so where one appears every hyphen stands for odds. */
export function usesHyphenOdds(labels: string[]): boolean {
  return withDecimalPoints(labels.map(tidyLabel)).some((label) => {
    const [, left, right] =
      /(?:^|[ <>=≤≥])(\d+(?:\.\d+)?) ?(?:-|to) ?(\d+(?:\.\d+)?)/.exec(label) ?? [];
    return left !== undefined && Number(left) >= Number(right);
  });
}

/**
 * In a column's label "1,5" is one and a half, but "2,3" and "1,2,3" list strengths. "4,5" could be
 * either, and is a list unless the other labels have decimals, or already hold 4 or 5.
 */
function withDecimalPoints(labels: string[]): string[] {
  const pairOf = (label: string): number[] | undefined =>
    /^(\d+),(\d+)$/.exec(label)?.slice(1).map(Number);
  const couldBeList = (label: string): boolean => {
    const [first = 0, second] = pairOf(label) ?? [];
    return (
      second === first + 1 && !labels.includes(String(first)) && !labels.includes(String(second))
    );
  };
  const hasDecimal = (label: string): boolean =>
    /\d,\d/.test(label) && !/,\d+,/.test(label) && !couldBeList(label);
  if (!labels.some(hasDecimal)) return labels;
  return labels.map((label) =>
    /,\d+,/.test(label) ? label : label.replace(/(\d),(\d)/g, '$1.$2'),
  );
}

export function hasDecimalCommas(labels: string[]): boolean {
  const tidied = labels.map(tidyLabel);
  return withDecimalPoints(tidied).some((label, index) => label !== tidied[index]);
}

/** The ranges of each label, or undefined for one that is a word. */
export function readLabels(labels: string[], along: 'rows' | 'columns'): (Range[] | undefined)[] {
  const hyphensAreOdds = along === 'columns' && usesHyphenOdds(labels);
  const tidied = labels.map(tidyLabel);
  return (along === 'columns' ? withDecimalPoints(tidied) : withZerosRead(tidied)).map((label) => {
    const ranges = label
      .split(/ ?[,;] ?| or (?=[+-]?\d)/)
      .map((part) => readRange(part, hyphensAreOdds));
    return ranges.every((range) => range !== undefined) ? ranges : undefined;
  });
}

export function isNumericLabel(label: string): boolean {
  return (readLabels([label], 'columns')[0] ?? readLabels([label], 'rows')[0]) !== undefined;
}

export function columnKindOf(labels: string[]): ColumnKind {
  if (!readLabels(labels, 'columns').every(Boolean)) return 'names';
  const tidied = labels.map(tidyLabel);
  if (
    usesHyphenOdds(labels) ||
    tidied.some((label) => label.includes(':')) ||
    tidied.every((label) => label.includes('/'))
  )
    return 'odds';
  return tidied.some((label) =>
    /(?:^|[^\d ]|to |than )[+-]\d|^[≤≥<>=]+ [+-]\d/.test(label.replace(/(\d) - (\d)/, '$1-$2')),
  )
    ? 'differences'
    : 'strengths';
}
