/** The plain interpreter. It takes its dice from outside, and can report each step. */
import { LIMITS } from '../problems/limits.ts';
import type { Dice } from '../probability/random-stream.ts';
import { checkSides, evaluate, findCell } from '../rules/plan/evaluate.ts';
import type { Expr, LookupStep, Note, Plan, Step } from '../rules/plan/plan.ts';

export interface LookupEvent {
  kind: 'lookup';
  step: LookupStep;
  row: number;
  column: number;
  shift: number;
  cell: number;
}

export type TraceEvent =
  | { kind: 'die'; sides: number; face: number }
  | { kind: 'note'; note: Note; values: number[] }
  | LookupEvent;

export type TrialEnding =
  | { kind: 'finished'; values: number[] }
  | { kind: 'refused'; reason: number }
  | { kind: 'unfinished' };

const CARRY_ON = 0;
const OUT_OF_STEPS = -1;

export function runTrial(
  plan: Plan,
  dice: Dice,
  observe?: (event: TraceEvent) => void,
): TrialEnding & { steps: number } {
  const slots = new Float64Array(plan.slotCount);
  const valueOf = (expr: Expr): number => evaluate(expr, slots, plan.places);
  let steps = 0;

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
        observe?.({ kind: 'die', sides, face });
        return CARRY_ON;
      }
      case 'lookup': {
        const [row, column, shift] = [valueOf(step.row), valueOf(step.column), valueOf(step.shift)];
        const cell = findCell(plan, step, row, column, shift);
        slots[step.slot] = plan.tables[step.table]!.cells[cell]!;
        observe?.({ kind: 'lookup', step, row, column, shift, cell });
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
          if (++steps > LIMITS.stepsPerTrial) return OUT_OF_STEPS;
        }
    }
  }

  if (runAll(plan.steps) === OUT_OF_STEPS) return { kind: 'unfinished', steps };
  const reason = slots[plan.refusalSlot]!;
  if (reason !== 0) return { kind: 'refused', reason, steps };
  return { kind: 'finished', values: plan.measures.map(({ slot }) => slots[slot]!), steps };
}
