/** The rolls that each table is ever asked for, in any situation. */
import { countValues } from '../figures/input-values.ts';
import { unlessOutOfWork, type Meter, type Steps } from '../figures/job.ts';
import { oddsOf } from '../engine/odds.ts';
import { overshoot } from '../grids/axis.ts';
import { attempt } from '../problems/problem.ts';
import { bind, type Program } from '../rules/plan/bind.ts';
import type { Lookup } from '../rules/plan/look-up.ts';
import { type PlanAxis } from '../rules/plan/plan.ts';
import { mapSteps } from '../rules/plan/traverse.ts';
import type { Input, Situation } from '../rules/rule-file.ts';
import { Explorer, spaceOf } from './explore.ts';

/** An input with more values is an open field, such as any modifier up to 100. */
const MAX_VALUES_OF_A_RULE = 128;
const SOLVER_BUDGET = 2_000_000;

export interface TableReach {
  rolls: Set<number>;
  /** For each end that a roll passes with no open field changed: the nearest such situation. */
  offEnds: Map<'below' | 'above', { roll: number; situation: Situation }>;
}

export interface Reach {
  /** By position in the program's tables. */
  tables: TableReach[];
  /** `narrowed`: complete, but for inputs too wide to try in full. */
  coverage: 'complete' | 'narrowed' | 'sample';
}

/** A fault must not end the search, so a gap or an overlap reads the first row, column or cell. */
function forgiving(program: Program): Program {
  const mended = (axis: PlanAxis): PlanAxis => ({
    ...axis,
    positions: axis.positions.map((at) => Math.max(0, at)),
  });
  const steps = mapSteps(program.steps, (step) =>
    step.kind === 'lookup' ? { ...step, columns: mended(step.columns) } : step,
  );
  const tables = program.tables.map((table) => {
    const sound = table.cells.find(Number.isFinite) ?? 0;
    return {
      ...table,
      rows: mended(table.rows),
      cells: table.cells.map((cell) => (Number.isFinite(cell) ? cell : sound)),
    };
  });
  return { ...program, tables, steps, measures: [] };
}

/** `isEnough` says that nothing more could be learnt by changing the open fields too. */
export function* reachOf(
  program: Program,
  inputs: Input[],
  here: Situation,
  meter: Meter,
  isEnough: (tables: TableReach[]) => boolean,
): Steps<Reach> {
  const tables = program.tables.map((): TableReach => ({ rolls: new Set(), offEnds: new Map() }));
  const probe = forgiving(program);
  let coverage: Reach['coverage'] = 'complete';

  function* search(varied: Input[], notesEnds: boolean): Steps {
    const space = spaceOf(varied, here, [program]);
    let isDone = false;
    const explorer = new Explorer<true>(
      space,
      {
        keepsRows: true,
        settle: () => isDone || undefined,
        join: () => true,
        leaf([residue], situation) {
          const onLookup = ({ step: { table }, row: roll }: Lookup): void => {
            const { rolls, offEnds } = tables[table]!;
            if (rolls.has(roll)) return;
            rolls.add(roll);
            const end = notesEnds && overshoot(program.tables[table]!.rows, roll);
            if (end && !offEnds.has(end)) offEnds.set(end, { roll, situation });
          };
          const solved = attempt(() =>
            oddsOf(bind(residue!, situation), {
              budget: SOLVER_BUDGET,
              fractions: 'none',
              onLookup,
            }),
          );
          if (!solved.ok || !solved.value.solution) coverage = 'sample';
          isDone = !notesEnds && isEnough(tables);
          meter.spend(solved.ok ? solved.value.work : 0);
          return true;
        },
      },
      meter,
    );
    if (!(yield* unlessOutOfWork(explorer.explore([probe], here)))) coverage = 'sample';
    const isNarrowed = varied.some(
      (input) =>
        explorer.varied.has(input.name) && space.get(input.name)!.length < countValues(input),
    );
    if (isNarrowed && coverage === 'complete') coverage = 'narrowed';
  }

  const bounded = inputs.filter(
    (input) => input.kind !== 'number' || countValues(input) <= MAX_VALUES_OF_A_RULE,
  );
  yield* search(bounded, true);
  if (bounded.length < inputs.length && !isEnough(tables)) yield* search(inputs, false);
  return { tables, coverage };
}
