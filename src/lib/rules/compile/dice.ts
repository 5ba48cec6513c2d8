import type { Pool } from '../../dice/pool.ts';
import { writeNumber } from '../../probability/exact-number.ts';
import { fail, type Place } from '../../problems/problem.ts';
import type { DiceFormula, Formula } from '../language/syntax.ts';
import { checkSides } from '../plan/evaluate.ts';
import { constant, slotValue, type Expr, type PoolStep, type Reading } from '../plan/plan.ts';
import { repeatSteps } from '../plan/traverse.ts';
import type { Emitter } from './emitter.ts';
import { compileCount, compileNumber } from './formulas.ts';
import type { Scope } from './scope.ts';

export const D66_CODES = [10, 20, 30, 40, 50, 60].flatMap((tens) =>
  [1, 2, 3, 4, 5, 6].map((units) => tens + units),
);

type DistributedOmit<T, K extends PropertyKey> = T extends unknown ? Omit<T, K> : never;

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
  const steps = out.steps(() => body(slotValue(counter)));
  out.emitAll(repeatSteps(times, counter, label, site, steps));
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

  const note = { kind: 'roll', name: scope.rollName, dice: describe(dice) } as const;
  if (!keep && count.op === 'const' && count.value === 1) {
    const total = rollOne();
    scope.note(note, total);
    return { total, kept: [total] };
  }
  const pool: Pool<Expr> = { count, faces: sides ? { sides } : { values: D66_CODES } };
  if (keep) pool[keep.end === 'highest' ? 'keepHighest' : 'keepLowest'] = constant(keep.count);
  const step = emitPool(out, pool, place);
  const total = addReading(out, step, { kind: 'sum', score: slotValue(step.face) });
  const kept = Array.from({ length: keep?.count ?? 0 }, (_, rank) =>
    addReading(out, step, { kind: 'rank', rank, from: keep!.end }),
  );
  scope.note(note, total);
  return { total, kept };
}

/** The step reads nothing from its dice until `addReading` asks it to. */
export function emitPool(out: Emitter, pool: Pool<Expr>, place: Place): PoolStep {
  const step: PoolStep = {
    kind: 'pool',
    pool,
    face: out.slot(),
    readings: [],
    site: out.site(place),
  };
  out.emit(step);
  return step;
}

export function addReading(
  out: Emitter,
  step: PoolStep,
  reading: DistributedOmit<Reading, 'slot'>,
): Expr {
  const slot = out.slot();
  step.readings.push({ ...reading, slot });
  return slotValue(slot);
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
