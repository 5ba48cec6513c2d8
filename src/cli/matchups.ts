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
import { titleLines, watching, type Answer, type Setting, type StudyOptions } from './setting.ts';
import { alignColumns, written, type Sections } from './text-layout.ts';

export interface MatchupsOptions extends StudyOptions, Pick<MatchupQuestion, 'better'> {
  measure?: string;
}

function matchupsText(
  setting: Setting,
  figure: Figure,
  { names, pickers, situations, cells, rankings, method }: MatchedUp,
): Sections {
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
  return [
    titleLines(setting, pickers, situations[0]),
    capitalised(describeFigure(file, figure)),
    ...parts,
    method,
  ];
}

export async function matchups(setting: Setting, options: MatchupsOptions): Promise<Answer> {
  const { rules, study, workerPool } = setting;
  const { library, file } = study;
  const { measure, better, trials, seed, format } = options;
  const figure =
    measure === undefined ? attackersFigure(library, file) : readFigure(library, file, measure);
  const question = {
    figure,
    better,
    settings: { trials, seed, wantsFractions: format !== 'table' },
  };
  const matched = await matchUp(workerPool, study, question, watching('Matching'));
  const output = written(format, {
    table: () => matchupsText(setting, figure, matched),
    json: () => matchupData(rules, matched, question),
    csv: () => sweepCsv(file, matched.pickers, matched.situations, matched.cells),
  });
  return { output, notes: matched.notes };
}
