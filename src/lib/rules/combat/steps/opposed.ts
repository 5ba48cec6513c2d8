import { readDice } from '../../../grids/dice.ts';
import { capitalised, inQuotes } from '../../../problems/phrases.ts';
import { SIDES, type ResultWording } from '../../rule-file.ts';
import { adjusted } from '../adjustments.ts';
import {
  codeFrom,
  gridNamed,
  numberOfRoll,
  reportedResult,
  type Amount,
  type CombatStep,
  type Condition,
  type Setting,
} from '../combat.ts';
import { allOf, firstOf, grouped, isAmong, saying, sumOf, VALUE, word } from '../formula-text.ts';
import { ENEMY, type Side } from '../result-codes.ts';
import { asChoices, type Field, type StepKind } from '../step-kind.ts';
import { lack, type Writer } from '../writer.ts';
import type { UnitsStep } from './units.ts';

interface Band {
  /** What happens to the loser, such as "recoils". */
  label?: string;
  from?: Amount;
}

/** Between some units, one result gives way to another. */
interface Exception extends Pick<Band, 'label'> {
  winners?: string[];
  losers?: string[];
  /** The key of a band. Without it, it is the first. */
  usual?: string;
  when?: Condition[];
}

interface OpposedStep extends CombatStep {
  dice?: string;
  defender_dice?: string;
  attack?: Amount;
  defence?: Amount;
  by?: 'difference' | 'ratio';
  ties?: 'tie' | Side;
  bands?: Record<string, Band>;
  exceptions?: Record<string, Exception>;
}

const TIE = 'tie';

function codeOf(loser: Side, { label = '' }: Band): string {
  return `${loser}-${codeFrom(label.replace(/^is /i, ''))}`;
}

/** From the best for the attacker to the worst. */
function resultsOf({
  bands = {},
  exceptions = {},
  ties = TIE,
}: OpposedStep): Map<string, ResultWording> {
  const of = (loser: Side): [string, ResultWording][] =>
    [...Object.values(bands), ...Object.values(exceptions)]
      .filter(({ label }) => label)
      .map((band) => [
        codeOf(loser, band),
        { label: capitalised(`${loser} ${band.label}`), says: `the ${loser} ${band.label}` },
      ]);
  const tie: [string, ResultWording][] =
    ties === TIE ? [[TIE, { label: 'Tie', says: 'it is a tie' }]] : [];
  return new Map([...[...new Map(of('defender'))].toReversed(), ...tie, ...of('attacker')]);
}

/** The step that picks both sides' units by name. */
function sheetIn(setting: Setting): UnitsStep | undefined {
  return Object.values<UnitsStep>(setting.steps).find(
    (one) => one.step === 'units' && one.attacker && one.defender && gridNamed(setting, one.table),
  );
}

const unitsField = (label: string): Field<OpposedStep> => ({
  type: 'picks',
  label,
  empty: 'all units',
  choices: ({ combat }) => asChoices(gridNamed(combat, sheetIn(combat)?.table)?.rows),
});

/** The cases that take the place of a band's own result. */
function exceptionsTo(
  writer: Writer,
  step: OpposedStep,
  band: Band,
  winner: Side,
  loser: Side,
): [string, string][] {
  const sheet = sheetIn(writer.combat);
  const [first] = Object.keys(step.bands!);
  const isOneOf = (side: Side, rows?: string[]): string =>
    sheet && rows?.length ? isAmong(sheet[side]!, rows) : 'true';
  return Object.values(step.exceptions ?? {})
    .filter(({ usual = first! }) => step.bands![usual] === band)
    .map((one) => [
      allOf([isOneOf(winner, one.winners), isOneOf(loser, one.losers), writer.test(one.when)]),
      word(codeOf(loser, one)),
    ]);
}

const factor = (side: Side): Field<OpposedStep> => ({
  type: 'amount',
  label: capitalised(`${side}’s factor`),
  empty: '0',
  range: [-10, 30],
  starts: ({ combat }) =>
    [...combat.quantities.keys()].find((name) => name.endsWith(`_${side}_factor`)),
});

