/** Turns a sweep into what its charts draw. */
import { differenceIn } from '../figures/differences.ts';
import { describeDifference, exactChange, exactMean, percent } from '../wording/format.ts';
import type { Odds } from '../figures/odds.ts';
import { hasOdds, type Figure } from '../figures/results.ts';
import { figureValue } from '../figures/figure.ts';
import { unitOf, writeFigure } from '../wording/figure-text.ts';
import { jointZ } from '../probability/bonferroni.ts';
import type { HeatCell, HeatKey, SweepPoint } from './marks.ts';

const WAITING: SweepPoint = { text: 'not worked out yet', isExact: true };
const BARRED = { strength: 0, sign: '×' };
const ONE_BARRED = { colour: 'var(--lit)', strength: 1, sign: '!' };
const [HIGHER, LOWER] = [
  { colour: 'var(--series-3)', sign: '+' },
  { colour: 'var(--series-4)', sign: '−' },
];

export interface Heat {
  cells: HeatCell[];
  key: HeatKey[];
}

export function figurePoints(figure: Figure, column: (Odds | undefined)[]): SweepPoint[] {
  return column.map((odds) =>
    odds
      ? {
          size: figureValue(figure, odds),
          text: writeFigure(figure, odds),
          isExact: odds.isExact,
          barred: odds.status === 'ok' ? undefined : 'all',
        }
      : WAITING,
  );
}

/** A simulated gap counts only if it clears a bar for all the cells together. */
export function differencePoints(
  figure: Figure,
  before: (Odds | undefined)[],
  after: (Odds | undefined)[],
): SweepPoint[] {
  const z = jointZ(before.length);
  return before.map((old, index): SweepPoint => {
    const changed = after[index];
    if (!old || !changed) return WAITING;
    const refusing = [old, changed].filter(({ status }) => status !== 'ok');
    if (refusing.length === 2) return { text: 'neither allows it', isExact: true, barred: 'all' };
    if (refusing[0])
      return {
        text: `${writeFigure(figure, refusing[0])} under ${refusing[0].variant.name} only`,
        isExact: true,
        barred: 'one',
      };
    const difference = hasOdds(old) && hasOdds(changed) && differenceIn(figure, changed, old, z);
    if (!difference) return { text: 'no odds', isExact: true };
    const text = describeDifference(difference, unitOf(figure));
    return difference.isExact || difference.isReal
      ? { size: difference.size, text, isExact: difference.isExact }
      : { size: 0, text: `no clear difference (${text})`, isExact: false };
  });
}

function heatOf(points: SweepPoint[], paint: (size: number) => Omit<HeatCell, 'text'>): HeatCell[] {
  return points.map(({ size, text, barred }) => {
    const look = barred === 'one' ? ONE_BARRED : barred ? BARRED : { strength: 0, sign: '' };
    return { text, ...(size === undefined ? { ...look, short: look.sign } : paint(size)) };
  });
}

function barredKeys(points: SweepPoint[]): HeatKey[] {
  const has = (kind: SweepPoint['barred']): boolean => points.some(({ barred }) => barred === kind);
  return [
    ...(has('one') ? [{ ...ONE_BARRED, label: 'only one allows it' }] : []),
    ...(has('all') ? [{ ...BARRED, label: 'not allowed' }] : []),
  ];
}

function extentOf(points: SweepPoint[]): [number, number] {
  return points.reduce<[number, number]>(
    ([low, high], { size = 0 }) => [Math.min(low, size), Math.max(high, size)],
    [0, 0],
  );
}

/** `all` are the points of every variant, so that the maps share one scale. */
export function figureHeat(
  figure: Figure,
  points: SweepPoint[],
  all: SweepPoint[],
  colour: string,
): Heat {
  const [low, high] = extentOf(all);
  const isMean = figure.value === undefined;
  const write = (size: number): string => (isMean ? exactMean(size) : percent(size));
  const strength = (size: number): number => (size - low) / (high - low || 1);
  return {
    cells: heatOf(points, (size) => ({
      colour,
      strength: strength(size),
      short: isMean ? write(size) : percent(size, 0),
    })),
    key: [
      ...[...new Set([low, (low + high) / 2, high])].map((size) => ({
        colour,
        strength: strength(size),
        label: write(size),
      })),
      ...barredKeys(points),
    ],
  };
}

export function differenceHeat(figure: Figure, points: SweepPoint[]): Heat {
  const [low, high] = extentOf(points);
  const write = (size: number): string => exactChange(size, unitOf(figure));
  // The least difference must not look like none.
  const paint = (size: number): Omit<HeatKey, 'label'> =>
    size === 0
      ? { strength: 0, sign: '·' }
      : {
          ...(size > 0 ? HIGHER : LOWER),
          strength: 0.2 + (0.8 * Math.abs(size)) / Math.max(high, -low),
        };
  const same = points.every(({ isExact }) => isExact) ? 'same' : 'none shows';
  return {
    cells: heatOf(points, (size) => ({
      ...paint(size),
      short: size === 0 ? '·' : write(size).replace(' pts', ''),
    })),
    key: [
      ...[...new Set([low, 0, high])].map((size) => ({
        ...paint(size),
        label: size === 0 ? same : write(size),
      })),
      ...barredKeys(points),
    ],
  };
}
