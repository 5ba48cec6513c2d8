/**
 * Rolls each die just before it is needed, and works a formula out two parts at a time. Six dice
 * that are added then make a running total, where they made 20⁶ states.
 */
import { canFail } from '../../../rules/plan/fold.ts';
import { Liveness } from '../../../rules/plan/liveness.ts';
import { slotValue, type Expr, type Step } from '../../../rules/plan/plan.ts';
import {
  bodiesOf,
  expressionsOf,
  mapBodies,
  mapExpressions,
  mapOperands,
  operands,
  overlap,
  touchesOf,
  type Touches,
} from '../../../rules/plan/traverse.ts';
import type { Rewriting } from './rewriting.ts';
import { mapTrial } from './trials.ts';

const MAX_STEPS_PUT_OFF = 200;
const MAX_VALUES_PUT_OFF = 500;

/** Steps that leave one value, and can wait until it is read. `reads` are the values that come from outside them. */
interface PutOff extends Omit<Touches, 'leaves'> {
  steps: Step[];
}

interface Worked {
  steps: Step[];
  value: Expr;
  rolls: boolean;
}

function timesRead(slot: number, expr: Expr): number {
  if (expr.op === 'slot') return Number(expr.slot === slot);
  return operands(expr).reduce((sum, operand) => sum + timesRead(slot, operand), 0);
}

export function withLateDice(steps: Step[], rewriting: Rewriting): Step[] {
  const { before, after } = new Liveness(steps, rewriting.outputs);
  const asOne = (some: Step[]): Step[] => (some.length > 1 ? [rewriting.sealed(some)] : some);

  function workOut(expr: Expr, parts: Map<number, PutOff>): Worked {
    const part = expr.op === 'slot' && parts.get(expr.slot);
    if (part) return { steps: part.steps, value: expr, rolls: part.rolls };
    const worked = operands(expr).map((operand) => workOut(operand, parts));
    const rolling = worked
      .filter(({ rolls }) => rolls)
      .sort((a, b) => b.steps.length - a.steps.length);
    rolling.forEach((one, at) => {
      // The side of a choice that is not taken must not meet its fault.
      const mayBeSkipped = expr.op === 'select' && one !== worked[0] && canFail(one.value);
      if (rolling.length < 2 || mayBeSkipped) return;
      if (one.value.op !== 'slot') {
        const slot = rewriting.slot();
        one.steps = [...one.steps, { kind: 'set', slot, value: one.value }];
        one.value = slotValue(slot);
      }
      if (at > 0) one.steps = asOne(one.steps);
    });
    let next = 0;
    return {
      steps: [...worked.filter(({ rolls }) => !rolls), ...rolling].flatMap((one) => one.steps),
      value: mapOperands(expr, () => worked[next++]!.value),
      rolls: rolling.length > 0,
    };
  }

  /** Whether the step is the last to need the slot's value, and reads it just once. */
  function usesUp(step: Step, slot: number, writes: Set<number>): boolean {
    if (
      step.kind === 'pool' &&
      step.readings.some((one) => one.kind === 'sum' && timesRead(slot, one.score) > 0)
    )
      return false;
    if (expressionsOf(step).reduce((sum, expr) => sum + timesRead(slot, expr), 0) !== 1)
      return false;
    if (step.kind !== 'if') return writes.has(slot) || !after.get(step)!.has(slot);
    return bodiesOf(step).every(
      ([first]) => !(first ? before.get(first) : after.get(step))!.has(slot),
    );
  }

  function rewrite(body: Step[]): Step[] {
    const done: Step[] = [];
    // None of these touches what another one sets, so they may come in any order.
    const waiting = new Map<number, PutOff>();
    function flush(isDue: (part: PutOff) => boolean): void {
      for (const [slot, part] of waiting) {
        if (!isDue(part)) continue;
        waiting.delete(slot);
        // Other dice may have gone ahead of it, and it must not be worked out again for each way that they fell.
        done.push(
          ...(part.rolls && part.reads.size === 0 && done.length > 0
            ? asOne(part.steps)
            : part.steps),
        );
      }
    }

    for (const original of body) {
      const { reads, writes, rolls, leaves } = touchesOf([original]);
      const parts = new Map(
        [...reads].flatMap((slot) =>
          waiting.has(slot) && usesUp(original, slot, writes)
            ? [[slot, waiting.get(slot)!] as const]
            : [],
        ),
      );
      for (const slot of parts.keys()) waiting.delete(slot);
      const live = before.get(original)!;
      const own: PutOff = {
        steps: [],
        reads: new Set([...reads, ...writes].filter((slot) => live.has(slot) && !parts.has(slot))),
        writes,
        rolls,
      };
      const results = leaves ? [] : [...writes].filter((slot) => after.get(original)!.has(slot));
      const isSum = original.kind === 'block' && original.shape === 'sum of trials';
      const inner = isSum ? mapTrial(original, rewrite) : mapBodies(original, rewrite);
      const step = mapExpressions(inner, (expr) => {
        const worked = workOut(expr, parts);
        own.steps.push(...worked.steps);
        return worked.value;
      });
      own.steps.push(step);
      const canWait =
        results.length === 1 &&
        own.steps.length < MAX_STEPS_PUT_OFF &&
        waiting.size < MAX_VALUES_PUT_OFF;
      // To put off what reads other values would keep those alive for longer.
      flush(
        (part) =>
          leaves ||
          (!canWait && part.reads.size > 0) ||
          overlap(part.writes, reads) ||
          overlap(part.writes, writes) ||
          overlap(part.reads, writes),
      );
      for (const part of parts.values()) {
        for (const slot of part.reads) own.reads.add(slot);
        for (const slot of part.writes) own.writes.add(slot);
        own.rolls ||= part.rolls;
      }
      if (canWait) waiting.set(results[0]!, own);
      else for (const one of own.steps) done.push(one);
    }
    flush(() => true);
    return done;
  }

  return rewrite(steps);
}
