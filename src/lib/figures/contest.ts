/** One expression rolled against another, each with dice of its own. */
import { areOutOfStep } from '../dice/spacing.ts';
import { simulatedShare, type Estimate } from './results.ts';
import { uncertain, type Totals } from './totals.ts';

export const ENDINGS = ['higher', 'equal', 'lower'] as const;
export type Contest = Record<(typeof ENDINGS)[number], Estimate>;

function sharesOf({ best: a }: Totals, { best: b }: Totals): number[] {
  let [higher, equal, lower, passed, next] = [0, 0, 0, 0, 0];
  a.values.forEach((value, at) => {
    while (b.values[next]! < value) passed += b.weights[next++]!;
    const level = b.values[next] === value ? b.weights[next]! : 0;
    higher += a.weights[at]! * passed;
    equal += a.weights[at]! * level;
    lower += a.weights[at]! * Math.max(0, b.whole - passed - level);
  });
  return [higher, equal, lower].map((weight) => weight / (higher + equal + lower));
}

/** Both must have odds. */
export function contestOf(a: Totals, b: Totals): Contest {
  const shares = sharesOf(a, b);
  const [one, other] = [a.bounds, b.bounds];
  const areComplete = a.solved?.complete && b.solved?.complete;
  const isPossible = [
    one.high > other.low,
    areComplete
      ? shares[1]! > 0
      : one.high >= other.low &&
        one.low <= other.high &&
        !areOutOfStep(a.expression.notation, b.expression.notation),
    one.low < other.high,
  ];
  // Pairing every trial with every other is at least as precise as pairing them off.
  const trials = Math.min(...[a, b].map(({ solved, best }) => (solved ? Infinity : best.whole)));
  const [higher, equal, lower] = shares.map((share, at): Estimate => {
    const isOnly = isPossible.filter(Boolean).length === 1;
    const sure = !isPossible[at] ? 0 : isOnly ? 1 : undefined;
    return sure !== undefined || trials === Infinity
      ? { exact: sure ?? uncertain(share), fraction: null, ...simulatedShare(0, 0) }
      : { exact: null, fraction: null, ...simulatedShare(share * trials, trials) };
  });
  return { higher: higher!, equal: equal!, lower: lower! };
}

/** No total that was worked out is a tie, and nothing shows whether a rarer one is. */
export function isTieUnknown({ equal }: Contest): boolean {
  return equal.exact === uncertain(0);
}

/** Each with every one after it. */
export function pairsOf<T>(all: T[]): [T, T][] {
  return all.flatMap((a, at) => all.slice(at + 1).map((b): [T, T] => [a, b]));
}

/** A simulation cannot show this. */
export function haveSameTotals(a: Totals, b: Totals): boolean {
  const [one, other] = [a.best, b.best];
  return (
    Boolean(a.solved && b.solved) &&
    one.values.length === other.values.length &&
    one.values.every(
      (value, at) =>
        value === other.values[at] &&
        Math.abs(one.weights[at]! - other.weights[at]!) <= 1e-10 * one.weights[at]!,
    )
  );
}
