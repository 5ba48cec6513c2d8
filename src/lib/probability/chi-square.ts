/** Pearson's test of counts against their expected values. */

/** For a whole or half number. */
function logGamma(value: number): number {
  let sum = Number.isInteger(value) ? 0 : Math.log(Math.PI) / 2;
  for (let factor = value - 1; factor > 0; factor--) sum += Math.log(factor);
  return sum;
}

/** The chance that χ² comes to at least `statistic`, by the series for the incomplete gamma function. */
export function chiSquareTail(statistic: number, degrees: number): number {
  if (statistic <= 0) return 1;
  const [shape, half] = [degrees / 2, statistic / 2];
  const lead = shape * Math.log(half) - half - logGamma(shape + 1);
  // So far out that the series would overflow, and the tail is below 1e-250.
  if (half > shape && lead < -600) return 0;
  let sum = 1;
  for (let term = 1, next = shape + 1; term > sum * 1e-17; next++) sum += term *= half / next;
  return Math.max(0, 1 - Math.exp(lead) * sum);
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
  const critical = solveRising((statistic) => 1 - chiSquareTail(statistic, degrees), 0.95);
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
