/** The odds of a pool's readings: by powers where its dice are independent, and otherwise face by face. */
import { cardsOf, mapPool, picksDice, type Pool } from '../../dice/pool.ts';
import { sumOfWeights } from '../../probability/weights.ts';
import type { Place } from '../../problems/problem.ts';
import { checkPool, isFewDice } from '../../rules/plan/check-pool.ts';
import { evaluate } from '../../rules/plan/evaluate.ts';
import { constant, type PoolStep } from '../../rules/plan/plan.ts';
import { addSlotsReadBy } from '../../rules/plan/traverse.ts';
import {
  certainZeros,
  NEGLIGIBLE,
  Outcomes,
  Powers,
  STEPS_TO_A_MEAN,
  type Distribution,
  type Solving,
  type StopOutcomes,
} from './distribution.ts';
import { checkSteps } from './effort.ts';
import { faceByFace, type Kind, type Side } from './face-by-face.ts';
import { ranksOfFewDice } from './few-dice.ts';
import { oneDieOf, untilItStops, type OneDie } from './one-die.ts';
import { StateSet } from './state-set.ts';

/** For each value, its weight and that of all the values that are taken after it. */
function inOrder<W>(
  values: number[],
  weights: W[],
  isRising: boolean,
  add: (a: W, b: W) => W,
  zero: W,
): Map<number, { own: W; rest: W; isLast: boolean }> {
  const fromLast = [...values.keys()].sort(
    (a, b) => (values[b]! - values[a]!) * (isRising ? 1 : -1),
  );
  let rest = zero;
  return new Map(
    fromLast.map((at, place) => {
      const entry = { own: weights[at]!, rest, isLast: place === 0 };
      rest = add(rest, entry.own);
      return [values[at]!, entry];
    }),
  );
}

function kindOfDice<W>({ weights }: Solving<W>, die: Distribution<W>, isRising: boolean): Kind<W> {
  const values = die.weights.map((_, at) => die.values[at]!);
  const faces = inOrder(
    values,
    weights.inProportion(die.weights),
    isRising,
    weights.add,
    weights.zero,
  );
  const after = (value: number): W =>
    faces.get(value)?.rest ??
    sumOfWeights(
      weights,
      [...faces].flatMap(([other, { own }]) => (other > value === isRising ? [own] : [])),
    );
  return {
    values,
    landing(value, dice) {
      const face = faces.get(value);
      return face && weights.waysToLand(dice, face.own, face.rest);
    },
    passing: (value, dice) => weights.waysForRest(dice, after(value)),
    isLast: (value) => faces.get(value)!.isLast,
  };
}

function kindOfCards<W>(
  { weights, effort }: Solving<W>,
  values: number[],
  cards: number[],
  isRising: boolean,
): Kind<W> {
  const piles = inOrder(values, cards, isRising, (a, b) => a + b, 0);
  return {
    values,
    landing(value, draws) {
      const pile = piles.get(value);
      if (!pile) return undefined;
      effort.spend(draws * Math.min(draws, pile.own + 1));
      // One card at a time. A number that cannot be drawn has no entry.
      let chances = [weights.one];
      for (let drawn = 0; drawn < draws; drawn++) {
        const next: W[] = [];
        chances.forEach((chance, taken) => {
          for (const [count, ways] of [
            [taken, pile.rest - drawn + taken],
            [taken + 1, pile.own - taken],
          ] as const)
            if (ways > 0)
              next[count] = weights.add(
                next[count] ?? weights.zero,
                weights.share(chance, pile.own + pile.rest - drawn, ways),
              );
        });
        chances = next;
      }
      return chances;
    },
    passing: () => weights.one,
    isLast: () => false,
  };
}

/** Every die ends in one roll that does not explode. These are the chances of how many others there are. */
function withExplosions<W>(
  solving: Solving<W>,
  dice: number,
  { exploded, last }: OneDie<W>,
): Side<W>['counts'] {
  const { weights } = solving;
  const asCount = (value: number, part: Distribution<W>): Distribution<W> => ({
    width: 1,
    values: [value],
    weights: [sumOfWeights(weights, part.weights)],
  });
  const extra = new Powers(
    solving,
    untilItStops(solving, asCount(1, exploded!), asCount(0, last)),
  ).of(dice);
  return extra.weights.flatMap((weight, at) =>
    weights.toNumber(weight) < NEGLIGIBLE / 100 ? [] : { dice: [dice, extra.values[at]!], weight },
  );
}

function stepsFor(dice: number, { rolls }: OneDie<unknown>): number {
  return rolls === 1 ? dice : (2 * dice + STEPS_TO_A_MEAN) * rolls;
}

