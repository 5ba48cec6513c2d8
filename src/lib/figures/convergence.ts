import type { Tally } from '../engine/sampler/tally.ts';
import { meanInterval, wilsonInterval, type Interval } from '../probability/intervals.ts';
import { decode, type Plan } from '../rules/plan/plan.ts';
import { sampleMeanOf, type Figure } from './results.ts';

export interface ConvergencePoint {
  trials: number;
  estimate: number;
  interval: Interval;
}

/** How one simulated figure settled as the trials added up. */
export function convergenceOf(
  plan: Plan,
  history: Tally[],
  { measure, value }: Figure,
): ConvergencePoint[] {
  const index = plan.measures.findIndex(({ name }) => name === measure);
  const { type } = plan.measures[index]!;
  return history.flatMap(({ trials, counts }): ConvergencePoint[] => {
    if (value === undefined) {
      const sample = sampleMeanOf(counts[index]!);
      return sample ? [{ trials, estimate: sample.mean, interval: meanInterval(sample) }] : [];
    }
    const [, count = 0] =
      [...counts[index]!].find(([code]) => decode(plan.words, type, code) === value) ?? [];
    return [{ trials, estimate: count / trials, interval: wilsonInterval({ count, trials }) }];
  });
}
