/** All the matchups of some rules in one go, for the command line and the library. */
import { seemsBadForAttacker } from '../balance/attackers-figure.ts';
import {
  describeMethod,
  describePrices,
  describeRanking,
  leftOutNotes,
} from '../balance/matchup-words.ts';
import {
  matchupsOf,
  rankUnits,
  type Matchups,
  type Ranking,
  type Standing,
} from '../balance/matchups.ts';
import { outclassedIn, priceLine } from '../balance/unit-value.ts';
import { compiledVariantsOf, type Odds, type OddsSettings } from '../figures/odds.ts';
import type { MatchupOdds } from '../figures/result-types.ts';
import type { Figure } from '../figures/results.ts';
import type { Study } from '../figures/study.ts';
import { fail } from '../problems/problem.ts';
import { situationData, variantData } from '../wording/result-data.ts';
import { oddsInWorkers, type Watch } from '../workers/run-job.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import { cautionsOver } from './cautions.ts';
import type { OpenedRules } from './opened-rules.ts';
import { solversFor } from './solvers-for.ts';

export interface MatchupQuestion {
  figure: Figure;
  /** Which way the attacker wants the figure. Without it, the table's order of results or the figure's name decides. */
  better?: 'higher' | 'lower';
  settings: OddsSettings;
}

export interface MatchedUp extends Matchups {
  cells: Odds[][];
  /** Of the variants that have odds. The first is the baseline. */
  rankings: Ranking[];
  method: string;
  notes: string[];
}

export async function matchUp(
  workerPool: WorkerPool,
  study: Study,
  { figure, better, settings }: MatchupQuestion,
  watch: Watch<unknown>,
): Promise<MatchedUp> {
  const { library, file, situation, variantPlans } = study;
  const matchups = matchupsOf(file, situation);
  const cells = await oddsInWorkers(
    solversFor(workerPool, study, matchups.situations.length),
    { compiledVariants: compiledVariantsOf(study), situations: matchups.situations, settings },
    watch,
  );
  const isLowerBetter = better ? better === 'lower' : seemsBadForAttacker(library, file, figure);
  const rankings = variantPlans.flatMap(({ plan }, at) =>
    plan
      ? rankUnits(
          matchups,
          cells.map((cell) => cell[at]!),
          figure,
          isLowerBetter,
        )
      : [],
  );
  if (rankings.length === 0)
    fail(undefined, `No variant has odds. ${variantPlans[0]!.missingTable}`);
  const fault = cells.flat().find(({ isFault }) => isFault);
  const notes = [
    ...leftOutNotes(rankings),
    ...(fault
      ? [`Under ${fault.variant.name}, the rules meet a fault in some matchups: ${fault.reason}`]
      : []),
    ...(await cautionsOver(workerPool, study, matchups.situations, watch.signal)),
  ];
  return {
    ...matchups,
    cells,
    rankings,
    method: describeMethod(file, figure, rankings[0]!, isLowerBetter),
    notes,
  };
}

export function matchupData(
  rules: OpenedRules,
  matched: MatchedUp,
  { figure, settings }: MatchupQuestion,
): MatchupOdds {
  const { names, situations, cells, rankings, method, notes } = matched;
  const byVariant = <Item>(
    pick: (ranking: Ranking) => Item | undefined,
  ): Record<string, Item | null> =>
    Object.fromEntries(rankings.map((ranking) => [ranking.variant.id, pick(ranking) ?? null]));
  const found = new Map(
    rankings.map((one) => [
      one,
      one.isExact ? { line: priceLine(one), outclassed: outclassedIn(one) } : undefined,
    ]),
  );
  const priceOf = (
    ranking: Ranking,
    unit: Standing,
  ): 'bargain' | 'overpriced' | 'usual' | undefined => {
    const line = unit.points === undefined ? undefined : found.get(ranking)?.line;
    return (
      line &&
      (line.bargains.includes(unit)
        ? 'bargain'
        : line.overpriced.includes(unit)
          ? 'overpriced'
          : 'usual')
    );
  };
  const verdicts = rankings.flatMap((ranking, at) => [
    describeRanking(figure, ranking, at > 0 ? rankings[0] : undefined),
    ...describePrices(ranking),
  ]);
  return {
    rules: rules.name,
    seed: settings.seed,
    verdict: verdicts.join(' '),
    notes: [...rules.notes, method, ...notes],
    units: names.map((name, at) => ({
      name,
      mean: byVariant(({ standings }) => standings[at]!.attacking),
      attacked: byVariant(({ standings }) => standings[at]!.defending),
      worth: byVariant(({ standings }) => standings[at]!.worth),
      points: byVariant(({ standings }) => standings[at]!.points),
      best: byVariant(({ standings }) => standings[at]!.best),
      worst: byVariant(({ standings }) => standings[at]!.worst),
      price: byVariant((ranking) => priceOf(ranking, ranking.standings[at]!)),
      outclassedBy: byVariant((ranking) =>
        found
          .get(ranking)
          ?.outclassed.flatMap(({ unit, by }) =>
            unit.name === name ? by.map((one) => one.name) : [],
          ),
      ),
    })),
    cells: cells.map((cell, at) => ({
      situation: situationData(rules.file, situations[at]!),
      variants: cell.map((odds) => variantData(rules.file, odds)),
    })),
  };
}
