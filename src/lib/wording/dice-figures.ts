/** The odds of dice expressions as text, for the page and the terminal alike. */
import type { Bounds } from '../dice/bounds.ts';
import { contestOf, ENDINGS, haveSameTotals, isTieUnknown } from '../figures/contest.ts';
import { isPassOrFail } from '../figures/dice-expression.ts';
import type { Estimate } from '../figures/results.ts';
import type { Reading } from '../figures/spread.ts';
import { chanceInRow, TAIL, type TotalRows } from '../figures/total-rows.ts';
import type { Totals } from '../figures/totals.ts';
import { LIMITS } from '../problems/limits.ts';
import { counted, isolated, joinWords } from '../problems/phrases.ts';
import { cautionsOn } from './dice-cautions.ts';
import { restate, writeTotal } from './dice-words.ts';
import {
  bestMean,
  bestPercent,
  exactMean,
  percent,
  simulatedMean,
  simulatedPercent,
} from './format.ts';

export const CHANCE_TITLES: Record<Reading, string> = {
  exactly: 'Chance of each total',
  'at-least': 'Chance of at least each total',
  'at-most': 'Chance of at most each total',
};
export const SUMMARY_HEADINGS = ['Mean', 'Std. deviation', 'Range', '10th–90th', 'Median'];
export const NOT_LISTED = '–';
export const NOT_LISTED_NOTE = `A dash (${NOT_LISTED}) is a total that cannot come up, or is too rare to have been worked out.`;
export const NO_TIE_NOTE = `A dash (${NOT_LISTED}) is a tie that cannot happen, or is too rare to have been worked out.`;

const MAX_CHANCE_OF_A_TAIL = 1e-8;

export function nameOf({ expression }: Totals): string {
  return isolated(expression.text.trim());
}

function span(low: number, high: number): string {
  return low === high ? writeTotal(low) : `${writeTotal(low)} to ${writeTotal(high)}`;
}

export function rowLabel({ low, high }: Bounds, { width }: TotalRows, reading: Reading): string {
  if (width === undefined || reading === 'at-most') return writeTotal(high);
  if (Number.isInteger(low)) return reading === 'exactly' ? span(low, high) : writeTotal(low);
  const over = `over ${writeTotal(Number((high - width).toPrecision(15)))}`;
  return reading === 'exactly' ? `${over} to ${writeTotal(high)}` : over;
}

/** A simulated chance is marked as such, wherever it stands. */
export function chanceText(estimate: Estimate, decimals: number = 1): string {
  if (estimate.exact !== null) return percent(estimate.exact, decimals);
  const text = simulatedPercent(estimate, decimals);
  return /^\d/.test(text) ? `≈${text}` : text;
}

export function cellText(totals: Totals, row: Bounds, reading: Reading): string {
  const estimate = chanceInRow(totals, row, reading);
  const isUnlisted = reading === 'exactly' && totals.best.between(row.low, row.high) === 0;
  return isUnlisted && estimate.exact ? NOT_LISTED : chanceText(estimate, 2);
}

/** In the order of `ENDINGS`. */
export function contestCells(a: Totals, b: Totals, decimals: number = 1): string[] {
  const contest = contestOf(a, b);
  return ENDINGS.map((ending) =>
    ending === 'equal' && isTieUnknown(contest)
      ? NOT_LISTED
      : chanceText(contest[ending], decimals),
  );
}

function rangeText({ bounds: { low, high }, expression, solved }: Totals): string {
  if (Number.isFinite(high - low)) return `${solved?.complete ? '' : 'within '}${span(low, high)}`;
  if (!expression.explodes) return 'not known';
  if (Number.isFinite(low)) return `${writeTotal(low)} and up`;
  return Number.isFinite(high) ? `${writeTotal(high)} and down` : 'no ends';
}

/** In the order of `SUMMARY_HEADINGS`. */
export function summaryOf(totals: Totals): string[] {
  const { best, solved, means, standardDeviation } = totals;
  const figures = [
    bestMean(means),
    solved ? exactMean(standardDeviation) : String(Number(standardDeviation.toPrecision(2))),
    span(best.percentile(0.1), best.percentile(0.9)),
    writeTotal(best.percentile(0.5)),
  ];
  return figures
    .map((figure) => (solved ? figure : `≈${figure}`))
    .toSpliced(2, 0, rangeText(totals));
}

