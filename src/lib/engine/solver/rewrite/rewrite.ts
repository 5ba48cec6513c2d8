import type { Plan, Step } from '../../../rules/plan/plan.ts';
import { everyStep, isRandom, touchesOf } from '../../../rules/plan/traverse.ts';
import { withLateDice } from './late-dice.ts';
import { Rewriting } from './rewriting.ts';
import { withRoundsApart } from './rounds.ts';
import { withTrialsApart } from './trials.ts';

/** For so few ways, or so little work, looking for structure takes longer than it saves. */
const MAX_WAYS_AS_WRITTEN = 1500;
const MAX_WORK_AS_WRITTEN = 150_000;

function waysOf(step: Step): number | undefined {
  if (step.kind === 'die') return step.sides.op === 'const' ? step.sides.value : undefined;
  if (step.kind !== 'pool') return undefined;
  const { count, faces, explode } = step.pool;
  return count.op === 'const' && 'sides' in faces && faces.sides.op === 'const' && !explode
    ? faces.sides.value ** Math.max(0, count.value)
    : undefined;
}

function waysAtMost(steps: Step[]): number {
  let ways = 1;
  for (const step of everyStep(steps)) {
    if (isRandom(step)) ways *= waysOf(step) ?? Infinity;
  }
  return ways;
}

/** The same odds, from steps that show the solver what is independent. The dice may come in another order. */
function withStructure(plan: Plan): Plan {
  const rewriting = new Rewriting(plan);
  const steps = [withTrialsApart, withRoundsApart, withLateDice].reduce(
    (sofar, rewrite) => rewrite(sofar, rewriting),
    plan.steps,
  );
  return { ...plan, steps, slotCount: rewriting.slotCount };
}

/** It has no loop, and its dice fall in few ways. */
export function isSmall(steps: Step[]): boolean {
  return (
    !everyStep(steps).some(({ kind }) => kind === 'loop') &&
    waysAtMost(steps) <= MAX_WAYS_AS_WRITTEN
  );
}

/** The forms in which to try a plan, in order, each with the most work that it is worth. */
export function* formsOf(plan: Plan): Generator<{ form: Plan; maxWork: number }> {
  const loops = everyStep(plan.steps).filter((step) => step.kind === 'loop');
  // A counted loop that may be left early is mostly a few turns of a game, with little to find in them.
  const isPlain =
    loops.length === 0
      ? isSmall(plan.steps)
      : loops.every(({ open, body }) => !open && touchesOf(body.slice(1)).leaves);
  if (isPlain) yield { form: plan, maxWork: MAX_WORK_AS_WRITTEN };
  yield { form: withStructure(plan), maxWork: Infinity };
}
