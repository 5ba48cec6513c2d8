import { capitalised } from '../../../problems/phrases.ts';
import { SIDES } from '../../rule-file.ts';
import { adjusted } from '../adjustments.ts';
import {
  applyResults,
  hasMeanings,
  resultFields,
  resultLines,
  resultQuantities,
  type ResultsStep,
} from '../apply-results.ts';
import type { Amount, Condition, Quantity } from '../combat.ts';
import { addTo, counterQuantities, sidesIn } from '../counters.ts';
import { POOL_FIELDS, rerollLines, writePool, type PoolTest } from '../dice-pool.ts';
import { TARGETS } from '../effects.ts';
import { onlyIf } from '../formula-text.ts';
import { ENEMY, NUMBER, type Side } from '../result-codes.ts';
import type { Field, StepKind } from '../step-kind.ts';
import {
  cellQuantity,
  endLines,
  hasColumns,
  otherTablesField,
  TABLE_ROLL_FIELDS,
  writeTableRoll,
} from '../table-roll.ts';
import { lack, type Writer } from '../writer.ts';
import { writeRounds } from './repeat.ts';

type EachSide<Key extends string, Value> = Partial<Record<`${Side}_${Key}`, Value>>;

interface FireStep
  extends
    ResultsStep,
    PoolTest,
    EachSide<'needs' | 'strength' | 'falls' | 'per', Amount>,
    EachSide<'first', Condition[]> {
  by?: 'table' | 'dice';
  order?: 'at-once' | Side;
  rounds?: Amount;
}

function strengthOf(writer: Writer, step: FireStep, side: Side): string {
  const [given, falls, per] = [
    step[`${side}_strength`],
    step[`${side}_falls`],
    step[`${side}_per`],
  ];
  if (given === undefined) return `${side}_left`;
  if (falls === undefined) return writer.amount(given);
  const times = `floor(${side}_losses / max(1, ${writer.amount(per, '1')}))`;
  return `max(0, ${writer.amount(given)} - ${writer.amount(falls)} * ${times})`;
}

function sideFields(side: Side): Record<string, Field<FireStep>> {
  const Side = capitalised(side);
  return {
    [`${side}_strength`]: {
      type: 'amount',
      label: `${Side}’s firepower`,
      empty: 'what it has left',
      range: [0, 30],
    },
    [`${side}_falls`]: { type: 'amount', label: `${Side}’s loss of firepower`, empty: '0' },
    [`${side}_per`]: {
      type: 'amount',
      label: `${Side}’s losses for each fall`,
      empty: '1',
      range: [1, 10],
    },
    [`${side}_needs`]: { type: 'amount', label: `${Side} hits on`, range: [0, 20] },
    [`${side}_first`]: {
      type: 'conditions',
      label: `When the ${side} fires first`,
      empty: 'never',
    },
  };
}

/** The lines that roll one side's fire, and those that then carry it out. */
function volley(writer: Writer, step: FireStep, side: Side): { roll: string[]; apply: string[] } {
  const [into, isSwapped] = [`${writer.id}_${side}`, side === 'defender'];
  const roll: string[] = [];
  const strength = (one: Side): string =>
    adjusted(
      writer,
      one === 'attacker' ? 'attack' : 'defence',
      strengthOf(writer, step, one),
      roll,
    );
  const [attack, modifier] = [
    strength(side),
    adjusted(writer, isSwapped ? 'defender_roll' : 'roll', '0', roll),
  ];
  if (step.by === 'dice') {
    roll.push(
      ...writePool(writer, step, into, {
        count: attack,
        needs: writer.amount(step[`${side}_needs`]),
        modifier,
        whose: side,
      }),
    );
    return { roll, apply: [addTo(writer, `${ENEMY[side]}_losses`, into)] };
  }
  const columns = step.columns ?? 'strengths';
  const defence = columns === 'strengths' ? '0' : strength(ENEMY[side]);
  const shift = adjusted(writer, isSwapped ? 'defender_shift' : 'shift', '0', roll);
  roll.push(
    ...writeTableRoll(writer, { ...step, columns }, into, {
      attack,
      defence,
      shift,
      modifier,
      side,
    }),
  );
  return { roll, apply: applyResults(writer, step, into, isSwapped) };
}

