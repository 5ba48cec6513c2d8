/** Writes the simplest pools out as single dice, which the sampler's tables can walk through. */
import { cardsOf, picksDice } from '../../dice/pool.ts';
import { LIMITS } from '../../problems/limits.ts';
import { isFewDice, isPlain } from '../../rules/plan/check-pool.ts';
import { evaluate } from '../../rules/plan/evaluate.ts';
import { canFail } from '../../rules/plan/fold.ts';
import {
  constant,
  slotValue,
  type Expr,
  type Plan,
  type PoolStep,
  type Step,
} from '../../rules/plan/plan.ts';
import {
  addReads,
  highestLabel,
  mapSteps,
  repeatSteps,
  withSlotAs,
} from '../../rules/plan/traverse.ts';
import { withPlainPairs } from './plain-pairs.ts';

const MAX_KEPT = 4;
/** Above any face, so that the first die rolled always replaces it. */
const NO_DIE_YET = LIMITS.dieSides + 1;

/** Neighbouring piles of a deck are one where nothing that is read tells them apart. */
function withLikeCardsTogether(step: PoolStep): PoolStep {
  const { pool, face, readings } = step;
  const cards = cardsOf(pool)?.map((held) => (held.op === 'const' ? held.value : NaN));
  if (!cards?.every((held) => Number.isInteger(held) && held >= 0) || !('values' in pool.faces))
    return step;
  const scores = readings.flatMap((one) => (one.kind === 'sum' ? one.score : []));
  const isOfFaceAlone = (score: Expr): boolean =>
    !canFail(score) && [...addReads(score, new Set())].every((slot) => slot === face);
  if (
    step.rival ||
    picksDice(pool) ||
    scores.length < readings.length ||
    !scores.every(isOfFaceAlone)
  )
    return step;
  const piles: { value: number; held: number; scored: string }[] = [];
  pool.faces.values.forEach((value, at) => {
    const scored = String(
      scores.map((score) => evaluate(withSlotAs(score, face, constant(value)), [], [])),
    );
    if (piles.at(-1)?.scored === scored) piles.at(-1)!.held += cards[at]!;
    else piles.push({ value, held: cards[at]!, scored });
  });
  const faces = {
    values: piles.map(({ value }) => value),
    cards: piles.map(({ held }) => constant(held)),
  };
  return { ...step, pool: { ...pool, faces } };
}

/** The same dice are rolled in the same order. */
export function withPlainDice(given: Plan): Plan {
  const plan = withPlainPairs(given, MAX_KEPT);
  let { slotCount } = plan;
  let label = highestLabel(plan.steps);

  function writeOut(step: PoolStep): Step {
    const { pool, face, readings, site } = step;
    const keep = pool.keepHighest ?? pool.keepLowest ?? constant(0);
    const end = pool.keepLowest ? 'lowest' : 'highest';
    const isKept = (pool.keepHighest ?? pool.keepLowest) !== undefined;
    if (step.rival || !isPlain(pool) || !('sides' in pool.faces)) return step;
    if (keep.op !== 'const' || keep.value > MAX_KEPT || (isKept && keep.value < 1)) return step;
    const fits = readings.every((reading) =>
      reading.kind === 'sum'
        ? !isKept || (reading.score.op === 'slot' && reading.score.slot === face)
        : reading.kind === 'rank' && reading.from === end && reading.rank < keep.value,
    );
    if (!fits) return step;

    const { sides } = pool.faces;
    let body: Step[] = [];
    const set = (slot: number, value: Expr): Expr => {
      body.push({ kind: 'set', slot, value });
      return slotValue(slot);
    };
    const add = (a: Expr, b: Expr): Expr => ({ op: 'checked', fn: 'add', a, b, site });
    const best = Array.from({ length: keep.value }, () => slotCount++);
    const scores = readings.flatMap((one) => (one.kind === 'sum' && !isKept ? [one] : []));
    const isFew = isFewDice(pool);
    const sums = scores.map(() => (isFew ? constant(0) : set(slotCount++, constant(0))));
    for (const slot of best) set(slot, constant(end === 'lowest' ? NO_DIE_YET : 0));

    function rollOne(): void {
      let die = slotValue(slotCount);
      body.push({ kind: 'die', slot: slotCount++, sides, site });
      // Among few dice each sum has a slot of its own, which lets the sampler see how large it can be.
      sums.forEach((sum, at) => {
        const slot = !isFew && sum.op === 'slot' ? sum.slot : slotCount++;
        sums[at] = set(slot, add(sum, withSlotAs(scores[at]!.score, face, die)));
      });
      // An insertion sort: each place keeps the better die and passes the other down.
      for (const slot of best) {
        const pair = { op: 'binary', a: slotValue(slot), b: die } as const;
        die = set(slotCount++, { ...pair, fn: end === 'lowest' ? 'max' : 'min' });
        set(slot, { ...pair, fn: end === 'lowest' ? 'min' : 'max' });
      }
    }

    if (isFew && pool.count.op === 'const') {
      for (let rolled = 0; rolled < pool.count.value; rolled++) rollOne();
    } else {
      const before = body;
      body = [];
      rollOne();
      body = [...before, ...repeatSteps(pool.count, slotCount++, ++label, site, body)];
    }
    for (const slot of end === 'lowest' ? best : []) {
      const test: Expr = { op: 'binary', fn: 'eq', a: slotValue(slot), b: constant(NO_DIE_YET) };
      set(slot, { op: 'select', test, a: constant(0), b: slotValue(slot) });
    }
    readings.forEach((reading, at) =>
      set(
        reading.slot,
        reading.kind === 'rank'
          ? slotValue(best[reading.rank]!)
          : isKept
            ? best.map(slotValue).reduce(add)
            : sums[at]!,
      ),
    );
    return { kind: 'block', label: ++label, sealed: true, body };
  }

  const steps = mapSteps(plan.steps, (step) =>
    step.kind === 'pool' ? writeOut(withLikeCardsTogether(step)) : step,
  );
  return { ...plan, steps, slotCount };
}
