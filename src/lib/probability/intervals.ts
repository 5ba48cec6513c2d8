export type Interval = readonly [low: number, high: number];

export interface Proportion {
  count: number;
  trials: number;
}

export interface SampleMean {
  mean: number;
  variance: number;
  trials: number;
}

export const Z_95 = 1.959963984540054;

/** Wilson's score interval, which stays honest for rare results and small runs. */
export function wilsonInterval({ count, trials }: Proportion, z: number = Z_95): Interval {
  const centre = (count + (z * z) / 2) / (trials + z * z);
  const reach =
    (z * Math.sqrt((count * (trials - count)) / trials + (z * z) / 4)) / (trials + z * z);
  return [count === 0 ? 0 : centre - reach, count === trials ? 1 : centre + reach];
}

/** Newcombe's interval for `a − b`. It needs the two runs to have had independent dice. */
export function differenceInterval(a: Proportion, b: Proportion, z: number = Z_95): Interval {
  const [shareA, shareB] = [a.count / a.trials, b.count / b.trials];
  const [[lowA, highA], [lowB, highB]] = [wilsonInterval(a, z), wilsonInterval(b, z)];
  return [
    shareA - shareB - Math.hypot(shareA - lowA, highB - shareB),
    shareA - shareB + Math.hypot(highA - shareA, shareB - lowB),
  ];
}

/** A handful of trials says too little about their own spread for a normal interval. */
export function hasInterval(sample?: SampleMean): sample is SampleMean {
  return sample !== undefined && sample.trials >= 30;
}

export function meanInterval({ mean, variance, trials }: SampleMean): Interval {
  const reach = Z_95 * Math.sqrt(variance / trials);
  return [mean - reach, mean + reach];
}

export function meanDifferenceInterval(a: SampleMean, b: SampleMean, z: number = Z_95): Interval {
  const reach = z * Math.sqrt(a.variance / a.trials + b.variance / b.trials);
  return [a.mean - b.mean - reach, a.mean - b.mean + reach];
}
