import { mapPool, PICKS, type FaceTest, type Pool } from '../../dice/pool.ts';
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { quote, withCommas } from '../../problems/phrases.ts';
import type { DiceFormula, Face, Formula, Name } from '../language/syntax.ts';
import { checkSides } from '../plan/evaluate.ts';
import { compared } from '../plan/logic.ts';
import { constant, slotValue, type Expr, type PoolStep, type Reading } from '../plan/plan.ts';
import type { Emitter } from './emitter.ts';
import { compileCount, compileFormula } from './formulas.ts';
import { noteAssumptions } from './marks.ts';
import type { DistributedOmit, Scope } from './scope.ts';
import { expectType, type AnyValue, type Roll, type Typed } from './types.ts';

/** A roll that has been emitted, and what "Roll once" calls it. */
export interface Rolled extends Roll {
  text: string;
  verb?: 'Draw';
}

export function isOne(count: Formula | undefined): boolean {
  return !count || (count.kind === 'number' && count.value === 1);
}

export function noteRoll(
  scope: Scope,
  { text, verb }: Pick<Rolled, 'text' | 'verb'>,
  ...values: Expr[]
): void {
  const { rollName: name, rollDice } = scope;
  if (rollDice) return scope.note({ kind: 'roll', name, dice: rollDice });
  scope.note({ kind: 'roll', name, dice: text, ...(verb && { verb }) }, ...values);
}

/** The number of the word for a face. */
export function faceWord(scope: Scope, { text, place, symbols, isQuoted }: Face): number {
  const taken = symbols.find((symbol) => !isQuoted && scope.hasName(symbol));
  if (taken) {
    fail(
      place,
      `${taken} is a name, but a face or a card is a number or a word that is written out.`,
      `If the word is meant, put it in quotation marks: ${quote(taken)}.`,
    );
  }
  return scope.out.word(text);
}

function checkNamedFaces({ pool, place }: DiceFormula): void {
  const tests = [pool.explode, pool.reroll].flatMap((one) => (one ? [one.test] : []));
  const isOrdered = (test?: FaceTest<Formula>): boolean =>
    !test || !['=', '<>'].includes(test.sign);
  if (
    tests.some(isOrdered) ||
    pool.explode?.compounds ||
    [...PICKS, 'min' as const, 'max' as const].some((key) => pool[key])
  ) {
    fail(
      place,
      'Named faces have no order, and cannot be added up.',
      'They can only be rerolled or explode on one face, as in ro(blank) or !(hit).',
    );
  }
}

function limited(out: Emitter, count: Expr, place: Place): Expr {
  const most = constant(LIMITS.poolDice);
  const cause = `This is past the limit of ${withCommas(LIMITS.poolDice)} dice in a pool.`;
  if (count.op !== 'const')
    return out.guarded(count, compared('le', count, most), place, cause, 'Roll fewer.');
  return count.value > LIMITS.poolDice ? fail(place, cause, 'Roll fewer.') : count;
}

function compilePool(scope: Scope, dice: DiceFormula): Pool<Expr> {
  const { out } = scope;
  const { place, keep, faces } = dice;
  if (faces) checkNamedFaces(dice);
  const counts = [dice.pool.count, ...PICKS.map((pick) => dice.pool[pick])];
  const count = compileCount(scope, dice.pool.count);
  const pool = mapPool(dice.pool, (formula) => {
    if (formula === counts[0]) return dice.isBare ? count : limited(out, count, place);
    if (counts.includes(formula)) return compileCount(scope, formula);
    const type = faces ? 'word' : 'number';
    return out.hold(expectType(compileFormula(scope, formula), type, formula.place));
  });
  if ('sides' in pool.faces) {
    if (pool.faces.sides.op === 'const') checkSides(pool.faces.sides.value, place);
  } else {
    out.allowance.spend('cells', pool.faces.values.length, place);
    if (faces) pool.faces = { values: pool.faces.values.map((at) => faceWord(scope, faces[at]!)) };
  }
  if (keep && !pool.explode && count.op === 'const' && keep.count > count.value) {
    fail(
      place,
      `This keeps ${keep.count} dice out of ${count.value}.`,
      'Keep fewer, or roll more.',
    );
  }
  return pool;
}

