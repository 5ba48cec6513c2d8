/** `count`, `sum` and their kin, in which a pool stands for each of its dice, and a list for each of its items. */
import { fail, type Place } from '../../problems/problem.ts';
import { counted } from '../../problems/phrases.ts';
import { walk, type DiceFormula, type Formula, type Name } from '../language/syntax.ts';
import { compared } from '../plan/logic.ts';
import { slotValue, type Expr, type Step } from '../plan/plan.ts';
import { rollsDice } from '../plan/traverse.ts';
import { describeCounting } from './counting-words.ts';
import { emitDraw } from './decks.ts';
import { addReading, diceIn, emitDice, isOne, isSingleDie, noteRoll } from './dice.ts';
import type { Emitter } from './emitter.ts';
import { compileNumber, compileTest } from './formulas.ts';
import { ask } from './named-rolls.ts';
import { itemOf } from './parts.ts';
import type { Scope } from './scope.ts';
import { compileScore, scoreOn } from './scores.ts';
import { COUNTERS } from './survey.ts';
import type { AnyValue, Typed } from './types.ts';

/** What is being gone through. */
export interface Going {
  lists?: Lists;
  member?: { key: unknown; face: Typed };
}

/** A name is the same pool wherever it stands. Dice that are written out are their own. */
export function keyOf(formula: Formula): unknown {
  return formula.kind === 'name' ? formula.text : formula;
}

/** The lists that one formula names, which are gone through side by side. */
class Lists {
  position = 1;
  size?: number;
  /** The steps of lists that roll dice, which are rolled once for all their items. */
  readonly before: Step[] = [];
  readonly #out: Emitter;
  readonly #known = new Map<Formula, AnyValue>();
  #itemsTaken = 0;

  constructor(out: Emitter) {
    this.#out = out;
  }

