/** A report as plain data. All text in it is text, and each writer escapes it. */
import type { Grid } from '../grids/grid.ts';

export interface Figure {
  /** Absent where there is none, and `text` says why. */
  size?: number;
  text: string;
}

/** Before and after, for each of some outcomes or each value of an input. */
export interface Chart {
  kind: 'bars' | 'lines';
  title: string;
  heading: string;
  names: [string, string];
  isChance: boolean;
  rows: { label: string; figures: [Figure, Figure]; change: string }[];
}

export interface PlayerAid {
  kind: 'aid';
  title: string;
  note: string;
  grid: Grid;
  changed: Set<number>;
  key: [code: string, meaning: string][];
}

export type Block =
  | { kind: 'heading'; level: 1 | 2 | 3; text: string; startsPage?: boolean }
  | { kind: 'lead' | 'paragraph' | 'small'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'table'; lines: string[][] }
  | { kind: 'link'; text: string; url: string }
  | Chart
  | PlayerAid;

export function chartLines({ heading, names, rows }: Chart): string[][] {
  return [
    [heading, ...names, 'Change'],
    ...rows.map(({ label, figures, change }) => [
      label,
      ...figures.map(({ text }) => text),
      change,
    ]),
  ];
}
