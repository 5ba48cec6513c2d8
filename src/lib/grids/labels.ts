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
const OPEN_SPAN = pattern(String.raw`# ?(?:-|to) ?# ?(?:\+|or more)`);
const ODDS = pattern('# ?: ?#');
/** "-3 -4" and "0 +1" list differences, and are no ranges. */
const SIGNED_LIST = /^(?:[+-]\d+|0(?= \+))(?: (?:[+-]\d+|0))+$/;
const BOUNDS: [RegExp, (value: number) => Range][] = [
  [/^(?:≤|<=|=<|up to|at most) ?(.+)$/, (high) => ({ low: -Infinity, high })],
  [
    /^(.+?) ?(?:(?:or|and|&) (?:less|fewer|lower|smaller|below|under|worse)|-)$/,
    (high) => ({ low: -Infinity, high }),
  ],
  [/^(?:≥|>=|=>|at least) ?(.+)$/, (low) => ({ low, high: Infinity })],
  [
    /^(.+?) ?(?:(?:or|and|&) (?:more|greater|higher|larger|above|over|up|better)|plus|\+)$/,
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

/** Orders ranges by their starts. Subtraction alone fails where both are open below. */
export function byStart(a: Range, b: Range): number {
  return a.low === b.low ? 0 : a.low - b.low;
}

/** A double above `value` and no higher than the next exact number. */
export function justAbove(value: number): number {
  return value + Math.max(Math.abs(value) * Number.EPSILON, Number.MIN_VALUE);
}

export function tidyLabel(label: string): string {
  if (label.length > LONGEST_LABEL) return '';
  // Most labels are plain, and each is read many times while a table is being found.
  if (/^[\w:+-]*$/.test(label)) return label.toLowerCase();
  return label
    .trim()
    .toLowerCase()
    .replace(/[−–—‑‒‐]/g, '-')
    .replace('…', '...')
    .replace(/以下$/, ' or less')
    .replace(/以上$/, ' or more')
    .replace(/[*†‡⁰¹²³⁴-⁹]+$/, '')
    .replace(/(\d?)½/g, (_, whole) => `${whole || 0}.5`)
    .replace(/\s+/g, ' ');
}

/** The same for a label however its capitals, spaces and dashes were typed. */
export function looseLabel(label: string): string {
  return tidyLabel(label).replaceAll(' ', '').replace('<=', '≤').replace('>=', '≥');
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
    const inside = shape.exec(text)?.[1];
    const bound = inside === undefined ? NaN : readPoint(inside, hyphensAreOdds);
    if (!Number.isNaN(bound)) return toRange(bound);
  }
  // "10-18+" starts at 10 and has no end.
  const low = readNumber(OPEN_SPAN.exec(text)?.[1] ?? '');
  return Number.isNaN(low) ? undefined : { low, high: Infinity };
}

/** The odds "3+:1" and "3+ to 1" are "3:1+". */
function withPlusLast(label: string): string {
  return label.replace(/^([\d.,]+)\+ ?(?::|to|-) ?([\d.,]+)$/, '$1:$2+');
}

/** On the lowest odds, as in "1:5+", the plus is the defender's, and so means "or worse". */
function withWorstOddsOpen(
  labels: string[],
  read: (Range[] | undefined)[],
): (Range[] | undefined)[] {
  return read.map((ranges, at) => {
    const low = ranges?.[0]?.low ?? NaN;
    const isLowest =
      read.length > 1 && read.every((other) => other === ranges || (other?.[0]?.low ?? NaN) > low);
    return /^1 ?(?::|to|-) ?[\d.]+ ?\+$/.test(labels[at]!) && low < 1 && isLowest
      ? [{ low: -Infinity, high: low }]
      : ranges;
  });
}

/** `2-1` and `1-1` cannot be ranges, so where one appears every hyphen stands for odds. */
export function usesHyphenOdds(labels: string[]): boolean {
  return withDecimalPoints(withoutThousands(labels.map(tidyLabel))).some((label) => {
    const [, left, right] =
      /(?:^|[ <>=≤≥])(\d+(?:\.\d+)?) ?(?:-|to) ?(\d+(?:\.\d+)?)/.exec(label) ?? [];
    return left !== undefined && Number(left) >= Number(right);
  });
}

/** "1,000" and "2.500" are thousands: nobody writes a decimal with three places and a last 0. */
function withoutThousands(labels: string[]): string[] {
  const grouped = /(?<![\d.,])[1-9]\d{0,2}(?:[,. ']\d{3})+(?![\d:]|[.,]\d)/g;
  const isPair = (number: string): boolean =>
    Number(number.slice(-3)) === Number(number.slice(0, -4)) + 1;
  const usesThem = labels.some(
    (label) =>
      !label.includes(':') &&
      label.match(grouped)?.some((number) => number.endsWith('0') && !isPair(number)),
  );
  return usesThem
    ? labels.map((label) => label.replace(grouped, (number) => number.replace(/\D/g, '')))
    : labels;
}

/**
 * In a column's label "1,5" is one and a half, but "2,3" and "1,2,3" list strengths. "4,5" could be
 * either, and is a list unless the other labels have decimals, or already hold 4 or 5.
 */
function withDecimalPoints(labels: string[]): string[] {
  const couldBeList = (label: string): boolean => {
    const [, sign = '', first, second] = /^([+-]?)(\d+),(\d+)$/.exec(label) ?? [];
    const step = Number(second) - Number(first);
    return (
      (step === 1 || (sign === '-' && step === -1)) &&
      ![first, second].some((end) => labels.includes(sign + end))
    );
  };
  const hasDecimal = (label: string): boolean =>
    /\d,\d/.test(label) && !/,\d+,/.test(label) && !couldBeList(label);
  if (!labels.some(hasDecimal)) return labels;
  return labels.map((label) =>
    /,\d+,/.test(label) ? label : label.replace(/(\d),(\d)/g, '$1.$2'),
  );
}

/** How the marks inside the numbers of some column labels are read, if there are any. */
export function separatorsIn(labels: string[]): 'thousands' | 'decimal commas' | undefined {
  const tidied = labels.map(tidyLabel);
  if (String(withoutThousands(tidied)) !== String(tidied)) return 'thousands';
  return String(withDecimalPoints(tidied)) === String(tidied) ? undefined : 'decimal commas';
}

function readList(label: string, hyphensAreOdds: boolean): Range[] | undefined {
  if (!/\d/.test(label)) return undefined;
  if (/^\d{1,15}$/.test(label)) return [{ low: Number(label), high: Number(label) }];
  // In "-3,2" the sign is meant for both.
  const signed = label
    .replace(/^-(\d+),(\d+)$/, '-$1,-$2')
    .replace(SIGNED_LIST, (list) => list.replaceAll(' ', ','))
    .replaceAll(/ ?%/g, '');
  const ranges = signed
    .split(/ ?[,;] ?| or (?=[+-]?\d)|\/(?=[+-])/)
    .map((part) => readRange(part, hyphensAreOdds));
  if (!ranges.every((range) => range !== undefined)) return undefined;
  const share = (end: number): number => (Number.isInteger(end) ? divide(end, 100) : end / 100);
  if (!label.includes('%')) return ranges;
  const shares = ranges.map(({ low, high }) => ({ low: share(low), high: share(high) }));
  return shares.every(({ low, high }) => low <= high) ? shares : undefined;
}

/** Columns such as "≤10", "≤20" and "≤30" each start where the one below ends. */
function asLadder(labels: (Range[] | undefined)[]): (Range[] | undefined)[] {
  const tops = labels
    .flatMap((ranges) => (ranges?.[0]?.low === -Infinity ? [ranges[0].high] : []))
    .sort((a, b) => a - b);
  if (tops.length < 2) return labels;
  return labels.map((ranges) =>
    ranges?.map(({ low, high }) => {
      const below = low === -Infinity ? tops[tops.indexOf(high) - 1] : undefined;
      // "<10" ends just below 10, so the next starts at 10.
      const isOpen = below !== undefined && below === -justAbove(-Math.round(below));
      return {
        low: below === undefined ? low : isOpen ? Math.round(below) : justAbove(below),
        high,
      };
    }),
  );
}

/** The ranges of each label, or undefined for one that is a word. */
export function readLabels(labels: string[], along: 'rows' | 'columns'): (Range[] | undefined)[] {
  const tidied = labels.map(tidyLabel);
  if (along === 'rows')
    return withZerosRead(tidied).map((label) => readList(label.replaceAll('%', ''), false));
  const hyphensAreOdds = usesHyphenOdds(labels);
  const plain = withDecimalPoints(withoutThousands(tidied.map(withPlusLast)));
  return asLadder(
    withWorstOddsOpen(
      plain,
      plain.map((label) => readList(label, hyphensAreOdds)),
    ),
  );
}

export function isNumericLabel(label: string): boolean {
  return (readLabels([label], 'columns')[0] ?? readLabels([label], 'rows')[0]) !== undefined;
}

export function columnKindOf(labels: string[]): ColumnKind {
  if (!readLabels(labels, 'columns').every(Boolean)) return 'names';
  const tidied = labels.map(tidyLabel).map(withPlusLast);
  if (
    usesHyphenOdds(labels) ||
    tidied.some((label) => /[:%]/.test(label)) ||
    tidied.every((label) => /\/\d/.test(label))
  )
    return 'odds';
  return tidied.some((label) =>
    /(?:^|[^\d ]|to |than )[+-]\d|^[≤≥<>=]+ [+-]\d/.test(label.replace(/(\d) - (\d)/, '$1-$2')),
  )
    ? 'differences'
    : 'strengths';
}
