import type { Command } from 'commander';
import { cautionsFor } from '../lib/wording/assumptions.ts';
import { differenceIn } from '../lib/figures/differences.ts';
import { describeDifference } from '../lib/wording/format.ts';
import { countValues } from '../lib/figures/input-values.ts';
import { compiledVariantsOf, type Odds } from '../lib/figures/odds.ts';
import { sweepCsv, variantData } from '../lib/wording/result-data.ts';
import { hasOdds, type Figure } from '../lib/figures/results.ts';
import { describeChanges, describeValues } from '../lib/wording/situation-words.ts';
import { readFigure, defaultFigure } from '../lib/figures/figure.ts';
import { describeFigure, unitOf, writeFigure } from '../lib/wording/figure-text.ts';
import { readAxis, situationsOver, sweepNotes } from '../lib/balance/sweep.ts';
import { oddsInWorkers } from '../lib/workers/run-job.ts';
import { fail } from '../lib/problems/problem.ts';
import { capitalised, counted, offerValid } from '../lib/problems/phrases.ts';
import type { Situation } from '../lib/rules/rule-file.ts';
import { writeValue } from '../lib/rules/situation.ts';
import { titleLines, watching, type Answer, type Setting, type StudyOptions } from './setting.ts';
import { alignColumns, written, type Sections } from './text-layout.ts';
import { leftOut } from '../lib/wording/no-odds.ts';

const MAX_VALUES_UNASKED = 1000;

export interface SweepOptions extends StudyOptions {
  over: string[];
  measure?: string;
}

function sweepText(
  setting: Setting,
  figure: Figure,
  names: string[],
  situations: Situation[],
  cells: Odds[][],
): Sections {
  const { file, variantPlans } = setting.study;
  const shown = [...variantPlans.keys()].filter((index) => variantPlans[index]!.plan);
  const [first = 0, ...rivals] = shown;
  const id = (index: number): string => variantPlans[index]!.variant.id;
  const rows = cells.map((cell, at) => [
    ...names.map((name) => writeValue(situations[at]!.get(name)!)),
    ...shown.map((index) => writeFigure(figure, cell[index]!)),
    ...rivals.map((index) => {
      const [after, before] = [cell[index]!, cell[first]!];
      const difference = hasOdds(after) && hasOdds(before) && differenceIn(figure, after, before);
      return difference ? describeDifference(difference, unitOf(figure)) : '';
    }),
  ]);
  const header = [
    ...names,
    ...shown.map(id),
    ...rivals.map((index) => `${id(index)} vs ${id(first)}`),
  ];
  return [
    titleLines(setting, names, situations[0]),
    capitalised(describeFigure(file, figure)),
    alignColumns([header, ...rows], names.length),
  ];
}

export async function sweep(
  setting: Setting,
  options: SweepOptions,
  command: Command,
): Promise<Answer> {
  const { rules, study, workerPool } = setting;
  const { library, file, situation } = study;
  const { over, measure, trials, seed, format } = options;
  if (over.length === 0)
    fail(
      undefined,
      'Name an input to sweep, as --over INPUT or --over INPUT=FROM..TO.',
      offerValid('', file.inputs.keys(), 'inputs'),
    );
  const figure =
    measure === undefined ? defaultFigure(library, file) : readFigure(library, file, measure);
  const axes = over.map((text) => readAxis(file, text, situation, MAX_VALUES_UNASKED));
  const situations = situationsOver(file, axes, situation);
  const simulatesAll = command.getOptionValueSource('trials') === 'cli';
  const cells = await oddsInWorkers(
    workerPool,
    {
      compiledVariants: compiledVariantsOf(study),
      situations,
      settings: { trials, seed, simulatesAll, wantsFractions: format !== 'table' },
    },
    watching('Sweeping'),
  );
  const faults = cells.flatMap((cell, at) => {
    const fault = cell.find(({ isFault }) => isFault);
    const where = fault && describeChanges(file, situations[at]!, situation);
    return fault ? [`${fault.variant.name}${where && ` (${where})`}: ${fault.reason}`] : [];
  });
  if (faults.length === cells.length) fail(undefined, faults[0]!);
  const names = axes.map(({ input }) => input.name);
  const notes = [
    ...sweepNotes(study, axes),
    ...(faults.length > 0
      ? [
          `The rules meet a fault in ${counted(faults.length, 'situation')}, which count as not allowed. The first is ${faults[0]}`,
        ]
      : []),
    ...axes
      .filter(
        ({ input }, at) => !over[at]!.includes('=') && countValues(input) > MAX_VALUES_UNASKED,
      )
      .map(
        ({ input, values }) =>
          `${input.name} is swept over ${describeValues(input, values)} only. Give a range as --over ${input.name}=FROM..TO.`,
      ),
    ...leftOut(study, 'has no odds'),
    ...(cells.flat().some(({ status, isExact }) => status === 'ok' && !isExact)
      ? [
          `Some situations are too large to solve exactly, so ${trials > 0 ? 'their odds are simulated only' : 'they have no odds without --trials'}.`,
        ]
      : []),
    ...cautionsFor(study),
  ];
  const output = written(format, {
    table: () => sweepText(setting, figure, names, situations, cells),
    csv: () => sweepCsv(file, names, situations, cells),
    json: () => ({
      rules: rules.name,
      over: names,
      seed,
      notes,
      cells: cells.map((cell, at) => ({
        situation: Object.fromEntries(situations[at]!),
        variants: cell.map((odds) => variantData(file, odds)),
      })),
    }),
  });
  return { output, notes };
}
