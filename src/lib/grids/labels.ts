import { divide, readNumber } from '../probability/exact-number.ts';

/** The numbers that a label covers, ends included. */
export interface Range {
  low: number;
  high: number;
}

const LONGEST_LABEL = 400;
const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:/\d+)?`;
const pattern = (body: string): RegExp => new RegExp(`^${body.replaceAll('#', `(${NUMBER})`)}$`);

const SPAN = pattern(String.raw`# ?(?:-|to|\.\.) ?#`);
const ODDS = pattern('# ?: ?#');
const BOUNDS: [RegExp, (value: number) => Range][] = [
  [/^(?:≤|<=|up to) ?(.+)$/, (high) => ({ low: -Infinity, high })],
  [
    /^(.+?) ?(?:(?:or|and) (?:less|lower|below|under|worse)|-)$/,
    (high) => ({ low: -Infinity, high }),
  ],
  [/^(?:≥|>=) ?(.+)$/, (low) => ({ low, high: Infinity })],
  [
    /^(.+?) ?(?:(?:or|and) (?:more|higher|above|over|up|better)|\+)$/,
    (low) => ({ low, high: Infinity }),
  ],
  [/^(?:<|under|below) ?(.+)$/, (value) => ({ low: -Infinity, high: -justAbove(-value) })],
  [/^(?:>|over|above) ?(.+)$/, (value) => ({ low: justAbove(value), high: Infinity })],
];

/** A double above `value` and no higher than the next exact number. */
export function justAbove(value: number): number {
  return value + Math.max(Math.abs(value) * Number.EPSILON, Number.MIN_VALUE);
}

function tidy(label: string): string {
  return label
    .trim()
    .toLowerCase()
    .replace(/[−–—‑]/g, '-')
    .replace(/\s+/g, ' ');
}

function readPoint(text: string, hyphensAreOdds: boolean): number {
  const odds = ODDS.exec(text) ?? (hyphensAreOdds ? SPAN.exec(text) : null);
  return odds ? divide(readNumber(odds[1]!), readNumber(odds[2]!)) : readNumber(text);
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
function usesHyphenOdds(labels: string[]): boolean {
  return labels.some((label) => {
    const [, left, right] =
      /(?:^|[ <>=≤≥])(\d+(?:\.\d+)?) ?(?:-|to) ?(\d+(?:\.\d+)?)/.exec(label) ?? [];
    return left !== undefined && Number(left) >= Number(right);
  });
}

/** The ranges of each label, or undefined for one that is a word. */
export function readLabels(labels: string[], along: 'rows' | 'columns'): (Range[] | undefined)[] {
  const tidied = labels.map((label) => (label.length > LONGEST_LABEL ? '' : tidy(label)));
  const hyphensAreOdds = along === 'columns' && usesHyphenOdds(tidied);
  return tidied.map((label) => {
    // "1,5" heads a column of strengths as one and a half, but lists two rolls in a row label.
    const text =
      along === 'columns' ? label.replace(/(?<![\d,])(\d+),(5)(?![\d,])/g, '$1.$2') : label;
    const ranges = text.split(/ ?[,;] ?/).map((part) => readRange(part, hyphensAreOdds));
    return ranges.every((range) => range !== undefined) ? ranges : undefined;
  });
}
