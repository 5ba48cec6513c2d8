/** Which totals a chart or a table of some expressions shows, singly or in ranges. */
import type { Bounds } from '../dice/bounds.ts';
import { commonDivisor, toRatio } from '../probability/exact-number.ts';
import type { Estimate } from './results.ts';
import type { Reading } from './spread.ts';
import type { Totals } from './totals.ts';

/** The most that is left off each end of one expression. */
export const TAIL = 0.0001;
/** An expression with no more totals than this is shown whole, however rare its ends are. */
const MAX_ALWAYS_WHOLE = 61;
/** Totals further apart than this, as those of 3d6*10 and the tens of d66 are, are meant to be. */
const WIDEST_GAP_FILLED = 4;

export interface TotalRows {
  rows: Bounds[];
  /** How wide a row is, where each holds a range. */
  width?: number;
  isEven: boolean;
  /** Some expression has totals beyond the first row or the last. */
  isCut: boolean;
  /** What the rows cover of the totals that are possible. */
  covered: Bounds;
}

function shownValues({ best, solved, expression }: Totals): Float64Array {
  const isEndless =
    expression.explodes && !Number.isFinite(expression.bounds.high - expression.bounds.low);
  if (solved && !isEndless && best.values.length <= MAX_ALWAYS_WHOLE) return best.values;
  const [low, high] = [best.percentile(TAIL), best.percentile(1 - TAIL)];
  const [first, last] = [best.values[0]!, best.values.at(-1)!];
  // An end that would save little room is kept.
  const slack = (high - low) / 10;
  return best.values.subarray(
    ...best.positions(low - first <= slack ? first : low, last - high <= slack ? last : high),
  );
}

/** The widest even steps that land on every value, if there are at most so many. */
function evenSteps(values: number[], most: number): number[] | undefined {
  const parts = values.reduce((sofar, value) => {
    const [, bottom] = toRatio(value);
    return sofar > most ? sofar : (sofar * bottom) / commonDivisor(sofar, bottom);
  }, 1);
  if (parts > most) return undefined;
  const wholes = values.map((value) => Math.round(value * parts));
  const first = wholes[0]!;
  const step = wholes.reduce((sofar, whole) => commonDivisor(whole - first, sofar), 0) || 1;
  const length = (wholes.at(-1)! - first) / step + 1;
  return length > most ? undefined : Array.from({ length }, (_, at) => (first + at * step) / parts);
}

function ranges(
  shown: Float64Array[],
  { low, high }: Bounds,
  most: number,
): Omit<TotalRows, 'isCut' | 'covered'> {
  const rough = (high - low) / (most - 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const width = [1, 2, 5, 10].map((step) => step * power).find((step) => step >= rough)!;
  const areWhole = shown.every((values) => values.every(Number.isInteger));
  const first = Math.ceil(low / width);
  const edge = (at: number): number => Number(((first + at) * width).toPrecision(15));
  // Each takes in its top, as 1 to 10 and 11 to 20 do, so a die's faces are shared evenly.
  const above = (value: number): number =>
    areWhole ? value + 1 : value + Math.max(Math.abs(value) * Number.EPSILON, Number.MIN_VALUE);
  const rows = Array.from({ length: Math.ceil(high / width) - first + 1 }, (_, at) => ({
    low: above(edge(at - 1)),
    high: edge(at),
  }));
  return { rows, width, isEven: true };
}

/** All must have odds. With `fills`, totals that nothing gives are put in, to space the rest evenly. */
export function totalRows(all: Totals[], most: number, fills: boolean): TotalRows {
  const shown = all.map(shownValues);
  const low = Math.min(...shown.map((values) => values[0]!));
  const high = Math.max(...shown.map((values) => values.at(-1)!));
  const inside = all.map(({ best }) => best.values.subarray(...best.positions(low, high)));
  const values = inside.some(({ length }) => length > most)
    ? undefined
    : [...new Set(inside.flatMap((some) => [...some]))].sort((a, b) => a - b);
  const even = values && fills ? evenSteps(values, most) : undefined;
  const laid =
    values && values.length <= most
      ? { rows: (even ?? values).map((low) => ({ low, high: low })), isEven: even !== undefined }
      : ranges(inside, { low, high }, most);
  const [first, last] = [laid.rows[0]!.low, laid.rows.at(-1)!.high];
  const least = Math.min(...all.map(({ bounds }) => bounds.low));
  const greatest = Math.max(...all.map(({ bounds }) => bounds.high));
  const covered = { low: Math.max(first, least), high: Math.min(last, greatest) };
  // A range of whole numbers at either end names no total that is out of reach.
  const rows = laid.rows.map((row) =>
    'width' in laid && Number.isInteger(row.low)
      ? {
          low: Math.max(row.low, Math.ceil(covered.low)),
          high: Math.min(row.high, Math.floor(covered.high)),
        }
      : row,
  );
  return { ...laid, rows, covered, isCut: least < first || greatest > last };
}

/** Adds the whole numbers in short gaps: d6! is never 6, but "at least 6" is a common target. */
export function withTargets(laid: TotalRows): TotalRows {
  if (laid.width !== undefined) return laid;
  const rows = laid.rows.flatMap((row, at) => {
    const next = laid.rows[at + 1]?.low ?? Infinity;
    if (next - row.high > WIDEST_GAP_FILLED) return [row];
    const from = Math.floor(row.high) + 1;
    const skipped = Array.from({ length: Math.ceil(next) - from }, (_, step) => from + step);
    return [row, ...skipped.map((low) => ({ low, high: low }))];
  });
  return { ...laid, rows };
}

/** At least a range is at least its lowest total, and at most a range is at most its highest. */
export function chanceInRow(totals: Totals, { low, high }: Bounds, reading: Reading): Estimate {
  const [from, to] = [
    reading === 'at-most' ? -Infinity : low,
    reading === 'at-least' ? Infinity : high,
  ];
  const estimate = totals.chance(from, to);
  // No trials are needed to know that 3d6! is at least 3.
  return { ...estimate, exact: estimate.exact ?? totals.certainty(from, to) ?? null };
}
