/** A row or a column that only other variants have is no mistake: this variant does not allow it. */
import { inQuotes } from '../../problems/phrases.ts';
import { compared } from '../plan/logic.ts';
import { constant, slotValue, type Expr, type Step } from '../plan/plan.ts';
import { gridIn, type PresentTable, type RuleFile } from '../rule-file.ts';
import type { Scope } from './scope.ts';

/** A refusal in the middle of a formula. Where the formula must go on, `slot` takes `standIn`. */
export interface Refusal {
  slot: number;
  standIn: Expr;
}

type Line = 'row' | 'column';

const labelsByFile = new WeakMap<RuleFile, Map<string, Set<string>>>();

function labelsInAnyVariant(file: RuleFile, table: string, line: Line): Set<string> {
  const known = labelsByFile.get(file) ?? labelsByFile.set(file, new Map()).get(file)!;
  const key = `${line} ${table}`;
  if (!known.has(key)) {
    const owners = [file.pieces, ...file.variants.values()];
    const grids = new Set(owners.map(({ tables }) => gridIn(tables.get(table))));
    known.set(key, new Set([...grids].flatMap((grid) => grid?.[`${line}s`] ?? [])));
  }
  return known.get(key)!;
}

/** Ends the trial where `key` is such a label, and gives the key to go on with. `standIn` is a label that it has. */
export function refuseLacking(
  scope: Scope,
  table: PresentTable,
  line: Line,
  key: Expr,
  standIn: string,
): Expr {
  const { out, depth } = scope;
  const own = new Set(table.content.grid[`${line}s`]);
  const all = labelsInAnyVariant(scope.file, table.name, line);
  out.allowance.spend('cells', all.size, table.place);
  const lacking = [...all].filter(
    (label) => !own.has(label) && (key.op !== 'const' || key.value === out.word(label)),
  );
  if (lacking.length === 0) return key;
  out.allowance.spend('terms', lacking.length, table.place);
  const { refuse, refusalSlot } = scope.endings!;
  const [a, slot] = [out.hold(key), out.slot()];
  out.set(slot, a);
  for (const label of lacking) {
    const reason = out.label();
    const pieces = [
      `In this variant, the table ${inQuotes(table.title)} has no ${line} ${inQuotes(label)}.`,
    ];
    const steps: Step[] = [
      {
        kind: 'note',
        note: { kind: 'refusal', reason, pieces, names: [], types: [], depth },
        values: [],
      },
      { kind: 'set', slot: refusalSlot, value: constant(reason) },
      { kind: 'exit', label: refuse.label },
    ];
    const test = compared('eq', a, constant(out.word(label)));
    scope.refusals.set(steps, { slot, standIn: constant(out.word(standIn)) });
    out.emit({ kind: 'if', test, yes: steps, no: [] });
  }
  return slotValue(slot);
}
