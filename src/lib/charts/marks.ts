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
  /** Written above it. */
  flag?: string;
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

export function describeGroup({ label, flag, marks }: ChanceGroup): string {
  return `${label}${flag ? ` (${flag})` : ''}: ${marks.map(({ series, text }) => `${series.name} ${text}`).join(', ')}`;
}

export function reachOf({ chance, simulated }: ChanceMark): number {
  return Math.max(chance, simulated?.interval[1] ?? 0);
}

export interface SweepPoint {
  /** Absent where there is no figure, and `text` says why. */
  size?: number;
  text: string;
  isExact: boolean;
  /** Whether one of two variants does not allow the action, or none that is shown does. */
  barred?: 'one' | 'all';
}

export interface SweepLine {
  series: Series;
  points: SweepPoint[];
}

export interface HeatKey {
  colour?: string;
  /** From 0 to 1. */
  strength: number;
  /** Repeats the colour for those who cannot see it. */
  sign?: string;
  label: string;
}

export interface HeatCell extends Omit<HeatKey, 'label'> {
  text: string;
  /** Shown in the cell where there is room. */
  short: string;
}
