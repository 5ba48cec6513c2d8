/** How far one input can or must move, found by trying each value in turn. */
import { countSteps, stepsFrom, type NumberInput } from '$lib/figures/input-values.ts';
import type { Situation } from '$lib/rules/rule-file.ts';
import { withValue } from '$lib/rules/situation.ts';
import type { Charge, Charger } from './charge-odds.ts';

export interface Nudge {
  input: string;
  /** By how much it moves. */
  amount: number;
  situation: Situation;
  outcome: Charge;
}

function* along(
  charger: Charger,
  here: Situation,
  name: string,
  direction: 1 | -1,
): Generator<Nudge> {
  const input = charger.file.inputs.get(name) as NumberInput;
  const start = here.get(name) as number;
  const count = countSteps(direction > 0 ? { ...input, from: start } : { ...input, to: start });
  for (const value of stepsFrom(start, direction * input.step, count).slice(1)) {
    const situation = withValue(here, name, value);
    yield {
      input: name,
      amount: Math.abs(value - start),
      situation,
      outcome: charger.resolve(situation),
    };
  }
}

export function smallestNudge(
  charger: Charger,
  here: Situation,
  name: string,
  direction: 1 | -1,
  isBetter: (outcome: Charge) => boolean,
): Nudge | undefined {
  for (const nudge of along(charger, here, name, direction))
    if (isBetter(nudge.outcome)) return nudge;
  return undefined;
}

/** The most that an input can be lowered by, with every step on the way as good. */
export function largestSaving(
  charger: Charger,
  here: Situation,
  name: string,
  isAsGood: (outcome: Charge) => boolean,
): Nudge | undefined {
  let last: Nudge | undefined;
  for (const nudge of along(charger, here, name, -1)) {
    if (!isAsGood(nudge.outcome)) break;
    last = nudge;
  }
  return last;
}
