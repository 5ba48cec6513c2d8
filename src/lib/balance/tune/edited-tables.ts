/** A program whose cells can be changed and put back, and the faults that the changes add. */
import { Meter, type Steps } from '../../figures/job.ts';
import type { Program } from '../../rules/plan/bind.ts';
import { decode, labelsAt, type PlanTable } from '../../rules/plan/plan.ts';
import { writeValue } from '../../rules/situation.ts';
import { cellFaults } from '../cell-faults.ts';
import { checkSteps, type CheckRequest } from '../check.ts';
import {
  changesDown,
  columnsReversed,
  listedOrder,
  orderOf,
  type ResultOrder,
} from '../result-order.ts';
import type { CellEdit, TuneRequest } from './request.ts';

const RECHECK_BUDGET = 2_000_000;

/** One cell of one table. */
export type CellId = number;

interface EditableTable {
  home: CheckRequest;
  order?: ResultOrder;
  /** The results that a cell may be given, in order. */
  ladder: number[];
  oldFaults: Set<string>;
  oldRowFaults?: Set<string>;
}

export class EditedTables {
  readonly program: Program;
  /** The new value of each changed cell. */
  readonly edits = new Map<CellId, number>();
  readonly #original: Program;
  readonly #tables = new Map<number, EditableTable>();
  readonly #meter: () => Meter;