/** What the reader must know of how one expression's odds were found. */
export function oddsNotes(totals: Totals, seed: string): string[] {
  const { expression, solved, trials, bounds, unfinished, means } = totals;
  const { interval } = simulatedMean(means);
  // The bounds can be loose, as for d4!!r>=3, where the chances show that there is no tail.
  const thinsOut = (end: number): boolean => (solved?.chances.at(end) ?? 0) < MAX_CHANCE_OF_A_TAIL;
  const ends = [
    bounds.high === Infinity && thinsOut(-1) && 'highest',
    bounds.low === -Infinity && thinsOut(0) && 'lowest',
  ];
  const missing = ends.filter(Boolean).join(' or ');
  const hasFractions = solved?.fractions.some(Boolean);
  const lacks = [missing && `no ${missing} total`, solved && !hasFractions && 'no fractions'];
  return [
    !solved &&
      trials === 0 &&
      'It is too large to solve exactly, so it has no odds without trials.',
    !solved &&
      trials > 0 &&
      `It is too large to solve exactly, so its odds are simulated, with ${counted(trials, 'trial')} and seed ${isolated(seed)}.${interval && ` The 95% interval for its mean is ${interval}.`}`,
    expression.explodes &&
      lacks.some(Boolean) &&
      `Dice can explode again and again, so it has ${lacks.filter(Boolean).join(' and ')}.`,
    unfinished &&
      `${bestPercent(unfinished)} of its rolls go past the limit of ${counted(LIMITS.stepsPerTrial, 'step')}, and are left out of its mean and spread.`,
  ].filter((note) => typeof note === 'string');
}

export function notesOn(totals: Totals, seed: string): string[] {
  return [...cautionsOn(totals.expression), ...oddsNotes(totals, seed)];
}

/** All that a saved chart says of one expression. */
export function describeTotals(totals: Totals, seed: string): string {
  const [mean, deviation] = summaryOf(totals);
  return [
    `${nameOf(totals)}:`,
    ...restate(totals.expression),
    `Mean ${mean}, standard deviation ${deviation}.`,
    ...notesOn(totals, seed),
  ].join(' ');
}

export function rowNotes({ covered: { low, high }, width, isCut }: TotalRows): string[] {
  // A range of fractions starts just above a round number.
  const shown = span(width ? Number(low.toFixed(9)) : low, high);
  return [
    width !== undefined && `Totals are gathered in ranges of ${writeTotal(width)}.`,
    isCut &&
      `Only totals from ${shown} are shown. What is left off each end has a chance of ${TAIL * 100}% at most.`,
  ].filter((note) => typeof note === 'string');
}

const about = (estimate: Estimate): string => chanceText(estimate).replace('≈', 'about ');

function passingVerdict([first, ...rest]: Totals[]): string {
  const others = rest.map((totals) => `${about(totals.chance(1))} for ${nameOf(totals)}`);
  return `${nameOf(first!)} passes ${about(first!.chance(1))} of the time${rest.length > 0 ? `, against ${joinWords(others)}` : ''}.`;
}

function contestVerdict(a: Totals, b: Totals): string {
  if (haveSameTotals(a, b)) return `${nameOf(a)} and ${nameOf(b)} give the same odds.`;
  const contest = contestOf(a, b);
  const { higher, equal, lower } = contest;
  const opening = `Against ${nameOf(b)}, a roll of ${nameOf(a)} is higher ${about(higher)} of the time`;
  return isTieUnknown(contest)
    ? `${opening} and is lower ${about(lower)}. A tie is impossible, or too rare to have been worked out.`
    : `${opening}, ties ${about(equal)} and is lower ${about(lower)}.`;
}

/** Of the first two that have odds, or of the only one, and of every roll that passes or fails. */
export function diceVerdict(all: Totals[]): string {
  const [a, b] = all;
  if (!a) return 'There are no odds to show.';
  const tests = all.filter(({ expression }) => isPassOrFail(expression.notation));
  if (all.slice(0, 2).every((totals) => tests.includes(totals))) return passingVerdict(tests);
  if (b) return contestVerdict(a, b) + (tests.length > 0 ? ` ${passingVerdict(tests)}` : '');
  const [low, high] = [a.best.percentile(0.1), a.best.percentile(0.9)];
  if (a.bounds.low === a.bounds.high) return `${nameOf(a)} always comes to ${writeTotal(low)}.`;
  return `${nameOf(a)} averages ${a.solved ? '' : 'about '}${bestMean(a.means)}, and ${about(a.chance(low, high))} of its rolls come to ${low === high ? '' : 'anything from '}${span(low, high)}.`;
}
