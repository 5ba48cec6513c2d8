/** Were the dice fair? */
import type { Steps } from '../figures/job.ts';
import { catchableBias, chiSquare, chiSquareTail } from '../probability/chi-square.ts';
import { uniformFrom, openStream } from '../probability/random-stream.ts';
import type { LoggedRoll } from './logged-rolls.ts';
import type { RollOdds } from '../figures/odds-by-roll.ts';
import { placingOf, spreadOfSum, type Placing } from './totals.ts';

/** Below this many of some roll, the χ² curve is a poor guide, and fair dice are simulated instead. */
const MIN_EXPECTED = 5;
const SIMULATED_LOGS = 10_000;
const MAX_SIMULATED_ROLLS = 3_000;
const MAX_DEGREES = 1_000;

export interface DiceTest {
  rolls: number;
  faces: { face: number; seen: number; expected: number }[];
  chiSquare: number;
  degrees: number;
  p: number;
  /** From fair dice rolled as often, where the log is too short for the formula. */
  simulatedP?: number;
  /** The likeliest roll, and how often it would have to come up to be caught four times in five. */
  catchable: { face: number; fair: number; loaded?: number };
}

function* simulatedTail(
  expected: number[],
  rolls: number,
  statistic: number,
  seed: string,
): Steps<number> {
  const uniform = uniformFrom(openStream(seed, 'fair dice', 0));
  let asUneven = 0;
  for (let log = 0; log < SIMULATED_LOGS; log++) {
    if (log % 50 === 0) yield;
    const counts = new Int32Array(expected.length);
    for (let roll = 0; roll < rolls; roll++) {
      let face = 0;
      for (
        let left = uniform() * rolls;
        face < expected.length - 1 && (left -= expected[face]!) >= 0;
      )
        face++;
      counts[face]!++;
    }
    asUneven += Number(chiSquare(counts, expected) >= statistic - 1e-9);
  }
  // The real log counts as one of them, so the answer is never 0.
  return (asUneven + 1) / (SIMULATED_LOGS + 1);
}

/** How often each roll came up, and how often each shot was rolled for. */
function rollsIn(
  loggedRolls: LoggedRoll[],
  played: number,
): { seen: Map<number, number>; rollCounts: Map<RollOdds, number> } {
  const seen = new Map<number, number>();
  const rollCounts = new Map<RollOdds, number>();
  for (const { oddsByVariant: all, roll = NaN } of loggedRolls) {
    // A shot that was not allowed still tells of the dice.
    const rollOdds =
      all[played]!.faces.size > 0 ? all[played] : all.find(({ faces }) => faces.size > 0);
    if (!rollOdds?.faces.has(roll)) continue;
    seen.set(roll, (seen.get(roll) ?? 0) + 1);
    rollCounts.set(rollOdds, (rollCounts.get(rollOdds) ?? 0) + 1);
  }
  return { seen, rollCounts };
}

/** Whether the rolls ran high or low, which a test of evenness is slow to see. */
export function placeRolls(loggedRolls: LoggedRoll[], played: number): Placing | undefined {
  const { seen, rollCounts } = rollsIn(loggedRolls, played);
  const byDice = new Map<string, [Map<number, number>, number]>();
  for (const [{ faces }, times] of rollCounts) {
    const chances = new Map([...faces].map(([face, { chance }]) => [face, chance]));
    const key = [...chances].map(([face, chance]) => `${face}:${chance.toFixed(13)}`).join();
    byDice.set(key, [chances, (byDice.get(key)?.[1] ?? 0) + times]);
  }
  const terms = [...byDice.values()];
  // A roll that only some trials make has no sum to speak of.
  const isWhole = ([chances]: (typeof terms)[number]): boolean =>
    [...chances.keys()].every(Number.isInteger) &&
    Math.abs([...chances.values()].reduce((a, b) => a + b) - 1) < 1e-9;
  if (terms.length === 0 || !terms.every(isWhole)) return undefined;
  const total = [...seen].reduce((sum, [face, times]) => sum + face * times, 0);
  return placingOf({ unitsToOne: 1 }, spreadOfSum(terms, 1), total);
}

export function* testDice(
  loggedRolls: LoggedRoll[],
  played: number,
  seed: string,
): Steps<DiceTest | undefined> {
  const { seen, rollCounts } = rollsIn(loggedRolls, played);
  const expectedOf = new Map<number, number>();
  for (const [{ faces }, times] of rollCounts)
    for (const [face, { chance }] of faces)
      expectedOf.set(face, (expectedOf.get(face) ?? 0) + chance * times);
  const degrees = expectedOf.size - 1;
  if (degrees < 1 || degrees > MAX_DEGREES) return undefined;

  const faces = [...expectedOf]
    .sort(([a], [b]) => a - b)
    .map(([face, expected]) => ({ face, seen: seen.get(face) ?? 0, expected }));
  const expected = faces.map((face) => face.expected);
  const rolls = faces.reduce((sum, face) => sum + face.seen, 0);
  const statistic = chiSquare(
    faces.map((face) => face.seen),
    expected,
  );
  const isShort = Math.min(...expected) < MIN_EXPECTED && rolls <= MAX_SIMULATED_ROLLS;
  const likeliest = faces.reduce((a, b) => (b.expected > a.expected - 1e-9 ? b : a));
  const fair = likeliest.expected / rolls;
  const loaded = fair + Math.sqrt((catchableBias(degrees) * fair * (1 - fair)) / rolls);
  return {
    rolls,
    faces,
    chiSquare: statistic,
    degrees,
    p: chiSquareTail(statistic, degrees),
    simulatedP: isShort ? yield* simulatedTail(expected, rolls, statistic, seed) : undefined,
    catchable: {
      face: likeliest.face,
      fair,
      loaded: loaded < 1 && rolls >= 2 * faces.length ? loaded : undefined,
    },
  };
}
