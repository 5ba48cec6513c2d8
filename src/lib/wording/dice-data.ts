/** The odds of dice expressions as JSON and CSV, shaped as a comparison's are. */
import { contestOf, pairsOf } from '../figures/contest.ts';
import type { ContestOdds, DiceComparison, ValueOdds } from '../figures/result-types.ts';
import { chanceOf } from '../figures/results.ts';
import type { Totals } from '../figures/totals.ts';
import { toCsv, toSpreadsheetCsv, type Cell } from '../grids/export-lines.ts';
import { TOTAL } from '../rules/compile/notation.ts';
import { diceVerdict, nameOf, notesOn } from './dice-figures.ts';
import { restate } from './dice-words.ts';
import { CSV_HEADINGS, valueData } from './result-data.ts';

/** A million totals are written a piece at a time. */
const TOTALS_IN_A_PIECE = 500;
const DICE_HEADINGS = ['at_least', 'at_most'];
const LABEL_HEADINGS = ['mean', 'standard_deviation', 'trials', 'in_words', 'notes'];

export interface DiceResults {
  all: Totals[];
  trials: number;
  seed: string;
  /** About the run as a whole. */
  notes: string[];
}

export function allNotes({ all, seed, notes }: DiceResults): string[] {
  const own = all.flatMap((totals) =>
    notesOn(totals, seed).map((note) => `${nameOf(totals)}: ${note}`),
  );
  return [...new Set([...notes, ...own])];
}

export function* valuePieces(totals: Totals): Generator<ValueOdds[]> {
  const { listed } = totals;
  for (let from = 0; from < listed.length; from += TOTALS_IN_A_PIECE)
    yield Array.from(listed.subarray(from, from + TOTALS_IN_A_PIECE), (value) =>
      valueData(value, totals.chance(value)),
    );
}

function contestData([a, b]: [Totals, Totals]): ContestOdds {
  const { higher, equal, lower } = contestOf(a, b);
  return {
    id: a.expression.text,
    against: b.expression.text,
    higher: chanceOf(higher),
    equal: chanceOf(equal),
    lower: chanceOf(lower),
    solved: Boolean(a.solved && b.solved),
  };
}

/** `valuesOf` lets a caller leave the values out, to write them by itself. */
export function diceData(
  results: DiceResults,
  valuesOf: (totals: Totals) => ValueOdds[] = (totals) => [...valuePieces(totals)].flat(),
): DiceComparison {
  const { all, seed, trials } = results;
  const withOdds = all.filter(({ hasOdds }) => hasOdds);
  return {
    rules: 'dice',
    situation: {},
    seed,
    trials,
    verdict: diceVerdict(withOdds),
    notes: allNotes(results),
    variants: all.map((totals) => ({
      id: totals.expression.text,
      status: 'ok',
      solved: totals.solved !== undefined,
      trials: totals.trials,
      measures: { [TOTAL]: { values: valuesOf(totals), mean: totals.mean ?? null } },
      ...(totals.unfinished && { unfinished: valueData('unfinished', totals.unfinished) }),
      spread: totals.hasOdds
        ? { standardDeviation: totals.standardDeviation, median: totals.best.percentile(0.5) }
        : null,
      working: restate(totals.expression),
    })),
    contests: pairsOf(withOdds).map(contestData),
  };
}

/** With `standsAlone` it is for a spreadsheet, and the first line of each expression describes it. */
export function* diceCsv(all: Totals[], seed: string, standsAlone: boolean): Generator<string> {
  const write = (lines: Cell[][]): string => `${(standsAlone ? toSpreadsheetCsv : toCsv)(lines)}\n`;
  const labelHeadings = standsAlone ? LABEL_HEADINGS : [];
  yield write([[...CSV_HEADINGS, ...DICE_HEADINGS, ...labelHeadings]]);
  for (const totals of all.filter(({ hasOdds }) => hasOdds)) {
    const { expression, mean, standardDeviation, trials, unfinished } = totals;
    const words = [restate(expression), notesOn(totals, seed)].map((some) => some.join(' '));
    let labels: Cell[] = [mean, standardDeviation, trials, ...words];
    const line = ({ value, exact, fraction, count, interval }: ValueOdds): Cell[] => {
      const isTotal = typeof value === 'number';
      const cells = [
        ...[expression.text, 'ok', isTotal ? TOTAL : '', value, exact, fraction, count],
        ...[interval?.[0], interval?.[1], ''],
        isTotal ? chanceOf(totals.chance(value, Infinity)) : '',
        isTotal ? chanceOf(totals.chance(-Infinity, value)) : '',
        ...labelHeadings.map((_, at) => labels[at]),
      ];
      labels = [];
      return cells;
    };
    for (const piece of valuePieces(totals)) yield write(piece.map(line));
    if (unfinished) yield write([line(valueData('unfinished', unfinished))]);
  }
}
