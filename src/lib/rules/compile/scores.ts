/** A score is what one die of a pool counts for. It must be one expression, with no steps. */
import { fail, type Place } from '../../problems/problem.ts';
import { chosen, compared } from '../plan/logic.ts';
import { constant, slotValue, type Expr, type PoolStep, type Step } from '../plan/plan.ts';
import { addReads, mapOperands, operands, withSlotAs } from '../plan/traverse.ts';
import type { Scope } from './scope.ts';

/** Writing values out where they are read can double them again and again, so the terms are counted. */
function countTerms(scope: Scope, expr: Expr, place: Place): Expr {
  scope.out.counted(place, () => operands(expr).forEach((one) => countTerms(scope, one, place)));
  return expr;
}

/** Writes the steps that `compile` emits into its value. Only the notes and refusals that no die bears on remain. */
export function compileScore(scope: Scope, face: number, place: Place, compile: () => Expr): Expr {
  const [steps, score] = scope.out.capture(compile);
  const known = new Map<number, Expr>();
  const inlined = (expr: Expr): Expr =>
    expr.op === 'slot' ? (known.get(expr.slot) ?? expr) : mapOperands(expr, inlined);
  const isFixed = (expr: Expr): boolean =>
    !addReads(countTerms(scope, expr, place), new Set()).has(face);

  function notesOf(body: Step[], written: Map<number, Expr>, dependsOnDie: boolean): Step[] {
    function write(slot: number, value: Expr): void {
      known.set(slot, value);
      written.set(slot, value);
    }
    return body.flatMap((step): Step | Step[] => {
      if (step.kind === 'set') {
        write(step.slot, inlined(step.value));
        return [];
      }
      if (step.kind === 'note') {
        const values = step.values.map(inlined);
        const isKept = step.note.kind === 'assumption' || (!dependsOnDie && values.every(isFixed));
        return isKept ? { ...step, values } : [];
      }
      if (step.kind !== 'if') {
        fail(
          place,
          'What each die counts for cannot roll other dice or look up a table.',
          'Do that before the roll, and give the result a name. For a value by face, use a list: points[dice].',
        );
      }
      const test = inlined(step.test);
      const refusal = scope.refusals.get(step.yes);
      if (refusal) {
        // One die cannot end the trial, so a label that a die gives stays a fault.
        if (!isFixed(test)) return [];
        // A named roll is scored before this point is reached, and must not meet that fault.
        const { slot, standIn } = refusal;
        write(slot, chosen(test, standIn, known.get(slot)!));
        return { ...step, test };
      }
      const varies = dependsOnDie || !isFixed(test);
      const [onYes, onNo] = [new Map<number, Expr>(), new Map<number, Expr>()];
      const [yes, no] = [notesOf(step.yes, onYes, varies), notesOf(step.no, onNo, varies)];
      for (const [slot, a] of onYes)
        if (onNo.has(slot)) write(slot, chosen(test, a, onNo.get(slot)!));
      return varies || yes.length + no.length === 0
        ? [...yes, ...no]
        : { kind: 'if', test, yes, no };
    });
  }

  scope.out.emitAll(notesOf(steps, new Map(), false));
  return countTerms(scope, inlined(score), place);
}

/** The score as this step reads it. A face with several symbols scores for each of them. */
export function scoreOn(
  scope: Scope,
  step: PoolStep,
  face: number,
  score: Expr,
  place: Place,
): Expr {
  const { out } = scope;
  const own = slotValue(step.face);
  const on = (value: Expr): Expr => countTerms(scope, withSlotAs(score, face, value), place);
  let whole = on(own);
  for (const word of new Set(
    step.ofWords && 'values' in step.pool.faces ? step.pool.faces.values : [],
  )) {
    const a = scope.survey.symbols
      .get(out.words[word]!)
      ?.map((symbol) => on(constant(out.word(symbol))))
      .reduce((sum, one) => out.arithmetic('add', sum, one, place));
    if (a) whole = chosen(compared('eq', own, constant(word)), a, whole);
  }
  return step.ofWords ? countTerms(scope, whole, place) : whole;
}
