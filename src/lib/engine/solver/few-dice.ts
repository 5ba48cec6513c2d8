/** A few plain dice fall in so few sorted ways that to list them is quicker than to go face by face. */
import { keptRange, type Pool } from '../../dice/pool.ts';
import type { Reading } from '../../rules/plan/plan.ts';
import { Outcomes, type Distribution, type Solving } from './distribution.ts';

const MAX_WAYS = 1296;

/** Undefined unless the dice are plain and few, and only single dice are read from them. */
export function ranksOfFewDice<W>(
  solving: Solving<W>,
  pool: Pool<number>,
  readings: Reading[],
): Distribution<W> | undefined {
  const { count, faces, explode, reroll, min, max } = pool;
  const ranks = readings.filter((reading) => reading.kind === 'rank');
  if (!('sides' in faces) || (explode ?? reroll ?? min ?? max) !== undefined) return undefined;
  const all = faces.sides ** count;
  if (ranks.length < readings.length || count < 1 || count > 4 || all > MAX_WAYS) return undefined;

  const { weights, effort } = solving;
  const [first, end] = keptRange(pool, count);
  const places = ranks.map(({ rank, from }) =>
    rank >= end - first ? -1 : from === 'highest' ? first + rank : end - 1 - rank,
  );
  const outcomes = new Outcomes(solving, ranks.length);
  const sorted: number[] = [];
  /** `ways` counts the orders of the dice so far, of which the last `alike` show `highest`. */
  function land(at: number, highest: number, alike: number, ways: number): void {
    if (at === count) {
      effort.spend(2 + ranks.length);
      places.forEach((place, index) => (outcomes.row[index] = place < 0 ? 0 : sorted[place]!));
      return outcomes.add(weights.share(weights.one, all, ways));
    }
    for (let face = highest; face >= 1; face--) {
      const run = face === highest ? alike + 1 : 1;
      sorted[at] = face;
      land(at + 1, face, run, (ways * (at + 1)) / run);
    }
  }
  land(0, faces.sides, 0, 1);
  return outcomes.finish();
}
