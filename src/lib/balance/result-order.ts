/** Which of a table's results are better, where that can be told. */
import { cellResult, NO_EFFECT } from '../grids/grid.ts';
import { isolated } from '../problems/phrases.ts';
import { decode, type PlanTable } from '../rules/plan/plan.ts';
import { writeValue } from '../rules/situation.ts';

/** A table that runs through its results this steadily shows their order by itself. */
const STEADY_SHARE = 0.8;
const MIN_CHANGES = 4;
const MAX_RESULTS_TO_ORDER = 100;

export interface OrderHints {
  ordered?: boolean;
  /** The rule file's results, as it lists them. */
  results: string[];
}

export interface ResultOrder {
  /** The rule file's list, the size of a number, each side's losses, or the run of the cells. */
  basis: 'listed' | 'size' | 'losses' | 'inferred';
  /** The cells' values, from the weakest column's to the strongest's. */
  ladder: number[];
  /** Above 0 where `to` is better, and below 0 where it is worse. NaN where one side gains and so does the other. */
  step(from: number, to: number): number;
}

type Pair = [number, number];

export function valuesIn({ cells }: PlanTable): number[] {
  return [...new Set(cells)].filter(Number.isFinite);
}

/** The printed positions of the columns, weakest first. Named columns have no such order. */
export function columnsByStrength({ columns }: PlanTable): number[] {
  return columns.ofWords ? [] : [...new Set(columns.positions)].filter((column) => column >= 0);
}

function changes(pairs: Pair[]): Pair[] {
  return pairs.filter(([a, b]) => a !== b && Number.isFinite(a) && Number.isFinite(b));
}

export function changesDown({ cells, columns }: PlanTable): Pair[] {
  const width = columns.labels.length;
  return changes(cells.slice(width).map((value, above) => [cells[above]!, value]));
}

function changesAcross(table: PlanTable): Pair[] {
  const [order, width] = [columnsByStrength(table), table.columns.labels.length];
  return changes(
    table.rows.labels.flatMap((_, row) =>
      order
        .slice(1)
        .map((column, at): Pair => [
          table.cells[row * width + order[at]!]!,
          table.cells[row * width + column]!,
        ]),
    ),
  );
}

function ranked(basis: ResultOrder['basis'], ladder: number[]): ResultOrder {
  const ranks = new Map(ladder.map((value, rank) => [value, rank]));
  return { basis, ladder, step: (from, to) => ranks.get(to)! - ranks.get(from)! };
}

/** Of the changes that go one way or the other. NaN where there are none. */
function risingShare(pairs: Pair[], { step }: ResultOrder): number {
  const steps = pairs.map(([a, b]) => step(a, b)).filter(Boolean);
  return steps.filter((size) => size > 0).length / steps.length;
}

/** Again and again, the result that least often follows one of those left. */
function orderFrom(table: PlanTable, pairs: Pair[]): ResultOrder {
  const follows = new Map(valuesIn(table).map((value) => [value, new Map<number, number>()]));
  for (const [a, b] of pairs) follows.get(b)!.set(a, (follows.get(b)!.get(a) ?? 0) + 1);
  const weight = (value: number): number =>
    [...follows.get(value)!].reduce(
      (sum, [earlier, count]) =>
        sum +
        (follows.has(earlier) ? Math.max(0, count - (follows.get(earlier)!.get(value) ?? 0)) : 0),
      0,
    );
  const ladder: number[] = [];
  while (follows.size > 0) {
    const next = [...follows.keys()].reduce((best, value) =>
      weight(value) < weight(best) ? value : best,
    );
    ladder.push(next);
    follows.delete(next);
  }
  return ranked('inferred', ladder);
}

function steadyOrder(table: PlanTable, pairs: Pair[]): ResultOrder | undefined {
  const order = orderFrom(table, pairs);
  return pairs.length >= MIN_CHANGES && risingShare(pairs, order) >= STEADY_SHARE
    ? order
    : undefined;
}

/** From the columns and the rows together where they agree, and otherwise from the rows alone. */
function inferredOrder(table: PlanTable): ResultOrder | undefined {
  if (valuesIn(table).length > MAX_RESULTS_TO_ORDER) return undefined;
  const [down, across] = [changesDown(table), changesAcross(table)];
  const byRoll = steadyOrder(table, down);
  const rising = byRoll ? risingShare(across, byRoll) : 0.5;
  if (Math.abs(rising - 0.5) < 1 / 6) return steadyOrder(table, across);
  return orderFrom(table, [
    ...across,
    ...down.map(([a, b]): Pair => (rising < 0.5 ? [b, a] : [a, b])),
  ]);
}

/** The two losses in a code such as 1/2 or -/1. */
function lossesIn(code: string): Pair | undefined {
  if (code === NO_EFFECT) return [0, 0];
  const losses = code
    .split('/')
    .map((part) =>
      cellResult(part) === NO_EFFECT ? 0 : /^\d+$/.test(part.trim()) ? Number(part) : NaN,
    );
  return losses.length === 2 && !losses.includes(NaN) ? (losses as Pair) : undefined;
}

