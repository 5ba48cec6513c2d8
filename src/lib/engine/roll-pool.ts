/** The tracer's way with a pool: one die after another, as at the table. */
import { cardsOf, keptRange, mapPool, passes, type Pool } from '../dice/pool.ts';
import type { Dice } from '../probability/random-stream.ts';
import { bounded, checkPool, testsOf } from '../rules/plan/check-pool.ts';
import { calculate, evaluate } from '../rules/plan/evaluate.ts';
import { type Expr, type Plan, type PoolStep, type Reading } from '../rules/plan/plan.ts';

export interface RolledDie {
  /** Only for a die that is numbered from 1. */
  sides?: number;
  /** As it fell, before any bound. */
  face: number;
  /** For a face that is a word. */
  word?: string;
  /** Where a bound has changed it. */
  countsAs?: number;
  explodes?: boolean;
  /** It is added to the roll before it, which exploded. */
  isAdded?: boolean;
  /** It is counted, or wins its pair. */
  scores?: boolean;
  setAside?: 'rerolled' | 'dropped';
  isRival?: boolean;
}

type Add = (a: number, b: number) => number;

/** A die's value, and the rolls that make it up. */
interface Die {
  value: number;
  rolls: RolledDie[];
  /** The rolls whose place it took. */
  replaced: RolledDie[];
}

interface Side {
  /** In the order in which they fell. */
  all: Die[];
  /** Highest first. */
  sorted: Die[];
  /** Those of `sorted` that count. */
  kept: Die[];
}

/** Plain loops, since a log or a sample may roll millions of pools. */
function laidOut(dice: Die[]): RolledDie[] {
  const all: RolledDie[] = [];
  for (const { replaced, rolls } of dice) {
    for (const rolled of replaced) all.push(rolled);
    for (const rolled of rolls) all.push(rolled);
  }
  return all;
}

/** A deck is left without the cards that were drawn. */
function rollSide(pool: Pool<number>, dice: Dice, add: Add): Side {
  const { faces, explode, reroll } = pool;
  const { explodes, rerolls } = testsOf(pool);

  function roll(): Die {
    let rolled: RolledDie;
    if ('sides' in faces) rolled = { sides: faces.sides, face: dice(faces.sides) };
    else if (!faces.cards) rolled = { face: faces.values[dice(faces.values.length) - 1]! };
    else {
      let place = dice(faces.cards.reduce((sum, held) => sum + held, 0));
      const card = faces.cards.findIndex((held) => (place -= held) <= 0);
      faces.cards[card]!--;
      rolled = { face: faces.values[card]! };
    }
    const value = bounded(pool, rolled.face);
    if (value !== rolled.face) rolled.countsAs = value;
    return { value, rolls: [rolled], replaced: [] };
  }
  function burst({ value, rolls }: Die): boolean {
    if (explodes && passes(explodes, value)) rolls[0]!.explodes = true;
    return rolls[0]!.explodes === true;
  }

  const all: Die[] = [];
  for (let left = pool.count; left > 0; left--) {
    let die = roll();
    let again = burst(die);
    while (again && explode!.compounds) {
      const more = roll();
      again = burst(more);
      die.value = add(die.value, more.value);
      die.rolls.push({ ...more.rolls[0]!, isAdded: true });
    }
    if (again) left++;
    while (rerolls && passes(rerolls, die.value)) {
      const { rolls, replaced } = die;
      for (const rolled of rolls) replaced.push({ ...rolled, setAside: 'rerolled' });
      die = { ...roll(), replaced };
      if (reroll!.once) break;
    }
    all.push(die);
  }
  const sorted = all.toSorted((a, b) => b.value - a.value);
  const [from, to] = keptRange(pool, all.length);
  sorted.forEach(({ rolls }, at) => {
    if (at < from || at >= to) for (const rolled of rolls) rolled.setAside = 'dropped';
  });
  return { all, sorted, kept: sorted.slice(from, to) };
}

/** Carries out the step on `slots`, and gives every die that it rolled. */
export function rollPool(
  plan: Plan,
  step: PoolStep,
  slots: Float64Array,
  diceFor: (pool: Pool<Expr>) => Dice,
): RolledDie[] {
  const { places } = plan;
  const place = places[step.site];
  const add: Add = (a, b) => calculate('add', a, b, place);
  const workedOut = (given: Pool<Expr>): Pool<number> =>
    checkPool(
      mapPool(given, (value) => evaluate(value, slots, places)),
      place,
    );
  const pool = workedOut(step.pool);
  const rival = step.rival && workedOut(step.rival);
  const own = rollSide(pool, diceFor(step.pool), add);
  const other = rival && rollSide(rival, diceFor(step.rival!), add);
  const kept = own.kept.map(({ value }) => value);
  const against = other?.kept.map(({ value }) => value) ?? [];
  const mark = ({ rolls }: Die): void => rolls.forEach((rolled) => (rolled.scores = true));
  // With several counts, a mark would not say which one it is for.
  const counts = step.readings.filter((one) => one.kind === 'sum' && one.score.op !== 'slot');

  function read(reading: Reading): number {
    switch (reading.kind) {
      case 'sum':
        return own.kept.reduce((sum, die) => {
          slots[step.face] = die.value;
          const score = evaluate(reading.score, slots, places);
          if (score > 0 && counts.length === 1 && counts[0] === reading) mark(die);
          return add(sum, score);
        }, 0);
      case 'rank':
        return kept.at(reading.from === 'highest' ? reading.rank : -1 - reading.rank) ?? 0;
      case 'left':
        return cardsOf(pool)![reading.card]!;
      default: {
        const wanted = { wins: 1, ties: 0, losses: -1 }[reading.kind];
        return kept.filter((value, at) => Math.sign(value - against[at]!) === wanted).length;
      }
    }
  }

  step.readings.map(read).forEach((value, at) => (slots[step.readings[at]!.slot] = value));
  other?.kept.slice(0, kept.length).forEach((die, at) => {
    if (die.value !== kept[at]) mark(die.value > kept[at]! ? die : own.kept[at]!);
  });
  // Dice that are paired off are laid out as at the table, highest first.
  const all = laidOut(other ? own.sorted : own.all);
  if (other) for (const rolled of laidOut(other.sorted)) all.push({ ...rolled, isRival: true });
  if (step.ofWords) for (const rolled of all) rolled.word = plan.words[rolled.face];
  return all;
}