  item(formula: Formula, compile: () => AnyValue): AnyValue {
    const [known, taken] = [this.#known.get(formula), this.#itemsTaken];
    const [steps, value] = known ? [[], known] : this.#out.capture(compile);
    const isList = 'kind' in value && value.kind === 'list';
    if (isList && taken === this.#itemsTaken && (steps.length === 0 || rollsDice(steps))) {
      this.#known.set(formula, value);
      for (const step of steps) this.before.push(step);
    } else this.#out.emitAll(steps);
    if (!isList) return value;
    this.#itemsTaken++;
    if (value.parts.size !== (this.size ??= value.parts.size)) {
      fail(
        formula.place,
        `This list has ${counted(value.parts.size, 'item')}, and the one beside it has ${this.size}.`,
        'Lists that are gone through together need as many items each.',
      );
    }
    return itemOf(value, this.position);
  }
}

interface Candidate {
  formula: Formula;
  isSingle: boolean;
}

/** The pools that a formula names, in its rules too, apart from those that belong to something inside it. */
function poolsIn(scope: Scope, root: Formula): Candidate[] {
  const found: Candidate[] = [];
  const seen = new Set<string>();
  walk(root, (node) => {
    const formula = node as Formula;
    if (formula.kind === 'name' && seen.size === seen.add(formula.text).size) return [];
    const dice = diceIn(scope, formula);
    if (dice) return void found.push({ formula, isSingle: isSingleDie(dice) });
    if (formula.kind === 'name') {
      const rolls = scope.namedRolls.get(formula.text)?.rolls;
      if (rolls) found.push({ formula, isSingle: rolls.every(({ isSingle }) => isSingle) });
      return [scope.variant.rules.get(formula.text)?.formula];
    }
    if (formula.kind !== 'call')
      return formula.kind === 'list' || formula.kind === 'record' ? [] : formula;
    const { callee, args } = formula;
    if (callee.text === 'draw' && args[0] && !args[2])
      return void found.push({ formula, isSingle: isOne(args[1]?.value) });
    return [...COUNTERS, 'pairs', 'size'].includes(callee.text) ? [] : formula;
  });
  return found;
}

/** Adds up `compile` for each item of the lists that it meets, or with `fn`, takes the least or the most. */
function overLists(
  scope: Scope,
  place: Place,
  compile: (lists: Lists) => Expr,
  fn?: 'min' | 'max',
): [Expr, Lists] {
  const { out } = scope;
  const lists = new Lists(out);
  const [steps, total] = out.capture(() => {
    let sum: Expr | undefined;
    do {
      scope.going = { lists };
      const term = compile(lists);
      sum = sum
        ? out.hold(fn ? compared(fn, sum, term) : out.arithmetic('add', sum, term, place))
        : term;
    } while (++lists.position <= (lists.size ?? 1));
    return sum;
  });
  out.emitAll([...lists.before, ...steps]);
  return [total, lists];
}

/** `max(xs)` and `min(force.count * force.cost)`. */
export function compileExtreme(
  scope: Scope,
  fn: 'min' | 'max',
  formula: Formula,
  place: Place,
): Expr {
  const outer = scope.going;
  const compile = (lists: Lists): Expr => {
    scope.going = { lists, member: outer?.member };
    return compileNumber(scope, formula);
  };
  try {
    const [extreme, { size }] = overLists(scope, place, compile, fn);
    if (size) return extreme;
    return fail(
      place,
      `${fn} cannot take these values: it needs several numbers, or a list.`,
      `Write, for example: ${fn}(steps, 2) or ${fn}([3, 5, 4]). For one die of a named roll, write ${fn === 'max' ? 'highest' : 'lowest'}(dice).`,
    );
  } finally {
    scope.going = outer;
  }
}

/** In `count(8d6!>=5)` the test says which dice explode, so none is left to count by. */
function failWithoutTest({ text, place }: DiceFormula): never {
  const [, dice, sign, target] = /^(.*!)([<>]=?|=)(\d+)$/.exec(text) ?? [];
  return dice
    ? fail(
        place,
        `With no space before it, ${sign}${target} says which dice explode, and not which are counted.`,
        `Put a space before the test: count(${dice} ${sign === '=' ? '==' : sign} ${target}).`,
      )
    : fail(
        place,
        'This is a number, where true or false is needed.',
        `Compare each die with something, after a space: count(${text} >= 4).`,
      );
}

export function compileSum(scope: Scope, args: Formula[], { text, place }: Name): Expr {
  const { out, going: outer } = scope;
  const [formula] = args as [Formula];
  if (text === 'count' && formula.kind === 'dice' && !formula.faces) failWithoutTest(formula);
  const compile = (): Expr => (text === 'count' ? compileTest : compileNumber)(scope, formula);

  /** With a list in the pool itself, as in `(force.count)d6`, there is a pool for each item. */
  function overDice(pool: Formula, lists: Lists): Expr {
    const scoreOf = (face: number, ofWords?: boolean): Expr => {
      const member = {
        key: keyOf(pool),
        face: { expr: slotValue(face), type: ofWords ? 'word' : 'number' } as Typed,
      };
      scope.going = { lists: lists.size ? lists : outer?.lists, member };
      return compileScore(scope, face, place, compile);
    };
    const named = pool.kind === 'name' && scope.namedRolls.get(pool.text);
    if (named) {
      scope.lookUp(pool);
      const score = scoreOf(named.face, named.rolls[0]!.step.ofWords);
      return ask(named, { kind: 'sum', score, slot: out.slot() }, place);
    }
    const roll =
      pool.kind === 'call'
        ? emitDraw(
            scope,
            pool.args.map(({ value }) => value),
            pool.place,
          )
        : emitDice(scope, diceIn(scope, pool)!);
    const { step } = roll;
    const score = scoreOn(scope, step, step.face, scoreOf(step.face, step.ofWords), place);
    const total = addReading(out, step, { kind: 'sum', score });
    const told = { ...roll, text: roll.text + describeCounting(scope, text, formula, pool) };
    const isWorkedOut = (diceIn(scope, pool)?.pool.count.kind ?? 'number') !== 'number';
    noteRoll(scope, told, total, ...(isWorkedOut ? [step.pool.count] : []));
    return total;
  }

  function compileTotal(): Expr {
    let pools = poolsIn(scope, formula);
    if (pools.every(({ isSingle }) => isSingle)) {
      const [steps, [total, { size }]] = out.capture(() => overLists(scope, place, compile));
      if (size) {
        out.emitAll(steps);
        return total;
      }
    } else pools = pools.filter(({ isSingle }) => !isSingle);
    const [pool, other] = pools;
    if (!pool) {
      fail(
        place,
        `${text} needs dice or a list to go through.`,
        `Write, for example: ${text}(8d6 >= 4), or roll dice = 8d6 and then ${text}(dice >= 4).`,
      );
    }
    if (other) {
      fail(
        other.formula.place,
        `It is not clear which dice ${text} goes through: these, or the ones before.`,
        'Roll the others first, and copy their total to another name.',
      );
    }
    return overLists(scope, place, (lists) => overDice(pool.formula, lists))[0];
  }

  try {
    return compileTotal();
  } finally {
    scope.going = outer;
  }
}
