/** Holds a logged modifier, or a modified roll, against what the rules add to the first roll. */
import { positionOn } from '../grids/axis.ts';
import type { Value } from '../rules/rule-file.ts';
import type { Roll } from './roll-tree.ts';
import type { LoggedCombat } from './logged-combats.ts';

export interface FirstRoll {
  /** By natural roll: the number that is looked up on the table. */
  modified: Map<Value, number>;
  /** Whether two modified rolls are both at the same end of the table, or past it. */
  shareAnEnd(a: number, b: number): boolean;
}

/** Undefined where the first roll is not looked up on a table. */
export function firstRollOf({ plan, tree }: LoggedCombat): FirstRoll | undefined {
  const { branches = [], rolls } = tree.after(tree.root) ?? {};
  const lookups = branches.flatMap((branch) => {
    const lookup = (branch.stop && tree.after(branch))?.branches[0]!.lookups.find(
      ({ step }) => step.row.op !== 'const' && !plan.tables[step.table]!.rows.ofWords,
    );
    return lookup ? [[branch.stop!.value, lookup] as const] : [];
  });
  if (lookups.length === 0 || rolls!.size !== 1) return undefined;
  const { rows } = plan.tables[lookups[0]![1].step.table]!;
  const ends = [0, rows.labels.length - 1];
  return {
    modified: new Map(lookups.map(([value, { row }]) => [value, row])),
    shareAnEnd: (a, b) =>
      positionOn(rows, a) === positionOn(rows, b) && ends.includes(positionOn(rows, a)),
  };
}

/** On d66 a modifier counts along the 36 codes. */
export function stepsBetween({ dice }: Roll, from: number, to: number): number {
  const place = (roll: number): number =>
    dice === 'd66' ? 6 * Math.floor(roll / 10) + (roll % 10) : roll;
  return place(to) - place(from);
}

export function withModifier({ dice }: Roll, natural: number, modifier: number): number {
  if (dice !== 'd66') return natural + modifier;
  const steps = 6 * Math.floor(natural / 10) + (natural % 10) - 7 + modifier;
  const place = Math.min(35, Math.max(0, steps));
  return 10 * Math.floor(place / 6) + (place % 6) + 11;
}

/** The natural rolls that come nearest to a modified one. */
export function naturalRolls({ modified }: FirstRoll, logged: number): number[] {
  const gaps = [...modified].map(([natural, row]) => [natural, Math.abs(row - logged)] as const);
  const least = gaps.reduce((sofar, [, gap]) => Math.min(sofar, gap), Infinity);
  return gaps.flatMap(([natural, gap]) => (gap === least ? (natural as number) : []));
}
