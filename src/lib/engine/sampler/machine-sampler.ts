/** For a plan with few states: each trial is a walk through one table. */
import type { Stream } from '../../probability/random-stream.ts';
import { outputSlots, type Plan } from '../../rules/plan/plan.ts';
import { CLOSE_STREAM, OPEN_STREAM, rollSource, waySource } from './dice-source.ts';
import { Machine, onlyDie } from './machine.ts';
import { addCount, type Sampler } from './tally.ts';

/** Where every trial rolls the same few dice, the ways that they fall are counted, and walked afterwards. */
const MOST_WAYS = 2048;

/** Undefined where the plan does not fit a table. */
export function machineSampler(plan: Plan): Sampler | undefined {
  const sides = onlyDie(plan.steps);
  const machine =
    sides === undefined
      ? undefined
      : new Machine(plan, plan.steps, sides, outputSlots(plan), false);
  const first = machine?.start(machine.inputs.map(() => 0));
  if (!sides || !machine || first === undefined) return undefined;

  const { next, endings } = machine;
  const ways = machine.waysFrom(first, MOST_WAYS);
  const endingOf = ways?.endings ?? [...endings.keys()];
  const counts = new Int32Array(endingOf.length);
  const trial = ways
    ? `${waySource(sides, ways.dice)} counts[way]++;`
    : `let state = ${first}; do { ${rollSource(sides)} state = next[(state + face) | 0]; } while (state >= 0); counts[~state]++;`;
  const run = new Function(
    'next',
    'counts',
    `'use strict'; return function (stream, trials) { ${OPEN_STREAM} for (let left = trials | 0; left > 0; left = (left - 1) | 0) { ${trial} } ${CLOSE_STREAM} };`,
  )(next, counts) as (stream: Stream, trials: number) => void;

  return (stream, batch, tally) => {
    // The counts are 32-bit, so a very long batch is taken in parts.
    for (let left = Math.min(batch.trials, batch.mostSteps); left > 0; left -= 2 ** 30) {
      counts.fill(0);
      run(stream, Math.min(left, 2 ** 30));
      counts.forEach((count, at) => {
        if (count === 0) return;
        const outputs = endings[endingOf[at]!]!;
        tally.trials += count;
        if (outputs[0] !== 0) addCount(tally.refused, outputs[0]!, count);
        else
          tally.counts.forEach((byValue, measure) =>
            addCount(byValue, outputs[measure + 1]!, count),
          );
      });
    }
  };
}
