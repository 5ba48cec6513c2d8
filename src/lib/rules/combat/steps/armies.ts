import { plainDice } from '../../../grids/dice.ts';
import { capitalised, inQuotes } from '../../../problems/phrases.ts';
import { SIDES, type ResultWording } from '../../rule-file.ts';
import { adjusted } from '../adjustments.ts';
import {
  columnsByHeading,
  unitKindsOf,
  type ArmyColumns,
  type ArmySheet,
  type UnitKind,
} from '../army-sheet.ts';
import {
  gridNamed,
  reportedResult,
  type Amount,
  type CombatStep,
  type Condition,
  type Quantity,
  type Setting,
} from '../combat.ts';
import { addTo, beaten, counterQuantities, eliminated, plainName } from '../counters.ts';
import { POOL_FIELDS, writePool } from '../dice-pool.ts';
import { TARGETS } from '../effects.ts';
import {
  allOf,
  anyOf,
  block,
  firstOf,
  number,
  onlyIf,
  refusal,
  sumOf,
  word,
} from '../formula-text.ts';
import { ENEMY, type Side } from '../result-codes.ts';
import { asChoices, type Field, type StepKind } from '../step-kind.ts';
import { lack, type Writer } from '../writer.ts';
import { BEATEN_CASES, WINNERS } from './sides.ts';
import { columnChoices } from './units.ts';

interface OpeningFire {
  side?: Side | 'both';
  units?: string[];
  does?: 'lost' | 'fires';
  needs?: Amount;
  hits_on?: Amount;
  when?: Condition[];
}

interface ArmiesStep extends CombatStep, ArmySheet, Partial<Record<`${Side}_down_to`, Amount>> {
  table?: string;
  dice?: string;
  worst_fails?: boolean | string;
  best_passes?: boolean | string;
  opening?: Record<string, OpeningFire>;
  rounds?: Amount;
  then?: 'retreat' | 'undecided';
}

/** One side's kinds of unit, in the order in which they are lost. */
type Armies = Record<Side, UnitKind[]>;

const MAX_OF_A_KIND = 60;

const inputName = (side: Side, row: string): string => `${side}_${plainName(row)}`;
const leftName = (id: string, side: Side, row: string): string =>
  `${id}_${inputName(side, row)}_left`;
const pickedOffName = (id: string, side: Side, row: string): string =>
  `${id}_${inputName(side, row)}_picked_off`;

const sidesOf = ({ side = 'attacker' }: OpeningFire): readonly Side[] =>
  side === 'both' ? SIDES : [side];

/** Whether opening fire can take such a unit out of its turn. */
function canBePickedOff({ opening = {} }: ArmiesStep, side: Side, row: string): boolean {
  return Object.values(opening).some(
    (fire) => fire.does !== 'fires' && sidesOf(fire).includes(side) && fire.units?.includes(row),
  );
}

function retreats(step: ArmiesStep, side: Side): boolean {
  const runsOut = side === 'attacker' && step.rounds !== undefined && step.then !== 'undecided';
  return runsOut || step[`${side}_down_to`] !== undefined;
}

function winnersOf(step: ArmiesStep): Quantity['words'] {
  const winner = (code: string) => [code, WINNERS.get(code)!] as const;
  const retreat = (side: Side): [string, ResultWording][] => {
    const says = `the ${side} retreats`;
    const wording = { label: capitalised(`${side} retreats`), says };
    return retreats(step, side) ? [[`${side}-retreats`, wording]] : [];
  };
  return new Map<string, ResultWording>([
    winner('attacker'),
    ...retreat('defender'),
    ...(step.rounds !== undefined && step.then === 'undecided' ? [winner('undecided')] : []),
    ['stalemate', { label: 'Stalemate', says: 'neither side can hit the other' }],
    winner('neither'),
    ...retreat('attacker'),
    winner('defender'),
  ]);
}

function sideQuantities(id: string, step: ArmiesStep, side: Side, setting: Setting): Quantity[] {
  const rows = gridNamed(setting, step.table)?.rows ?? [];
  const count = (name: string, label: string, kind: Quantity['kind'] = 'derived'): Quantity => ({
    name,
    label: capitalised(`${side}’s ${label}`),
    type: 'number',
    kind,
  });
  const hasCosts = step.cost !== undefined;
  return [
    ...(hasCosts ? [{ ...count(`${side}_cost`, 'cost of losses'), isReported: true }] : []),
    ...counterQuantities(`${side}_losses`, setting).map((losses) => ({
      ...losses,
      isReported: !hasCosts,
    })),
    count(`${side}_at_start`, 'units at the start'),
    count(`${side}_left`, 'units left'),
    eliminated(side, setting, false),
    beaten(side),
    ...rows.map((row) => count(leftName(id, side, row), `${row} left`)),
    ...rows
      .filter((row) => canBePickedOff(step, side, row))
      .map((row) => count(pickedOffName(id, side, row), `${row} picked off`, 'total')),
  ];
}

