/** The arithmetic behind a variant's odds, in words. */
import type { Edge } from '../engine/cell-events.ts';
import type { Usage } from '../engine/usage.ts';
import { writeNumber } from '../probability/exact-number.ts';
import { counted, joinWords } from '../problems/phrases.ts';
import { decode, type Note, type Plan, type PlanTable } from '../rules/plan/plan.ts';
import { everyStep } from '../rules/plan/traverse.ts';
import { writeValue } from '../rules/situation.ts';
import { percent } from './format.ts';
import type { Study } from '../figures/study.ts';

export const EDGE_WORDS: Record<Edge, string> = {
  'row-below': 'the roll is below the lowest row, and reads that row',
  'row-above': 'the roll is above the highest row, and reads that row',
  'column-below': 'the value is below the lowest column, and counts as that column',
  'column-above': 'the value is above the highest column, and counts as that column',
  'column-between': 'the value falls in a gap between two columns, and uses the lower',
  shift: 'the shift runs off the table, and stops at its edge',
};

/** Undefined for a note that says nothing, such as a modifier of 0. */
export function describeWorking(
  plan: Plan,
  note: Note,
  [value = 0, second = 0]: number[],
): string | undefined {
  if (note.kind === 'odds') return `Odds: ${writeNumber(value)} against ${writeNumber(second)}`;
  if (note.kind !== 'rule') return undefined;
  if (note.type === 'switch') return `${note.label}: ${value ? 'yes' : 'no'}`;
  if (note.type === 'word' || note.show === 'value')
    return `${note.label}: ${writeValue(decode(plan.words, note.type, value))}`;
  if (note.show === 'factor')
    return value === 1 ? undefined : `${note.label}: × ${writeNumber(value)}`;
  if (note.show === 'shift')
    return value === 0
      ? undefined
      : `${note.label}: ${counted(Math.abs(value), 'column')} ${value < 0 ? 'left' : 'right'}`;
  const added = note.isSubtracted ? -value : value;
  return added === 0
    ? undefined
    : `${note.label}: ${added > 0 ? '+' : '−'}${writeNumber(Math.abs(added))}`;
}

function describeColumns(table: PlanTable, cells: number[]): string[] {
  const { labels } = table.columns;
  const used = labels.filter((_, column) => cells.some((cell) => cell % labels.length === column));
  if (used.length === 0 || used.length === labels.length) return [];
  return [`${table.title}: column${used.length > 1 ? 's' : ''} ${joinWords(used)}`];
}

/** The notes of the rules' own procedure whose values no die has a part in. */
export function fixedNotes({ steps }: Plan): { note: Note; values: number[] }[] {
  return everyStep(steps).flatMap((step) => {
    if (step.kind !== 'note' || step.note.depth > 0) return [];
    const values = step.values.flatMap((value) => (value.op === 'const' ? [value.value] : []));
    return values.length === step.values.length ? [{ note: step.note, values }] : [];
  });
}

/** Every value that the situation fixes, the columns used, and any roll off the end of a table. */
export function workingOf(plan: Plan, usage?: Usage): string[] {
  const fixed = fixedNotes(plan).flatMap(
    ({ note, values }) => describeWorking(plan, note, values) ?? [],
  );
  const events = usage?.events ?? [];
  const columns = plan.tables.flatMap((table, index) =>
    describeColumns(
      table,
      events.flatMap(({ event }) => (event.table === index && 'cell' in event ? [event.cell] : [])),
    ),
  );
  const edges = events.flatMap(({ event, chance }) => {
    if (!('edge' in event)) return [];
    const often =
      chance > 1 - 1e-12
        ? ''
        : `in ${usage?.sampledTrials ? 'about ' : ''}${percent(chance)} of trials `;
    return [`${plan.tables[event.table]!.title}: ${often}${EDGE_WORDS[event.edge]}`];
  });
  return [...new Set([...fixed, ...columns, ...edges])];
}

/** A game may forbid an attack below its table, so a verdict must say where the lowest column stood in. */
export function belowTheTable({ variantPlans }: Study, usages: (Usage | undefined)[]): string[] {
  const titles = variantPlans.flatMap(({ plan }, index) =>
    (usages[index]?.events ?? []).flatMap(({ event, chance }) => {
      const isAlways = 'edge' in event && event.edge === 'column-below' && chance > 1 - 1e-12;
      const table = isAlways && plan?.tables[event.table];
      return table
        ? [
            `This is below the lowest column of ${table.title}, so ${table.columns.labels[table.columns.positions[0]!]} is used.`,
          ]
        : [];
    }),
  );
  return [...new Set(titles)];
}
