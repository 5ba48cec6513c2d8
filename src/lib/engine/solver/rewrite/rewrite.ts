import type { Plan, Step } from '../../../rules/plan/plan.ts';
import { everyStep } from '../../../rules/plan/traverse.ts';
import { withLateDice } from './late-dice.ts';
import { Rewriting } from './rewriting.ts';
import { withRoundsApart } from './rounds.ts';
import { withTrialsApart } from './trials.ts';

/** For so few, looking for structure takes longer than going through them all. */
const MAX_WAYS_AS_WRITTEN = 1500;

function waysAtMost(steps: Step[]): number {
  let ways = 1;
  for (const step of everyStep(steps)) {
    if (step.kind === 'loop') return Infinity;
    if (step.kind === 'die') ways *= step.sides.op === 'const' ? step.sides.value : Infinity;
    if (step.kind !== 'pool') continue;
    const { count, faces, explode } = step.pool;
    const isKnown = count.op === 'const' && 'sides' in faces && !explode;
    ways *=
      isKnown && faces.sides.op === 'const'
        ? faces.sides.value ** Math.max(0, count.value)
        : Infinity;
  }
  return ways;
}

/** The same odds, from steps that show the solver what is independent. The dice may come in another order. */
export function withStructure(plan: Plan): Plan {
  if (waysAtMost(plan.steps) <= MAX_WAYS_AS_WRITTEN) return plan;
  const rewriting = new Rewriting(plan);
  const steps = [withTrialsApart, withRoundsApart, withLateDice].reduce(
    (sofar, rewrite) => rewrite(sofar, rewriting),
    plan.steps,
  );
  return { ...plan, steps, slotCount: rewriting.slotCount };
}