export const fire: StepKind<FireStep> = {
  title: 'Both sides fire',
  about: 'Each side fires on a table or with dice, at once or in turn, for one round or many.',
  id: 'fire',
  needsSides: true,
  fields: {
    ...POOL_FIELDS,
    ...TABLE_ROLL_FIELDS,
    by: {
      type: 'choice',
      label: 'How they fire',
      choices: { table: 'on a table', dice: 'with a die for each point of strength' },
    },
    columns: {
      type: 'choice',
      label: 'What picks the column',
      choices: {
        strengths: 'the firer’s strength',
        odds: 'the odds against the enemy',
        differences: 'the firer’s strength less the enemy’s',
      },
    },
    order: {
      type: 'choice',
      label: 'Who fires first',
      choices: {
        'at-once': 'Both fire at once',
        defender: 'The defender fires first',
        attacker: 'The attacker fires first',
      },
    },
    rounds: { type: 'amount', label: 'Rounds', empty: 'any number of', range: [1, 20] },
    others: otherTablesField(true),
    ...sideFields('attacker'),
    ...sideFields('defender'),
    ...resultFields({ attacker: 'the firer', defender: 'the side fired at' }),
  },
  fresh: () => ({ dice: 'd6', rounds: 1, symbols: { [NUMBER]: [{ means: 'loss' }] } }),
  lines: ({ step, combat }) => [
    'Each side fires {by}.',
    'The attacker fires with {attacker_strength}, and the defender with {defender_strength}.',
    ...SIDES.map(
      (side) =>
        step[`${side}_strength`] !== undefined &&
        `The ${side}’s firepower falls by {${side}_falls} for every {${side}_per} steps that it has lost.`,
    ),
    SIDES.every((side) => step[`${side}_strength`] === undefined) &&
      'Each step lost takes 1 from that. With a firepower of its own, losses can work otherwise.',
    ...(step.by === 'dice'
      ? [
          'The attacker’s {dice} hits on {attacker_needs}, and the defender’s on {defender_needs}, {direction}.',
          ...rerollLines(step),
        ]
      : [
          'It rolls {dice} on {table}.',
          step.table !== undefined && '?{others}',
          ...(hasColumns(step, combat)
            ? [
                'The column is picked by {columns}.',
                ...endLines(step).map((line) => `?${String(line).replace('?', '')}`),
              ]
            : []),
        ]),
    '{order}, for up to {rounds} rounds or until a side is beaten.',
    ...SIDES.map((side) => `?But the ${side} fires first when {${side}_first}`),
    ...(step.by === 'dice' ? [] : resultLines(step, combat)),
  ],
  takes: ({ by }) => ({
    roll: 'the attacker’s roll',
    defender_roll: TARGETS.defender_roll,
    attack: 'the attacker’s strength',
    defence: 'the defender’s strength',
    ...(by !== 'dice' && {
      shift: 'the attacker’s column',
      defender_shift: TARGETS.defender_shift,
      ignore: TARGETS.ignore,
      attacker_ignore: TARGETS.attacker_ignore,
    }),
  }),
  gives: (id, step, setting) => [
    ...SIDES.flatMap((side): Quantity[] => {
      const [name, label] = [`${id}_${side}`, capitalised(`${side}’s last fire`)];
      return step.by === 'dice'
        ? [
            ...counterQuantities(`${ENEMY[side]}_losses`, setting),
            { name, label, type: 'number', kind: 'result' },
          ]
        : [
            ...resultQuantities(step, setting, side === 'defender'),
            cellQuantity(name, label, step, setting),
          ];
    }),
    { name: `${id}_round`, label: 'Rounds of fire', type: 'number', kind: 'result' },
  ],
  write(id, step, writer) {
    const sides = sidesIn(writer.combat);
    if (SIDES.some((side) => (step[`${side}_strength`] ?? sides?.[side]) === undefined))
      lack('It needs the strength of both sides, from the step “What each side can lose”.');
    if (step.by !== 'dice' && !hasMeanings(step)) lack('Say what the results mean.');
    const inOrder = (order: FireStep['order'] = 'at-once'): string[] => {
      const leader = order === 'defender' ? 'defender' : 'attacker';
      const [first, second] = [volley(writer, step, leader), volley(writer, step, ENEMY[leader])];
      const reply = [...second.roll, ...second.apply];
      return order === 'at-once'
        ? [...first.roll, ...second.roll, ...first.apply, ...second.apply]
        : [
            ...first.roll,
            ...first.apply,
            ...onlyIf(sides ? `not ${ENEMY[leader]}_beaten` : 'true', reply),
          ];
    };
    const round = SIDES.filter((side) => step[`${side}_first`]?.length).reduceRight(
      (otherwise, side) => onlyIf(writer.test(step[`${side}_first`]), inOrder(side), otherwise),
      inOrder(step.order),
    );
    if (!sides && step.rounds === undefined)
      lack('It needs a number of rounds, or the step “What each side can lose”.');
    const isOver = sides ? 'attacker_beaten or defender_beaten' : 'false';
    return onlyIf(
      `not (${isOver})`,
      writeRounds(writer, `${id}_round`, step.rounds, round, isOver),
    );
  },
};
