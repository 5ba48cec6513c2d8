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
  explodes?: boolean;
  setAside?: 'rerolled' | 'dropped';
  isRival?: boolean;
}

type Add = (a: number, b: number) => number;

/** A die's value, and the rolls that make it up. */
interface Die {
  value: number;
  rolls: RolledDie[];
}

/** Gives the dice that count, highest first. A deck is left without the cards that were drawn. */
function keptDice(pool: Pool<number>, dice: Dice, shown: RolledDie[], add: Add): number[] {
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
    shown.push(rolled);
    return { value: bounded(pool, rolled.face), rolls: [rolled] };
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
      die.rolls.push(...more.rolls);
    }
    if (again) left++;
    while (rerolls && passes(rerolls, die.value)) {
      for (const rolled of die.rolls) rolled.setAside = 'rerolled';
      die = roll();
      if (reroll!.once) break;
    }
    all.push(die);
  }
  all.sort((a, b) => b.value - a.value);
  const [from, to] = keptRange(pool, all.length);
  for (const { rolls } of [...all.slice(0, from), ...all.slice(to)])
    for (const rolled of rolls) rolled.setAside = 'dropped';
  return all.slice(from, to).map(({ value }) => value);
}

/** Carries out the step on `slots`, and gives every die that it rolled. */
export function rollPool(
  plan: Plan,
  step: PoolStep,
  slots: Float64Array,
  diceFor: (pool: Pool<Expr>) => Dice,
): RolledDie[] {
  const { places } = plan;
  const add: Add = (a, b) => calculate('add', a, b, places[step.site]);
  const [pool, rival] = [step.pool, step.rival].map(
    (one) =>
      one &&
      checkPool(
        mapPool(one, (value) => evaluate(value, slots, places)),
        places[step.site],
      ),
  );
  const [shown, shownByRival]: [RolledDie[], RolledDie[]] = [[], []];
  const kept = keptDice(pool!, diceFor(step.pool), shown, add);
  const against = rival ? keptDice(rival, diceFor(step.rival!), shownByRival, add) : [];

  function read(reading: Reading): number {
    switch (reading.kind) {
      case 'sum':
        return kept.reduce((sum, value) => {
          slots[step.face] = value;
          return add(sum, evaluate(reading.score, slots, places));
        }, 0);
      case 'rank':
        return kept.at(reading.from === 'highest' ? reading.rank : -1 - reading.rank) ?? 0;
      case 'left':
        return cardsOf(pool!)![reading.card]!;
      default: {
        const wanted = { wins: 1, ties: 0, losses: -1 }[reading.kind];
        return kept.filter((value, at) => Math.sign(value - against[at]!) === wanted).length;
      }
    }
  }

  step.readings.map(read).forEach((value, at) => (slots[step.readings[at]!.slot] = value));
  for (const rolled of shownByRival) rolled.isRival = true;
  const all = shown.concat(shownByRival);
  if (step.ofWords) for (const rolled of all) rolled.word = plan.words[rolled.face];
  return all;
}
