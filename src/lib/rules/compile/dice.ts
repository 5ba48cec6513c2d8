import { writeNumber } from '../../probability/exact-number.ts';
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import type { DiceFormula, Formula } from '../language/syntax.ts';
import { checkSides } from '../plan/evaluate.ts';
import { constant, slotValue, type Expr } from '../plan/plan.ts';
import type { Emitter } from './emitter.ts';
import { compileCount, compileNumber } from './formulas.ts';
import type { Scope } from './scope.ts';

const MAX_DICE_UNROLLED = 4;
/** Above any face, so that the first die rolled always replaces it. */
const NO_DIE_YET = LIMITS.dieSides + 1;

export interface Rolled {
  total: Expr;
  /** The dice kept, best first. Where too few were rolled, the rest are 0. */
  kept: Expr[];
}

function describe({ count, sides, keep }: DiceFormula): string {
  const term = (formula: Formula): string => {
    if (formula.kind === 'number') return writeNumber(formula.value);
    return `(${formula.kind === 'name' ? formula.text : '…'})`;
  };
  const dice = `${term(count) === '1' ? '' : term(count)}${sides === 'd66' ? sides : `d${term(sides)}`}`;
  return keep ? `${keep.end} ${keep.count} of ${dice}` : dice;
}

/** Runs `body` a number of times. A count of 0 or less skips it. */
export function emitRepeat(
  out: Emitter,
  times: Expr,
  site: number,
  label: number,
  body: (pass: Expr) => void,
): void {
  const counter = out.slot();
  const pass = slotValue(counter);
  out.set(counter, constant(0));
  const steps = out.steps(() => {
    out.emit({
      kind: 'if',
      test: { op: 'binary', fn: 'le', a: times, b: pass },
      yes: [{ kind: 'exit', label }],
      no: [],
    });
    out.set(counter, { op: 'checked', fn: 'add', a: pass, b: constant(1), site });
    body(pass);
  });
  out.emit({ kind: 'loop', label, open: false, body: steps });
}

export function compileDice(scope: Scope, dice: DiceFormula): Rolled {
  const { out } = scope;
  const { place, keep } = dice;
  const site = out.site(place);
  const count = compileCount(scope, dice.count);
  const sides = dice.sides === 'd66' ? undefined : out.hold(compileNumber(scope, dice.sides));
  if (sides?.op === 'const') checkSides(sides.value, place);
  if (keep && count.op === 'const' && keep.count > count.value) {
    fail(
      place,
      `This keeps ${keep.count} dice out of ${count.value}.`,
      'Keep fewer, or roll more.',
    );
  }

  function die(faces: Expr): Expr {
    const slot = out.slot();
    out.emit({ kind: 'die', slot, sides: faces, site });
    return slotValue(slot);
  }
  function rollOne(): Expr {
    if (sides) return die(sides);
    const tens = out.arithmetic('mul', die(constant(6)), constant(10), place);
    return out.hold(out.arithmetic('add', tens, die(constant(6)), place));
  }

  const isSingle = !keep && count.op === 'const' && count.value === 1;
  const kept = isSingle ? [rollOne()] : emitPool(out, dice, count, rollOne);
  const total = out.hold(kept.reduce((sum, face) => out.arithmetic('add', sum, face, place)));
  scope.note({ kind: 'roll', name: scope.rollName, dice: describe(dice) }, total);
  return { total, kept };
}

function emitPool(
  out: Emitter,
  { keep, place }: DiceFormula,
  count: Expr,
  rollOne: () => Expr,
): Expr[] {
  const slots = Array.from({ length: keep?.count ?? 1 }, () => out.slot());
  const lowest = keep?.end === 'lowest';

  function addDie(): void {
    let face = rollOne();
    if (!keep) return out.set(slots[0]!, out.arithmetic('add', slotValue(slots[0]!), face, place));
    // An insertion sort: each place keeps the better die and passes the other down.
    for (const slot of slots) {
      const pair = { op: 'binary', a: slotValue(slot), b: face } as const;
      face = out.hold({ ...pair, fn: lowest ? 'max' : 'min' });
      out.set(slot, { ...pair, fn: lowest ? 'min' : 'max' });
    }
  }

  const body = out.steps(() => {
    for (const slot of slots) out.set(slot, constant(lowest ? NO_DIE_YET : 0));
    if (count.op === 'const' && count.value <= MAX_DICE_UNROLLED && !keep) {
      // Each sum has a slot of its own, which lets the sampler see how large it can be.
      let sum = constant(0);
      for (let rolled = 0; rolled < count.value; rolled++)
        sum = out.hold(out.arithmetic('add', sum, rollOne(), place));
      out.set(slots[0]!, sum);
    } else if (count.op === 'const' && count.value <= MAX_DICE_UNROLLED) {
      for (let rolled = 0; rolled < count.value; rolled++) addDie();
    } else {
      emitRepeat(out, count, out.site(place), out.label(), addDie);
    }
    for (const slot of lowest ? slots : []) {
      const test: Expr = { op: 'binary', fn: 'eq', a: slotValue(slot), b: constant(NO_DIE_YET) };
      out.set(slot, { op: 'select', test, a: constant(0), b: slotValue(slot) });
    }
  });
  out.emit({ kind: 'block', label: out.label(), sealed: true, body });
  return slots.map(slotValue);
}

/** Counts along the 36 codes of d66, and stops at 11 and 66. */
export function stepD66(scope: Scope, code: Expr, steps: Expr, place: Place): Expr {
  const { out } = scope;
  const sum = (...terms: Expr[]): Expr =>
    terms.reduce((a, b) => out.arithmetic('add', a, b, place));
  /** The two digits of `value` in one base, read in another. */
  const rebased = (value: Expr, from: number, to: number): Expr => {
    const tens: Expr = {
      op: 'unary',
      fn: 'floor',
      a: out.arithmetic('div', value, constant(from), place),
    };
    return sum(
      out.arithmetic('mul', tens, constant(to), place),
      out.arithmetic('mod', value, constant(from), place),
    );
  };
  const position = out.hold(sum(rebased(out.hold(code), 10, 6), constant(-7), steps));
  const atLeast: Expr = { op: 'binary', fn: 'max', a: position, b: constant(0) };
  const within = out.hold({ op: 'binary', fn: 'min', a: atLeast, b: constant(35) });
  return sum(rebased(within, 6, 10), constant(11));
}
