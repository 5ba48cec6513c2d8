/** What the matchups say, in sentences and as a table. */
import type { Figure } from '../figures/results.ts';
import { counted, inQuotes, isolated, joinFirst } from '../problems/phrases.ts';
import { unitLabel } from '../rules/file/names.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import { writeValue } from '../rules/situation.ts';
import { describeFigure, unitOf } from '../wording/figure-text.ts';
import { exactChange, exactMean, percent } from '../wording/format.ts';
import { ROUNDING, type Ranking, type Standing } from './matchups.ts';
import { MIN_UNITS_FOR_A_LINE, outclassedIn, priceLine, pricedIn } from './unit-value.ts';

const MAX_NAMED = 4;

function listed(names: string[]): string {
  return joinFirst(names, MAX_NAMED, (name) => inQuotes(unitLabel(name)));
}

const namesOf = (units: Standing[]): string[] => units.map(({ name }) => name);

export function writeMean(figure: Figure, size: number): string {
  // A mean of certainties may fall short of 1 by a rounding.
  const chance = Math.abs(size - 1) < 1e-14 ? 1 : size;
  return figure.value === undefined ? exactMean(size) : percent(chance);
}

function writeGap(figure: Figure, size: number): string {
  // Here “pts” would be taken for a unit's price.
  return Math.abs(size) <= ROUNDING ? '0' : exactChange(size, unitOf(figure)).replace(/ pts?$/, '');
}

function changeIn(
  key: 'worth' | 'attacking',
  before?: Standing,
  after?: Standing,
): number | undefined {
  const [was, is] = [before?.[key], after?.[key]];
  return was === undefined || is === undefined ? undefined : is - was;
}

/** The units from the most worth to the least, with their changes where there is a baseline. */
export function rankingLines(figure: Figure, ranking: Ranking, baseline?: Ranking): string[][] {
  const hasPoints = ranking.standings.some(({ points }) => points !== undefined);
  const about = ranking.isExact && baseline?.isExact !== false ? '' : 'about ';
  const write = (writer: typeof writeMean, size?: number): string =>
    size === undefined ? 'none' : about + writer(figure, size);
  const opponents = (names: string[]): string =>
    names.length > 2
      ? `${unitLabel(names[0]!)} and ${names.length - 1} more`
      : names.map(unitLabel).join(', ');
  const lines = ranking.standings
    .map((unit, at) => ({ unit, old: baseline?.standings[at] }))
    .sort((a, b) => (b.unit.worth ?? -Number.MAX_VALUE) - (a.unit.worth ?? -Number.MAX_VALUE))
    .map(({ unit, old }) => [
      unitLabel(unit.name),
      ...(hasPoints ? [unit.points === undefined ? '' : writeValue(unit.points)] : []),
      write(writeGap, unit.worth),
      ...(baseline ? [write(writeGap, changeIn('worth', old, unit))] : []),
      write(writeMean, unit.attacking),
      ...(baseline ? [write(writeGap, changeIn('attacking', old, unit))] : []),
      write(writeMean, unit.defending),
      opponents(unit.best),
      opponents(unit.worst),
    ]);
  const changed = (heading: string): string[] =>
    baseline ? [heading, `Change in ${heading.toLowerCase()}`] : [heading];
  return [
    [
      'Unit',
      ...(hasPoints ? ['Points'] : []),
      ...changed('Worth'),
      ...changed('Attacking'),
      'Attacked',
      'Best against',
      'Worst against',
    ],
    ...lines,
  ];
}

/** Which units gain and lose or, with no baseline, which are worth most and least. */
export function describeRanking(figure: Figure, ranking: Ranking, baseline?: Ranking): string {
  const under = `Under ${isolated(ranking.variant.name)}`;
  const sizes = ranking.standings.flatMap((unit, at) => {
    const size = baseline ? changeIn('worth', baseline.standings[at], unit) : unit.worth;
    return size === undefined ? [] : { name: unit.name, size };
  });
  if (sizes.length === 0) return `${under}, no unit has odds both attacking and attacked.`;
  if (!ranking.isExact || baseline?.isExact === false)
    return `${under}, some matchups are simulated, so a small gap between units may be noise.`;
  const [most, least] = [Math.max, Math.min].map((end) => {
    const size = end(...sizes.map((one) => one.size));
    const names = sizes
      .filter((one) => Math.abs(one.size - size) <= ROUNDING)
      .map(({ name }) => name);
    return { size, text: `${listed(names)} (${writeGap(figure, size)})` };
  });
  if (most!.size - least!.size <= ROUNDING && !baseline)
    return `${under}, all units are worth the same.`;
  if (!baseline)
    return `${under}, the unit worth most is ${most!.text}, and the least ${least!.text}.`;
  const moves = [
    most!.size > ROUNDING && `the largest gain in worth is for ${most!.text}`,
    least!.size < -ROUNDING && `the largest loss is for ${least!.text}`,
  ].filter((text) => text !== false);
  return moves.length === 0
    ? `${under}, no unit’s worth changes from ${isolated(baseline.variant.name)}.`
    : `${under}, ${moves.join(', and ')}.`;
}

export function describePrices(ranking: Ranking): string[] {
  if (pricedIn(ranking).length === 0)
    return ['The sheet gives no points, so no unit is held against its price.'];
  if (!ranking.isExact)
    return [
      'Some matchups are simulated, so no unit is called a bargain, overpriced or outclassed.',
    ];
  const line = priceLine(ranking);
  const prices = line
    ? [
        line.slope <= 0 && 'By this figure, dearer units are worth no more than cheaper ones.',
        line.bargains.length > 0 &&
          `Worth more than their points usually buy: ${listed(namesOf(line.bargains))}.`,
        line.overpriced.length > 0 &&
          `Worth less than their points usually buy: ${listed(namesOf(line.overpriced))}.`,
        line.bargains.length + line.overpriced.length === 0 && 'No unit stands out for its price.',
      ]
    : [`It takes ${MIN_UNITS_FOR_A_LINE} units, at more than one price, to name bargains.`];
  const outclassed = outclassedIn(ranking).map(
    ({ unit, by }) =>
      `${inQuotes(unitLabel(unit.name))} is beaten or equalled in every matchup, for no more points, by ${listed(namesOf(by))}.`,
  );
  return [...prices.filter((text) => text !== false), ...outclassed];
}

export function describeMethod(
  file: RuleFile,
  figure: Figure,
  { standings }: Ranking,
  isLowerBetter: boolean,
): string {
  const weights = standings.some(({ count }) => count !== 1) ? 'by the sheet’s counts' : 'equally';
  return [
    `“Attacking” is ${describeFigure(file, figure)} when the unit attacks, and “Attacked” is the same when it defends.`,
    `Each is averaged over all units, itself too, weighted ${weights}.`,
    isLowerBetter
      ? 'The attacker wants it low, so worth is the second less the first.'
      : 'The attacker wants it high, so worth is the first less the second.',
    ...(figure.value === undefined ? [] : ['Worth and its changes are in percentage points.']),
    'That leaves out movement, range and all else that is not in this combat.',
  ].join(' ');
}

export function leftOutNotes(rankings: Ranking[]): string[] {
  return rankings.flatMap(({ variant, leftOut, standings }) =>
    leftOut === 0
      ? []
      : `Under ${isolated(variant.name)}, there are no odds for ${leftOut} of the ${counted(standings.length ** 2, 'matchup')}, and the means leave those out.`,
  );
}