function checkArmies(writer: Writer, step: ArmiesStep): void {
  const { steps, inputs } = writer.combat;
  if (Object.values(steps).some((other) => other.step === 'sides'))
    lack('The armies are what each side can lose, so remove the step “What each side can lose”.');
  if (Object.values(steps).find((other) => other.step === step.step) !== step)
    lack('An earlier step has the armies already. To fight on, use “Repeat”.');
  if (step.losses === 'cheapest' && step.cost === undefined)
    lack('To lose the cheapest units first, it needs the column of costs.');
  const { rows } = writer.grid(step.table);
  const names = rows.map(plainName);
  rows.forEach((row, at) => {
    if (names[at] === '') lack(`The unit ${inQuotes(row)} needs a name with a letter or a digit.`);
    if (names.indexOf(names[at]!) < at)
      lack(`The unit ${inQuotes(row)} is given twice. Rename one.`);
    for (const side of SIDES) {
      const input = inputs.get(inputName(side, row));
      const isCount =
        input?.kind === 'number' &&
        input.from >= 0 &&
        !input.fractions &&
        [input.from, input.step].every(Number.isInteger);
      if (!isCount)
        lack(
          `It needs the ${side}’s number of ${inQuotes(row)}: an input called ${inputName(side, row)}, in whole numbers from 0.`,
        );
    }
  });
}

/** A side's losses are one number, from which what is left of each kind follows. That keeps a battle's states small. */
function defineArmy(writer: Writer, step: ArmiesStep, side: Side, kinds: UnitKind[]): void {
  const { id } = writer;
  const inLine = kinds.map(({ row }) =>
    canBePickedOff(step, side, row)
      ? `(${inputName(side, row)} - ${pickedOffName(id, side, row)})`
      : inputName(side, row),
  );
  writer.define(`${side}_at_start`, sumOf(kinds.map(({ row }) => inputName(side, row))));
  kinds.forEach(({ row }, at) => {
    const behind = sumOf(inLine.slice(at + 1));
    const left = `min(${inLine[at]}, max(0, ${side}_left - (${behind})))`;
    writer.define(leftName(id, side, row), `if ${inputName(side, row)} == 0 then 0 else ${left}`);
  });
  const costs = kinds.map(
    ({ row, cost }) => `${number(cost)} * (${inputName(side, row)} - ${leftName(id, side, row)})`,
  );
  if (step.cost !== undefined) writer.define(`${side}_cost`, sumOf(costs));
}

const modifierOf = (writer: Writer, side: Side, lines: string[]): string =>
  adjusted(writer, side === 'attacker' ? 'roll' : 'defender_roll', '0', lines);

/** Some of each side's kinds fire at once. `hitsOn` stands in for their own numbers and modifiers. */
function writeVolleys(
  writer: Writer,
  step: ArmiesStep,
  firing: [Side, UnitKind[], modifier: string][],
  hitsOn?: string,
): string[] {
  const lines: string[] = [];
  const losses = firing.map(([side, kinds, modifier]) => {
    const hits = kinds.flatMap(({ row, needs, shots }) => {
      if (hitsOn === undefined && needs === undefined) return [];
      const into = writer.fresh(`${inputName(side, row)}_hits`);
      const left = leftName(writer.id, side, row);
      const pool = writePool(writer, { ...step, direction: step.direction ?? 'less' }, into, {
        count: shots === 1 ? left : `${left} * ${shots}`,
        needs: hitsOn ?? number(needs!),
        modifier,
        whose: `${side}’s ${row}`,
      });
      lines.push(`${into} = 0`, ...onlyIf(`${inputName(side, row)} > 0`, pool));
      return into;
    });
    // As one count, a volley rests on the firing side alone, and is solved once for each of its sizes.
    const volley = writer.fresh(`${side}_hits`);
    lines.push(`${volley} = ${sumOf(hits)}`);
    return addTo(writer, `${ENEMY[side]}_losses`, volley);
  });
  return [...lines, ...losses];
}

