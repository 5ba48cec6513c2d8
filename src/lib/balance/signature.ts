/** Text that is the same for two programs only if they do the same with every dice roll. */
import { positionOn, shiftedPosition } from '../grids/axis.ts';
import type { Program } from '../rules/plan/bind.ts';
import { isCertainFault } from '../rules/plan/fold.ts';
import {
  outputSlots,
  type Expr,
  type LookupStep,
  type PlanTable,
  type Step,
} from '../rules/plan/plan.ts';
import { operands, ownSlotsOf, slotsSetBy } from '../rules/plan/traverse.ts';

export interface Signature {
  text: string;
  /** The inputs that the program still reads, in order of first use. */
  inputs: string[];
}

/** Gives each distinct thing a number, in order of first appearance. */
function numbering<Key>(): (key: Key) => number {
  const numbers = new Map<Key, number>();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}

export class Signer {
  readonly #numberOf = numbering<string>();
  readonly #known = new WeakMap<object, Map<number, number>>();

  sign(program: Program): Signature {
    const names = new Map([...program.inputSlots].map(([name, slot]) => [slot, name]));
    const inputs = new Set<string>();
    const [slotNumber, labelNumber] = [numbering<number>(), numbering<number>()];

    const slot = (index: number): string => {
      const name = names.get(index);
      if (name === undefined) return `v${slotNumber(index)}`;
      inputs.add(name);
      return `$${name}`;
    };
    const expr = (term: Expr): string => {
      if (term.op === 'const') return String(term.value);
      if (term.op === 'slot') return slot(term.slot);
      if (isCertainFault(term)) return 'fault';
      if (term.op === 'item')
        return `I${this.#number(term.values, 0, () => term.values)}[${expr(term.a)}]`;
      return `${'fn' in term ? term.fn : term.op}(${operands(term).map(expr).join()})`;
    };
    /** Any other step is all of its data, but for where it stands and the numbers of its slots. */
    const anyPart = (key: string, part: unknown): unknown =>
      ['site', 'slot', 'face'].includes(key)
        ? undefined
        : (part as Expr)?.op
          ? expr(part as Expr)
          : part;
    const all = (steps: Step[]): string => `{${steps.map(one).join(';')}}`;
    const one = (step: Step): string => {
      switch (step.kind) {
        case 'lookup':
          return `${this.#columns(program.tables[step.table]!, step, expr)}[${expr(step.row)}]>${slot(step.slot)}`;
        case 'if':
          return `?${expr(step.test)}${all(step.yes)}${all(step.no)}`;
        case 'exit':
          return `^${labelNumber(step.label)}`;
        case 'note':
          return '';
        case 'block':
        case 'loop':
          return `${step.kind}${labelNumber(step.label)}${all(step.body)}`;
        case 'set':
          return `${expr(step.value)}>${slot(step.slot)}`;
        case 'die':
          return `die${expr(step.sides)}>${slot(step.slot)}`;
        default:
          return `${JSON.stringify(step, anyPart)}${ownSlotsOf(step).map(slot)}>${slotsSetBy(step).map(slot)}`;
      }
    };
    const text = all(program.steps) + outputSlots(program).map(slot).join();
    return { text, inputs: [...inputs] };
  }

  /** Strengths that pick the same column look the same, and so do tables that differ elsewhere. */
  #columns(
    table: PlanTable,
    { columns, column, shift }: LookupStep,
    expr: (term: Expr) => string,
  ): string {
    const width = columns.labels.length;
    const position = column.op === 'const' ? positionOn(columns, column.value) : undefined;
    const cells = (only: number): number =>
      this.#number(table, only, () => [
        table.ref.rules,
        table.ref.table,
        table.rows.starts,
        table.rows.positions,
        only < 0 ? table.cells : table.cells.filter((_, cell) => cell % width === only),
      ]);
    if (position !== undefined && position >= 0 && shift.op === 'const')
      return `C${cells(shiftedPosition(position, shift.value, width))}`;
    const across =
      position ??
      `A${this.#number(columns, 0, () => [columns.starts, columns.positions])}:${expr(column)}`;
    return `T${cells(-1)}/${width}(${across},${expr(shift)})`;
  }

  #number(owner: object, key: number, parts: () => unknown[]): number {
    const known = this.#known.get(owner) ?? new Map<number, number>();
    this.#known.set(owner, known);
    if (!known.has(key)) known.set(key, this.#numberOf(parts().join('|')));
    return known.get(key)!;
  }
}
