/** Follows every way that dice can fall, in fractions. It shares no code with the product. */
import Fraction from 'fraction.js';

/** The rules are too large to enumerate, or have a fault. */
export class TooLarge extends Error {}

/** Thrown by a play that gives up on dice that explode or are rerolled once too often. It is no Error, whose stack is slow to make. */
export class CutOff {}

export const credit = (sums, key, chance) => sums.set(key, chance.add(sums.get(key) ?? 0));

const PROBES = 4;

/** The ways along one path are an estimate of how many paths there are, so a few show a hopeless case at once. */
function isHopeless(play, maxPaths) {
  let turn = 0;
  return Array.from({ length: PROBES }).every(() => {
    let ways = 1;
    try {
      play((sides) => {
        ways *= sides;
        return 1 + Math.floor(((++turn * Math.SQRT2) % 1) * sides);
      });
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
    }
    return ways > 4 * maxPaths;
  });
}

/** Calls `play(roll)` for each way, and gives `[ending, chance]`. The ending may be a CutOff. */
export function* everyWay(play, maxPaths) {
  if (isHopeless(play, maxPaths)) throw new TooLarge();
  // An odometer: the faces of the last path, with the last one that can still turn moved on.
  let path = [];
  for (let paths = 1; ; paths++) {
    if (paths > maxPaths) throw new TooLarge();
    let position = 0;
    let ending;
    try {
      ending = play((sides) => (path[position++] ??= { face: 1, sides }).face);
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      ending = error;
    }
    const ways = path.reduce((product, { sides }) => product * BigInt(sides), 1n);
    yield [ending, new Fraction(1n, ways)];

    path = path.slice(0, path.findLastIndex(({ face, sides }) => face < sides) + 1);
    if (path.length === 0) return;
    path.at(-1).face++;
  }
}
