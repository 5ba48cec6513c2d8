/** Which of a table's results are better, where that can be told. */
import type { PlanTable } from '../rules/plan/plan.ts';

/** A table whose rolls run through its results this steadily shows their order by itself. */
const STEADY_SHARE = 0.8;
const FEWEST_CHANGES = 4;

export interface OrderHints {
  ordered?: boolean;
  /** The rule file's results, as it lists them. */
  results: string[];
}

export interface ResultOrder {
  /** By a cell's value. More strength should never lower it. */
  ranks: Map<number, number>;
  isInferred: boolean;
}

type Pair = [number, number];

function valuesIn({ cells }: PlanTable): number[] {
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

const ranked = (values: number[]): Map<number, number> =>
  new Map(values.map((value, rank) => [value, rank]));

function risingShare(pairs: Pair[], ranks: Map<number, number>): number {
  return pairs.filter(([a, b]) => ranks.get(a)! < ranks.get(b)!).length / pairs.length;
}

/** Again and again, the result that least often comes below one of those left. */
function orderDownTheRows(table: PlanTable, down: Pair[]): number[] {
  const below = new Map(valuesIn(table).map((value) => [value, new Map<number, number>()]));
  for (const [a, b] of down) below.get(b)!.set(a, (below.get(b)!.get(a) ?? 0) + 1);
  const order: number[] = [];
  while (below.size > 0) {
    const weight = (value: number): number =>
      [...below.get(value)!].reduce(
        (sum, [above, count]) =>
          sum + (below.has(above) ? Math.max(0, count - (below.get(above)!.get(value) ?? 0)) : 0),
        0,
      );
    const next = [...below.keys()].reduce((best, value) =>
      weight(value) < weight(best) ? value : best,
    );
    order.push(next);
    below.delete(next);
  }
  return order;
}

/** The table's values from lowest to highest, or as the rule file lists them from last to first. */
export function listedOrder(table: PlanTable, words: string[], { results }: OrderHints): number[] {
  const place = (value: number): number =>
    table.type === 'number' ? value : -(results.indexOf(words[value]!) + 1 || results.length + 1);
  return valuesIn(table).sort((a, b) => place(a) - place(b));
}

const MOST_RESULTS_TO_ORDER = 100;

export function orderOf(
  table: PlanTable,
  words: string[],
  hints: OrderHints,
): ResultOrder | undefined {
  if (hints.ordered === false) return undefined;
  const listed = listedOrder(table, words, hints);
  if (hints.ordered && table.type !== 'number') return { ranks: ranked(listed), isInferred: false };

  const [down, across] = [changesDown(table), changesAcross(table)];
  const isInferred = table.type !== 'number';
  if (isInferred && (down.length < FEWEST_CHANGES || listed.length > MOST_RESULTS_TO_ORDER))
    return undefined;
  const order = isInferred ? orderDownTheRows(table, down) : listed;
  if (isInferred && risingShare(down, ranked(order)) < STEADY_SHARE) return undefined;
  // Numbers may be losses to either side, so most of the table says which way is better.
  const rising = risingShare(across, ranked(order));
  if (isInferred && Math.abs(rising - 0.5) < 1 / 6) return undefined;
  return { ranks: ranked(rising < 0.5 ? order.toReversed() : order), isInferred };
}

/** Where nearly all of a table goes one way down its columns: the pairs of cells that go the other. */
export function reversalsDown(table: PlanTable, order?: ResultOrder): Pair[] {
  const down = changesDown(table);
  if (!order || table.rows.ofWords || down.length < FEWEST_CHANGES) return [];
  const rising = risingShare(down, order.ranks);
  if (Math.max(rising, 1 - rising) < STEADY_SHARE) return [];
  const width = table.columns.labels.length;
  return table.cells.slice(width).flatMap((value, above): Pair[] => {
    const step = order.ranks.get(value)! - order.ranks.get(table.cells[above]!)!;
    return step * (rising - 0.5) < 0 ? [[above, above + width]] : [];
  });
}
