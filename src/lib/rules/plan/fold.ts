/** Works out, once, everything that does not depend on the dice, and drops dead branches. */
import { PICKS, type Pool } from '../../dice/pool.ts';
import { LIMITS } from '../../problems/limits.ts';
import { attempt, type Place } from '../../problems/problem.ts';
import { evaluate } from './evaluate.ts';
import { constant, type Expr, type Plan, type Step } from './plan.ts';
import { mapExpressions, operands, slotsSetBy, slotsWritten, withOperands } from './traverse.ts';

/** By slot, the values that are known at a point, with NaN for the others. Null where no trial can reach it. */
type Known = number[] | null;

/** It may change `a`. */
function meet(a: Known, b: Known): Known {
  if (!a || !b) return a ?? b;
  for (let slot = 0; slot < a.length; slot++) if (a[slot] !== b[slot]) a[slot] = NaN;
  return a;
}

function foldExpr(expr: Expr, known: number[], places: Place[]): Expr {
  if (expr.op === 'const') return expr;
  if (expr.op === 'slot')
    return Number.isNaN(known[expr.slot]) ? expr : constant(known[expr.slot]!);
  if (expr.op === 'select') {
    const test = foldExpr(expr.test, known, places);
    if (test.op === 'const') return foldExpr(test.value ? expr.a : expr.b, known, places);
    const a = foldExpr(expr.a, known, places);
    const b = foldExpr(expr.b, known, places);
    const same = a.op === 'const' && b.op === 'const' && a.value === b.value;
    return same && !canFail(test) ? a : withOperands(expr, a, b, test);
  }
  const a = foldExpr(expr.a, known, places);
  const b = 'b' in expr ? foldExpr(expr.b, known, places) : a;
  const folded = withOperands(expr, a, b);
  if (a.op !== 'const' || b.op !== 'const') return folded;
  // A fault is left in place: it is the user's to see only if a trial reaches it.
  const result = attempt(() => evaluate(folded, [], places));
  return result.ok ? constant(result.value) : folded;
}

/** Such as a division of one constant by another that is zero. */
export function isCertainFault(expr: Expr): boolean {
  return (
    'site' in expr &&
    operands(expr).every(({ op }) => op === 'const') &&
    !attempt(() => evaluate(expr, [], [])).ok
  );
}

export function canFail(expr: Expr): boolean {
  return 'site' in expr || operands(expr).some(canFail);
}

/** To drop one of four dice is to keep three, for which the engines have their quickest ways. */
function asKept(pool: Pool<Expr>): Pool<Expr> {
  const { count, dropHighest, dropLowest, ...rest } = pool;
  const [drop, ...others] = PICKS.flatMap((pick) => pool[pick] ?? []);
  if (!(dropHighest ?? dropLowest) || others.length > 0 || pool.explode) return pool;
  if (count.op !== 'const' || drop?.op !== 'const' || count.value > LIMITS.poolDice) return pool;
  return {
    ...rest,
    count,
    [dropLowest ? 'keepHighest' : 'keepLowest']: constant(count.value - drop.value),
  };
}

export function foldSteps(
  steps: Step[],
  { places, slotCount }: Pick<Plan, 'places' | 'slotCount'>,
): Step[] {
  const atExit = new Map<number, Known>();
  let known: Known = new Array<number>(slotCount).fill(NaN);
  const fold = (expr: Expr): Expr => foldExpr(expr, known!, places);

  function foldAll(body: Step[], into: Step[] = []): Step[] {
    for (const step of body) if (known) foldStep(step, known, into);
    return into;
  }

  function foldStep(step: Step, here: number[], into: Step[]): void {
    switch (step.kind) {
      case 'set': {
        const value = fold(step.value);
        here[step.slot] = value.op === 'const' ? value.value : NaN;
        into.push({ kind: 'set', slot: step.slot, value });
        return;
      }
      case 'exit':
        atExit.set(step.label, meet(atExit.get(step.label) ?? null, here));
        known = null;
        into.push(step);
        return;
      case 'if': {
        const test = fold(step.test);
        if (test.op === 'const') return void foldAll(test.value ? step.yes : step.no, into);
        known = here.slice();
        const yes = foldAll(step.yes);
        const afterYes = known;
        known = here;
        const no = foldAll(step.no);
        known = meet(afterYes, known);
        into.push({ kind: 'if', test, yes, no });
        return;
      }
      case 'block':
      case 'loop': {
        if (step.kind === 'loop') for (const slot of slotsWritten(step.body)) here[slot] = NaN;
        const body = foldAll(step.body);
        known = meet(step.kind === 'block' ? known : null, atExit.get(step.label)?.slice() ?? null);
        into.push({ ...step, body });
        return;
      }
      default: {
        const folded = mapExpressions(step, fold);
        for (const slot of slotsSetBy(step)) here[slot] = NaN;
        into.push(folded.kind === 'pool' ? { ...folded, pool: asKept(folded.pool) } : folded);
      }
    }
  }

  return foldAll(steps);
}
