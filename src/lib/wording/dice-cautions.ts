/** What is valid notation, but may well not be what was meant. */
import { boundsOf, fixedDice, fixedValue } from '../dice/bounds.ts';
import { diceIn, partsOf, type Notation, type NotationOf } from '../dice/notation.ts';
import { keptRange, passes } from '../dice/pool.ts';
import type { DiceExpression } from '../figures/dice-expression.ts';
import { quote } from '../problems/phrases.ts';

function idleCautions(notation: Notation): string[] {
  const own = ('idle' in notation ? notation.idle : []).map((typed) =>
    /^c/i.test(typed)
      ? `${quote(typed)} only marks dice, so it changes no total. To count successes, write 8d6>=5.`
      : `${quote(typed)} only sorts dice, so it changes no total.`,
  );
  const isFromZero =
    notation.kind === 'arithmetic' &&
    notation.operator === 'sub' &&
    notation.a.kind === 'dice' &&
    fixedValue(notation.b) === 0;
  if (isFromZero)
    own.push('Here "-0" takes away 0. For a die that runs from 0 to 9, write d{0..9}.');
  return [...own, ...partsOf(notation).flatMap(idleCautions)];
}

function termCautions(term: NotationOf<'dice'>): string[] {
  const dice = fixedDice(term);
  if (!dice) return [];
  const { pool, successes, rolls, exploding, rerolled } = dice;
  const { low, high } = boundsOf(term.pool.count);
  const [from, to] = keptRange(pool, high);
  const isFixed = low === high && high > 0 && (exploding.length === 0 || pool.explode!.compounds);
  const passing = rolls.filter((roll) => successes && passes(successes, roll)).length;
  const isIdleTest = successes && !pool.explode?.compounds && passing % rolls.length === 0;
  return [
    isIdleTest &&
      `The test is made on each die, and ${passing > 0 ? 'every' : 'no'} face passes it. To test a total, put the dice in braces: {2d6}>=7.`,
    pool.explode && exploding.length === 0 && 'No roll of these dice can explode.',
    pool.reroll &&
      !pool.explode?.compounds &&
      rerolled.length === 0 &&
      'No roll of these dice is rerolled.',
    isFixed && from === to && 'No dice are left to count.',
    isFixed &&
      Math.max(pool.keepHighest ?? 0, pool.keepLowest ?? 0) > high &&
      'This keeps more dice than it rolls.',
    low < 0 && 'Where the number of dice comes to less than 0, none is rolled.',
  ].filter((caution) => typeof caution === 'string');
}

export function cautionsOn({ notation }: DiceExpression): string[] {
  return [...new Set([...diceIn(notation).flatMap(termCautions), ...idleCautions(notation)])];
}
