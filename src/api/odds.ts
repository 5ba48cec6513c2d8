import { isAlwaysRefused } from '../lib/engine/solver/solve.ts';
import { diceData } from '../lib/wording/dice-data.ts';
import { variantData } from '../lib/wording/result-data.ts';
import type {
  Comparison,
  DiceComparison,
  MatchupOdds,
  VariantOdds,
} from '../lib/figures/result-types.ts';
import { attackersFigure } from '../lib/balance/attackers-figure.ts';
import { readFigure } from '../lib/figures/figure.ts';
import { variantResult } from '../lib/figures/results.ts';
import {
  DEFAULT_SEED,
  DEFAULT_TRIALS,
  readCount,
  readWorkers,
} from '../lib/figures/run-settings.ts';
import { prepareStudy, type Study } from '../lib/figures/study.ts';
import { oddsOf } from '../lib/engine/odds.ts';
import { solveQuickly } from '../lib/workers/exact.ts';
import type { WorkerPool } from '../lib/workers/worker-pool.ts';
import { simulate as simulatePlans, type SimulationOptions } from '../lib/workers/simulate.ts';
import { writeDouble } from '../lib/probability/exact-number.ts';
import { LIMITS } from '../lib/problems/limits.ts';
import { fail } from '../lib/problems/problem.ts';
import { offerValid } from '../lib/problems/phrases.ts';
import { readRemoval } from '../lib/rules/battle/battle.ts';
import { battleOf, checkEngagement } from '../lib/answers/battles.ts';
import { findVariant } from '../lib/rules/library.ts';
import { compareVariants, comparisonData } from '../lib/answers/comparison.ts';
import { compareDice } from '../lib/answers/dice-comparison.ts';
import { matchUp, matchupData } from '../lib/answers/matchups.ts';
import { situationFor, withoutMadeUpPlace } from '../lib/answers/opened-rules.ts';
import {
  checkOptions,
  type BattleOptions,
  type CompareOptions,
  type DiceOptions,
  type MatchupOptions,
  type SimulateOptions,
  type SolveOptions,
} from './options.ts';
import type { Platform } from './platform.ts';
import { openedBehind, type Rules } from './rules.ts';

export const RUN = ['situation', 'trials', 'seed', 'workers', 'signal'] as const;

function studyOf(rules: Rules, { variants, situation = {} }: CompareOptions): Study {
  const { library, file } = openedBehind(rules);
  const settings = Object.entries(situation).flatMap(([name, value]) =>
    value === undefined
      ? []
      : [[name, typeof value === 'number' ? writeDouble(value) : value] as const],
  );
  return prepareStudy(
    library,
    file,
    situationFor(openedBehind(rules), settings),
    variants && [...new Set(variants)].map((id) => findVariant(file, id)),
  );
}

export function studyOfOne(rules: Rules, { variant, situation }: SolveOptions): Study {
  const ids = [...openedBehind(rules).file.variants.keys()];
  if (variant === undefined && ids.length > 1)
    fail(undefined, 'Say which variant is meant.', offerValid('', ids, 'variants'));
  return studyOf(rules, { variants: [variant ?? ids[0]!], situation });
}

/** The workers last for one call, so that a program need never close anything. */
export async function withWorkers<T>(
  platform: Platform,
  options: Omit<SimulateOptions, 'variant'>,
  fewestTrials: number,
  work: (workerPool: WorkerPool, run: SimulationOptions) => Promise<T>,
): Promise<T> {
  const { trials = DEFAULT_TRIALS, seed = DEFAULT_SEED, workers } = options;
  const { signal = new AbortController().signal } = options;
  readCount(String(trials), 'The number of trials', fewestTrials, LIMITS.trials);
  signal.throwIfAborted();
  const workerPool = platform.startWorkers(
    workers === undefined ? undefined : readWorkers(String(workers)),
  );
  try {
    return await work(workerPool, { trials, seed: String(seed), signal });
  } catch (error) {
    throw withoutMadeUpPlace(error);
  } finally {
    workerPool.close();
  }
}

