/** The plain interpreter. It takes its dice from outside, and can report each step. */
import { LIMITS } from '../problems/limits.ts';
import type { Dice } from '../probability/random-stream.ts';
import { attempt, type Attempt } from '../problems/problem.ts';
import { isFewDice } from '../rules/plan/check-pool.ts';
import { checkSides, evaluate } from '../rules/plan/evaluate.ts';
import { lookUp, type Lookup } from '../rules/plan/look-up.ts';
import type { Expr, Note, Plan, Step } from '../rules/plan/plan.ts';
import { rollPool, type RolledDie } from './roll-pool.ts';

export type TraceEvent =
  { kind: 'dice'; dice: RolledDie[] } | { kind: 'note'; note: Note; values: number[] } | Lookup;

export type TrialEnding =
  | { kind: 'finished'; values: number[] }
  | { kind: 'refused'; reason: number }
  | { kind: 'unfinished' };

const CARRY_ON = 0;

class OutOfSteps extends Error {}

export function runTrial(
  plan: Plan,
  dice: Dice,
  observe?: (event: TraceEvent) => void,
): TrialEnding & { steps: number } {
  const slots = new Float64Array(plan.slotCount);
  const valueOf = (expr: Expr): number => evaluate(expr, slots, plan.places);
  let steps = 0;

  function countStep(): void {
    if (++steps > LIMITS.stepsPerTrial) throw new OutOfSteps();
  }

  function countedDice(sides: number): number {
    const face = dice(sides);
    countStep();
    return face;
  }

  /** Gives the label that is being exited, if any. */
  function runAll(body: Step[]): number {
    for (const step of body) {
      const exit = run(step);
      if (exit !== CARRY_ON) return exit;
    }
    return CARRY_ON;
  }

  function run(step: Step): number {
    switch (step.kind) {
      case 'set':
        slots[step.slot] = valueOf(step.value);
        return CARRY_ON;
      case 'die': {
        const sides = checkSides(valueOf(step.sides), plan.places[step.site]);
        const face = dice(sides);
        slots[step.slot] = face;
        observe?.({ kind: 'dice', dice: [{ sides, face }] });
        return CARRY_ON;
      }
      case 'pool': {
        const rolled = rollPool(plan, step, slots, (pool) =>
          isFewDice(pool) ? dice : countedDice,
        );
        observe?.({ kind: 'dice', dice: rolled });
        return CARRY_ON;
      }
      case 'lookup': {
        const lookup = lookUp(plan, step, slots);
        observe?.(lookup);
        return CARRY_ON;
      }
      case 'note':
        observe?.({ kind: 'note', note: step.note, values: step.values.map(valueOf) });
        return CARRY_ON;
      case 'exit':
        return step.label;
      case 'if':
        return runAll(valueOf(step.test) ? step.yes : step.no);
      case 'block': {
        const exit = runAll(step.body);
        return exit === step.label ? CARRY_ON : exit;
      }
      case 'loop':
        for (;;) {
          const exit = runAll(step.body);
          if (exit !== CARRY_ON) return exit === step.label ? CARRY_ON : exit;
          countStep();
        }
    }
  }

  try {
    runAll(plan.steps);
  } catch (error) {
    if (error instanceof OutOfSteps) return { kind: 'unfinished', steps };
    throw error;
  }
  const reason = slots[plan.refusalSlot]!;
  if (reason !== 0) return { kind: 'refused', reason, steps };
  return { kind: 'finished', values: plan.measures.map(({ slot }) => slots[slot]!), steps };
}

export interface Way {
  chance: number;
  events: TraceEvent[];
  /** Or the fault in the rules that the trial ran into. */
  ending: Attempt<TrialEnding>;
}

/** A trial for every way in which the dice can fall. */
export function* everyWay(plan: Plan): Generator<Way> {
  const faces: number[] = [];
  do {
    const [sides, events]: [number[], TraceEvent[]] = [[], []];
    const dice: Dice = (count) => (faces[sides.push(count) - 1] ??= 1);
    const ending = attempt(() => runTrial(plan, dice, (event) => events.push(event)));
    yield { chance: sides.reduce((share, count) => share / count, 1), events, ending };
    // As on an odometer, the last die that can show more turns on, and those after it start again.
    faces.length = sides.length;
    while (faces.length > 0 && faces.at(-1) === sides[faces.length - 1]) faces.pop();
  } while (faces.length > 0 && faces[faces.length - 1]!++);
}