export function emitDice(scope: Scope, dice: DiceFormula): Rolled {
  const step = emitPool(scope.out, compilePool(scope, dice), dice.place);
  if (dice.faces) step.ofWords = true;
  return { step, text: dice.text, isSingle: isSingleDie(dice) };
}

/** A die that explodes into more dice is several. */
export function isSingleDie({ pool }: DiceFormula): boolean {
  return isOne(pool.count) && pool.explode?.compounds !== false;
}

/** The total of a roll, or the word on a single named face. Several named faces have no value. */
export function valueOfRoll(scope: Scope, roll: Rolled): AnyValue {
  const { step, isSingle } = roll;
  const total = (): Expr =>
    addReading(scope.out, step, { kind: 'sum', score: slotValue(step.face) });
  if (step.ofWords) {
    noteRoll(scope, roll);
    const rolls = [roll];
    return isSingle
      ? { expr: total(), type: 'word', rolls }
      : { kind: 'hand', parts: new Map(), rolls };
  }
  const expr = total();
  noteRoll(scope, roll, expr);
  return { expr, type: 'number', rolls: [roll] };
}

export function compileDice(scope: Scope, dice: DiceFormula): AnyValue {
  const { out } = scope;
  const { place, text } = dice;
  if (dice.touchesTest) {
    fail(
      place,
      'A test that touches these dice could compare their total, or count them.',
      `Put a space before it to compare the total, or write, for example: count(${text} >= 4).`,
    );
  }
  if (!dice.isBare || dice.keep || !isOne(dice.pool.count) || scope.wantsPools)
    return valueOfRoll(scope, emitDice(scope, dice));

  const { faces } = compilePool(scope, dice);
  const d6 = (): Expr => out.die(constant(6), place);
  const tens = (): Expr => out.arithmetic('mul', d6(), constant(10), place);
  const expr =
    'sides' in faces
      ? out.die(faces.sides, place)
      : out.hold(out.arithmetic('add', tens(), d6(), place));
  noteRoll(scope, dice, expr);
  return { expr, type: 'number' };
}

/** The dice that a formula is, if it is dice or a name such as D6 that nothing else has. */
export function diceIn(scope: Scope, formula: Formula): DiceFormula | undefined {
  if (formula.kind === 'dice') return formula;
  if (formula.kind !== 'name' || scope.hasName(formula.text) || scope.words.has(formula.text))
    return undefined;
  return formula.dice;
}

/** One side of `pairs`: dice, or a rule that is dice. */
function compileSide(scope: Scope, formula: Formula): [Pool<Expr>, string] {
  return scope.out.counted(formula.place, () => {
    const rule = formula.kind === 'name' && scope.variant.rules.get(formula.text);
    if (rule) {
      scope.used.add(`rules ${rule.name}`);
      noteAssumptions(scope, rule.label, rule);
      return compileSide(scope, rule.formula);
    }
    const dice = diceIn(scope, formula);
    if (dice && !dice.faces) return [compilePool(scope, dice), dice.text];
    return fail(
      formula.place,
      'pairs rolls its own dice, and they must have numbers.',
      'Write them in it, as in: pairs(3d6kh2, 2d6).',
    );
  });
}

export function compilePairs(scope: Scope, [a, b]: Formula[], { place }: Name): AnyValue {
  const [[pool, text], [rival, rivalText]] = [compileSide(scope, a!), compileSide(scope, b!)];
  const step = emitPool(scope.out, pool, place);
  step.rival = rival;
  noteRoll(scope, { text: `${text} against ${rivalText}` });
  const parts = new Map<string, Typed>();
  for (const kind of ['wins', 'ties', 'losses'] as const)
    parts.set(kind, { expr: addReading(scope.out, step, { kind }), type: 'number' });
  return { kind: 'record', parts, origin: 'pairs' };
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
  const within = out.hold(compared('min', compared('max', position, constant(0)), constant(35)));
  return sum(rebased(within, 6, 10), constant(11));
}