/** One variant's exact odds, on this thread. Undefined where it is too large to solve. */
export function solve(rules: Rules, options: SolveOptions = {}): VariantOdds | undefined {
  checkOptions(options, ['variant', 'situation']);
  try {
    const { file, variantPlans } = studyOfOne(rules, options);
    const variantPlan = variantPlans[0]!;
    const solution = variantPlan.plan && oddsOf(variantPlan.plan).solution;
    return variantPlan.plan && !solution
      ? undefined
      : variantData(file, variantResult(variantPlan, solution));
  } catch (error) {
    throw withoutMadeUpPlace(error);
  }
}

/** One variant's counts and intervals, from worker threads. It gives no exact odds. */
export async function simulate(rules: Rules, options: SimulateOptions = {}): Promise<VariantOdds> {
  checkOptions(options, ['variant', ...RUN]);
  return withWorkers(openedBehind(rules).platform, options, 1, async (workerPool, run) => {
    const { file, variantPlans } = studyOfOne(rules, options);
    const variantPlan = variantPlans[0]!;
    const { variant, plan } = variantPlan;
    // No number of trials can show that an action is never allowed.
    const solution = solveQuickly(variantPlan, 'none');
    if (!plan || isAlwaysRefused(solution))
      return variantData(file, variantResult(variantPlan, solution));
    const simulations = await simulatePlans(workerPool, new Map([[variant.id, plan]]), run);
    return variantData(
      file,
      variantResult(variantPlan, undefined, simulations.get(variant.id)!.tally),
    );
  });
}

/** Solves and simulates each variant. It gives what `grapeshot compare --format json` prints. */
export async function compare(rules: Rules, options: CompareOptions = {}): Promise<Comparison> {
  checkOptions(options, ['variants', ...RUN]);
  const opened = openedBehind(rules);
  return withWorkers(opened.platform, options, 0, async (workerPool, run) =>
    comparisonData(await compareVariants(workerPool, opened, studyOf(rules, options), run)),
  );
}

/** Every unit against every other. It gives what `grapeshot matchups --format json` prints. */
export async function matchups(rules: Rules, options: MatchupOptions = {}): Promise<MatchupOdds> {
  checkOptions(options, ['variants', 'measure', 'better', ...RUN]);
  const opened = openedBehind(rules);
  return withWorkers(opened.platform, options, 0, async (workerPool, { trials, seed, signal }) => {
    const study = studyOf(rules, options);
    const { library, file } = study;
    const { measure, better } = options;
    const figure =
      measure === undefined ? attackersFigure(library, file) : readFigure(library, file, measure);
    const question = { figure, better, settings: { trials, seed, wantsFractions: true } };
    return matchupData(opened, await matchUp(workerPool, study, question, { signal }), question);
  });
}

/** Two lists of units fight until one breaks. It gives what `grapeshot battle --format json` prints. */
export async function battle(rules: Rules, options: BattleOptions): Promise<Comparison> {
  const own = [
    'red',
    'blue',
    'breakPoint',
    'pairing',
    'attacker',
    'removesAttacker',
    'removesDefender',
  ] as const;
  checkOptions(options, ['variants', ...own, ...RUN]);
  const opened = openedBehind(rules);
  return withWorkers(opened.platform, options, 0, async (workerPool, run) => {
    checkEngagement(opened);
    const study = studyOf(rules, options);
    const orders = {
      ...options,
      red: new Map(Object.entries(options.red ?? {})),
      blue: new Map(Object.entries(options.blue ?? {})),
      removes: {
        attacker: options.removesAttacker?.map(readRemoval),
        defender: options.removesDefender?.map(readRemoval),
      },
    };
    const fought = battleOf(opened, study, orders, opened.platform.finder());
    return comparisonData(await compareVariants(workerPool, fought.rules, fought.study, run));
  });
}

export async function diceOn(
  platform: Platform,
  expressions: string | readonly string[],
  options: DiceOptions = {},
): Promise<DiceComparison> {
  const texts = [expressions].flat();
  if (texts.length === 0 || !texts.every((text) => typeof text === 'string'))
    fail(undefined, 'dice needs an expression such as "4d6kh3", or a list of them.');
  checkOptions(options, ['trials', 'seed', 'workers', 'signal']);
  return withWorkers(platform, options, 0, async (workerPool, run) =>
    diceData(await compareDice(workerPool, texts, { ...run, trials: options.trials })),
  );
}
