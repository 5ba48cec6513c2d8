import { readDice } from '../../../grids/dice.ts';
import { uncapitalised } from '../../../problems/phrases.ts';
import { adjusted } from '../adjustments.ts';
import { numberOfRoll, type Amount, type CombatStep } from '../combat.ts';
import { doublesLine, doublesName, doublesQuantities } from '../doubles.ts';
import { TARGETS } from '../effects.ts';
import { allOf, anyOf, onlyIf, saying, sumOf, VALUE } from '../formula-text.ts';
import { asChoices, type StepKind } from '../step-kind.ts';

const SIGNS = { 'at least': '>=', 'at most': '<=', over: '>', under: '<', exactly: '==' };

interface TestStep extends CombatStep {
  dice?: string;
  test?: keyof typeof SIGNS;
  needs?: Amount;
  modifier?: Amount;
  always_fails?: Amount;
  always_passes?: Amount;
  reroll?: boolean | string;
}

export const test: StepKind<TestStep> = {
  title: 'Pass a test',
  about:
    'One roll against a number, such as to hit or for morale. Later steps can use whether it passed, and its total.',
  id: 'passes',
  fields: {
    dice: { type: 'dice', label: 'Dice' },
    test: {
      type: 'choice',
      label: 'How it compares',
      choices: asChoices(Object.keys(SIGNS)),
    },
    needs: { type: 'amount', label: 'Number needed', range: [0, 20] },
    modifier: { type: 'amount', label: 'Modifier', empty: '0', range: [-10, 10] },
    always_fails: { type: 'amount', label: 'The roll that always fails', empty: 'none' },
    always_passes: { type: 'amount', label: 'The roll that always passes', empty: 'none' },
    reroll: { type: 'flag', label: 'A failed test is rolled again, once' },
  },
  fresh: () => ({ dice: '2d6', needs: 7 }),
  lines: () => [
    'Roll {dice}. It passes if that is {test} {needs}.',
    '?Add {modifier} to the roll.',
    '?An unmodified {always_fails} always fails.',
    '?An unmodified {always_passes} always passes.',
    '?{reroll}',
  ],
  takes: () => ({ roll: TARGETS.roll, needs: TARGETS.needs }),
  gives: (id, { label, dice }) => [
    {
      name: id,
      label: label ?? 'The test is passed',
      says: label ? undefined : 'the test is passed',
      switchLabels: label ? ['Passed', 'Failed'] : undefined,
      type: 'switch',
      kind: 'result',
      isReported: true,
    },
    {
      name: `${id}_failed`,
      label: label ? `${label} is failed` : 'The test is failed',
      says: label ? undefined : 'the test is failed',
      type: 'switch',
      kind: 'result',
    },
    numberOfRoll(`${id}_roll`, `Unmodified roll for ${uncapitalised(label ?? 'the test')}`),
    numberOfRoll(`${id}_total`, `Modified roll for ${uncapitalised(label ?? 'the test')}`),
    numberOfRoll(`${id}_margin`, `Margin of success for ${uncapitalised(label ?? 'the test')}`),
    ...doublesQuantities(id, dice, uncapitalised(label ?? 'the test')),
  ],
  write(id, step, writer) {
    const lines: string[] = [];
    const [die, margin, dice] = [writer.tell(`${id}_roll`), `${id}_margin`, readDice(step.dice!)!];
    const modifier = adjusted(writer, 'roll', writer.modifier(step.modifier), lines);
    const needs = writer.fresh(`${id}_needs`);
    const needed = adjusted(writer, 'needs', writer.amount(step.needs), lines);
    const total = `${id}_total`;
    const sign = SIGNS[step.test ?? 'at least'];
    const is = (roll: Amount | undefined): string =>
      roll === undefined ? 'false' : `${die} == ${writer.amount(roll)}`;
    const passes = anyOf([is(step.always_passes), `${margin} ${sign.replace('<', '>')} 0`]);
    const hand = writer.isRead(doublesName(id)) && writer.tell(writer.fresh(`${id}_dice`));
    const attempt = [
      `roll ${hand || die} = ${dice.formula}`,
      ...(hand ? [`${die} = ${hand}`, doublesLine(id, hand)] : []),
      `${total} = ${dice.name === 'd66' ? `d66_step(${die}, ${modifier})` : sumOf([die, modifier])}`,
      `${needs} = ${needed}`,
      saying(
        `That is ${VALUE}, and it passes if ${step.test ?? 'at least'} ${VALUE}.`,
        total,
        needs,
      ),
      ...onlyIf(is(step.always_fails), [saying(`An unmodified ${VALUE} always fails.`, die)]),
      ...onlyIf(is(step.always_passes), [saying(`An unmodified ${VALUE} always passes.`, die)]),
      `${margin} = ${sign.startsWith('<') ? `${needs} - ${total}` : `${total} - ${needs}`}`,
      `${id} = ${allOf([passes, step.always_fails === undefined ? 'true' : `not (${is(step.always_fails)})`])}`,
    ];
    return [
      ...lines,
      ...attempt,
      ...(step.reroll ? onlyIf(allOf([writer.flag(step.reroll), `not ${id}`]), attempt) : []),
      `${id}_failed = not ${id}`,
    ];
  },
};
