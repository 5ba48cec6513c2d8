/** How far one input can or must move, found by trying each value in turn. */
import { countSteps, stepsFrom, type NumberInput } from '$lib/figures/input-values.ts';
import type { Situation } from '$lib/rules/rule-file.ts';
import { withValue } from '$lib/rules/situation.ts';

export interface Nudge<Outcome> {
  input: string;
  /** By how much it moves. */
  amount: number;
  situation: Situation;
  outcome: Outcome;
}

function* along<Outcome>(
  here: Situation,
  input: NumberInput,
  direction: 1 | -1,
  evaluate: (situation: Situation) => Outcome,
): Generator<Nudge<Outcome>> {
  const start = here.get(input.name) as number;
  const count = countSteps(direction > 0 ? { ...input, from: start } : { ...input, to: start });
  for (const value of stepsFrom(start, direction * input.step, count).slice(1)) {
    const situation = withValue(here, input.name, value);
    yield {
      input: input.name,
      amount: Math.abs(value - start),
      situation,
      outcome: evaluate(situation),
    };
  }
}

export function smallestNudge<Outcome>(
  here: Situation,
  input: NumberInput,
  direction: 1 | -1,
  evaluate: (situation: Situation) => Outcome,
  isBetter: (outcome: Outcome) => boolean,
): Nudge<Outcome> | undefined {
  for (const nudge of along(here, input, direction, evaluate))
    if (isBetter(nudge.outcome)) return nudge;
  return undefined;
}

/** The most that an input can be lowered by, with every step on the way as good. */
export function largestSaving<Outcome>(
  here: Situation,
  input: NumberInput,
  evaluate: (situation: Situation) => Outcome,
  isAsGood: (outcome: Outcome) => boolean,
): Nudge<Outcome> | undefined {
  let last: Nudge<Outcome> | undefined;
  for (const nudge of along(here, input, -1, evaluate)) {
    if (!isAsGood(nudge.outcome)) break;
    last = nudge;
  }
  return last;
}
