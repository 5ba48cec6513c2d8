/** To follow every way that dice can fall, a pool is solved first, and stands as one die of its totals. */
import { mapPool } from '../dice/pool.ts';
import { QUICK_BUDGET } from '../engine/budgets.ts';
import type { Chances } from '../engine/solver/chances.ts';
import { solve } from '../engine/solver/solve.ts';
import type { TraceEvent } from '../engine/tracer.ts';
import { fail } from '../problems/problem.ts';
import { isPlain } from '../rules/plan/check-pool.ts';
import {
  constant,
  slotValue,
  type Note,
  type Plan,
  type PoolStep,
  type Step,
} from '../rules/plan/plan.ts';
import { addReads, mapBodies } from '../rules/plan/traverse.ts';

/** Undefined for plain dice, which are followed one by one, and for a pool that earlier dice change. */
function totalsOf(plan: Plan, step: PoolStep): Chances | undefined {
  const { pool, rival, ofWords, readings, face } = step;
  const [reading] = readings;
  if (rival || ofWords || readings.length !== 1 || reading?.kind !== 'sum') return undefined;
  if (isPlain(pool) && reading.score.op === 'slot') return undefined;
  const reads = addReads(reading.score, new Set());
  mapPool(pool, (value) => addReads(value, reads));
  if ([...reads].some((slot) => slot !== face)) return undefined;
  const steps: Step[] = [step, { kind: 'set', slot: plan.refusalSlot, value: constant(0) }];
  const measures = [{ name: '', type: 'number', slot: reading.slot } as const];
  return solve({ ...plan, steps, measures }, QUICK_BUDGET, 'none').solution?.measures[0]!.chances;
}

export const EXPLODING_CANNOT_BE_LISTED = [
  'Exploding dice have no highest roll, so the rolls cannot be listed, as logs and the charge calculator need.',
  'Compare, Sweep and Check work with these dice.',
] as const;

export function rollsExplodingDice(step: Step): boolean {
  return step.kind === 'pool' && Boolean(step.pool.explode ?? step.rival?.explode);
}

/** The new dice have even faces, so a way's chance must be multiplied by `weightOf` its events. */
export function withPoolsAsDice(plan: Plan): {
  plan: Plan;
  weightOf(events: TraceEvent[]): number;
} {
  const solved = new Map<Note, Chances>();

  function simplified(step: Step): Step[] {
    if (step.kind !== 'pool') return [mapBodies(step, (body) => body.flatMap(simplified))];
    const pools = step.rival ? [step.pool, step.rival] : [step.pool];
    if (rollsExplodingDice(step)) fail(undefined, ...EXPLODING_CANNOT_BE_LISTED);
    const totals = totalsOf(plan, step);
    if (!totals && pools.some(({ reroll }) => reroll && !reroll.once)) {
      fail(
        undefined,
        'These dice can be rerolled without end, so the ways in which they fall cannot be listed, as logs and the charge calculator need.',
        'Compare, Sweep and Check work with these dice.',
      );
    }
    if (!totals) return [step];
    const note: Note = { kind: 'odds', depth: 0 };
    solved.set(note, totals);
    const { slot } = step.readings[0]!;
    const pool = { count: constant(1), faces: { values: [...totals.keys()] } };
    return [
      { ...step, pool, readings: [{ kind: 'sum', slot, score: slotValue(step.face) }] },
      { kind: 'note', note, values: [slotValue(slot)] },
    ];
  }

  const weightOf = (events: TraceEvent[]): number =>
    events.reduce((weight, event) => {
      const totals = event.kind === 'note' && solved.get(event.note);
      return totals ? weight * totals.size * totals.get(event.values[0]!)!.exact : weight;
    }, 1);
  return { plan: { ...plan, steps: plan.steps.flatMap(simplified) }, weightOf };
}