function writeOpeningFire(
  writer: Writer,
  step: ArmiesStep,
  armies: Armies,
  fire: OpeningFire,
): string[] {
  const lines: string[] = [];
  const picked = (side: Side): UnitKind[] =>
    armies[side].filter(({ row }) => fire.units!.includes(row));
  // Dice in an amount are rolled once for all the units.
  const given = fire.does === 'fires' ? fire.hits_on : fire.needs;
  const needs = given === undefined ? undefined : writer.fresh('opening_needs');
  if (needs) lines.push(`${needs} = ${writer.amount(given)}`);
  if (fire.does === 'fires') {
    const firing = sidesOf(fire).map((side): [Side, UnitKind[], string] => [
      side,
      picked(side),
      needs ? '0' : modifierOf(writer, side, lines),
    ]);
    lines.push(...writeVolleys(writer, step, firing, needs));
    return lines;
  }
  const test = { step: step.step, dice: step.dice, direction: step.direction ?? 'less' };
  for (const side of sidesOf(fire))
    for (const { row } of picked(side)) {
      const lost = writer.fresh(`${inputName(side, row)}_lost`);
      const count = leftName(writer.id, side, row);
      lines.push(
        ...writePool(writer, test, lost, {
          count,
          needs: needs!,
          modifier: '0',
          whose: `against the ${side}’s ${row}`,
        }),
        `${pickedOffName(writer.id, side, row)} += ${lost}`,
        `${side}_losses += ${lost}`,
      );
    }
  return lines;
}

/** The test that no unit of the side can hit. */
function isHarmless(
  writer: Writer,
  step: ArmiesStep,
  side: Side,
  kinds: UnitKind[],
  modifier: string,
): string {
  const { low, high } = plainDice(step.dice!)!;
  const misses = kinds.map(({ needs, shots }) => {
    if (needs === undefined || shots === 0) return 'true';
    const [best, fails] = step.direction === 'more' ? [high, '<'] : [low, '>'];
    return `(not ${writer.flag(step.best_passes)} and ${best} + ${modifier} ${fails} ${number(needs)})`;
  });
  return allOf([
    // This is mostly known to be false before any dice are rolled, and then the rest costs nothing.
    anyOf(kinds.map(({ row }, at) => `${inputName(side, row)} > 0 and ${misses[at]}`)),
    ...kinds.map(({ row }, at) => `${misses[at]} or ${leftName(writer.id, side, row)} == 0`),
  ]);
}

function writeBattle(writer: Writer, step: ArmiesStep, armies: Armies): string[] {
  const { id } = writer;
  const counter = `${id}_rounds`;
  const round = writer.isRead(counter) ? [`${counter} += 1`] : [];
  const modifiers: string[] = [];
  const firing = SIDES.map((side): [Side, UnitKind[], string] => [
    side,
    armies[side],
    modifierOf(writer, side, modifiers),
  ]);
  // Where a modifier depends on the round, a round in which no one can hit says nothing of the next.
  const changes = writer.terms.get(id)?.some(({ formula }) => formula.includes(counter));
  const isStuck = changes
    ? firing.map(([side, kinds]) =>
        allOf(
          kinds
            .filter(({ needs, shots }) => needs !== undefined && shots > 0)
            .map(({ row }) => `${leftName(id, side, row)} == 0`),
        ),
      )
    : firing.map((one) => isHarmless(writer, step, ...one));
  const [isOver, stalemate] = ['attacker_beaten or defender_beaten', allOf(isStuck)];
  const downTo = SIDES.flatMap((side) => {
    const least = step[`${side}_down_to`];
    return least === undefined
      ? []
      : block(`if ${side}_left <= ${writer.amount(least)}`, [
          `${id} = ${word(`${side}-retreats`)}`,
          'break',
        ]);
  });
  const body = [
    `break if ${isOver}`,
    ...modifiers,
    ...block(`if ${stalemate}`, [`${id} = ${word('stalemate')}`, 'break']),
    ...round,
    ...(changes ? modifiers : []),
    ...writeVolleys(writer, step, firing),
    ...downTo,
  ];
  const outOfRounds = step.then === 'undecided' ? 'undecided' : 'attacker-retreats';
  return [
    `${id} = ${word(step.rounds === undefined ? 'stalemate' : outOfRounds)}`,
    ...block(
      step.rounds === undefined ? 'while true' : `repeat ${writer.amount(step.rounds)}`,
      body,
    ),
    `${id} = ${firstOf(BEATEN_CASES, id)}`,
  ];
}

const column = (key: keyof ArmyColumns, label: string, empty?: string): Field<ArmiesStep> => ({
  type: 'choice',
  label,
  empty,
  choices: (placed) => columnChoices(placed, true),
  starts: ({ step, combat }) => columnsByHeading(gridNamed(combat, step.table)!)[key],
});

