/** What one die of a pool comes to, once it has been bounded, has exploded and has been rerolled. */
import { passes, type FaceTest, type Pool } from '../../dice/pool.ts';
import { sumOfWeights } from '../../probability/weights.ts';
import { LIMITS } from '../../problems/limits.ts';
import type { Place } from '../../problems/problem.ts';
import { bounded, testsOf } from '../../rules/plan/check-pool.ts';
import { NEGLIGIBLE, Outcomes, sumOfTwo, type Distribution, type Solving } from './distribution.ts';

/** The chances in its two parts add up to 1. */
export interface OneDie<W> {
  /** Its values where it brings no further die. */
  last: Distribution<W>;
  /** Its values where it does. */
  exploded?: Distribution<W>;
  /** The mean number of rolls that it takes, with the dice that it brings. */
  rolls: number;
}

/** Those that pass the test, and those that do not. */
function parted<W>(
  { values, weights }: Distribution<W>,
  test: FaceTest<number>,
): [Distribution<W>, Distribution<W>] {
  const parts = [0, 1].map(() => ({ width: 1, values: [] as number[], weights: [] as W[] }));
  weights.forEach((weight, at) => {
    const part = parts[passes(test, values[at]!) ? 0 : 1]!;
    part.values.push(values[at]!);
    part.weights.push(weight);
  });
  return [parts[0]!, parts[1]!];
}

/** The sum of any number of `again` and then one `last`. */
export function untilItStops<W>(
  solving: Solving<W>,
  again: Distribution<W>,
  last: Distribution<W>,
  place?: Place,
): Distribution<W> {
  const { weights } = solving;
  const ratio = weights.toNumber(sumOfWeights(weights, again.weights));
  const all = new Outcomes(solving, last.width);
  solving.isCutOff = true;
  for (let term = last, left = ratio; ; left *= ratio) {
    all.addAll(term, [], 0, weights.one);
    if (left < NEGLIGIBLE / LIMITS.poolDice) return all.finish();
    term = sumOfTwo(solving, term, again, place);
  }
}

export function oneDieOf<W>(solving: Solving<W>, pool: Pool<number>, place?: Place): OneDie<W> {
  const { weights, effort } = solving;
  const { faces, explode, reroll } = pool;
  const { explodes, rerolls } = testsOf(pool);
  const chanceOf = (part: Distribution<W>): W => sumOfWeights(weights, part.weights);

  const sides = 'sides' in faces ? faces.sides : faces.values.length;
  effort.spend(4 * sides);
  const falls = new Outcomes(solving, 1);
  const each = weights.share(weights.one, sides, 1);
  for (let face = 0; face < sides; face++) {
    falls.row[0] = bounded(pool, 'sides' in faces ? face + 1 : faces.values[face]!);
    falls.add(each);
  }
  const roll = falls.finish();

  const die: OneDie<W> = { last: roll, rolls: 1 };
  const [again, last] = explodes ? parted(roll, explodes) : [];
  if (again && last && again.weights.length > 0) {
    die.rolls = 1 / weights.toNumber(chanceOf(last));
    if (explode!.compounds) die.last = untilItStops(solving, again, last, place);
    else [die.exploded, die.last] = [again, last];
  }
  if (!rerolls) return die;

  const standing = reroll!.once ? roll : parted(roll, rerolls)[1];
  const fresh = { ...standing, weights: weights.normalised(standing.weights) };
  function rerolled(part: Distribution<W>): Distribution<W> {
    const [replaced, stands] = parted(part, rerolls!);
    const all = new Outcomes(solving, 1);
    all.addAll(stands, [], 0, weights.one);
    if (replaced.weights.length > 0) all.addAll(fresh, [], 0, chanceOf(replaced));
    return all.finish();
  }
  return {
    last: rerolled(die.last),
    exploded: die.exploded && rerolled(die.exploded),
    rolls: die.rolls * (1 + 1 / weights.toNumber(chanceOf(standing))),
  };
}
