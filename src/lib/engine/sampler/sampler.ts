/** Rolls the dice through a plan. It never reads the solver's answer, so each checks the other. */
import { diceFrom, type Stream } from '../../probability/random-stream.ts';
import { attempt } from '../../problems/problem.ts';
import { calculate, checkCount, checkSides, findCell } from '../../rules/plan/evaluate.ts';
import type { CheckedOp, LookupStep, Plan } from '../../rules/plan/plan.ts';
import { stripPlan } from '../../rules/plan/strip.ts';
import { runTrial } from '../tracer.ts';
import { DENSE_ROWS, DENSE_VALUES, generateSource, lookupsOf } from './generate.ts';
import { addCount, emptyTally, type Tally } from './tally.ts';

export interface Batch {
  trials: number;
  /** The batch ends early after this many unfinished trials, or between trials past `mostSteps`. */
  mostUnfinished: number;
  mostSteps: number;
}

/** Runs a batch, moves the stream on, and adds the results to the tally. */
export type Sampler = (stream: Stream, batch: Batch, tally: Tally) => void;

type Generated = (
  stream: Stream,
  trials: number,
  mostUnfinished: number,
  mostSteps: number,
) => { done: number; unfinished: number };

/** The cell for each whole roll, where the column is fixed and the roll finds one. */
function cellsByRoll(
  plan: Plan,
  step: LookupStep,
): { values: Float64Array | Int32Array; known: Uint8Array } {
  const { cells } = plan.tables[step.table]!;
  const values = new (cells.every((cell) => (cell | 0) === cell) ? Int32Array : Float64Array)(
    DENSE_ROWS.count,
  );
  const known = new Uint8Array(DENSE_ROWS.count);
  const { column, shift } = step;
  if (column.op !== 'const' || shift.op !== 'const') return { values, known };
  for (let at = 0; at < DENSE_ROWS.count; at++) {
    const cell = attempt(() =>
      findCell(plan, step, DENSE_ROWS.from + at, column.value, shift.value),
    );
    if (cell.ok) [values[at], known[at]] = [cells[cell.value]!, 1];
  }
  return { values, known };
}

export function generatedSampler(fullPlan: Plan): Sampler {
  const plan = stripPlan(fullPlan);
  const { places } = plan;
  const lookups = lookupsOf(plan);
  const dense = new Float64Array(plan.measures.length * DENSE_VALUES);
  let current = emptyTally(0);
  const checked =
    (fn: CheckedOp) =>
    (a: number, b: number, site: number): number =>
      calculate(fn, a, b, places[site]);
  const host = {
    dense,
    rows: lookups.map((step) => cellsByRoll(plan, step)),
    calculate: {
      add: checked('add'),
      sub: checked('sub'),
      mul: checked('mul'),
      div: checked('div'),
      mod: checked('mod'),
    },
    count: (value: number, site: number): number => checkCount(value, places[site]),
    sides: (value: number, site: number): number => checkSides(value, places[site]),
    lookUp(index: number, row: number, column: number, shift: number): number {
      const step = lookups[index]!;
      return plan.tables[step.table]!.cells[findCell(plan, step, row, column, shift)]!;
    },
    countSparse: (measure: number, value: number): void =>
      addCount(current.counts[measure]!, value, 1),
    countRefusal: (reason: number): void => addCount(current.refused, reason, 1),
  };
  const run = new Function('host', generateSource(plan))(host) as Generated;

  return (stream, { trials, mostUnfinished, mostSteps }, tally) => {
    current = tally;
    dense.fill(0);
    const { done, unfinished } = run(stream, trials, mostUnfinished, mostSteps);
    tally.trials += done;
    tally.unfinished += unfinished;
    dense.forEach((count, at) => {
      if (count > 0)
        addCount(tally.counts[Math.floor(at / DENSE_VALUES)]!, at % DENSE_VALUES, count);
    });
  };
}

/** Slower than generated code, but rolls the same dice and gives the same counts. */
export function tracingSampler(fullPlan: Plan): Sampler {
  const plan = stripPlan(fullPlan);
  return (stream, { trials, mostUnfinished, mostSteps }, tally) => {
    const dice = diceFrom(stream);
    let [done, unfinished, spent] = [0, 0, 0];
    for (; done < trials && unfinished < mostUnfinished && spent < mostSteps; done++) {
      const ending = runTrial(plan, dice);
      spent += ending.steps + 1;
      if (ending.kind === 'unfinished') unfinished++;
      else if (ending.kind === 'refused') addCount(tally.refused, ending.reason, 1);
      else ending.values.forEach((value, measure) => addCount(tally.counts[measure]!, value, 1));
    }
    tally.trials += done;
    tally.unfinished += unfinished;
  };
}

export function createSampler(plan: Plan): Sampler {
  try {
    return generatedSampler(plan);
  } catch (error) {
    // A Content-Security-Policy forbids generated code, or the plan is too deep to compile.
    if (error instanceof EvalError || error instanceof RangeError) return tracingSampler(plan);
    throw error;
  }
}
