import { justAbove, type Range } from './labels.ts';

export const GAP = -1;
export const OVERLAP = -2;

/** Finds the row or column for a number. Each band runs from its start to the next band's. */
export interface Axis {
  starts: number[];
  /** For each band: the printed position, GAP or OVERLAP. */
  positions: number[];
  /** The highest number that a label covers. */
  highest: number;
  /** By printed position: where a column's range ends, if it is a range. */
  rangeEnds?: number[];
}

/** Rows are rolls: a roll must lie in exactly one label. */
export function exactAxis(labels: Range[][]): Axis {
  const edges = labels
    .flatMap((ranges, position) =>
      ranges.flatMap(({ low, high }) => [
        { at: low, position, change: 1 },
        { at: high === Infinity ? high : justAbove(high), position, change: -1 },
      ]),
    )
    .sort((a, b) => (a.at === b.at ? 0 : a.at - b.at));

  const axis: Axis = { starts: [], positions: [], highest: highestOf(labels) };
  const covering = new Map<number, number>();
  edges.forEach(({ at, position, change }, index) => {
    const depth = (covering.get(position) ?? 0) + change;
    if (depth === 0) covering.delete(position);
    else covering.set(position, depth);
    const next = edges[index + 1];
    if (!next || next.at === at) return;
    axis.starts.push(at);
    axis.positions.push(covering.size > 1 ? OVERLAP : (covering.keys().next().value ?? GAP));
  });
  return axis;
}

/** Columns are strengths or odds: a number uses the highest column that it reaches. */
export function thresholdAxis(labels: Range[][]): Axis {
  const byStart = new Map<number, number>();
  labels.forEach((ranges, position) => {
    for (const { low } of ranges) {
      byStart.set(low, (byStart.get(low) ?? position) === position ? position : OVERLAP);
    }
  });
  const starts = [...byStart.keys()].sort((a, b) => a - b);
  const positions = starts.map((start) => byStart.get(start)!);
  const rangeEnds = labels.map((ranges) =>
    ranges.every(({ low, high }) => low === high) ? Infinity : highestOf([ranges]),
  );
  return { starts, positions, highest: highestOf(labels), rangeEnds };
}

function highestOf(labels: Range[][]): number {
  return labels.flat().reduce((highest, range) => Math.max(highest, range.high), -Infinity);
}

/** A number past either end uses that end. */
export function positionOn({ starts, positions }: Axis, value: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle]! <= value) low = middle;
    else high = middle - 1;
  }
  return positions[low]!;
}

/** A shift stops at the first or last of `count` columns. */
export function shiftedPosition(position: number, shift: number, count: number): number {
  return Math.max(0, Math.min(count - 1, position + shift));
}

/** True for 4 with columns "1-2" and "6-8", but not for 2.5. */
export function isBetweenRanges(axis: Axis, value: number): boolean {
  return (
    value <= axis.highest &&
    Math.floor(value) > (axis.rangeEnds?.[positionOn(axis, value)] ?? Infinity)
  );
}

export function overshoot(axis: Axis, value: number): 'below' | 'above' | undefined {
  if (value < axis.starts[0]!) return 'below';
  return value > axis.highest ? 'above' : undefined;
}

/** The lowest and highest numbers printed in the labels: 0 and 7 for rows from "≤0" to "7+". */
export function printedEnds(labels: Range[][]): Range {
  const ends = labels.flat().flatMap(({ low, high }) => [low, high]);
  const printed = ends.filter(Number.isFinite).map(roundOpenBound);
  return {
    low: printed.reduce((a, b) => Math.min(a, b)),
    high: printed.reduce((a, b) => Math.max(a, b)),
  };
}

/** The first whole number inside an open bound: "<1" gives 0, and ">6" gives 7. */
function roundOpenBound(value: number): number {
  const nearest = Math.round(value);
  if (value === justAbove(nearest)) return nearest + 1;
  return value === -justAbove(-nearest) ? nearest - 1 : value;
}
