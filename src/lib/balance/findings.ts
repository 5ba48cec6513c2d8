/** What can be wrong with one table, in words. */
import { withMinus } from '../wording/format.ts';
import { describeChanges } from '../wording/situation-words.ts';
import { isBetweenRanges, OVERLAP } from '../grids/axis.ts';
import { writeNumber } from '../probability/exact-number.ts';
import { joinFirst, joinWords, quote } from '../problems/phrases.ts';
import { decode, GAP_CELL, labelsAt, OVERLAP_CELL, type PlanTable } from '../rules/plan/plan.ts';
import type { Input, Situation } from '../rules/rule-file.ts';
import { writeValue } from '../rules/situation.ts';
import { cellFaults, cellsOfColumn } from './cell-faults.ts';
import type { Reach, TableReach } from './reach.ts';
import {
  columnsByStrength,
  describeOrder,
  reversalsDown,
  type ResultOrder,
} from './result-order.ts';
import type { RowLabels } from './roll-faults.ts';

const MAX_NAMED = 16;

export interface Finding {
  kind:
    | 'gap'
    | 'overlap'
    | 'unreachable'
    | 'non-monotonic'
    | 'duplicate-column'
    | 'off-table'
    | 'uneven-column';
  severity: 'error' | 'warning' | 'note';
  message: string;
  /** A table's name, and positions in it, row by row. */
  at: { table: string; cells: number[] }[];
  rolls?: number[];
  /** One in which it happens. */
  situation?: Situation;
}

function listed(noun: string, items: string[]): string {
  return `${noun}${items.length === 1 ? '' : 's'} ${joinFirst(items, MAX_NAMED)}`;
}

function inRows({ ref, columns }: PlanTable, rows: number[]): Finding['at'] {
  const width = columns.labels.length;
  return [
    {
      table: ref.table,
      cells: rows.flatMap((row) => columns.labels.map((_, column) => row * width + column)),
    },
  ];
}

function inColumns(table: PlanTable, columns: number[]): Finding['at'] {
  return [
    { table: table.ref.table, cells: columns.flatMap((column) => cellsOfColumn(table, column)) },
  ];
}

export function rowFindings(
  table: PlanTable,
  words: string[],
  labels: RowLabels,
  { rolls: reached }: TableReach,
  coverage: Reach['coverage'],
): Finding[] {
  const { ofWords } = table.rows;
  const named = (rolls: number[]): string =>
    ofWords
      ? listed(
          'result',
          rolls.map((word) => quote(words[word]!)),
        )
      : listed('roll', rolls.map(writeNumber));
  const rowNames = (rows: number[]): string =>
    listed(
      'row',
      rows.map((row) => table.rows.labels[row]!),
    );
  const isRead = reached.size > 0;
  const [gaps, overlaps, impossible] = [
    labels.gaps(reached, isRead && coverage !== 'sample'),
    labels.overlaps(),
    labels.impossible(reached),
  ];
  const unreached =
    isRead && coverage !== 'sample' ? labels.unreached(reached) : { rolls: [], rows: [] };
  const findings: Finding[] = [];
  const add = (kind: Finding['kind'], { rolls, rows }: typeof gaps, message: string): void => {
    if (rolls.length + rows.length === 0) return;
    const severity = kind === 'unreachable' ? 'warning' : 'error';
    findings.push({
      kind,
      severity,
      message,
      at: inRows(table, rows),
      rolls: ofWords ? [] : rolls,
    });
  };
  add('gap', gaps, `No row covers ${named(gaps.rolls)}. Add a row, or widen a range.`);
  add(
    'overlap',
    overlaps,
    `${ofWords ? 'A label' : `More than one row covers ${named(overlaps.rolls)}: it`} is in ${rowNames(overlaps.rows)}. Narrow or remove one.`,
  );
  add(
    'unreachable',
    impossible,
    `There is no ${joinWords(impossible.rolls.map(String), 'or')} on d66, where each digit runs from 1 to 6. See ${rowNames(impossible.rows)}.`,
  );
  const what =
    ofWords || unreached.rolls.length === 0 ? rowNames(unreached.rows) : named(unreached.rolls);
  const count = Math.max(unreached.rolls.length, unreached.rows.length);
  add(
    'unreachable',
    unreached,
    `${coverage === 'complete' ? 'The dice can never give' : 'In no situation that was tried do the dice give'} ${count > 3 ? `these ${count} ${what.replace(' ', ': ')}` : what}.`,
  );
  return findings;
}

