import type { Program } from './bind.ts';
import { isCertainFault } from './fold.ts';
import { constant, outputSlots, type Step } from './plan.ts';
import { addSlotsReadBy, expressionsOf, slotsSetBy, withOnlySlots } from './traverse.ts';

/**
 * Only the steps that bear on the measures and on refusal. Unlike a stripped plan, it may roll
 * fewer dice and meet fewer faults. With `keepsRows`, every look-up still finds its row.
 */
export function slicePlan<P extends Pick<Program, 'steps' | 'refusalSlot' | 'measures'>>(
  plan: P,
  keepsRows: boolean = false,
): P {
  const needed = new Set(outputSlots(plan));
  const isNeeded = (slot: number): boolean => needed.has(slot);

  function kept(step: Step): Step | undefined {
    switch (step.kind) {
      case 'note':
        return undefined;
      case 'exit':
        return step;
      case 'if': {
        const [no, yes] = [keptOf(step.no), keptOf(step.yes)];
        return yes.length + no.length > 0 ? { kind: 'if', test: step.test, yes, no } : undefined;
      }
      case 'block':
      case 'loop': {
        const body = keptOf(step.body);
        return body.length > 0 || step.kind === 'loop' ? { ...step, body } : undefined;
      }
      default: {
        if ('slot' in step ? needed.has(step.slot) : slotsSetBy(step).some(isNeeded)) {
          if (!('slot' in step)) return withOnlySlots(step, isNeeded);
          // Nothing else that the step reads matters, if it must meet a fault.
          const fault = expressionsOf(step).find(isCertainFault);
          return fault ? { kind: 'set', slot: step.slot, value: fault } : step;
        }
        return step.kind === 'lookup' && keepsRows
          ? { ...step, column: constant(0), shift: constant(0) }
          : undefined;
      }
    }
  }

  function keptOf(steps: Step[]): Step[] {
    const left: Step[] = [];
    for (let index = steps.length - 1; index >= 0; index--) {
      const step = kept(steps[index]!);
      if (!step) continue;
      addSlotsReadBy(step, needed);
      left.push(step);
    }
    return left.reverse();
  }

  for (;;) {
    const known = needed.size;
    const steps = keptOf(plan.steps);
    if (needed.size === known) return { ...plan, steps };
  }
}

export function withOnlyMeasures<P extends Pick<Program, 'measures'>>(plan: P, names: string[]): P {
  return { ...plan, measures: plan.measures.filter(({ name }) => names.includes(name)) };
}
