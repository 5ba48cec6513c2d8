/** Works out, once, everything that does not depend on the dice, and drops dead branches. */
import { PICKS, type Pool } from '../../dice/pool.ts';
import { LIMITS } from '../../problems/limits.ts';
import { attempt, type Place } from '../../problems/problem.ts';
import { evaluate } from './evaluate.ts';
import { constant, type Expr, type Step } from './plan.ts';
import { mapExpressions, mapOperands, operands, slotsSetBy, slotsWritten } from './traverse.ts';

/** The slots whose values are known at a point, or null where no trial can reach it. */
type Known = Map<number, number> | null;

function meet(a: Known, b: Known): Known {
  if (!a || !b) return a ?? b;
  return new Map([...a].filter(([slot, value]) => b.get(slot) === value));
}

function foldExpr(expr: Expr, known: Map<number, number>, places: Place[]): Expr {
  const fold = (inner: Expr): Expr => foldExpr(inner, known, places);
  if (expr.op === 'const') return expr;
  if (expr.op === 'slot') return known.has(expr.slot) ? constant(known.get(expr.slot)!) : expr;
  if (expr.op === 'select') {
    const test = fold(expr.test);
    if (test.op === 'const') return fold(test.value ? expr.a : expr.b);
    const [a, b] = [fold(expr.a), fold(expr.b)];
    const same = a.op === 'const' && b.op === 'const' && a.value === b.value;
    return same && !canFail(test) ? a : { op: 'select', test, a, b };
  }
  const folded = mapOperands(expr, fold);
  if (operands(folded).some(({ op }) => op !== 'const')) return folded;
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

export function foldSteps(steps: Step[], places: Place[]): Step[] {
  const atExit = new Map<number, Known>();
  let known: Known = new Map();

  function foldAll(body: Step[]): Step[] {
    return body.flatMap((step) => (known ? foldStep(step, known) : []));
  }

  function foldStep(step: Step, here: Map<number, number>): Step[] {
    const fold = (expr: Expr): Expr => foldExpr(expr, here, places);
    switch (step.kind) {
      case 'set': {
        const value = fold(step.value);
        if (value.op === 'const') here.set(step.slot, value.value);
        else here.delete(step.slot);
        return [{ ...step, value }];
      }
      case 'exit':
        atExit.set(step.label, meet(atExit.get(step.label) ?? null, here));
        known = null;
        return [step];
      case 'if': {
        const test = fold(step.test);
        if (test.op === 'const') return foldAll(test.value ? step.yes : step.no);
        known = new Map(here);
        const yes = foldAll(step.yes);
        const afterYes = known;
        known = here;
        const no = foldAll(step.no);
        known = meet(afterYes, known);
        return [{ kind: 'if', test, yes, no }];
      }
      case 'block':
      case 'loop': {
        if (step.kind === 'loop') for (const slot of slotsWritten(step.body)) here.delete(slot);
        const body = foldAll(step.body);
        known = meet(step.kind === 'block' ? known : null, atExit.get(step.label) ?? null);
        return [{ ...step, body }];
      }
      default: {
        const folded = mapExpressions(step, fold);
        for (const slot of slotsSetBy(step)) here.delete(slot);
        return [folded.kind === 'pool' ? { ...folded, pool: asKept(folded.pool) } : folded];
      }
    }
  }

  return foldAll(steps);
}