export function offTableFindings(
  table: PlanTable,
  { offEnds }: TableReach,
  inputs: Map<string, Input>,
  here: Situation,
): Finding[] {
  const { positions, labels } = table.rows;
  return [...offEnds].map(([end, { roll, situation }]) => {
    const row = Math.max(0, end === 'below' ? positions[0]! : positions.at(-1)!);
    const changes = describeChanges({ inputs }, situation, here);
    return {
      kind: 'off-table',
      severity: changes ? 'note' : 'warning',
      message: `A roll can come to ${withMinus(writeNumber(roll))}, which is ${end} the table and reads row ${labels[row]}${changes ? ` (${changes})` : ', in the situation at hand'}.`,
      at: inRows(table, [row]),
      situation,
    };
  });
}

/** Of a table whose cells were printed as ranges of rolls. */
export function rangeFindings(table: PlanTable): Finding[] {
  return (
    [
      ['gap', GAP_CELL, 'no result'],
      ['overlap', OVERLAP_CELL, 'more than one result'],
    ] as const
  ).flatMap(([kind, mark, covering]) =>
    table.columns.labels.flatMap((label, column): Finding[] => {
      const cells = cellsOfColumn(table, column).filter((cell) => table.cells[cell] === mark);
      if (cells.length === 0) return [];
      const rolls = cells.map((cell) => labelsAt(table, cell).row);
      const message = `In column ${label}, ${covering} covers ${listed('roll', rolls)}.`;
      return [{ kind, severity: 'error', message, at: [{ table: table.ref.table, cells }] }];
    }),
  );
}

export function columnFindings(table: PlanTable): Finding[] {
  const { columns } = table;
  const order = columnsByStrength(table);
  const gaps = order.slice(1).flatMap((column, at): Finding[] => {
    const [lower, start] = [order[at]!, columns.starts[columns.positions.indexOf(column)]!];
    if (!isBetweenRanges(columns, Math.ceil(start) - 1)) return [];
    const message = `No column covers the strengths between ${columns.labels[lower]} and ${columns.labels[column]}, so they use the lower.`;
    return [
      { kind: 'off-table', severity: 'warning', message, at: inColumns(table, [lower, column]) },
    ];
  });
  const lost = [...columns.labels.keys()].filter((column) => !columns.positions.includes(column));
  if (!columns.positions.includes(OVERLAP)) return gaps;
  const message = `The ${listed(
    'column',
    lost.map((column) => columns.labels[column]!),
  )} start at the same value. Relabel or remove one.`;
  return [{ kind: 'overlap', severity: 'error', message, at: inColumns(table, lost) }, ...gaps];
}

export function cellFindings(table: PlanTable, words: string[], order?: ResultOrder): Finding[] {
  const { labels } = table.columns;
  const result = (value: number): string => writeValue(decode(words, table.type, value));
  const basis = order?.basis === 'inferred' ? ` ${describeOrder(table, words, order)}` : '';
  const byColumns = new Map<string, ReturnType<typeof cellFaults>>();
  for (const fault of cellFaults(table, order)) {
    const key = `${fault.kind} ${fault.columns}`;
    if (!byColumns.has(key)) byColumns.set(key, []);
    byColumns.get(key)!.push(fault);
  }
  return [...byColumns.values()].map((faults) => {
    const { kind, columns } = faults[0]!;
    const [first, second] = columns.map((column) => labels[column]);
    const rows = (): string[] =>
      faults.map(
        ({ cells: [weak = 0, strong = 0] }) =>
          `${labelsAt(table, weak).row} (${result(table.cells[weak]!)}, then ${result(table.cells[strong]!)})`,
      );
    return {
      kind,
      severity: 'warning',
      message:
        kind === 'duplicate-column'
          ? `Columns ${first} and ${second} are the same in every row.`
          : `From column ${first} to the stronger ${second}, the result gets worse in ${listed('row', rows())}.${basis}`,
      at: [{ table: table.ref.table, cells: faults.flatMap(({ cells }) => cells) }],
    };
  });
}

/** Only a note, since many a table has a surprise on one roll by design. */
export function unevenFindings(table: PlanTable, words: string[], order?: ResultOrder): Finding[] {
  // A cell that is wrong across its row too has a warning already.
  const warned = new Set(
    cellFaults(table, order).flatMap(({ kind, cells }) => (kind === 'non-monotonic' ? cells : [])),
  );
  const pairs = (reversalsDown(table, order) ?? []).filter(
    (pair) => !pair.some((cell) => warned.has(cell)),
  );
  if (pairs.length === 0) return [];
  const describe = (cell: number): string =>
    `${writeValue(decode(words, table.type, table.cells[cell]!))} on ${labelsAt(table, cell).row}`;
  const places = pairs.map(
    ([above, below]) =>
      `${labelsAt(table, above).column} (${describe(above)}, then ${describe(below)})`,
  );
  const message = `Down the rows the results run one way, except in ${listed('column', places)}.`;
  return [
    {
      kind: 'uneven-column',
      severity: 'note',
      message,
      at: [{ table: table.ref.table, cells: pairs.flat() }],
    },
  ];
}
