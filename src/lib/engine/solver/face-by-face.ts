/**
 * Solves a pool whose dice must be sorted, or a draw from a deck. It takes the faces in order and
 * asks only how many dice show each, so it never lists the ways that the dice can fall. The idea is
 * from Albert Julius Liu's paper "Icepool: Efficient Computation of Dice Pool Probabilities".
 */
import { keptRange, type Pool } from '../../dice/pool.ts';
import type { Place } from '../../problems/problem.ts';
import { calculate } from '../../rules/plan/evaluate.ts';
import type { Reading } from '../../rules/plan/plan.ts';
import { certainZeros, Outcomes, type Distribution, type Solving } from './distribution.ts';

/** Dice that are alike, or a deck. */
export interface Kind<W> {
  values: number[];
  /** For so many dice that have not yet landed: the weight of each number of them landing on that value. */
  landing(value: number, dice: number): W[] | undefined;
  /** The weight of so many dice landing on any of the values after that one. */
  passing(value: number, dice: number): W;
  isLast(value: number): boolean;
}

export interface Side<W> {
  pool: Pool<number>;
  kinds: Kind<W>[];
  /** How many dice there are of each kind. */
  counts: { dice: number[]; weight: W }[];
}

/** For one side: all its dice, and those of each kind that have not yet landed. */
interface Progress {
  all: number;
  waiting: number[];
}

interface Move<W> {
  to: Progress;
  weight: W;
  /** Among the kept dice, the first that lands here and the one after the last. */
  from: number;
  until: number;
  kept: number;
  landed: number;
}

export interface Question {
  readings: Reading[];
  isRising: boolean;
  /** For each reading, what one kept die adds to it. */
  scoresOf(value: number): number[];
  place?: Place;
}

const sum = (counts: number[]): number => counts.reduce((a, b) => a + b, 0);

function movesOf<W>(
  { weights, effort }: Solving<W>,
  { pool, kinds }: Side<W>,
  { all, waiting }: Progress,
  value: number,
  { isRising, readings }: Question,
): Move<W>[] {
  const range = keptRange(pool, all);
  const [first, end] = isRising ? [all - range[1], all - range[0]] : range;
  const keptOf = (stillWaiting: number): number =>
    Math.min(end, Math.max(first, all - stillWaiting)) - first;
  const before = sum(waiting);
  const moveTo = (left: number[], weight: W): Move<W> => ({
    to: { all, waiting: left },
    weight,
    from: keptOf(before),
    until: keptOf(sum(left)),
    kept: end - first,
    landed: before - sum(left),
  });
  const landings = kinds.map((kind, at) =>
    waiting[at]! > 0 ? kind.landing(value, waiting[at]!) : undefined,
  );
  effort.spend(landings.reduce((ways, landing) => ways * (landing?.length ?? 1), 1));
  const countsCards = readings.some(({ kind }) => kind === 'left');
  const moves: Move<W>[] = [];
  const left = [...waiting];
  let settled: W | undefined;

  function land(at: number, weight: W, stillWaiting: number): void {
    const [kind, landing] = [kinds[at], landings[at]];
    if (kind && !landing) return land(at + 1, weight, stillWaiting);
    if (kind && landing) {
      for (let landed = kind.isLast(value) ? waiting[at]! : 0; landed < landing.length; landed++) {
        left[at] = waiting[at]! - landed;
        if (landing[landed] !== undefined)
          land(at + 1, weights.multiply(weight, landing[landed]!), stillWaiting - landed);
      }
    } else if (countsCards || keptOf(stillWaiting) < end - first)
      moves.push(moveTo([...left], weight));
    else {
      // Every die that is kept has landed, so it does not matter where the others do.
      let rest = weight;
      for (let one = 0; one < kinds.length; one++)
        if (left[one]! > 0) rest = weights.multiply(rest, kinds[one]!.passing(value, left[one]!));
      settled = weights.add(settled ?? weights.zero, rest);
    }
  }

  land(0, weights.one, before);
  if (settled !== undefined)
    moves.push(
      moveTo(
        waiting.map(() => 0),
        settled,
      ),
    );
  return moves;
}

