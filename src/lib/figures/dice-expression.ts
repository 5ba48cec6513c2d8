/** One expression of dice notation, read and ready to solve or simulate. */
import { boundsOf, fixedDice, type Bounds } from '../dice/bounds.ts';
import { diceIn, type Notation } from '../dice/notation.ts';
import { readNotation } from '../dice/read-notation.ts';
import { quote } from '../problems/phrases.ts';
import { ProblemError, type Place } from '../problems/problem.ts';
import { notationPlan } from '../rules/compile/notation.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { DEFAULT_TRIALS } from './run-settings.ts';

/** About a second of simulating. */
const MAX_DEFAULT_DICE = 200_000_000;
const MIN_DEFAULT_TRIALS = 1000;

export interface DiceExpression {
  /** As it was typed. It is also the variant's id. */
  text: string;
  notation: Notation;
  bounds: Bounds;
  explodes: boolean;
  plan: Plan;
}

export function readExpression(text: string): DiceExpression {
  const placeAt = (offset: number): Place => ({ file: quote(text), line: 1, column: offset + 1 });
  const source = { text, placeAt };
  const notation = readNotation(source);
  const explodes = diceIn(notation).some(
    (term) => term.pool.explode && fixedDice(term)?.exploding.length !== 0,
  );
  try {
    const plan = notationPlan(notation, source);
    return { text, notation, bounds: boundsOf(notation), explodes, plan };
  } catch (error) {
    throw forNotation(error);
  }
}

/** It scores 1 or 0 by a test, as `d100<=45` and `{2d6}>=8` do. */
export function isPassOrFail(notation: Notation): boolean {
  if (notation.kind === 'min' || notation.kind === 'max')
    return notation.members.every(isPassOrFail);
  if (notation.kind === 'arithmetic')
    return notation.operator === 'mul' && isPassOrFail(notation.a) && isPassOrFail(notation.b);
  if (!('successes' in notation) || !notation.successes || notation.failures) return false;
  return boundsOf(notation).high <= 1;
}

/** The engines' fix for dividing by zero speaks of rule files. */
export function forNotation(error: unknown): unknown {
  if (!(error instanceof ProblemError) || !error.problem.cause.includes('by zero')) return error;
  const fix = 'Divide by something that cannot be 0, as in d6/max(1, d6-1).';
  return new ProblemError({ ...error.problem, fix });
}

/** The trials to run where nobody says: fewer than usual for thousands of dice. */
export function usualTrials({ notation }: DiceExpression): number {
  const dice = diceIn(notation).reduce((sum, { pool }) => {
    const { low, high } = boundsOf(pool.count);
    return sum + Math.max(0, Number.isFinite(high) ? high : low);
  }, 0);
  const affordable = Math.floor(MAX_DEFAULT_DICE / dice / MIN_DEFAULT_TRIALS) * MIN_DEFAULT_TRIALS;
  return Math.min(DEFAULT_TRIALS, Math.max(MIN_DEFAULT_TRIALS, affordable));
}
