/** The tables that a variant reads, through its calls too, and the cells that it uses. */
import type { Usage } from '../engine/usage.ts';
import type { VariantInFile } from '../rules/compile/scope.ts';
import type { Library } from '../rules/library.ts';
import { decode, type TableRef } from '../rules/plan/plan.ts';
import type { RuleFile, Table, Variant } from '../rules/rule-file.ts';
import type { Figure } from './results.ts';
import type { VariantPlan, Study } from './study.ts';

export interface ReachedTable extends VariantInFile {
  table: Table;
}

export interface CellLight {
  /** That a trial reads this cell. */
  chance: number;
  /** That a trial reads it and ends in the selected outcome. */
  behind: number;
}

/** A variant and every variant that it calls, each once. */
export function variantsReached(library: Library, start: VariantInFile): VariantInFile[] {
  const reached = new Map<Variant, VariantInFile>([[start.variant, start]]);
  for (const caller of reached.values()) {
    for (const alias of caller.variant.calls.keys()) {
      const called = library.resolveCall(caller, alias);
      if (!reached.has(called.variant)) reached.set(called.variant, called);
    }
  }
  return [...reached.values()];
}

export function tablesReached(library: Library, start: VariantInFile): ReachedTable[] {
  return variantsReached(library, start).flatMap(({ file, variant }) =>
    [...variant.tables.values()].map((table) => ({ file, variant, table })),
  );
}

/** The name by which one file calls another. */
export function calledName(file: RuleFile, called: RuleFile): string | undefined {
  return [...file.called].find(([, other]) => other === called)?.[0];
}

/** A variant's own tables, and those of the rules that it calls directly. */
export function replaceableTables(library: Library, owner: VariantInFile): ReachedTable[] {
  return tablesReached(library, owner).filter(
    ({ file }) => file === owner.file || calledName(owner.file, file) !== undefined,
  );
}

export function isAt({ file, variant, table }: ReachedTable, ref: TableRef): boolean {
  return file.id === ref.rules && variant.id === ref.variant && table.name === ref.table;
}

export function tableOf({ library, file }: Study, variant: Variant, ref: TableRef): Table {
  return tablesReached(library, { file, variant }).find((reached) => isAt(reached, ref))!.table;
}

/** By position in the table, row by row. Cells that no trial reads are left out. */
export function cellLights(
  { plan }: VariantPlan,
  usage: Usage | undefined,
  reached: ReachedTable,
  figure?: Figure,
): Map<number, CellLight> {
  const lights = new Map<number, CellLight>();
  if (!plan || !usage) return lights;
  const measure = plan.measures.findIndex(({ name }) => name === figure?.measure);
  for (const { event, chance, withOutcome } of usage.events) {
    if (!('cell' in event) || !isAt(reached, plan.tables[event.table]!.ref)) continue;
    const outcome = [...(withOutcome[measure] ?? [])].find(
      ([value]) => decode(plan.words, plan.measures[measure]!.type, value) === figure?.value,
    );
    lights.set(event.cell, { chance, behind: outcome?.[1] ?? 0 });
  }
  return lights;
}
