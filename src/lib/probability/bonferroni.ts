import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';

/** The z at which all of `comparisons` intervals hold together 95% of the time. */
export function jointZ(comparisons: number): number {
  return -normalQuantile(0.025 / Math.max(1, comparisons), 0, 1);
}
