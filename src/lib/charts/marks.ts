/** What the charts draw. They are given numbers and finished text, and know nothing of rules. */
import type { Interval } from '../probability/intervals.ts';
import type { Series } from './series.ts';

export interface ChanceMark {
  series: Series;
  /** Exact where it is known. */
  chance: number;
  isExact: boolean;
  simulated?: { chance: number; interval: Interval };
  text: string;
  change?: { text: string; isReal: boolean };
}

export interface ChanceGroup {
  label: string;
  code?: string;
  marks: ChanceMark[];
  isSelected: boolean;
  select?: () => void;
}

export interface ChangeRow {
  label: string;
  series: Series;
  /** Absent where there is no figure, and `text` says why. */
  size?: number;
  isExact: boolean;
  simulated?: { size: number; interval: Interval };
  text: string;
  /** Starts a new group of rows. */
  heading?: string;
  isTotal?: boolean;
}

export function describeGroup({ label, marks }: ChanceGroup): string {
  return `${label}: ${marks.map(({ series, text }) => `${series.name} ${text}`).join(', ')}`;
}

export function reachOf({ chance, simulated }: ChanceMark): number {
  return Math.max(chance, simulated?.interval[1] ?? 0);
}
