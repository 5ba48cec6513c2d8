/** The things that add up over a game, such as retreats or steps lost, and their exact distributions. */
import type { Figure } from '../figures/results.ts';
import { toRatio } from '../probability/exact-number.ts';
import { chanceBetween, quantileOf, sumOf, type Sum } from '../probability/sums.ts';
import type { Value } from '../rules/rule-file.ts';
import type { LoggedRoll } from './logged-rolls.ts';
import type { LogRules } from './rules.ts';
import type { Ending, RollOdds } from '../figures/odds-by-roll.ts';

/** A sum that could be spread over more values than this has no distribution worked out. */
const WIDEST_SUM = 30_000;
/** A mean that is this small beside its terms is what rounding left when they cancelled. */
const ROUNDING = 1e-12;

/** How many times each distinct shot was taken. */
export type RollCounts = Map<RollOdds, number>;

/** The count of one result or, with no value, the sum of a numeric measure. */
export interface Total extends Figure {
  /** What an ending adds to it, in units. */
  unitsOf(ending: Ending): number;
  /** So that halves and thirds add up as whole numbers. */
  unitsToOne: number;
  /** What a logged result adds, where the result alone tells. */
  seenIn(result: Value): number | undefined;
}

export interface Spread {
  mean: number;
  /** In units: the least and the most that are possible. */
  ends: [number, number];
  sum?: Sum;
}

/** Where a real game falls among all the games with the same shots. */
export interface Placing {
  mean: number;
  /** Nine games in ten fall in it. */
  usual?: [number, number];
  seen?: number;
  atMost?: number;
  atLeast?: number;
}

export function rollCountsOf(loggedRolls: LoggedRoll[], variant: number): RollCounts {
  const rollCounts: RollCounts = new Map();
  for (const { oddsByVariant } of loggedRolls)
    rollCounts.set(oddsByVariant[variant]!, (rollCounts.get(oddsByVariant[variant]!) ?? 0) + 1);
  return rollCounts;
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

export function totalsOf(
  { logged, measures, variants }: LogRules,
  order: Value[],
  countsByVariant: RollCounts[],
  loggedRolls: LoggedRoll[],
): Total[] {
  const endings = countsByVariant.flatMap((rollCounts) =>
    [...rollCounts.keys()].flatMap((rollOdds) => rollOdds.endings),
  );
  const rank = (value: Value): number =>
    typeof value === 'string' ? order.indexOf(value) : Number(value);
  const results = [...new Set([...endings, ...loggedRolls].map(({ result }) => result))].sort(
    (a, b) => rank(a) - rank(b),
  );
  const counts = results.map((value): Total => ({
    measure: logged.name,
    value,
    unitsToOne: 1,
    unitsOf: ({ result }) => Number(result === value),
    seenIn: (result) => Number(result === value),
  }));
  const sums = variants[0]!.program.measures.flatMap(({ name, type }, index): Total[] => {
    if (type !== 'number' || !measures.get(name)!.isQuantity) return [];
    const byResult = new Map<Value, number>();
    let unitsToOne = 1;
    for (const { result, values } of endings) {
      const value = values[index]!;
      byResult.set(result, (byResult.get(result) ?? value) === value ? value : NaN);
      const [, parts] = toRatio(value);
      unitsToOne *= parts / greatestDivisor(unitsToOne, parts);
    }
    const seenIn = (result: Value): number | undefined => {
      const value = name === logged.name ? (result as number) : (byResult.get(result) ?? NaN);
      return Number.isNaN(value) ? undefined : value;
    };
    return [
      {
        measure: name,
        unitsToOne,
        unitsOf: ({ values }) => Math.round(values[index]! * unitsToOne),
        seenIn,
      },
    ];
  });
  return [...sums, ...counts];
}

export function seenTotal({ seenIn }: Total, loggedRolls: LoggedRoll[]): number | undefined {
  const seen = loggedRolls.reduce((sum, { result }) => sum + (seenIn(result) ?? NaN), 0);
  return Number.isNaN(seen) ? undefined : Number(seen.toPrecision(12));
}

/** A shot or a roll that is refused adds nothing. */
export function spreadOf(total: Total, rollCounts: RollCounts): Spread {
  const terms = new Map<string, [Map<number, number>, number]>();
  for (const [{ endings }, times] of rollCounts) {
    const chances = new Map<number, number>();
    for (const ending of endings)
      chances.set(total.unitsOf(ending), (chances.get(total.unitsOf(ending)) ?? 0) + ending.chance);
    const rest = endings.reduce((left, { chance }) => left - chance, 1);
    if (rest > 1e-12) chances.set(0, (chances.get(0) ?? 0) + rest);
    const key = [...chances]
      .sort(([a], [b]) => a - b)
      .map(([units, chance]) => `${units}:${chance.toFixed(13)}`)
      .join();
    terms.set(key, [chances, (terms.get(key)?.[1] ?? 0) + times]);
  }
  return spreadOfSum([...terms.values()], total.unitsToOne);
}

/** Each term is the chances of some whole numbers, and how many times it is added. */
export function spreadOfSum(terms: [Map<number, number>, number][], unitsToOne: number): Spread {
  let [mean, size, variance, least, most, widest] = [0, 0, 0, 0, 0, 0];
  for (const [chances, times] of terms) {
    const own = [...chances].reduce((sum, [units, chance]) => sum + units * chance, 0);
    const [low, high] = [Math.min(...chances.keys()), Math.max(...chances.keys())];
    mean += own * times;
    size +=
      times * [...chances].reduce((sum, [units, chance]) => sum + Math.abs(units) * chance, 0);
    variance +=
      times * [...chances].reduce((sum, [units, chance]) => sum + (units - own) ** 2 * chance, 0);
    [least, most, widest] = [
      least + low * times,
      most + high * times,
      Math.max(widest, high - low),
    ];
  }
  const isNarrow = 16 * Math.sqrt(variance) + widest <= WIDEST_SUM;
  return {
    mean: Math.abs(mean) <= ROUNDING * size ? 0 : mean / unitsToOne,
    ends: [least, most],
    sum: isNarrow ? sumOf(terms) : undefined,
  };
}

/** Only the impossible is 0, and only the certain is 1, whatever was dropped from the ends. */
export function chanceWithin(
  { ends: [least, most], sum }: Spread,
  from: number,
  to: number,
): number {
  if (to < least || from > most) return 0;
  if (from <= least && to >= most) return 1;
  return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, chanceBetween(sum!, from, to)));
}

export function placingOf(
  { unitsToOne }: Pick<Total, 'unitsToOne'>,
  spread: Spread,
  seen?: number,
): Placing {
  const { mean, sum } = spread;
  if (!sum) return { mean, seen };
  const usual: [number, number] = [
    quantileOf(sum, 0.05) / unitsToOne,
    quantileOf(sum, 0.95) / unitsToOne,
  ];
  if (seen === undefined) return { mean, usual };
  const units = Math.round(seen * unitsToOne);
  return {
    mean,
    usual,
    seen,
    atMost: chanceWithin(spread, -Infinity, units),
    atLeast: chanceWithin(spread, units, Infinity),
  };
}