export const opposed: StepKind<OpposedStep> = {
  title: 'Opposed roll',
  about: 'Each side adds dice to its factor, and the totals are compared by difference or ratio.',
  id: 'result',
  fields: {
    dice: { type: 'dice', label: 'Dice' },
    defender_dice: { type: 'dice', label: 'Defender’s dice', empty: 'the same dice' },
    attack: factor('attacker'),
    defence: factor('defender'),
    by: {
      type: 'choice',
      label: 'How the totals compare',
      choices: { difference: 'their difference', ratio: 'their ratio' },
    },
    ties: {
      type: 'choice',
      label: 'Equal totals',
      choices: { tie: 'are a tie', defender: 'go to the defender', attacker: 'go to the attacker' },
    },
    bands: {
      type: 'items',
      label: 'What happens to the loser',
      noun: 'worse result',
      fields: {
        label: { type: 'text', label: 'What happens to the loser', example: 'is destroyed' },
        from: { type: 'amount', label: 'The least margin' },
      },
      lines(band, { step }) {
        if (Object.values(step.bands ?? {})[0] === band) return ['The loser {label}.'];
        return [
          `If the winner has ${step.by === 'ratio' ? 'at least {from} times as much' : 'at least {from} more'}, the loser {label}.`,
        ];
      },
    },
    exceptions: {
      type: 'items',
      label: 'Exceptions, such as a quick kill',
      noun: 'exception',
      empty: 'no exceptions',
      fields: {
        winners: unitsField('The winner'),
        losers: unitsField('The loser'),
        usual: {
          type: 'choice',
          label: 'The usual result',
          empty: 'takes the mildest result',
          choices: ({ step }) =>
            Object.fromEntries(
              Object.entries(step.bands ?? {})
                .slice(1)
                .map(([key, { label = key }]) => [key, label]),
            ),
        },
        label: { type: 'text', label: 'What happens instead', example: 'is destroyed' },
        when: { type: 'conditions', label: 'Conditions', empty: 'always' },
      },
      lines: () => [
        'The winner is among {winners}',
        'The loser is among {losers}',
        'If it {usual}, it {label} instead.',
        '?That holds only when {when}',
      ],
    },
  },
  fresh: () => ({ dice: 'd6', bands: { loses: { label: 'loses' } } }),
  lines: () => [
    'Each side rolls {dice}.',
    '?The defender rolls {defender_dice}.',
    'The attacker adds {attack}, and the defender {defence}.',
    'The totals are read by {by}, and equal totals {ties}.',
    '{bands}',
    '{exceptions}',
  ],
  takes: () => ({
    roll: 'the attacker’s roll',
    defender_roll: 'the defender’s roll',
    attack: 'the attacker’s factor',
    defence: 'the defender’s factor',
  }),
  gives: (id, step) => [
    reportedResult(id, step.label ?? 'Result', resultsOf(step)),
    numberOfRoll(`${id}_difference`, 'Attacker’s total less the defender’s'),
    numberOfRoll(`${id}_margin`, 'Winner’s margin'),
    numberOfRoll(`${id}_attacker`, 'Attacker’s total'),
    numberOfRoll(`${id}_defender`, 'Defender’s total'),
  ],
  write(id, step, writer) {
    const [first, ...worse] = Object.values(step.bands ?? {});
    if (!first) lack('Say what happens to the loser.');
    worse.forEach(({ from, label }, at) => {
      const before = worse[at - 1]?.from;
      if (typeof from === 'number' && typeof before === 'number' && from <= before)
        lack(`${inQuotes(label!)} must need a wider margin than the result above it.`);
    });
    const lines: string[] = [];
    const totals = { attacker: `${id}_attacker`, defender: `${id}_defender` };
    const roll = (side: Side, dice: string, factor: string, modifier: string): string[] => {
      const die = writer.tell(writer.fresh(`${side}_die`), side);
      return [
        `roll ${die} = ${readDice(dice)!.formula}`,
        `${totals[side]} = ${sumOf([die, factor, modifier])}`,
      ];
    };
    const rolls = [
      ...roll(
        'attacker',
        step.dice!,
        adjusted(writer, 'attack', writer.amount(step.attack), lines),
        adjusted(writer, 'roll', '0', lines),
      ),
      ...roll(
        'defender',
        step.defender_dice ?? step.dice!,
        adjusted(writer, 'defence', writer.amount(step.defence), lines),
        adjusted(writer, 'defender_roll', '0', lines),
      ),
    ];
    const cases = SIDES.flatMap((winner) => {
      const loser = ENEMY[winner];
      const [high, low] = [totals[winner], totals[loser]];
      const wins = `${high} ${step.ties === winner ? '>=' : '>'} ${low}`;
      const reaches = ({ from }: Band): string =>
        `${high} >= ${writer.amount(from)} ${step.by === 'ratio' ? '*' : '+'} ${low}`;
      return [...worse.toReversed(), first].map((band): [string, string] => [
        allOf([wins, band === first ? 'true' : reaches(band)]),
        grouped(
          firstOf(exceptionsTo(writer, step, band, winner, loser), word(codeOf(loser, band))),
        ),
      ]);
    });
    writer.words.add(TIE);
    return [
      ...lines,
      ...rolls,
      saying(`That is ${VALUE} against ${VALUE}.`, totals.attacker, totals.defender),
      `${id}_difference = ${totals.attacker} - ${totals.defender}`,
      `${id}_margin = abs(${id}_difference)`,
      `${id} = ${firstOf(cases, word(TIE))}`,
    ];
  },
};