export class PoolSolver<W> {
  readonly #solving: Solving<W>;
  readonly #step: PoolStep;
  readonly #places: Place[];
  /** By all that the step reads but its count. */
  readonly #powers: StateSet<{ die: OneDie<W>; powers: Powers<W> }>;

  constructor(solving: Solving<W>, step: PoolStep, places: Place[]) {
    [this.#solving, this.#step, this.#places] = [solving, step, places];
    const ofOneDie = { ...step, pool: { ...step.pool, count: constant(1) } };
    this.#powers = new StateSet([...addSlotsReadBy(ofOneDie, new Set())]);
  }

  solve(state: Float64Array): StopOutcomes<W> {
    const step = this.#step;
    const pools = (step.rival ? [step.pool, step.rival] : [step.pool]).map((pool) =>
      checkPool(
        mapPool(pool, (value) => evaluate(value, state, this.#places)),
        this.#places[step.site],
      ),
    );
    const dice = pools.reduce((sum, { count }) => sum + Math.max(0, count), 0);
    checkSteps(dice);
    const [pool] = pools as [Pool<number>];
    const onlyAdds =
      !step.rival &&
      !picksDice(pool) &&
      !cardsOf(pool) &&
      step.readings.every(({ kind }) => kind === 'sum');
    const [distribution, steps] = onlyAdds
      ? this.#byPowers(pool, state)
      : this.#bySorting(pools, state);
    return {
      ...distribution,
      ...(!step.rival && isFewDice(step.pool) ? { steps: 0, depth: 0 } : { steps, depth: dice }),
    };
  }

  #scoresOf(value: number, state: Float64Array): number[] {
    state[this.#step.face] = value;
    return this.#step.readings.map((one) =>
      one.kind === 'sum' ? evaluate(one.score, state, this.#places) : 0,
    );
  }

  #byPowers(pool: Pool<number>, state: Float64Array): [Distribution<W>, number] {
    const solving = this.#solving;
    const { readings, site } = this.#step;
    if (pool.count <= 0) return [certainZeros(solving, readings.length), 0];
    const scored = ({ values, weights }: Distribution<W>): Distribution<W> => {
      solving.effort.spend(weights.length * (2 + readings.length));
      const scores = new Outcomes(solving, readings.length);
      weights.forEach((weight, at) => {
        scores.row.set(this.#scoresOf(values[at]!, state));
        scores.add(weight);
      });
      return scores.finish();
    };
    const row = this.#powers.intern(state);
    if (!this.#powers.items[row]) {
      const place = this.#places[site];
      const die = oneDieOf(solving, pool, place);
      const last = scored(die.last);
      const one = die.exploded ? untilItStops(solving, scored(die.exploded), last, place) : last;
      this.#powers.items[row] = { die, powers: new Powers(solving, one, place) };
    }
    const { die, powers } = this.#powers.items[row];
    return [powers.of(pool.count), stepsFor(pool.count, die)];
  }

  #bySorting(pools: Pool<number>[], state: Float64Array): [Distribution<W>, number] {
    const solving = this.#solving;
    const { readings, rival, site } = this.#step;
    const few = !rival && ranksOfFewDice(solving, pools[0]!, readings);
    if (few) return [few, pools[0]!.count];
    const place = this.#places[site];
    // It starts from the end at which the dice are kept, so that it can stop early.
    const isRising = !rival && (pools[0]!.keepLowest ?? pools[0]!.dropHighest) !== undefined;
    let steps = 0;
    const sides = pools.map((pool): Side<W> => {
      const dice = Math.max(0, pool.count);
      const counts = [{ dice: [dice], weight: solving.weights.one }];
      if ('values' in pool.faces && pool.faces.cards) {
        steps += dice;
        return {
          pool,
          counts,
          kinds: [kindOfCards(solving, pool.faces.values, pool.faces.cards, isRising)],
        };
      }
      if (dice === 0) return { pool, kinds: [], counts: [{ ...counts[0]!, dice: [] }] };
      const die = oneDieOf(solving, pool, place);
      steps += stepsFor(dice, die);
      const kinds = [die.last, ...(die.exploded ? [die.exploded] : [])].map((part) =>
        kindOfDice(solving, part, isRising),
      );
      return { pool, kinds, counts: die.exploded ? withExplosions(solving, dice, die) : counts };
    });
    const scoresOf = (value: number): number[] => this.#scoresOf(value, state);
    return [faceByFace(solving, sides, { readings, isRising, scoresOf, place }), steps];
  }
}
