/** A list that says how likely each result is, in weights or percentages, and names no rolls. */
import { cellResult, NO_EFFECT } from '../../grids/grid.ts';
import type { TableDice } from '../../grids/dice.ts';
import { commonDivisor } from '../../probability/exact-number.ts';
import { LIMITS } from '../../problems/limits.ts';
import { quote, withCommas } from '../../problems/phrases.ts';
import { ROLL_WORD } from '../cells.ts';
import type { Reading, ReadLayout } from './layout.ts';
import { POINTS, pointsAsRolls, transposed, type Printed } from './printed.ts';

const WEIGHT_WORD =
  /%|\b(weight(s|ing)?|chances?|probabilit(y|ies)|likelihood|frequency|per ?cent(age)?|cards|copies|chits)\b/i;

const sumOf = (numbers: number[]): number => numbers.reduce((sum, one) => sum + one, 0);

function weightIn(cell: string): number {
  if (cellResult(cell) === NO_EFFECT) return 0;
  return /^\d{1,6}([.,]\d{1,4})? ?%?$/.test(cell) ? Number.parseFloat(cell.replace(',', '.')) : NaN;
}

/** `printed` has the results down its side, and a column of weights under each heading. */
function byWeight(printed: Printed, dice?: TableDice, areFirst: boolean = false): Reading[] {
  const { corner, top, side } = printed;
  const texts = transposed(printed).cells;
  const weights = texts.map((column) => column.map(weightIn));
  const odd = texts[0]!.filter((text) => Number.isNaN(weightIn(text)) || text === '');
  const isHeaded = top.length === 1 && WEIGHT_WORD.test(top[0]!) && !ROLL_WORD.test(corner);
  if (isHeaded && odd.length > 0 && odd.length < side.length / 2 && !pointsAsRolls(texts[0]!)) {
    const row = side[texts[0]!.indexOf(odd[0]!)]!;
    const spoilt = { text: row, cause: `The weight of ${quote(row)} is not a number.` };
    return [{ layout: 'weights', score: POINTS.telling + POINTS.margin, table: printed, spoilt }];
  }
  if (side.length < 2 || !weights.every((column) => sumOf(column) > 0)) return [];
  const scale = [1, 10, 100, 1000, 10_000].find((times) =>
    weights.flat().every((one) => Math.abs(one * times - Math.round(one * times)) < 1e-6),
  )!;
  const wholes = weights.map((column) => column.map((one) => Math.round(one * scale)));
  let sides = 1;
  for (const total of wholes.map(sumOf))
    if (sides <= LIMITS.dieSides) sides = (sides / commonDivisor(sides, total)) * total;
  // No die has one side, and d66 is not a die of 66.
  if (sides === 1 || sides === 66) sides *= 2;
  if (dice && dice.name === `d${dice.high}` && dice.high % sides === 0 && dice.high !== 66)
    sides = dice.high;
  if (sides > LIMITS.dieSides) return [];
  const rolls = wholes.map((column) => {
    const step = sides / sumOf(column);
    let reached = 0;
    return column.map((one) => (one ? [{ low: reached + 1, high: (reached += one * step) }] : []));
  });

  const arePercent = texts.flat().every((text) => text.endsWith('%') || weightIn(text) === 0);
  const totals = weights.map((column) => Number(sumOf(column).toFixed(4)));
  const isWhole = totals.every((total) => total === 100 || (total === dice?.high && !arePercent));
  const isNamed =
    (top.length === 1 && WEIGHT_WORD.test(top[0]!)) ||
    (arePercent && totals.every((total) => Math.abs(total - 100) <= side.length / 2));
  const fit = pointsAsRolls(texts[0]!);
  const areRolls = areFirst ? fit > 0 && side.length > 2 : fit === POINTS.wholeDice;
  const score = ROLL_WORD.test(corner)
    ? -Infinity
    : isNamed && !areRolls
      ? POINTS.telling + POINTS.margin
      : isNamed || (isWhole && !areFirst)
        ? POINTS.usualPlace + POINTS.unbroken + Number(isWhole)
        : -Infinity;
  const short = totals.find((total) => arePercent && total !== 100);
  return [
    {
      layout: 'weights',
      score,
      table: { columns: top.length === 1 ? [corner || 'Result'] : top, results: side, rolls },
      dice: `d${sides}`,
      note: `The numbers are read as weights, so each result has its share of a die of ${withCommas(sides)} sides.${short ? ` The percentages come to ${short}, and are scaled to 100.` : ''}`,
    },
  ];
}

export const weights: ReadLayout = (printed, dice) => {
  const { corner, top, side, cells } = printed;
  const swapped = {
    corner: top[0]!,
    top: [corner],
    side: cells.flat(),
    cells: side.map((w) => [w]),
  };
  return [
    ...byWeight(printed, dice),
    ...(top.length === 1 ? byWeight(swapped, dice, true) : []),
    ...(side.length === 1 ? byWeight(transposed(printed), dice) : []),
  ];
};
