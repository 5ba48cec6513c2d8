/** Pearson's test of counts against their expected values. */
import gammainc from '@stdlib/math-base-special-gammainc';
import chiSquareQuantile from '@stdlib/stats-base-dists-chisquare-quantile';

/** The chance that χ² comes to at least `statistic`. */
export function chiSquareTail(statistic: number, degrees: number): number {
  return statistic <= 0 ? 1 : gammainc(statistic / 2, degrees / 2, true, true);
}

export function chiSquare(seen: ArrayLike<number>, expected: number[]): number {
  return expected.reduce((sum, count, at) => sum + (seen[at]! - count) ** 2 / count, 0);
}

/** Where a rising function reaches `level`. */
function solveRising(rising: (value: number) => number, level: number): number {
  let [low, high] = [0, 1];
  while (rising(high) < level) high *= 2;
  while (high - low > 1e-7 * high) {
    const middle = (low + high) / 2;
    if (rising(middle) < level) low = middle;
    else high = middle;
  }
  return high;
}

/** The noncentrality that a test at the 5% level catches four times in five. */
export function catchableBias(degrees: number): number {
  const critical = chiSquareQuantile(0.95, degrees);
  // A noncentral χ² is a Poisson mixture of central ones.
  const power = (bias: number): number => {
    let sum = 0;
    for (
      let extra = 0, weight = Math.exp(-bias / 2);
      extra < bias + 40;
      weight *= bias / 2 / ++extra
    )
      sum += weight * chiSquareTail(critical, degrees + 2 * extra);
    return sum;
  };
  return solveRising(power, 0.8);
}
