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

/** The user's own test, made on the total. A test that ends the line is taken to be of all of it. */
function asTestOfTotal(term: NotationOf<'dice'>, { text, notation }: DiceExpression): string {
  const { start, end } = term.end === notation.end ? notation : term;
  const tests = [term.successes!, ...(term.failures ? [term.failures] : [])];
  const dice = tests
    .toSorted((a, b) => b.value.start - a.value.start)
    .reduce(
      (rest, test) =>
        rest
          .slice(0, test.value.start)
          .replace(test === term.failures ? /f[\s!<>=≠≤≥]*$/i : /(?:[<>=≠≤≥]+|!=)\s*$/, '') +
        rest.slice(test.value.end),
      text.slice(0, end),
    );
  const written = tests.map(({ sign, value }) => sign + text.slice(value.start, value.end));
  return `{${dice.slice(start).trim()}}${written.join('f')}`;
}

/** The second `d` of `d6d6` drops dice, though it looks like more of them. */
function secondDiceAdvice(term: NotationOf<'dice'>, text: string): string {
  const { dropLowest } = term.pool;
  const typed = dropLowest && text.slice(term.start, dropLowest.end).replace(/^\((?!.*\))/, '');
  const [, first, second] = /^(.+?)(d\s*\d+)$/i.exec(typed ?? '') ?? [];
  return second
    ? ` Here ${quote(second)} drops the lowest dice. To roll as many dice as ${first} comes to, write (${first})${second}. To add the two, write ${first}+${second}.`
    : '';
}

function termCautions(term: NotationOf<'dice'>, expression: DiceExpression): string[] {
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
      `The test is made on each die, and ${passing > 0 ? 'every' : 'no'} face passes it. To test a total, put the dice in braces: ${asTestOfTotal(term, expression)}.`,
    pool.explode && exploding.length === 0 && 'No roll of these dice can explode.',
    pool.reroll &&
      !pool.explode?.compounds &&
      rerolled.length === 0 &&
      'No roll of these dice is rerolled.',
    isFixed &&
      from === to &&
      `No dice are left to count.${secondDiceAdvice(term, expression.text)}`,
    isFixed &&
      Math.max(pool.keepHighest ?? 0, pool.keepLowest ?? 0) > high &&
      'This keeps more dice than it rolls.',
    low < 0 && 'Where the number of dice comes to less than 0, none is rolled.',
  ].filter((caution) => typeof caution === 'string');
}

export function cautionsOn(expression: DiceExpression): string[] {
  const { notation } = expression;
  const ofTerms = diceIn(notation).flatMap((term) => termCautions(term, expression));
  return [...new Set([...ofTerms, ...idleCautions(notation)])];
}
