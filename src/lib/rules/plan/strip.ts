import { canFail } from './fold.ts';
import { Liveness } from './liveness.ts';
import { outputSlots, type Note, type Plan, type Step } from './plan.ts';
import { everyStep, mapBodies, slotsSetBy, withOnlySlots, type IsWanted } from './traverse.ts';

/** A value that no one reads must still be worked out if that may meet a fault. */
export function readOrFailing(live: ReadonlySet<number>): IsWanted {
  return (slot, formula) => live.has(slot) || (formula !== undefined && canFail(formula));
}

/** `keep` gives what is left of a step, if anything. */
function keepOnly(steps: Step[], keep: (step: Step) => Step | false): Step[] {
  return steps.flatMap((step) => {
    const left = keep(step);
    if (!left) return [];
    const kept = mapBodies(left, (body) => keepOnly(body, keep));
    const isIdle =
      kept.kind === 'if' && kept.yes.length + kept.no.length === 0 && !canFail(kept.test);
    return isIdle ? [] : kept;
  });
}

function sizeOf(steps: Step[]): number {
  let size = 0;
  for (const step of everyStep(steps)) size += 1 + slotsSetBy(step).length;
  return size;
}

/** The plan without notes or unread values. It rolls the same dice and meets the same faults. */
export function stripPlan<P extends Omit<Plan, 'reasons'>>(
  plan: P,
  ...keptNotes: Note['kind'][]
): P {
  let steps = keepOnly(
    plan.steps,
    (step) => (step.kind !== 'note' || keptNotes.includes(step.note.kind)) && step,
  );
  // Dropping a value can leave those that fed it unread. A few rounds catch nearly all.
  for (let round = 0, size = Infinity; round < 3; round++) {
    const sizeBefore = size;
    size = sizeOf(steps);
    if (size === sizeBefore) break;
    const { after } = new Liveness(steps, new Set(outputSlots(plan)));
    steps = keepOnly(steps, (step) => {
      const isWanted = readOrFailing(after.get(step)!);
      return step.kind === 'set'
        ? isWanted(step.slot, step.value) && step
        : withOnlySlots(step, isWanted);
    });
  }
  return { ...plan, steps };
}
