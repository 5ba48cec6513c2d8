/**
 * Sets apart the dice of a loop's pass from the state that the loop carries. What is sealed then
 * reads only a few values, such as how many dice to roll, and is worked out once for each set of them.
 */
import type { Step } from '../../rules/plan/plan.ts';
import {
  highestLabel,
  mapBodies,
  overlap,
  slotsSetBy,
  touchesOf,
} from '../../rules/plan/traverse.ts';

/** `outside` are the slots that are set before the loop, and so may be carried round it. */
function sealedRuns(body: Step[], outside: Set<number>, nextLabel: () => number): Step[] {
  const touches = body.map((step) => touchesOf([step]));
  const carried = new Set(
    touches.flatMap(({ writes }) => [...writes].filter((slot) => outside.has(slot))),
  );
  const done: Step[] = [];
  let run = { steps: [] as Step[], reads: new Set<number>(), writes: new Set<number>(), rolls: 0 };

  function close(): void {
    if (run.rolls > 1)
      done.push({ kind: 'block', label: nextLabel(), sealed: true, body: run.steps });
    else for (const step of run.steps) done.push(step);
    run = { steps: [], reads: new Set(), writes: new Set(), rolls: 0 };
  }

  body.forEach((step, index) => {
    const { reads, writes, rolls, leaves } = touches[index]!;
    const isApart =
      !overlap(reads, run.writes) && !overlap(writes, run.writes) && !overlap(writes, run.reads);
    const canGoFirst = !rolls && !leaves && isApart;
    const canJoin = !leaves && !overlap(reads, carried) && !overlap(writes, carried);
    if (!canGoFirst && !canJoin) close();
    if (canGoFirst || !canJoin) return void done.push(step);
    run.steps.push(step);
    for (const slot of reads) run.reads.add(slot);
    for (const slot of writes) run.writes.add(slot);
    run.rolls += Number(rolls);
  });
  close();
  return done;
}

/** The same dice are rolled in the same order. */
export function sealRounds<P extends { steps: Step[] }>(plan: P): P {
  let label = highestLabel(plan.steps);
  const written = new Set<number>();

  function visit(step: Step): Step {
    for (const slot of slotsSetBy(step)) written.add(slot);
    if (step.kind !== 'loop') return mapBodies(step, (body) => body.map(visit));
    const outside = new Set(written);
    return { ...step, body: sealedRuns(step.body.map(visit), outside, () => ++label) };
  }

  return { ...plan, steps: plan.steps.map(visit) };
}
