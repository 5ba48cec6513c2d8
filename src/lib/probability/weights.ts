import Fraction from 'fraction.js';

/** The arithmetic of chances, so that one solver can work in doubles or in exact fractions. */
export interface Weights<W> {
  readonly zero: W;
  readonly one: W;
  add(a: W, b: W): W;
  multiply(a: W, b: W): W;
  /** So many of `parts` equal shares of `weight`. */
  share(weight: W, parts: number, taken: number): W;
  /** The sum of the geometric series that follows `first` and starts with `second`. */
  seriesFrom(first: W, second: W): W;
  toNumber(weight: W): number;
}

export const doubleWeights: Weights<number> = {
  zero: 0,
  one: 1,
  add: (a, b) => a + b,
  multiply: (a, b) => a * b,
  share: (weight, parts, taken) => (weight / parts) * taken,
  seriesFrom: (first, second) => second / (1 - second / first),
  toNumber: (weight) => weight,
};

/** Left unreduced: dice give denominators that mostly divide one another, so adding is cheap. */
export interface Rational {
  readonly top: bigint;
  readonly bottom: bigint;
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b > 0n) [a, b] = [b, a % b];
  return a;
}

function bitLength(value: bigint): number {
  return (value < 0n ? -value : value).toString(2).length;
}

function rationalToNumber({ top, bottom }: Rational): number {
  const common = greatestCommonDivisor(top < 0n ? -top : top, bottom);
  const [n, d] = [top / common, bottom / common];
  if (bitLength(d) <= 53) return Number(n) / Number(d);
  const shift = Math.max(0, bitLength(d) - bitLength(n) + 80);
  // Two divisions, because 2 ** shift alone can overflow.
  return Number((n << BigInt(shift)) / d) / 2 ** Math.floor(shift / 2) / 2 ** Math.ceil(shift / 2);
}

export const exactWeights: Weights<Rational> = {
  zero: { top: 0n, bottom: 1n },
  one: { top: 1n, bottom: 1n },
  add(a, b) {
    if (a.bottom === b.bottom) return { top: a.top + b.top, bottom: a.bottom };
    const common = greatestCommonDivisor(a.bottom, b.bottom);
    const [forA, forB] = [b.bottom / common, a.bottom / common];
    return { top: a.top * forA + b.top * forB, bottom: a.bottom * forA };
  },
  multiply: (a, b) => ({ top: a.top * b.top, bottom: a.bottom * b.bottom }),
  share: ({ top, bottom }, parts, taken) => ({
    top: taken === 1 ? top : top * BigInt(taken),
    bottom: bottom * BigInt(parts),
  }),
  seriesFrom: (first, second) => ({
    top: second.top * first.top,
    bottom: first.top * second.bottom - second.top * first.bottom,
  }),
  toNumber: rationalToNumber,
};

export function writeRational({ top, bottom }: Rational): string {
  return new Fraction(top, bottom).toFraction();
}
