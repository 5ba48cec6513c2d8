/** The exact distribution of a sum of many independent small numbers. */
import { convolve } from './weights.ts';

/** Chances this small are dropped from the ends, which keeps the work near the number of terms. */
const NEGLIGIBLE = 1e-14;

/** Over the whole numbers from `low`. */
export interface Sum {
  low: number;
  chances: Float64Array;
}

function plus(a: Sum, b: Sum): Sum {
  const chances = convolve(a.chances, b.chances);
  const matters = (chance: number): boolean => chance > NEGLIGIBLE;
  const first = chances.findIndex(matters);
  return {
    low: a.low + b.low + first,
    chances: chances.subarray(first, chances.findLastIndex(matters) + 1),
  };
}

/** Each term is the chances of some whole numbers, and how many times it is added. */
export function sumOf(terms: [chances: Map<number, number>, times: number][]): Sum {
  const nothing: Sum = { low: 0, chances: Float64Array.of(1) };
  return terms.reduce((total, [byValue, times]) => {
    const low = Math.min(...byValue.keys());
    let power: Sum = { low, chances: new Float64Array(Math.max(...byValue.keys()) - low + 1) };
    for (const [value, chance] of byValue) power.chances[value - low] = chance;
    let own = nothing;
    for (let left = times; left > 0; left >>= 1) {
      if (left & 1) own = plus(own, power);
      if (left > 1) power = plus(power, power);
    }
    return plus(total, own);
  }, nothing);
}

export function chanceBetween({ low, chances }: Sum, from: number, to: number): number {
  return chances
    .subarray(Math.max(0, from - low), Math.max(0, to - low + 1))
    .reduce((sum, chance) => sum + chance, 0);
}

/** The lowest value that at least this share of sums do not pass. */
export function quantileOf({ low, chances }: Sum, share: number): number {
  let reached = 0;
  const at = chances.findIndex((chance) => (reached += chance) >= share - 1e-12);
  return low + (at < 0 ? chances.length - 1 : at);
}
