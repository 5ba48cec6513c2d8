/** Look-ups as code: a roll or a strength finds its row or column in an array, or by counting thresholds. */
import { positionOn, type Axis } from '../../grids/axis.ts';
import type { Expr, LookupStep, Plan } from '../../rules/plan/plan.ts';
import { toRatio } from '../../probability/exact-number.ts';
import { literal, MAX_IN_A_QUOTIENT, type ExpressionSource } from './expression-source.ts';
import { isWithin, type Ranges } from './ranges.ts';

const MAX_LISTED = 4096;
const MAX_THRESHOLDS = 24;
const MAX_IN_A_THRESHOLD = 100;

/** Gives the name by which the code can reach an array, or anything else that stays outside it. */
export type Share = (item: unknown) => string;

export interface Tools {
  plan: Plan;
  ranges: Ranges;
  source: ExpressionSource;
  share: Share;
}

/** Counts the thresholds passed. Where the labels are printed in rising order, that is the position. */
function countingSource(share: Share, { positions }: Axis, passed: string[]): string {
  const band = `((${['0', ...passed.map((test) => `((${test}) | 0)`)].join(' + ')}) | 0)`;
  return positions.every((position, at) => position === at)
    ? band
    : `${share(Int32Array.from(positions))}[${band}]`;
}

function positionSource(
  { ranges, source, share }: Tools,
  axis: Axis,
  key: Expr,
  value: string,
): string {
  if (key.op === 'const') return literal(positionOn(axis, key.value));
  const { starts } = axis;
  const range = ranges.of(key);
  if (isWithin(range)) {
    const within = (end: number): number => Math.max(range[0], Math.min(range[1], end));
    const isNarrow = range[1] - range[0] < MAX_LISTED;
    const [low, high] = isNarrow
      ? range
      : [
          within(Math.floor(starts[1] ?? 0) - 1),
          within(Math.ceil(starts.length > 1 ? starts.at(-1)! : 0)),
        ];
    if (high - low < MAX_LISTED) {
      const listed = Int32Array.from({ length: high - low + 1 }, (_, at) =>
        positionOn(axis, low + at),
      );
      const held = isNarrow
        ? value
        : source.extreme('max', source.extreme('min', value, literal(high)), literal(low));
      return `${share(listed)}[(${held} - ${literal(low)}) | 0]`;
    }
  }
  if (starts.length > MAX_THRESHOLDS)
    return `${share((number: number) => positionOn(axis, number))}(${value})`;
  return countingSource(
    share,
    axis,
    starts.slice(1).map((start) => `${value} >= ${literal(start)}`),
  );
}

/** Odds of two whole numbers are held to each column by multiplying out, which needs no division. */
function oddsSource(
  { ranges, source, share }: Tools,
  { columns, column }: LookupStep,
): string | undefined {
  if (column.op !== 'checked' || column.fn !== 'div' || columns.starts.length > MAX_THRESHOLDS)
    return undefined;
  const ratios = columns.starts.slice(1).map(toRatio);
  const areSmall = [column.a, column.b].every((side) =>
    isWithin(ranges.of(side), MAX_IN_A_QUOTIENT),
  );
  if (!areSmall || !ratios.flat().every((term) => Math.abs(term) <= MAX_IN_A_THRESHOLD))
    return undefined;
  const [attack, defence] = [source.temporary(), source.temporary()];
  const passed = ratios.map(
    ([top, bottom]) =>
      `Math.imul(${attack}, ${literal(bottom)}) >= Math.imul(${defence}, ${literal(top)})`,
  );
  return `(${attack} = ${source.value(column.a)}, (${defence} = ${source.value(column.b)}) > 0
    ? ${countingSource(share, columns, passed)}
    : ${share((odds: number) => positionOn(columns, odds))}(${source.value(column)}) | 0)`;
}

/** Whether every key has a row or column. The gap between "2-3" and "4-5" holds no whole number. */
function isCovered(ranges: Ranges, { starts, positions }: Axis, key: Expr): boolean {
  const range = ranges.of(key);
  return positions.every((position, band) => {
    if (position >= 0 || !range) return position >= 0;
    const first = Math.max(range[0], band === 0 ? -Infinity : Math.ceil(starts[band]!));
    return first > range[1] || first >= (starts[band + 1] ?? Infinity);
  });
}

/** An expression. `slowly` is the name of a function that does the same, and tells of any fault. */
export function lookupSource(tools: Tools, step: LookupStep, slowly: string): string {
  const { plan, ranges, source, share } = tools;
  const { rows, cells: printed } = plan.tables[step.table]!;
  const width = step.columns.labels.length;
  const [row, column, shift, down, across] = Array.from({ length: 5 }, () =>
    source.temporary(),
  ) as [string, string, string, string, string];
  const keys = `${row} = ${source.value(step.row)}, ${column} = ${source.value(step.column)}, ${shift} = ${source.value(step.shift)}`;
  const slow = `${slowly}(${row}, ${column}, ${shift})`;
  if (!source.isSmall(step.shift)) return `(${keys}, ${slow})`;

  const isShifted = step.shift.op !== 'const' || step.shift.value !== 0;
  const shifted = isShifted
    ? source.extreme(
        'max',
        source.extreme('min', `((${across} + ${shift}) | 0)`, literal(width - 1)),
        '0',
      )
    : across;
  const isSound =
    isCovered(ranges, rows, step.row) &&
    isCovered(ranges, step.columns, step.column) &&
    printed.every(Number.isFinite);
  // Rolls with a narrow range get rows of their own, which saves finding the row.
  const [low = 0, high = Infinity] = ranges.of(step.row) ?? [];
  const isByRoll = isSound && (high - low) * width < MAX_LISTED;
  const cells = isByRoll
    ? Array.from({ length: high - low + 1 }, (_, at) => positionOn(rows, low + at) * width).flatMap(
        (start) => printed.slice(start, start + width),
      )
    : printed;
  const values = share(
    cells.every((cell) => (cell | 0) === cell) ? Int32Array.from(cells) : Float64Array.from(cells),
  );
  const cell = `${values}[(Math.imul(${down}, ${width}) + ${shifted}) | 0]`;
  const odds = isSound ? oddsSource(tools, step) : undefined;
  const found = [
    odds
      ? `${row} = ${source.value(step.row)}, ${across} = ${odds}, ${shift} = ${source.value(step.shift)}`
      : `${keys}, ${across} = ${positionSource(tools, step.columns, step.column, column)}`,
    `${down} = ${isByRoll ? `(${row} - ${literal(low)}) | 0` : positionSource(tools, rows, step.row, row)}`,
  ].join(', ');
  if (isSound) return `(${found}, ${cell})`;
  const held = source.temporary();
  return `(${found}, (${down} | ${across}) >= 0 && Number.isFinite(${held} = ${cell}) ? ${held} : ${slow})`;
}
