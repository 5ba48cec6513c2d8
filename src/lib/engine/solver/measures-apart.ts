/** Only each measure's own odds are wanted, so measures that rest on different dice need not be solved together. */
import { canFail } from '../../rules/plan/fold.ts';
import type { Plan, Step } from '../../rules/plan/plan.ts';
import { slicePlan } from '../../rules/plan/slice.ts';
import {
  everyStep,
  expressionsOf,
  isRandom,
  ownSlotsOf,
  slotsSetBy,
} from '../../rules/plan/traverse.ts';

/** Each slice of a long plan takes time to cut. */
const MAX_MEASURES = 50;

/** A random step is known by a slot that it alone sets, since a slice may hold a copy of it. */
function diceIn(steps: Step[]): Set<number> {
  return new Set(
    everyStep(steps)
      .filter(isRandom)
      .map((step) => ownSlotsOf(step)[0] ?? slotsSetBy(step)[0]!),
  );
}

/** One plan for each set of measures, or undefined where they are all one set. A last one meets the faults of values that no measure reads. */
export function measuresApart(plan: Plan): Plan[] | undefined {
  if (plan.measures.length < 2 || plan.measures.length > MAX_MEASURES) return undefined;
  const inLoops = diceIn(everyStep(plan.steps).filter(({ kind }) => kind === 'loop'));
  const sets: { dice: Set<number>; measures: Plan['measures'] }[] = [];
  const bySize = plan.measures
    .map((measure) => ({
      measure,
      dice: diceIn(slicePlan({ ...plan, measures: [measure] }).steps),
    }))
    .sort((a, b) => b.dice.size - a.dice.size);
  for (const { measure, dice } of bySize) {
    // A fight is not solved twice for the sake of one more die after it.
    const joins = (larger: Set<number>): boolean =>
      [...dice].every((die) => larger.has(die)) &&
      (dice.size === 0 || dice.size === larger.size || [...dice].some((die) => inLoops.has(die)));
    const set = sets.find((one) => joins(one.dice));
    if (set) set.measures.push(measure);
    else sets.push({ dice, measures: [measure] });
  }
  if (sets.length < 2) return undefined;

  const plans = sets.map(({ measures }) => slicePlan({ ...plan, measures }));
  const mayFail = (step: Step): boolean =>
    step.kind === 'lookup' || isRandom(step) || expressionsOf(step).some(canFail);
  const covered = new Set(plans.flatMap(({ steps }) => everyStep(steps).flatMap(slotsSetBy)));
  const unread = everyStep(plan.steps)
    .filter(mayFail)
    .flatMap(slotsSetBy)
    .filter((slot) => !covered.has(slot));
  if (unread.length === 0) return plans;
  const measures = unread.map((slot) => ({ name: '', type: 'number' as const, slot }));
  return [...plans, { ...slicePlan({ ...plan, measures }), measures: [] }];
}