export const armies: StepKind<ArmiesStep> = {
  title: 'Armies',
  about:
    'Two forces of several kinds of unit, from a pasted sheet, fire round after round until one is gone or retreats.',
  id: 'winner',
  fields: {
    table: { type: 'table', label: 'Sheet', use: 'sheet' },
    attack: column('attack', 'The column of numbers to attack'),
    defence: column('defence', 'The column of numbers to defend'),
    cost: column('cost', 'The column of costs', 'no column'),
    shots: column('shots', 'The column of dice', 'no column'),
    dice: POOL_FIELDS.dice,
    direction: { ...POOL_FIELDS.direction, choices: { less: 'or less', more: 'or more' } },
    worst_fails: POOL_FIELDS.worst_fails,
    best_passes: POOL_FIELDS.best_passes,
    losses: {
      type: 'choice',
      label: 'Order of losses',
      choices: {
        listed: 'its units in the order of the sheet',
        cheapest: 'its cheapest units first',
        weakest: 'its weakest units first',
      },
    },
    opening: {
      type: 'items',
      label: 'Opening fire',
      noun: 'kind of opening fire',
      empty: 'no opening fire',
      fields: {
        side: {
          type: 'choice',
          label: 'Whose units',
          choices: { attacker: 'the attacker’s', defender: 'the defender’s', both: 'both sides’' },
        },
        units: {
          type: 'picks',
          label: 'Kinds of unit',
          choices: ({ step, combat }) => asChoices(gridNamed(combat, step.table)?.rows),
        },
        does: {
          type: 'choice',
          label: 'What happens',
          choices: { lost: 'is lost', fires: 'fires once' },
        },
        needs: { type: 'amount', label: 'Lost on', range: [0, 20] },
        hits_on: { type: 'amount', label: 'Hits on', empty: 'its own number', range: [0, 20] },
        when: { type: 'conditions', label: 'Conditions', empty: 'always' },
      },
      lines: ({ does }: OpeningFire, { step }) => [
        `Before the battle, each of {side} {units} {does}${does === 'fires' ? ', and hits on {hits_on}' : ' on {needs}'} or ${step.direction ?? 'less'}.`,
        '?That holds only when {when}',
      ],
    },
    rounds: { type: 'amount', label: 'Rounds', empty: 'any number of', range: [1, 20] },
    then: {
      type: 'choice',
      label: 'After the last round',
      choices: { retreat: 'the attacker retreats', undecided: 'the battle is undecided' },
    },
    attacker_down_to: { type: 'amount', label: 'Attacker retreats at', empty: '0', range: [0, 60] },
    defender_down_to: { type: 'amount', label: 'Defender retreats at', empty: '0', range: [0, 60] },
  },
  fresh: () => ({ dice: 'd6' }),
  lines: ({ step, combat }) => [
    'The kinds of unit are in {table}.',
    ...(gridNamed(combat, step.table)
      ? [
          'A unit attacks with its number under {attack}, and defends with that under {defence}. With no number, it does not fire.',
          'Its cost is under {cost}.',
          '?The number of dice that it rolls is under {shots}.',
          '{opening}',
        ]
      : []),
    'In each round both sides fire at once. Each unit rolls {dice}, and hits on its number {direction}.',
    '?{worst_fails}',
    '?{best_passes}',
    'Each side loses {losses}.',
    '?After {rounds} rounds, {then}.',
    '?The attacker retreats after a round that leaves it {attacker_down_to} units or fewer.',
    '?The defender retreats after a round that leaves it {defender_down_to} units or fewer.',
  ],
  takes: () => ({ roll: 'the attacker’s roll', defender_roll: TARGETS.defender_roll }),
  gives: (id, step, setting) => [
    reportedResult(id, step.label ?? 'Winner', winnersOf(step)),
    ...SIDES.flatMap((side) => sideQuantities(id, step, side, setting)),
    { name: `${id}_rounds`, label: 'Rounds of battle', type: 'number', kind: 'total' },
  ],
  asks: (_, step, setting) =>
    Object.fromEntries(
      SIDES.flatMap((side) =>
        (gridNamed(setting, step.table)?.rows ?? []).map((row, at) => [
          inputName(side, row),
          {
            label: capitalised(`${side}’s ${row}`),
            group: capitalised(side),
            from: 0,
            to: MAX_OF_A_KIND,
            default: at < 3 ? 2 : 0,
          },
        ]),
      ),
    ),
  write(_, step, writer) {
    checkArmies(writer, step);
    const die = plainDice(step.dice!);
    if (!die?.name.startsWith('d') || die.name === 'd66')
      lack(`Each unit rolls single dice, such as d6, and not ${inQuotes(step.dice!)}.`);
    const [attacker, defender] = SIDES.map((side) => {
      const kinds = unitKindsOf(writer.grid(step.table), step, side, die);
      defineArmy(writer, step, side, kinds);
      return kinds;
    });
    const armies = { attacker: attacker!, defender: defender! };
    return [
      ...writer.assumptionsOf(step.table!),
      ...SIDES.flatMap((side) => refusal(`${side}_at_start == 0`, `The ${side} has no units.`)),
      ...Object.values(step.opening ?? {}).flatMap((fire) =>
        onlyIf(writer.test(fire.when), writeOpeningFire(writer, step, armies, fire)),
      ),
      ...writeBattle(writer, step, armies),
    ];
  },
};
