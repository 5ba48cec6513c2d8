/** Some dice expressions solved and simulated in one go, for the command line and the library. */
import { forNotation, readExpression, usualTrials } from '../figures/dice-expression.ts';
import { DEFAULT_TRIALS } from '../figures/run-settings.ts';
import { solveTotalsQuickly, type SolvedTotals } from '../figures/solved-totals.ts';
import { Totals } from '../figures/totals.ts';
import { LIMITS } from '../problems/limits.ts';
import { counted, withCommas } from '../problems/phrases.ts';
import { fail } from '../problems/problem.ts';
import type { DiceResults } from '../wording/dice-data.ts';
import { runJob } from '../workers/run-job.ts';
import { simulate, type SimulationOptions } from '../workers/simulate.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';

export async function compareDice(
  workerPool: WorkerPool,
  texts: readonly string[],
  options: Omit<SimulationOptions, 'trials'> & { trials?: number },
): Promise<DiceResults> {
  if (texts.length > LIMITS.diceExpressions) {
    const cause = `${counted(texts.length, 'expression')} are past the limit of ${LIMITS.diceExpressions}.`;
    fail(undefined, cause, 'Give fewer at a time.');
  }
  const expressions = texts.map(readExpression);
  const { seed, signal, trials = Math.min(...expressions.map(usualTrials)) } = options;
  const plans = new Map(expressions.map(({ text, plan }) => [text, plan]));
  try {
    const solved = new Map<string, SolvedTotals | undefined>();
    // Every quick answer comes first, so that a mistake is not kept waiting by a large neighbour.
    for (const one of expressions) solved.set(one.text, solveTotalsQuickly(one));
    for (const [text, plan] of plans) {
      if (solved.get(text)) continue;
      solved.set(text, await runJob(workerPool, 'totals', plan, { signal }));
      // A new worker does not carry the memory that a large solution leaves behind.
      workerPool.close();
    }
    const simulations = await simulate(workerPool, plans, { ...options, trials });
    const all = expressions.map(
      (one) => new Totals(one, solved.get(one.text), simulations.get(one.text)?.tally),
    );
    const isCut = options.trials === undefined && trials < DEFAULT_TRIALS;
    const fewer = `There are so many dice that ${counted(trials, 'trial')} were run, in place of the usual ${withCommas(DEFAULT_TRIALS)}. Set the trials to run more.`;
    return { all, trials, seed, notes: isCut ? [fewer] : [] };
  } catch (error) {
    throw forNotation(error);
  }
}
