/** What a pool must be before it is rolled. All three engines share it. */
import { cardsOf, passes, PICKS, type FaceTest, type Pool } from '../../dice/pool.ts';
import { writeNumber } from '../../probability/exact-number.ts';
import { LIMITS } from '../../problems/limits.ts';
import { counted, withCommas } from '../../problems/phrases.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { checkSides } from './evaluate.ts';
import type { Expr } from './plan.ts';

/** So few plain dice, or cards, are not counted among a trial's steps. */
const MAX_FEW_DICE = 4;
const MAX_FEW_CARDS = 8;

/** Dice that are only added up, or of which the highest or lowest are kept. */
export function isPlain(pool: Pool<unknown>): boolean {
  const picks = PICKS.filter((pick) => pool[pick] !== undefined);
  return (
    (pool.min ?? pool.max ?? pool.explode ?? pool.reroll ?? cardsOf(pool)) === undefined &&
    picks.length <= 1 &&
    picks.every((pick) => pick.startsWith('keep'))
  );
}

export function isFewDice(pool: Pool<Expr>): boolean {
  const most = cardsOf(pool) ? MAX_FEW_CARDS : isPlain(pool) ? MAX_FEW_DICE : -Infinity;
  return pool.count.op === 'const' && pool.count.value <= most;
}

export function bounded({ min = -Infinity, max = Infinity }: Pool<number>, face: number): number {
  return Math.min(max, Math.max(min, face));
}

/** The tests, where the pool leaves them to its highest or lowest face. */
export function testsOf({ faces, explode, reroll }: Pool<number>): {
  explodes?: FaceTest<number>;
  rerolls?: FaceTest<number>;
} {
  const on = (pick: (a: number, b: number) => number): FaceTest<number> => ({
    sign: '=',
    value: 'sides' in faces ? pick(1, faces.sides) : faces.values.reduce((a, b) => pick(a, b)),
  });
  return {
    explodes: explode && (explode.test ?? on(Math.max)),
    rerolls: reroll && (reroll.test ?? on(Math.min)),
  };
}

function everyFacePasses(pool: Pool<number>, test: FaceTest<number>): boolean {
  const { faces } = pool;
  // A test can fail only at an end, or at its own number.
  const telling =
    'sides' in faces
      ? [1, faces.sides, Math.min(faces.sides, Math.max(1, Math.round(test.value)))]
      : faces.values;
  return telling.every((face) => passes(test, bounded(pool, face)));
}

export function checkPool(pool: Pool<number>, place?: Place): Pool<number> {
  const { count, faces } = pool;
  const cards = cardsOf(pool);
  const odd = cards?.find((held) => !Number.isInteger(held) || held < 0);
  if (odd !== undefined)
    fail(place, `A deck cannot hold ${writeNumber(odd)} of a card.`, 'Use a whole number from 0.');
  if (count <= 0) return pool;
  if (count > LIMITS.poolDice && !isPlain(pool))
    fail(
      place,
      `${withCommas(count)} dice are past the limit of ${withCommas(LIMITS.poolDice)} in a pool.`,
      'Roll fewer.',
    );
  if ('sides' in faces) checkSides(faces.sides, place);
  const size = cards?.reduce((sum, held) => sum + held, 0) ?? count;
  if (cards && size > LIMITS.dieSides)
    fail(place, `This deck is past the limit of ${withCommas(LIMITS.dieSides)} cards.`);
  if (size < count)
    fail(
      place,
      `This draws ${counted(count, 'card')} from a deck that has ${withCommas(size)} left.`,
      'Draw fewer, or test the size of the deck first.',
    );
  const { explodes, rerolls } = testsOf(pool);
  if (explodes && everyFacePasses(pool, explodes))
    fail(
      place,
      'Every face of this die explodes, so the roll would never end.',
      'Leave at least one face that does not.',
    );
  if (rerolls && !pool.reroll!.once && everyFacePasses(pool, rerolls))
    fail(
      place,
      'Every face of this die is rerolled, so the roll would never end.',
      'Leave at least one face that stands, or reroll once with "ro".',
    );
  return pool;
}