/** What each reading gains as dice land on a value. */
function gainsOf(
  { readings, isRising, place }: Question,
  pool: Pool<number>,
  value: number,
  scores: () => number[],
  own: Move<unknown>,
  rival?: Move<unknown>,
): number[] {
  const shared = (a: Move<unknown>, from: number, until: number): number =>
    Math.max(0, Math.min(a.until, until) - Math.max(a.from, from));
  return readings.map((reading, at) => {
    switch (reading.kind) {
      case 'sum':
        return own.until > own.from
          ? calculate('mul', scores()[at]!, own.until - own.from, place)
          : 0;
      case 'rank': {
        const position =
          (reading.from === 'lowest') === isRising ? reading.rank : own.kept - 1 - reading.rank;
        return position >= own.from && position < own.until ? value : 0;
      }
      case 'left': {
        const { values, cards } = pool.faces as { values: number[]; cards: number[] };
        return values[reading.card] === value ? cards[reading.card]! - own.landed : 0;
      }
      // A pair is settled when its lower die lands.
      case 'wins':
        return shared(rival!, 0, own.from);
      case 'ties':
        return shared(own, rival!.from, rival!.until);
      case 'losses':
        return shared(own, 0, rival!.from);
    }
  });
}

export function faceByFace<W>(
  solving: Solving<W>,
  sides: Side<W>[],
  question: Question,
): Distribution<W> {
  const { weights, effort } = solving;
  const width = question.readings.length;
  type Position = { progress: Progress[]; totals: Outcomes<W> };
  let positions = new Map<string, Position>();
  function totalsAt(progress: Progress[]): Outcomes<W> {
    const key = progress.map(({ all, waiting }) => `${all}:${waiting}`).join(' ');
    if (!positions.has(key)) {
      effort.spend(30);
      positions.set(key, { progress, totals: new Outcomes(solving, width) });
    }
    return positions.get(key)!.totals;
  }
  /** One from each side's list, with the product of their weights. */
  function* together<One extends { weight: W }>([own, rival]: One[][]): Generator<[One[], W]> {
    for (const a of own!) {
      if (!rival) yield [[a], a.weight];
      for (const b of rival ?? []) yield [[a, b], weights.multiply(a.weight, b.weight)];
    }
  }

  const nothing = certainZeros(solving, width);
  for (const [counts, weight] of together(sides.map(({ counts }) => counts)))
    totalsAt(counts.map(({ dice }) => ({ all: sum(dice), waiting: dice }))).addAll(
      nothing,
      [],
      0,
      weight,
    );

  const values = [...new Set(sides.flatMap(({ kinds }) => kinds.flatMap((kind) => kind.values)))];
  const done = new Outcomes(solving, width);
  const countsCards = question.readings.some(({ kind }) => kind === 'left');
  for (const value of values.sort((a, b) => (question.isRising ? a - b : b - a))) {
    let scores: number[] | undefined;
    const scoresOnce = (): number[] => (scores ??= question.scoresOf(value));
    const before = positions;
    positions = new Map();
    for (const { progress, totals } of before.values()) {
      const sofar = totals.finish();
      const moves = sides.map((side, at) => movesOf(solving, side, progress[at]!, value, question));
      for (const [made, weight] of together(moves)) {
        effort.spend(24);
        const isOver = !countsCards && made.every(({ to }) => sum(to.waiting) === 0);
        const gains = gainsOf(question, sides[0]!.pool, value, scoresOnce, made[0]!, made[1]);
        (isOver ? done : totalsAt(made.map(({ to }) => to))).addAll(
          sofar,
          gains,
          0,
          weight,
          question.place,
        );
      }
    }
  }
  for (const { totals } of positions.values()) done.addAll(totals.finish(), [], 0, weights.one);
  const all = done.finish();
  return { ...all, weights: weights.normalised(all.weights) };
}
