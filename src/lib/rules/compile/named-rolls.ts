/**
 * A plan keeps no dice, only numbers that are read from them as they are rolled. So what is later
 * asked of a named roll becomes a reading of every roll that the name may hold at that point.
 */
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { withCommas } from '../../problems/phrases.ts';
import type { Formula, Name } from '../language/syntax.ts';
import { Liveness } from '../plan/liveness.ts';
import { slotValue, type Expr, type Reading, type Step } from '../plan/plan.ts';
import { addReads, everyStep, expressionsOf, slotsSetBy } from '../plan/traverse.ts';
import { slotOf } from './assignments.ts';
import type { Scope } from './scope.ts';
import { scoreOn } from './scores.ts';
import type { AnyValue, Roll } from './types.ts';
import type { Found } from './values.ts';

export interface NamedRoll {
  rolls: Roll[];
  /** The steps that give the name the total of one of those rolls. */
  namings: Set<Step | undefined>;
  /** The slot from which the scores below read a die. */
  face: number;
  asked: { reading: Reading; place: Place }[];
}

export function nameRolls(
  scope: Scope,
  { text, place }: Name,
  value: AnyValue,
  naming?: Step,
): void {
  const { rolls } = value;
  if (!rolls && 'kind' in value && value.kind === 'hand')
    fail(
      place,
      'Named faces cannot be copied.',
      'Count them under the name that they were rolled with.',
    );
  if (!rolls || !scope.survey.counted.has(text)) return;
  const named: NamedRoll = scope.namedRolls.get(text) ?? {
    rolls: [],
    namings: new Set(),
    face: scope.out.slot(),
    asked: [],
  };
  scope.namedRolls.set(text, named);
  for (const roll of rolls) named.rolls.push(roll);
  named.namings.add(naming);
}

export function ask(named: NamedRoll, reading: Reading, place: Place): Expr {
  named.asked.push({ reading, place });
  return slotValue(reading.slot);
}

/** `highest(dice, 2)` is the second highest die. */
export function compileRank(scope: Scope, [of, position]: Formula[], { text, place }: Name): Expr {
  const named = of!.kind === 'name' && scope.namedRolls.get(of!.text);
  if (!named || named.rolls[0]!.step.ofWords) {
    fail(
      of!.place,
      `${text} picks from a named roll of dice with numbers.`,
      `Write: roll dice = 5d6, and then ${text}(dice). For numbers, use max or min.`,
    );
  }
  scope.lookUp(of as Name);
  const rank = position ? (position.kind === 'number' ? position.value : 0) : 1;
  if (!Number.isInteger(rank) || rank < 1 || rank > LIMITS.poolDice) {
    fail(
      position!.place,
      `The position of a die must be written out, as a whole number from 1 to ${withCommas(LIMITS.poolDice)}.`,
      `Write ${text}(dice, 2) for the second ${text}.`,
    );
  }
  const from = text === 'highest' ? text : 'lowest';
  return ask(named, { kind: 'rank', rank: rank - 1, from, slot: scope.out.slot() }, place);
}

function holds(found: Found, slot: number): boolean {
  if ('test' in found) return false;
  return 'expr' in found
    ? slotOf(found) === slot
    : [...found.parts.values()].some((part) => holds(part, slot));
}

/** The slots whose values come from the dice of these rolls. */
function slotsRestingOn({ rolls }: NamedRoll, procedure: Step): Set<number> {
  const resting = new Set(rolls.flatMap(({ step }) => step.readings.map(({ slot }) => slot)));
  for (const step of everyStep([procedure])) {
    const reads = expressionsOf(step).flatMap((expr) => [...addReads(expr, new Set())]);
    if (reads.some((slot) => resting.has(slot)))
      for (const slot of slotsSetBy(step)) resting.add(slot);
  }
  return resting;
}

/** Gives each roll the readings that are wanted of it, and refuses those that it cannot give. */
export function settleReadings(scope: Scope, procedure: Step): void {
  const all = [...scope.namedRolls].flatMap(([name, named]) =>
    named.asked.map((one) => ({ name, named, ...one })),
  );
  if (all.length === 0) return;
  if (all.length > LIMITS.namedPieces) {
    fail(
      all[LIMITS.namedPieces]!.place,
      `This procedure is past the limit of ${withCommas(LIMITS.namedPieces)} counts of named rolls.`,
      'Count once, and give the number a name.',
    );
  }
  const watchers = new Map<number, typeof all>();
  for (const one of all) {
    const { name, named, reading, place } = one;
    const isSum = reading.kind === 'sum';
    for (const { step } of named.rolls) {
      scope.out.counted(place, () =>
        step.readings.push(
          isSum
            ? { ...reading, score: scoreOn(scope, step, named.face, reading.score, place) }
            : reading,
        ),
      );
    }
    const total = scope.variables.get(name)!;
    const slots = new Set('expr' in total ? [slotOf(total)] : []);
    for (const slot of isSum ? addReads(reading.score, slots) : slots)
      (watchers.get(slot) ?? watchers.set(slot, []).get(slot)!).push(one);
  }

  // A reading is live between its roll and its use, and nothing that it rests on may change there.
  const { after } = new Liveness([procedure], new Set());
  const askedSlots = new Set(all.map(({ reading }) => reading.slot));
  for (const step of everyStep([procedure])) {
    const live = after.get(step)!;
    for (const slot of slotsSetBy(step)) {
      const spoilt = watchers
        .get(slot)
        ?.find(({ named, reading }) => live.has(reading.slot) && !named.namings.has(step));
      if (!spoilt) continue;
      const { name, named, place } = spoilt;
      const [changed = 'A value in it'] =
        [...scope.variables].find(([, found]) => holds(found, slot)) ?? [];
      if (changed === name)
        fail(
          place,
          `${name} may hold something other than a roll of dice here.`,
          'Keep the roll under a name of its own.',
        );
      if (slotsRestingOn(named, procedure).has(slot))
        fail(
          place,
          `Each die of ${name} is judged by itself, so it cannot be held against a number that comes from the same roll.`,
          `Count each face, and pick afterwards: [count(${name} == 1), count(${name} == 2), …][highest(${name})]. For a tie at the top, write highest(${name}) == highest(${name}, 2).`,
        );
      fail(
        place,
        `This is worked out when ${name} is rolled. ${changed} may be set after that.`,
        'Set it before the roll, and do not change it until the dice are counted.',
      );
    }
    if (step.kind === 'pool')
      step.readings = step.readings.filter(({ slot }) => live.has(slot) || !askedSlots.has(slot));
  }
}
