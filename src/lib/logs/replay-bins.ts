/** One total under every variant, in ranges that a chart can show. */
import { simulatedShare, type Estimate } from '../figures/results.ts';
import { writeNumber } from '../probability/exact-number.ts';
import { quantileOf } from '../probability/sums.ts';
import { chanceWithin, type Spread, type Total } from './totals.ts';

const MAX_BINS = 25;
const TAIL = 0.001;

export interface ReplayBin {
  label: string;
  holdsRealGame: boolean;
  /** For each variant. */
  estimates: Estimate[];
}

/** The first and last bins take in the tails. `tallies` are the simulated games. */
export function replayBins(
  { unitsToOne }: Total,
  spreads: Spread[],
  tallies: Map<number, number>[],
  seen?: number,
): ReplayBin[] {
  if (spreads.some(({ sum }) => !sum)) return [];
  const real = seen === undefined ? [] : [Math.round(seen * unitsToOne)];
  const marks = [
    ...real,
    ...spreads.flatMap(({ sum }) => [quantileOf(sum!, TAIL), quantileOf(sum!, 1 - TAIL)]),
  ];
  const [first, last] = [Math.min(...marks), Math.max(...marks)];
  const width = Math.ceil((last - first + 1) / MAX_BINS);
  const count = Math.ceil((last - first + 1) / width);
  const write = (units: number): string => writeNumber(units / unitsToOne);
  return Array.from({ length: count }, (_, bin) => {
    const [low, high] = [first + bin * width, first + (bin + 1) * width - 1];
    const from = bin === 0 && spreads.some(({ ends }) => ends[0] < low) ? -Infinity : low;
    const to = bin === count - 1 && spreads.some(({ ends }) => ends[1] > high) ? Infinity : high;
    const closed = width === 1 ? write(low) : `${write(low)}–${write(high)}`;
    return {
      label: from === low ? (to === high ? closed : `${write(low)}+`) : `≤${write(high)}`,
      holdsRealGame: real.some((units) => units >= low && units <= high),
      estimates: spreads.map((spread, variant): Estimate => {
        const games = [...tallies[variant]!];
        const trials = games.reduce((sum, [, times]) => sum + times, 0);
        const inside = games.reduce(
          (sum, [units, times]) => sum + (units >= from && units <= to ? times : 0),
          0,
        );
        return {
          exact: chanceWithin(spread, from, to),
          fraction: null,
          ...simulatedShare(inside, trials),
        };
      }),
    };
  });
}
