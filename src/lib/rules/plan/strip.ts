import { canFail } from './fold.ts';
import { Liveness } from './liveness.ts';
import { outputSlots, type Note, type Plan, type Step } from './plan.ts';
import { mapBodies } from './traverse.ts';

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
  for (let round = 0; round < 3; round++) {
    const { after } = new Liveness(steps, new Set(outputSlots(plan)));
    steps = keepOnly(steps, (step) => {
      const isRead = ({ slot }: { slot: number }): boolean => after.get(step)!.has(slot);
      if (step.kind !== 'pool')
        return (step.kind !== 'set' || isRead(step) || canFail(step.value)) && step;
      const readings = step.readings.filter(
        (reading) => isRead(reading) || (reading.kind === 'sum' && canFail(reading.score)),
      );
      return { ...step, readings };
    });
  }
  return { ...plan, steps };
}