  constructor({ compiledVariant: { program }, tables, aims }: TuneRequest, meter: () => Meter) {
    this.#original = program;
    this.#meter = meter;
    this.program = {
      ...program,
      tables: program.tables.map((table) => ({ ...table, cells: [...table.cells] })),
    };
    for (const [index, home] of tables) {
      const table = program.tables[index]!;
      // A result that a target asks for may be one that the table does not have yet.
      const asked = aims.flatMap(({ target: { value } }) =>
        table.type === 'word' &&
        home.hints.results.includes(value as string) &&
        program.words.includes(value as string)
          ? [program.words.indexOf(value as string)]
          : [],
      );
      const widened = { ...table, cells: [...table.cells, ...asked] };
      const order = orderOf(home.hints.ordered ? widened : table, program.words, home.hints);
      this.#tables.set(index, {
        home,
        order,
        ladder: [
          ...new Set([
            ...(order?.ladder ?? []),
            ...listedOrder(widened, program.words, home.hints),
          ]),
        ],
        oldFaults: new Set(cellFaults(table, order).map(({ key }) => key)),
      });
    }
  }

  cellIdOf(table: number, cell: number): CellId {
    return cell * this.program.tables.length + table;
  }

  isEditable(table: number, cell: number): boolean {
    return this.#tables.has(table) && Number.isFinite(this.#original.tables[table]!.cells[cell]);
  }

  /** All that can be edited. */
  get cellIds(): CellId[] {
    return this.#original.tables.flatMap(({ cells }, table) =>
      cells.flatMap((_, cell) => (this.isEditable(table, cell) ? this.cellIdOf(table, cell) : [])),
    );
  }

  /** The results that a cell could have instead, the nearest first. */
  choices(cellId: CellId): number[] {
    const { ladder } = this.#tables.get(this.#locate(cellId)[0])!;
    return ladder
      .filter((value) => value !== this.#was(cellId))
      .sort((a, b) => this.stepsTo(cellId, a) - this.stepsTo(cellId, b));
  }

  stepsTo(cellId: CellId, value: number): number {
    const { ladder } = this.#tables.get(this.#locate(cellId)[0])!;
    return Math.abs(ladder.indexOf(value) - ladder.indexOf(this.#was(cellId)));
  }

  get steps(): number {
    return [...this.edits].reduce((sum, [cellId, value]) => sum + this.stepsTo(cellId, value), 0);
  }

  /** How often the results change down the columns that were edited. Fewer reads better. */
  get raggedness(): number {
    return this.#edited().reduce(
      (sum, index) =>
        sum +
        changesDown(this.program.tables[index]!).length -
        changesDown(this.#original.tables[index]!).length,
      0,
    );
  }

  /** The labels of the columns in which the edits make the results double back. */
  get unevenColumns(): string[] {
    return this.#edited().flatMap((index) => {
      const { order } = this.#tables.get(index)!;
      const table = this.program.tables[index]!;
      return columnsReversed(this.#original.tables[index]!, table, order).map(
        (column) => table.columns.labels[column]!,
      );
    });
  }

  /** Without a value, the cell is put back. */
  set(cellId: CellId, value?: number): void {
    const [table, cell] = this.#locate(cellId);
    this.program.tables[table]!.cells[cell] = value ?? this.#was(cellId);
    if (value === undefined) this.edits.delete(cellId);
    else this.edits.set(cellId, value);
  }

  reset(): void {
    for (const cellId of [...this.edits.keys()]) this.set(cellId);
  }

  /** For each new fault, the cells of which one must change to mend it. */
  newFaults(): CellId[][] {
    return this.#edited().flatMap((index) => {
      const { order, oldFaults } = this.#tables.get(index)!;
      const table = this.program.tables[index]!;
      this.#meter().spend(4 * table.cells.length);
      return cellFaults(table, order)
        .filter(({ key }) => !oldFaults.has(key))
        .map(({ cells }) =>
          cells
            .filter((cell) => this.isEditable(index, cell))
            .map((cell) => this.cellIdOf(index, cell)),
        );
    });
  }

  /** Edits can also change the order that a table shows, or the rolls that another table gets. */
  *passesCheck(): Steps<boolean> {
    for (const index of this.#edited()) {
      const editable = this.#tables.get(index)!;
      const [table, { words }] = [this.program.tables[index]!, this.program];
      const faults = cellFaults(table, orderOf(table, words, editable.home.hints));
      if (faults.some(({ key }) => !editable.oldFaults.has(key))) return false;
      if (editable.home.own.length < 2) continue;
      editable.oldRowFaults ??= yield* this.#rowFaults(editable.home, this.#original);
      for (const fault of yield* this.#rowFaults(editable.home, this.program))
        if (!editable.oldRowFaults.has(fault)) return false;
    }
    return true;
  }

  describeEdits(): CellEdit[] {
    return [...this.edits]
      .map(([cellId, value]) => [...this.#locate(cellId), this.#was(cellId), value] as const)
      .sort(([tableA, cellA], [tableB, cellB]) => tableA - tableB || cellA - cellB)
      .map(([index, cell, was, value]) => {
        const table = this.program.tables[index]!;
        const { ref, title, type } = table;
        const [from, to] = [was, value].map((code) =>
          writeValue(decode(this.program.words, type, code)),
        ) as [string, string];
        return {
          ref,
          title,
          cell,
          ...labelsAt(table, cell),
          from,
          to,
        };
      });
  }

  *#rowFaults(home: CheckRequest, source: Program): Steps<Set<string>> {
    const codeAtHome = ({ type }: PlanTable, value: number): number =>
      type === 'word' && Number.isFinite(value)
        ? home.program.words.indexOf(source.words[value]!)
        : value;
    const tables = home.program.tables.map((table) => {
      const twin = source.tables.find(
        ({ ref }) => JSON.stringify(ref) === JSON.stringify(table.ref),
      );
      return twin
        ? { ...table, cells: twin.cells.map((value) => codeAtHome(table, value)) }
        : table;
    });
    const meter = new Meter(RECHECK_BUDGET);
    const { findings } = yield* checkSteps(
      { ...home, program: { ...home.program, tables } },
      meter,
    );
    this.#meter().spend(meter.spent);
    return new Set(
      findings
        .filter(({ kind }) => kind === 'unreachable' || kind === 'gap' || kind === 'off-table')
        .flatMap(({ kind, at }) =>
          at.flatMap(({ table, cells }) => cells.map((cell) => `${kind} ${table} ${cell}`)),
        ),
    );
  }

  #edited(): number[] {
    return [...new Set([...this.edits.keys()].map((cellId) => this.#locate(cellId)[0]))];
  }

  #locate(cellId: CellId): [table: number, cell: number] {
    const count = this.program.tables.length;
    return [cellId % count, Math.floor(cellId / count)];
  }

  #was(cellId: CellId): number {
    const [table, cell] = this.#locate(cellId);
    return this.#original.tables[table]!.cells[cell]!;
  }
}
