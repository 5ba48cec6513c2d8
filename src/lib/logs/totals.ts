/** The things that add up over a game, such as retreats or steps lost, and their exact distributions. */
import type { Figure } from '../figures/results.ts';
import { commonDivisor, toRatio } from '../probability/exact-number.ts';
import { chanceBetween, quantileOf, sumOf, type Sum } from '../probability/sums.ts';
import type { Value } from '../rules/rule-file.ts';
import type { LoggedRoll } from './logged-rolls.ts';
import { chancesKey } from './roll-tree.ts';
import { measuresOf, type LogRules } from './rules.ts';
import type { CombatOdds } from './combat-odds.ts';

/** A sum that could be spread over more values than this has no distribution worked out. */
const WIDEST_SUM = 30_000;
/** A mean that is this small beside its terms is what rounding left when they cancelled. */
const ROUNDING = 1e-12;

/** How many times each distinct shot was taken. */
export type RollCounts = Map<CombatOdds, number>;

/** The count of one result or, with no value, the sum of a numeric measure. */
export interface Total extends Figure {
  /** The position of its measure. */
  at: number;
  /** What a value of that measure adds to it, in units. */
  unitsOf(value: Value): number;
  /** So that halves and thirds add up as whole numbers. */
  unitsToOne: number;
  /** The measure's value in a row, where the row tells. */
  seenIn(loggedRoll: LoggedRoll): Value | undefined;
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
  for (const { play } of loggedRolls) {
    const odds = play.oddsByVariant[variant]!;
    rollCounts.set(odds, (rollCounts.get(odds) ?? 0) + 1);
  }
  return rollCounts;
}

/** From each result to the value that always goes with it, or to undefined where that varies. */
function impliedBy(combats: CombatOdds[], main: number, at: number): Map<Value, Value | undefined> {
  const implied = new Map<Value, Value | undefined>();
  for (const values of combats.flatMap(({ endings }) => endings)) {
    const [result, value] = [values[main]!, values[at]!];
    implied.set(result, !implied.has(result) || implied.get(result) === value ? value : undefined);
  }
  return implied;
}

/** Numbers are added up. The values of the `main` measure, and of any other words that are logged, are counted. */
export function totalsOf(
  { rules, played }: { rules: LogRules; played: number },
  main: number,
  order: Value[],
  countsByVariant: RollCounts[],
  loggedRolls: LoggedRoll[],
): Total[] {
  const combats = countsByVariant.flatMap((rollCounts) => [...rollCounts.keys()]);
  const rank = (value: Value): number =>
    typeof value === 'string' ? order.indexOf(value) : Number(value);
  const totals = measuresOf(rules).flatMap(({ name: measure, type }, at): Total[] => {
    const logged = loggedRolls.flatMap(({ results }) => results[at] ?? []);
    const values = [
      ...new Set([...combats.flatMap(({ chances }) => [...chances[at]!.keys()]), ...logged]),
    ].sort((a, b) => rank(a) - rank(b));
    const always = impliedBy(combats, main, at);
    const byCombat = new Map(combats.map((combat) => [combat, impliedBy([combat], main, at)]));
    const seenIn: Total['seenIn'] = ({ results, play }) =>
      results[at] ??
      byCombat.get(play.oddsByVariant[played]!)!.get(results[main]!) ??
      always.get(results[main]!);
    const isQuantity = type === 'number' && rules.measures.get(measure)!.isQuantity;
    const isCounted = at === main || (logged.length > 0 && !isQuantity);
    const counts = (isCounted ? values : []).map((value): Total => ({
      measure,
      value,
      at,
      unitsToOne: 1,
      unitsOf: (other) => Number(other === value),
      seenIn,
    }));
    if (!isQuantity) return counts;
    const unitsToOne = values.reduce((units: number, value) => {
      const [, parts] = toRatio(Number(value));
      return (units * parts) / commonDivisor(units, parts);
    }, 1);
    const unitsOf = (value: Value): number => Math.round(Number(value) * unitsToOne);
    return [{ measure, at, unitsToOne, unitsOf, seenIn }, ...counts];
  });
  const place = ({ value, at }: Total): number => (value === undefined ? 0 : at === main ? 1 : 2);
  return totals.sort((a, b) => place(a) - place(b));
}

/** Undefined where some row's value is not known. Null stands for a row that adds nothing. */
function addUp(
  { unitsOf, unitsToOne }: Total,
  loggedRolls: LoggedRoll[],
  valueIn: (loggedRoll: LoggedRoll) => Value | null | undefined,
): number | undefined {
  let units = 0;
  for (const loggedRoll of loggedRolls) {
    const value = valueIn(loggedRoll);
    if (value === undefined) return undefined;
    if (value !== null) units += unitsOf(value);
  }
  return Number.isNaN(units) ? undefined : Number((units / unitsToOne).toPrecision(12));
}

export function seenTotal(total: Total, loggedRolls: LoggedRoll[]): number | undefined {
  return addUp(total, loggedRolls, total.seenIn);
}

/** What a variant gives on the dice that were really rolled, where they settle every row. */
export function totalOnRealDice(
  total: Total,
  loggedRolls: LoggedRoll[],
  variant: number,
): number | undefined {
  return addUp(total, loggedRolls, ({ play }) => {
    const { gives, hasOtherDice, isUnsure } = play.rulings[variant]!;
    const values = gives[total.at]!;
    const units = new Set(values.map(total.unitsOf));
    return hasOtherDice || isUnsure || units.size > 1 ? undefined : (values[0] ?? null);
  });
}

/** A shot or a roll that is refused adds nothing. */
export function spreadOf(total: Total, rollCounts: RollCounts): Spread {
  const terms = new Map<string, [Map<number, number>, number]>();
  for (const [combat, times] of rollCounts) {
    const chances = new Map<number, number>();
    let rest = 1;
    for (const [value, chance] of combat.chances[total.at]!) {
      chances.set(total.unitsOf(value), (chances.get(total.unitsOf(value)) ?? 0) + chance);
      rest -= chance;
    }
    if (rest > 1e-12) chances.set(0, (chances.get(0) ?? 0) + rest);
    const key = chancesKey(chances);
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
