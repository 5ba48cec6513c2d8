/** Rolls the dice through a plan. It never reads the solver's answer, so each checks the other. */
import { diceFrom, openStream, type Stream } from '../../probability/random-stream.ts';
import { attempt } from '../../problems/problem.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { withPlainDice } from './plain-dice.ts';
import { sealRounds } from './seal-rounds.ts';
import { stripPlan } from '../../rules/plan/strip.ts';
import { runTrial } from '../tracer.ts';
import { prime } from './dice-source.ts';
import { DENSE, generateSource, type GeneratedCode } from './generate.ts';
import { tableSampler } from './table-sampler.ts';
import { addCount, addTally, emptyTally, type Sampler } from './tally.ts';

/** So that a batch of traced trials is not much longer than one of generated code. */
const STEPS_FOR_A_TRACED_TRIAL = 20;
/** For fewer, finding out whether a plan fits one table takes longer than the table would save. */
const MIN_TRIALS_FOR_A_TABLE = 200_000;
const PILOT_TRIALS = 500;
const PILOT_STEPS = 20_000;

type Generated = (
  stream: Stream,
  trials: number,
  maxUnfinished: number,
  maxSteps: number,
) => { done: number; unfinished: number } | undefined;

/** Straight-line code, for a plan of any size. */
export function generatedSampler(fullPlan: Plan): Sampler {
  const plan = sealRounds(withPlainDice(stripPlan(fullPlan)));
  const dense = new Float64Array(plan.measures.length * DENSE.count);
  let own = emptyTally(plan.measures.length);
  const counter = {
    dense,
    countSparse: (measure: number, value: number): void => addCount(own.counts[measure]!, value, 1),
    countRefusal: (reason: number): void => addCount(own.refused, reason, 1),
  };
  function compile(isHopeful: boolean): Generated {
    const load = ({ source, shared }: GeneratedCode): Generated => {
      const loaded = new Function('shared', 'counter', source)(shared, counter) as Generated;
      prime((stream) => loaded(stream, 0, 1, 1));
      return loaded;
    };
    const first = generateSource(plan, isHopeful);
    sample.path = isHopeful ? 'code' : 'careful code';
    if (![...first.tables.values()].some(Boolean)) return load(first);
    // A few trials, which are not counted, show what the code should be fastest for.
    attempt(() => load(first)(openStream('pilot', '', 0), PILOT_TRIALS, 1, PILOT_STEPS));
    if (isHopeful && [...first.tables.values()].some((table) => table?.isUsed))
      sample.path = 'code with tables';
    return load(generateSource(plan, isHopeful, first.tables));
  }

  const sample: Sampler = (stream, batch, tally) => {
    own = emptyTally(plan.measures.length);
    dense.fill(0);
    const ran = run(stream, batch.trials, batch.maxUnfinished, batch.maxSteps);
    if (!ran) {
      // A number grew large. The stream has not moved, so the batch starts again with careful code.
      run = compile(false);
      return sample(stream, batch, tally);
    }
    for (let at = 0; at < dense.length; at++)
      if (dense[at]! > 0)
        addCount(
          tally.counts[Math.floor(at / DENSE.count)]!,
          (at % DENSE.count) + DENSE.from,
          dense[at]!,
        );
    addTally(tally, { ...own, trials: ran.done, unfinished: ran.unfinished });
  };
  sample.path = 'code';
  let run = compile(true);
  return sample;
}

/** Slower than generated code, but rolls the same dice and gives the same counts. */
export function tracingSampler(fullPlan: Plan): Sampler {
  const plan = stripPlan(fullPlan);
  const sample: Sampler = (stream, { trials, maxUnfinished, maxSteps }, tally) => {
    const dice = diceFrom(stream);
    let [done, unfinished, spent] = [0, 0, 0];
    for (; done < trials && unfinished < maxUnfinished && spent < maxSteps; done++) {
      const ending = runTrial(plan, dice);
      spent += ending.steps + STEPS_FOR_A_TRACED_TRIAL;
      if (ending.kind === 'unfinished') unfinished++;
      else if (ending.kind === 'refused') addCount(tally.refused, ending.reason, 1);
      else ending.values.forEach((value, measure) => addCount(tally.counts[measure]!, value, 1));
    }
    tally.trials += done;
    tally.unfinished += unfinished;
  };
  sample.path = 'tracer';
  return sample;
}

/** `trials` is how many will be asked for in all, where that is known. */
export function createSampler(plan: Plan, trials: number = Infinity): Sampler {
  try {
    const table =
      trials < MIN_TRIALS_FOR_A_TABLE ? undefined : tableSampler(withPlainDice(stripPlan(plan)));
    return table ?? generatedSampler(plan);
  } catch (error) {
    // A Content-Security-Policy forbids generated code, or the plan is too deep to compile.
    if (error instanceof EvalError || error instanceof RangeError) return tracingSampler(plan);
    throw error;
  }
}
