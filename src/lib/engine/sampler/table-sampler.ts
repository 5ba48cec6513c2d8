/** For a plan with few states: each trial is a walk through one table. */
import type { Stream } from '../../probability/random-stream.ts';
import { outputSlots, type Plan } from '../../rules/plan/plan.ts';
import { CLOSE_STREAM, OPEN_STREAM, prime, rollSource, waySource } from './dice-source.ts';
import { Machine, onlyDie } from './machine.ts';
import { roundTable, THROW_BITS } from './round-table.ts';
import { addCount, type Sampler } from './tally.ts';

/** Where every trial rolls the same few dice, the ways that they fall are counted, and walked afterwards. */
const MAX_WAYS = 2048;
/** So that a batch of long fights is not much longer than one of single rolls. */
const DICE_TO_A_STEP = 20;

interface Walk {
  /** The code of one trial, which adds 1 to one of `counts`. It calls the arrays `s0`, `s1` and so on. */
  trial: string;
  arrays: ArrayLike<number>[];
  /** For each of `counts`, the plan's outputs. */
  endings: number[][];
  stepsATrial: number;
}

function walkByDice(plan: Plan): Walk | undefined {
  const sides = onlyDie(plan.steps);
  if (!sides) return undefined;
  const machine = new Machine(plan, plan.steps, sides, outputSlots(plan), false);
  const first = machine.start(machine.inputs.map(() => 0));
  if (first === undefined) return undefined;
  const ways = machine.waysFrom(first, MAX_WAYS);
  return {
    trial: ways
      ? `${waySource(sides, ways.dice)} counts[way]++;`
      : `let state = ${first}; do { ${rollSource(sides)} state = s0[(state + face) | 0]; } while (state >= 0); counts[~state]++;`,
    arrays: [machine.next],
    endings: ways?.endings.map((ending) => machine.endings[ending]!) ?? machine.endings,
    stepsATrial: 1,
  };
}

function walkByRounds(plan: Plan): Walk | undefined {
  const table = roundTable(plan);
  if (!table) return undefined;
  const throws = table.throws
    .map((thrown, number) => ({ ...thrown, number }))
    .sort((a, b) => b.states - a.states)
    .map(
      ({ sides, dice, number }) =>
        `if ((state & ${2 ** THROW_BITS - 1}) === ${number}) { ${waySource(sides, dice)}
          state = s0[((state >> ${THROW_BITS}) + s${number + 1}[way]) | 0]; }`,
    );
  return {
    trial: `let state = ${table.first}; while (state >= 0) { ${throws.join(' else ')} } counts[~state]++;`,
    arrays: [
      table.next,
      ...table.throws.map(({ outcomeOf }) =>
        (outcomeOf.every((outcome) => outcome < 256) ? Uint8Array : Uint16Array).from(outcomeOf),
      ),
    ],
    endings: table.endings,
    stepsATrial: Math.max(1, table.maxDice / DICE_TO_A_STEP),
  };
}

/** Undefined where the plan does not fit a table. */
export function tableSampler(plan: Plan): Sampler | undefined {
  const byDice = walkByDice(plan);
  const walk = byDice ?? walkByRounds(plan);
  if (!walk) return undefined;
  const { trial, arrays, endings, stepsATrial } = walk;
  const counts = new Int32Array(endings.length);
  const run = new Function(
    'counts',
    ...arrays.map((_, at) => `s${at}`),
    `'use strict'; return function (stream, trials) { ${OPEN_STREAM} for (let left = trials | 0; left > 0; left = (left - 1) | 0) { ${trial} } ${CLOSE_STREAM} };`,
  )(counts, ...arrays) as (stream: Stream, trials: number) => void;
  prime((stream) => run(stream, 0));

  const sample: Sampler = (stream, batch, tally) => {
    const trials = Math.min(batch.trials, Math.ceil(batch.maxSteps / stepsATrial));
    // The counts are 32-bit, so a very long batch is taken in parts.
    for (let left = trials; left > 0; left -= 2 ** 30) {
      counts.fill(0);
      run(stream, Math.min(left, 2 ** 30));
      counts.forEach((count, at) => {
        if (count === 0) return;
        const outputs = endings[at]!;
        tally.trials += count;
        if (outputs[0] !== 0) addCount(tally.refused, outputs[0]!, count);
        else
          tally.counts.forEach((byValue, measure) =>
            addCount(byValue, outputs[measure + 1]!, count),
          );
      });
    }
  };
  sample.path = byDice ? 'table of dice' : 'table of rounds';
  return sample;
}
