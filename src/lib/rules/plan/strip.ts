import { canFail } from './fold.ts';
import { Liveness } from './liveness.ts';
import { outputSlots, type Note, type Plan, type Step } from './plan.ts';
import { mapBodies } from './traverse.ts';

function keepOnly(steps: Step[], keep: (step: Step) => boolean): Step[] {
  return steps.filter(keep).flatMap((step) => {
    const kept = mapBodies(step, (body) => keepOnly(body, keep));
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
    (step) => step.kind !== 'note' || keptNotes.includes(step.note.kind),
  );
  // Dropping a value can leave those that fed it unread. A few rounds catch nearly all.
  for (let round = 0; round < 3; round++) {
    const { after } = new Liveness(steps, new Set(outputSlots(plan)));
    steps = keepOnly(
      steps,
      (step) => step.kind !== 'set' || after.get(step)!.has(step.slot) || canFail(step.value),
    );
  }
  return { ...plan, steps };
}
