import type { Weights } from './weights.ts';

/** Left unreduced: dice give denominators that mostly divide one another, so adding is cheap. */
export interface Rational {
  readonly top: bigint;
  readonly bottom: bigint;
}

/** Of about 200 digits. A fraction that passes it hardly ever comes back to a length that can be shown. */
const MAX_DIVIDED = 1n << 700n;
const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n];
const ALL_SMALL_PRIMES = SMALL_PRIMES.reduce((product, prime) => product * prime);
const [ZERO, ONE] = [whole(0n), whole(1n)];

function whole(top: bigint): Rational {
  return { top, bottom: 1n };
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a < 0n ? -a : a;
}

/** Squaring the prime takes out a high power of it in a few divisions. */
function withoutPrime(value: bigint, prime: bigint): bigint {
  if (value % prime !== 0n) return value;
  const rest = withoutPrime(value / prime, prime * prime);
  return rest % prime === 0n ? rest / prime : rest;
}

function withoutShared(fraction: Rational, prime: bigint): Rational {
  const isShared = ({ top, bottom }: Rational): boolean =>
    top % prime === 0n && bottom % prime === 0n;
  const divided = ({ top, bottom }: Rational): Rational => ({
    top: top / prime,
    bottom: bottom / prime,
  });
  if (!isShared(fraction)) return fraction;
  const rest = withoutShared(divided(fraction), prime * prime);
  return isShared(rest) ? divided(rest) : rest;
}

/** The last denominator that was reduced, with its small primes and without them. The chances of one measure mostly share one. */
let last = { bottom: 1n, primes: [] as bigint[], rough: 1n };

/** Euclid is slow on long numbers, and the denominators of dice are nearly all small primes. */
export function reduced({ top, bottom }: Rational): Rational {
  if (top === 0n) return ZERO;
  if (last.bottom !== bottom) {
    const remainder = bottom % ALL_SMALL_PRIMES;
    const primes = SMALL_PRIMES.filter((prime) => remainder % prime === 0n);
    last = { bottom, primes, rough: primes.reduce(withoutPrime, bottom) };
  }
  const common = last.rough === 1n ? 1n : greatestCommonDivisor(top, last.rough);
  return last.primes.reduce(withoutShared, { top: top / common, bottom: bottom / common });
}

const roughBits = (value: bigint): number => value.toString(16).length * 4;

/** The nearest double. */
function toNumber({ top, bottom }: Rational): number {
  if (top < 0n) return -toNumber({ top: -top, bottom });
  if (top <= 2 ** 53 && bottom <= 2 ** 53) return Number(top) / Number(bottom);
  const shift = Math.max(0, roughBits(bottom) - roughBits(top) + 80);
  const scaled = top << BigInt(shift);
  const quotient = scaled / bottom;
  // The last bit tells a tie from a little over. Two divisions, because 2 ** shift alone can overflow.
  const marked = quotient * bottom === scaled ? quotient : quotient | 1n;
  return Number(marked) / 2 ** Math.floor(shift / 2) / 2 ** Math.ceil(shift / 2);
}

function add(a: Rational, b: Rational): Rational {
  if (a.bottom === b.bottom) return { top: a.top + b.top, bottom: a.bottom };
  if (a === ZERO) return b;
  const [long, short] = a.bottom > b.bottom ? [a, b] : [b, a];
  const times = long.bottom / short.bottom;
  if (times * short.bottom === long.bottom)
    return { top: long.top + short.top * times, bottom: long.bottom };
  const common = greatestCommonDivisor(a.bottom, b.bottom);
  const [forA, forB] = [b.bottom / common, a.bottom / common];
  return { top: a.top * forA + b.top * forB, bottom: a.bottom * forA };
}

function multiply(a: Rational, b: Rational): Rational {
  if (b === ONE) return a;
  return { top: a.top * b.top, bottom: a.bottom === 1n ? b.bottom : a.bottom * b.bottom };
}

function overOneDenominator(weights: Rational[]): { tops: bigint[]; bottom: bigint } {
  let bottom = 1n;
  for (const weight of weights)
    if (weight.bottom !== bottom)
      bottom *= weight.bottom / greatestCommonDivisor(bottom, weight.bottom);
  const tops = weights.map((one) =>
    one.bottom === bottom ? one.top : one.top * (bottom / one.bottom),
  );
  return { tops, bottom };
}

export const exactWeights: Weights<Rational> = {
  isExact: true,
  zero: ZERO,
  one: ONE,
  add,
  subtract: (a, b) => add(a, { top: -b.top, bottom: b.bottom }),
  multiply,
  divide(a, b) {
    const quotient = reduced({ top: a.top * b.bottom, bottom: a.bottom * b.top });
    return quotient.bottom > MAX_DIVIDED ? undefined : quotient;
  },
  share: ({ top, bottom }, parts, taken) => ({
    top: taken === 1 ? top : top * BigInt(taken),
    bottom: bottom * BigInt(parts),
  }),
  toNumber,
  spread(into, places, first, weights, scale) {
    weights.forEach((weight, at) => {
      const place = places[first + at]!;
      into[place] = add(into[place]!, multiply(scale, weight));
    });
  },
  convolve(first, second) {
    const [a, b] = [overOneDenominator(first), overOneDenominator(second)];
    const sums = new Array<bigint>(first.length + second.length - 1).fill(0n);
    a.tops.forEach((top, i) => {
      if (top !== 0n) for (let j = 0; j < b.tops.length; j++) sums[i + j]! += top * b.tops[j]!;
    });
    const bottom = a.bottom * b.bottom;
    return sums.map((top) => ({ top, bottom }));
  },
  inProportion: (weights) => overOneDenominator(weights).tops.map(whole),
  normalised(weights) {
    const { tops } = overOneDenominator(weights);
    const bottom = tops.reduce((sum, top) => sum + top, 0n);
    return tops.map((top) => ({ top, bottom }));
  },
  waysToLand(dice, face) {
    const ways = [ONE];
    for (let count = 0; count < dice; count++)
      ways.push(whole((ways[count]!.top * face.top * BigInt(dice - count)) / BigInt(count + 1)));
    return ways;
  },
  waysForRest: (dice, rest) => whole(rest.top ** BigInt(dice)),
};

export function writeRational(weight: Rational): string {
  const { top, bottom } = reduced(weight);
  return bottom === 1n ? String(top) : `${top}/${bottom}`;
}