/** Where every result is a loss for each side, one is better if it is so for both. */
function lossOrder(table: PlanTable, words: string[]): ResultOrder | undefined {
  const values = valuesIn(table);
  const losses = words.map(lossesIn);
  if (!values.every((value) => losses[value])) return undefined;
  const withOwnLossAt = (own: 0 | 1): ResultOrder => {
    const lost = (value: number): number => losses[value]?.[own] ?? NaN;
    const dealt = (value: number): number => losses[value]?.[1 - own] ?? NaN;
    return {
      basis: 'losses',
      ladder: values.toSorted(
        (a, b) => dealt(a) - lost(a) - (dealt(b) - lost(b)) || dealt(a) - dealt(b),
      ),
      step(from, to) {
        const [saved, gained] = [lost(from) - lost(to), dealt(to) - dealt(from)];
        return saved * gained < 0 ? NaN : saved + gained;
      },
    };
  };
  // Some games print the defender's loss first.
  return withOwnLossAt(risingShare(changesAcross(table), withOwnLossAt(0)) < 0.5 ? 1 : 0);
}

/** The table's values from lowest to highest, or as the rule file lists them from last to first. */
export function listedOrder(table: PlanTable, words: string[], { results }: OrderHints): number[] {
  const place = (value: number): number =>
    table.type === 'number' ? value : -(results.indexOf(words[value]!) + 1 || results.length + 1);
  return valuesIn(table).sort((a, b) => place(a) - place(b));
}

export function orderOf(
  table: PlanTable,
  words: string[],
  hints: OrderHints,
): ResultOrder | undefined {
  if (hints.ordered === false) return undefined;
  const listed = listedOrder(table, words, hints);
  if (table.type === 'number') {
    // Numbers may be losses to either side, so most of the table says which way is better.
    const rising = risingShare(changesAcross(table), ranked('size', listed));
    return ranked('size', rising < 0.5 ? listed.toReversed() : listed);
  }
  if (hints.ordered) return ranked('listed', listed);
  return lossOrder(table, words) ?? inferredOrder(table);
}

/**
 * Where nearly all of a table goes one way down its columns: the pairs of cells that go the other.
 * Undefined where it goes no one way.
 */
export function reversalsDown(table: PlanTable, order?: ResultOrder): Pair[] | undefined {
  const down = changesDown(table);
  if (!order || table.rows.ofWords || down.length < MIN_CHANGES) return undefined;
  const rising = risingShare(down, order);
  if (!(Math.max(rising, 1 - rising) >= STEADY_SHARE)) return undefined;
  const width = table.columns.labels.length;
  return table.cells
    .slice(width)
    .flatMap((value, above): Pair[] =>
      order.step(table.cells[above]!, value) * (rising - 0.5) < 0 ? [[above, above + width]] : [],
    );
}

/**
 * The columns in which `edited` newly goes against the run of `original`: that of the whole table,
 * or of the column itself where the table goes no one way. The edits have no say in which way that is.
 */
export function columnsReversed(
  original: PlanTable,
  edited: PlanTable,
  order?: ResultOrder,
): number[] {
  if (!order || original.rows.ofWords) return [];
  const width = original.columns.labels.length;
  const pairsIn = ({ cells }: PlanTable, column: number): Pair[] =>
    original.rows.labels
      .slice(1)
      .map((_, row) => [cells[row * width + column]!, cells[(row + 1) * width + column]!]);
  const wayOf = (pairs: Pair[]): number => {
    const rising = risingShare(changes(pairs), order);
    return Math.max(rising, 1 - rising) >= STEADY_SHARE ? Math.sign(rising - 0.5) : 0;
  };
  const tableWay = wayOf(changesDown(original));
  return [...original.columns.labels.keys()].filter((column) => {
    const before = pairsIn(original, column);
    const way = tableWay || wayOf(before);
    const isReversed = (pair: Pair): boolean =>
      pair.every(Number.isFinite) && order.step(...pair) * way < 0;
    return pairsIn(edited, column).some(
      (pair, row) => isReversed(pair) && !isReversed(before[row]!),
    );
  });
}

/** For a reader who must be able to tell whether it is the order that the game means. */
export function describeOrder(table: PlanTable, words: string[], order: ResultOrder): string {
  const results = order.ladder.map((value) =>
    isolated(writeValue(decode(words, table.type, value))),
  );
  const bestFirst = results.toReversed().join(', ');
  return {
    listed: `From best to worst, the rules list ${bestFirst}.`,
    inferred: `The order of the results is taken from the table. From best to worst, it is ${bestFirst}.`,
    losses: 'Each side’s losses are compared by themselves.',
    size: `The ${order.ladder[0]! > order.ladder.at(-1)! ? 'lower' : 'higher'} number is taken as better.`,
  }[order.basis];
}
