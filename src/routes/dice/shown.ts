import type { Series } from '$lib/charts/series.ts';
import type { Totals } from '$lib/figures/totals.ts';

/** A line that has odds, and how it is drawn. */
export interface Shown {
  series: Series;
  totals: Totals;
}
