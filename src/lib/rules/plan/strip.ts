import { canFail } from './fold.ts';
import { Liveness } from './liveness.ts';
import { outputSlots, type Note, type Plan, type Step } from './plan.ts';

function keepOnly(steps: Step[], keep: (step: Step) => boolean): Step[] {
  return steps.filter(keep).flatMap((step): Step[] => {
    if ('body' in step) return [{ ...step, body: keepOnly(step.body, keep) }];
    if (step.kind !== 'if') return [step];
    const [yes, no] = [keepOnly(step.yes, keep), keepOnly(step.no, keep)];
    return yes.length + no.length > 0 || canFail(step.test) ? [{ ...step, yes, no }] : [];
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
