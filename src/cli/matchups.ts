import { describePrices, describeRanking, rankingLines } from '../lib/balance/matchup-words.ts';
import { unitLabel } from '../lib/rules/file/names.ts';
import { attackersFigure } from '../lib/balance/attackers-figure.ts';
import { readFigure } from '../lib/figures/figure.ts';
import type { Figure } from '../lib/figures/results.ts';
import { capitalised } from '../lib/problems/phrases.ts';
import { describeFigure, writeFigure } from '../lib/wording/figure-text.ts';
import { sweepCsv } from '../lib/wording/result-data.ts';
import {
  matchUp,
  matchupData,
  type MatchedUp,
  type MatchupQuestion,
} from '../lib/answers/matchups.ts';
import {
  showProgress,
  titleLines,
  type Answer,
  type Setting,
  type StudyOptions,
} from './setting.ts';
import { alignColumns, printable, toJson } from './text-layout.ts';

export interface MatchupsOptions extends StudyOptions, Pick<MatchupQuestion, 'better'> {
  measure?: string;
}

function matchupsText(
  setting: Setting,
  figure: Figure,
  { names, pickers, situations, cells, rankings, method }: MatchedUp,
): string {
  const { file, variantPlans } = setting.study;
  const parts = rankings.flatMap((ranking, at) => {
    const baseline = at > 0 ? rankings[0] : undefined;
    const index = variantPlans.findIndex(({ variant }) => variant === ranking.variant);
    const grid = names.map((name, row) => [
      unitLabel(name),
      ...names.map((_, column) => writeFigure(figure, cells[row * names.length + column]![index]!)),
    ]);
    return [
      describeRanking(figure, ranking, baseline),
      alignColumns(rankingLines(figure, ranking, baseline), 1),
      describePrices(ranking).join('\n'),
      alignColumns([['Attacker \\ defender', ...names.map(unitLabel)], ...grid], 1),
    ];
  });
  return printable(
    [
      titleLines({ ...setting, study: { ...setting.study, situation: situations[0]! } }, pickers),
      capitalised(describeFigure(file, figure)),
      ...parts,
      method,
    ].join('\n\n'),
  );
}

export async function matchups(setting: Setting, options: MatchupsOptions): Promise<Answer> {
  const { rules, study, workerPool, signal } = setting;
  const { library, file } = study;
  const { measure, better, trials, seed, format } = options;
  const figure =
    measure === undefined ? attackersFigure(library, file) : readFigure(library, file, measure);
  const question = {
    figure,
    better,
    settings: { trials, seed, wantsFractions: format !== 'table' },
  };
  const matched = await matchUp(workerPool, study, question, {
    signal,
    onProgress: showProgress('Matching'),
  });
  const write = {
    table: () => matchupsText(setting, figure, matched),
    json: () => toJson(matchupData(rules, matched, question)),
    csv: () => sweepCsv(file, matched.pickers, matched.situations, matched.cells),
  }[format];
  return { output: write(), notes: matched.notes };
}
