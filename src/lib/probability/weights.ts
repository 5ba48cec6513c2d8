/** The arithmetic of chances, so that one solver can work in doubles or in exact fractions. */
export interface Weights<W> {
  readonly isExact: boolean;
  readonly zero: W;
  readonly one: W;
  add(a: W, b: W): W;
  subtract(a: W, b: W): W;
  multiply(a: W, b: W): W;
  /** In lowest terms. Undefined where that is too long to be worth having. */
  divide(a: W, b: W): W | undefined;
  /** So many of `parts` equal shares of `weight`. */
  share(weight: W, parts: number, taken: number): W;
  toNumber(weight: W): number;
  /** Adds `scale` times each of `weights` to the place in `into` that `places` gives, from `first` on. */
  spread(into: W[], places: Int32Array, first: number, weights: W[], scale: W): void;
  /** The weights of a sum, where each list is indexed by value. */
  convolve(a: W[], b: W[]): W[];
  /** In the same proportions, and fit for `waysToLand`. */
  inProportion(weights: W[]): W[];
  /** In the same proportions, and adding up to 1. */
  normalised(weights: W[]): W[];
  /**
   * By how many of some dice land on a face, where `rest` weighs the faces that are yet to come.
   * Fractions count whole ways, and doubles take chances, which cannot overflow.
   */
  waysToLand(dice: number, face: W, rest: W): W[];
  /** What follows `waysToLand` where the faces of the other dice do not matter. */
  waysForRest(dice: number, rest: W): W;
}

/** By halves, so that a million doubles lose no more to rounding than twenty. */
export function sumOver<W>(
  weights: Weights<W>,
  termAt: (at: number) => W,
  from: number,
  to: number,
): W {
  if (to - from <= 1) return to > from ? termAt(from) : weights.zero;
  const middle = (from + to) >> 1;
  return weights.add(sumOver(weights, termAt, from, middle), sumOver(weights, termAt, middle, to));
}

export function sumOfWeights<W>(weights: Weights<W>, list: W[]): W {
  return sumOver(weights, (at) => list[at]!, 0, list.length);
}

export function convolve(a: ArrayLike<number>, b: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(a.length + b.length + 3);
  const other = new Float64Array(b.length + 6);
  other.set(b, 3);
  // The far ends of a long sum are too small for a double.
  const from = Math.max(0, other.findIndex(Boolean) - 3);
  const to = other.findLastIndex(Boolean) - 2;
  // Four of `a` at a time, which passes over the sums a quarter as often.
  for (let i = 0; i < a.length; i += 4) {
    const [p, q, r, s] = [a[i]!, a[i + 1] ?? 0, a[i + 2] ?? 0, a[i + 3] ?? 0];
    if (p + q + r + s === 0) continue;
    for (let j = from; j < to + 3; j++)
      sums[i + j]! += p * other[j + 3]! + q * other[j + 2]! + r * other[j + 1]! + s * other[j]!;
  }
  return sums.subarray(0, a.length + b.length - 1);
}

function normalised(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** Works outwards from the likeliest count, so that nothing overflows. */
function binomial(dice: number, face: number, rest: number): number[] {
  const chances = new Array<number>(dice + 1).fill(0);
  const likeliest =
    rest === 0 ? dice : Math.min(dice, Math.floor(((dice + 1) * face) / (face + rest)));
  chances[likeliest] = 1;
  for (let count = likeliest; count < dice; count++)
    chances[count + 1] = (chances[count]! * (dice - count) * face) / ((count + 1) * rest);
  for (let count = likeliest; count > 0; count--)
    chances[count - 1] = rest && (chances[count]! * count * rest) / ((dice - count + 1) * face);
  return normalised(chances);
}

export const doubleWeights: Weights<number> = {
  isExact: false,
  zero: 0,
  one: 1,
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  share: (weight, parts, taken) => (weight / parts) * taken,
  toNumber: (weight) => weight,
  spread(into, places, first, weights, scale) {
    for (let at = 0; at < weights.length; at++) into[places[first + at]!]! += scale * weights[at]!;
  },
  convolve: (a, b) => [...convolve(a, b)],
  inProportion: (weights) => weights,
  normalised,
  waysToLand: binomial,
  waysForRest: () => 1,
};
