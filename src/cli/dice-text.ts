/** The odds of dice expressions, for people. */
import { ENDINGS, pairsOf } from '../lib/figures/contest.ts';
import { READINGS } from '../lib/figures/spread.ts';
import { totalRows, withTargets } from '../lib/figures/total-rows.ts';
import type { Totals } from '../lib/figures/totals.ts';
import { capitalised, counted } from '../lib/problems/phrases.ts';
import type { DiceResults } from '../lib/wording/dice-data.ts';
import {
  cellText,
  contestCells,
  diceVerdict,
  nameOf,
  NO_TIE_NOTE,
  NOT_LISTED,
  NOT_LISTED_NOTE,
  rowLabel,
  rowNotes,
  summaryOf,
  SUMMARY_HEADINGS,
} from '../lib/wording/dice-figures.ts';
import { restate } from '../lib/wording/dice-words.ts';
import { percentInterval, READING_OPTIONS, simulatedPercent } from '../lib/wording/format.ts';
import { alignColumns, toText } from './text-layout.ts';

const MAX_ROWS = 200;
const LONGEST_FRACTION = 25;

function totalsTable(totals: Totals): string[] {
  if (!totals.hasOdds) return [];
  const laid = withTargets(totalRows([totals], MAX_ROWS, false));
  const rows = laid.rows.map((row) => {
    const estimate = totals.chance(row.low, row.high);
    const { fraction, interval } = estimate;
    return [
      rowLabel(row, laid, 'exactly'),
      ...READINGS.map((reading) => cellText(totals, row, reading)),
      fraction && fraction.length > LONGEST_FRACTION ? '(long)' : (fraction ?? ''),
      totals.solved ? simulatedPercent(estimate) : '',
      interval ? percentInterval(interval) : '',
    ];
  });
  const header = [
    'Total',
    ...READING_OPTIONS.map(([, name]) => name),
    'Fraction',
    'Simulated',
    '95% interval',
  ];
  const used = header.map((heading, column) => (rows.some((row) => row[column]) ? heading : ''));
  const notes = rowNotes(laid);
  return [
    alignColumns([used, ...rows], 0),
    ...(notes.length > 0 ? [`${notes.join(' ')} Use --format csv to see each one.`] : []),
    ...(rows.flat().includes(NOT_LISTED) ? [NOT_LISTED_NOTE] : []),
  ];
}

export function diceText({ all, trials, seed }: DiceResults): string {
  const withOdds = all.filter(({ hasOdds }) => hasOdds);
  const summaries = withOdds.map((totals) => [nameOf(totals), ...summaryOf(totals)]);
  const contests = pairsOf(withOdds).map(([a, b]) => [
    nameOf(a),
    nameOf(b),
    ...contestCells(a, b, 2),
  ]);
  return toText([
    trials > 0 ? `${counted(trials, 'trial')} each, seed ${seed}` : 'Exact odds only',
    diceVerdict(withOdds),
    summaries.length > 0 && alignColumns([['Dice', ...SUMMARY_HEADINGS], ...summaries], 1),
    contests.length > 0 &&
      alignColumns([['Dice', 'Against', ...ENDINGS.map(capitalised)], ...contests], 2),
    contests.flat().includes(NOT_LISTED) && NO_TIE_NOTE,
    ...all.map((totals) =>
      [nameOf(totals), ...restate(totals.expression), ...totalsTable(totals)].join('\n'),
    ),
  ]);
}
