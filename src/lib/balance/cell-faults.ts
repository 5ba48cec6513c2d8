/** The faults that a change to one cell can make or mend. */
import type { PlanTable } from '../rules/plan/plan.ts';
import { columnsByStrength, type ResultOrder } from './result-order.ts';

export interface CellFault {
  kind: 'non-monotonic' | 'duplicate-column';
  /** The weaker or earlier one first. */
  columns: [number, number];
  cells: number[];
  /** The same for the same fault in an edited table. */
  key: string;
}

function worsening(table: PlanTable, { step }: ResultOrder): CellFault[] {
  const [order, width] = [columnsByStrength(table), table.columns.labels.length];
  const faults: CellFault[] = [];
  for (let at = 1; at < order.length; at++) {
    for (let start = 0; start < table.cells.length; start += width) {
      const strong = start + order[at]!;
      const stepFrom = (place: number): number =>
        step(table.cells[start + order[place]!]!, table.cells[strong]!);
      // A result that is neither better nor worse is passed over, for the next weaker column's.
      let earlier = at - 1;
      while (earlier > 0 && Number.isNaN(stepFrom(earlier))) earlier--;
      if (!(stepFrom(earlier) < 0)) continue;
      const weak = start + order[earlier]!;
      faults.push({
        kind: 'non-monotonic',
        columns: [order[earlier]!, order[at]!],
        cells: [weak, strong],
        key: `${weak}>${strong}`,
      });
    }
  }
  return faults;
}

export function cellsOfColumn({ rows, columns }: PlanTable, column: number): number[] {
  return rows.labels.map((_, row) => row * columns.labels.length + column);
}

function duplicates(table: PlanTable): CellFault[] {
  const lastWith = new Map<string, number>();
  return table.columns.labels.flatMap((_, column): CellFault[] => {
    const cells = cellsOfColumn(table, column);
    const content = cells.map((cell) => table.cells[cell]).join();
    const twin = lastWith.get(content);
    lastWith.set(content, column);
    if (twin === undefined) return [];
    return [
      {
        kind: 'duplicate-column',
        columns: [twin, column],
        cells: [...cellsOfColumn(table, twin), ...cells],
        key: `${twin}=${column}`,
      },
    ];
  });
}

export function cellFaults(table: PlanTable, order?: ResultOrder): CellFault[] {
  return [...(order ? worsening(table, order) : []), ...duplicates(table)];
}
