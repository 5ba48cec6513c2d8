/** Everything that one shot can come to under one variant, found by trying every roll. */
import { runTrial } from '../engine/tracer.ts';
import { attempt, describeCause, fail } from '../problems/problem.ts';
import { withCommas } from '../problems/wording.ts';
import { bind, type Program } from '../rules/plan/bind.ts';
import { constant, decode, mapSteps, type Plan } from '../rules/plan/plan.ts';
import type { Situation, Value } from '../rules/rule-file.ts';
import type { LogRules, Player } from './rules.ts';

const MOST_WAYS = 50_000;

/** A table's position in the program, and a cell's in the table. */
export type CellRef = readonly [table: number, cell: number];

export interface Ending {
  chance: number;
  result: Value;
  /** Each of the plan's measures, as the plan numbers it. */
  values: number[];
}

export interface Face {
  chance: number;
  /** Absent where this roll reads no cell, or where a later roll picks it. */
  cell?: CellRef;
  /** More than one where a later roll, which no log holds, decides. */
  results: Value[];
  /** Why it gives no result. */
  reason?: string;
}

export interface Shot {
  /** Why the variant does not allow it. */
  reason?: string;
  /** Their chances add up to less than 1 where some rolls are refused. */
  endings: Ending[];
  /** By the first roll. Empty where nothing is rolled. */
  faces: Map<number, Face>;
}

/** The faces of the next way that the dice can fall, or false after the last. */
function advance(faces: number[], sides: number[]): boolean {
  faces.length = sides.length;
  while (faces.length > 0 && faces.at(-1) === sides[faces.length - 1]) faces.pop();
  if (faces.length > 0) faces[faces.length - 1]!++;
  return faces.length > 0;
}

function enumerate(plan: Plan, measure: number, rollOffset: number): Shot {
  const endings = new Map<string, Ending>();
  const faces = new Map<number, Face>();
  const thrown: number[] = [];
  let reason: string | undefined;
  for (let ways = 0, sides: number[] = []; ways === 0 || advance(thrown, sides); ways++) {
    if (ways === MOST_WAYS)
      fail(
        undefined,
        `The dice of one roll can fall in more than the limit of ${withCommas(MOST_WAYS)} ways for a log.`,
      );
    sides = [];
    let [roll, cell]: [number | undefined, CellRef | undefined] = [undefined, undefined];
    const trial = attempt(() =>
      runTrial(
        plan,
        (count) => (thrown[sides.push(count) - 1] ??= 1),
        (event) => {
          if (event.kind === 'note' && event.note.kind === 'roll')
            roll ??= event.values[0]! + rollOffset;
          if (event.kind === 'lookup') cell = [event.step.table, event.cell];
        },
      ),
    );
    const chance = sides.reduce((share, count) => share / count, 1);
    const face: Face = faces.get(roll ?? NaN) ?? { chance: 0, cell, results: [] };
    if (roll !== undefined) faces.set(roll, face);
    face.chance += chance;
    if (String(face.cell) !== String(cell)) face.cell = undefined;
    if (!trial.ok || trial.value.kind !== 'finished') {
      const refusal =
        trial.ok && trial.value.kind === 'refused' && plan.reasons.get(trial.value.reason);
      reason = face.reason = trial.ok ? refusal || 'It never ends.' : describeCause(trial.problem);
      continue;
    }
    const { values } = trial.value;
    const result = decode(plan.words, plan.measures[measure]!.type, values[measure]!);
    if (!face.results.includes(result)) face.results.push(result);
    const ending = endings.get(String(values)) ?? { chance: 0, result, values };
    endings.set(String(values), ending);
    ending.chance += chance;
  }
  return { reason: endings.size === 0 ? reason : undefined, endings: [...endings.values()], faces };
}

/** For a log that names the table's column, and not the strengths behind it. */
function withColumn(program: Program, strength: number): Program {
  const steps = mapSteps(program.steps, (step) =>
    step.kind === 'lookup' && !step.columns.ofWords
      ? { ...step, column: constant(strength), shift: constant(0) }
      : step,
  );
  return { ...program, steps };
}

/** Gives one object for all the shots that come to the same, so that they can be counted together. */
export function shotFinder(
  { program, rollOffset }: Player,
  { logged }: LogRules,
): (situation: Situation, column?: number) => Shot {
  const measure = program.measures.findIndex(({ name }) => name === logged.name);
  const known = new Map<string, Shot>();
  return (situation, column) => {
    const shot = enumerate(
      bind(column === undefined ? program : withColumn(program, column), situation),
      measure,
      rollOffset,
    );
    const key = JSON.stringify([shot.reason, shot.endings, [...shot.faces]]);
    return known.get(key) ?? known.set(key, shot).get(key)!;
  };
}
