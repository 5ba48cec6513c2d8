import { readDice } from '../../../grids/dice.ts';
import type { ColumnKind } from '../../../grids/labels.ts';
import { capitalised } from '../../../problems/phrases.ts';
import { adjusted } from '../adjustments.ts';
import {
  applyResults,
  hasExchange,
  resultFields,
  resultLines,
  resultQuantities,
  type ResultsStep,
} from '../apply-results.ts';
import {
  gridNamed,
  numberOfRoll,
  stepNumber,
  stepTitle,
  type Amount,
  type Quantity,
  type Setting,
} from '../combat.ts';
import { doublesLine, doublesName, doublesQuantities } from '../doubles.ts';
import { TARGETS } from '../effects.ts';
import type { Side } from '../result-codes.ts';
import { strengthInput } from '../starting-inputs.ts';
import type { Field, StepKind } from '../step-kind.ts';
import { lack, type Writer } from '../writer.ts';
import {
  cellQuantity,
  codesOf,
  endLines,
  hasColumns,
  otherTablesField,
  TABLE_ROLL_FIELDS,
  wholeStrength,
  writeTableRoll,
} from '../table-roll.ts';

export interface TableStep extends ResultsStep {
  attack?: Amount;
  defence?: Amount;
  column?: string;
  row?: string;
  shift?: Amount;
  modifier?: Amount;
  /** An earlier step, whose result this one's takes the place of. */
  replaces?: string;
}

const STRENGTHS: Record<ColumnKind, string> = {
  odds: '{columns} {attack} against {defence}',
  differences: '{columns} {attack} less {defence}',
  strengths: '{columns} {attack}',
  names: '{columns} {column}',
};

function kindOfColumns(step: TableStep, setting: Setting): ColumnKind | undefined {
  return hasColumns(step, setting) ? (step.columns ?? 'odds') : undefined;
}

const columnName = (id: string): string => `${id}_column_used`;

function givesColumn(step: TableStep, setting: Setting): boolean {
  return step.column === undefined && (kindOfColumns(step, setting) ?? 'names') !== 'names';
}

const rollName = (id: string): string => `${id}_unmodified_roll`;
const strengthName = (id: string, which: string): string => `${id}_${which}_used`;

function strengthsOf(step: TableStep, setting: Setting): ('attack' | 'defence')[] {
  const kind = kindOfColumns(step, setting) ?? 'names';
  return kind === 'names' ? [] : kind === 'strengths' ? ['attack'] : ['attack', 'defence'];
}

/** What went into the result. */
function rollQuantities(id: string, step: TableStep, setting: Setting): Quantity[] {
  const whose = step.label ? ` (${step.label})` : '';
  const on = step.label ?? setting.tables.get(step.table ?? '')?.title ?? 'the table';
  const dice = [
    numberOfRoll(rollName(id), `Unmodified roll on ${on}`),
    ...doublesQuantities(id, step.dice, on),
  ];
  return [
    ...(givesColumn(step, setting)
      ? [numberOfRoll(columnName(id), `The column used${whose}, as a number`)]
      : []),
    ...strengthsOf(step, setting).map((which) => ({
      ...numberOfRoll(strengthName(id, which), `${capitalised(which)} after modifiers${whose}`),
      isKnownTo: 'meanings' as const,
    })),
    ...(step.row === undefined ? dice : []).map((one) => ({
      ...one,
      isKnownTo: 'modifiers' as const,
    })),
  ];
}

/** Where modifiers or later steps look at the dice, they are rolled before anything else. */
function rollFirst(
  id: string,
  step: TableStep,
  writer: Writer,
  lines: string[],
): string | undefined {
  const isRead = (name: string): boolean =>
    writer.combat.quantities.has(name) && writer.isRead(name);
  if (!isRead(rollName(id)) && !isRead(doublesName(id))) return undefined;
  const hand = writer.tell(writer.fresh('die'));
  lines.push(`roll ${hand} = ${readDice(step.dice!)!.formula}`, `${rollName(id)} = ${hand}`);
  if (isRead(doublesName(id))) lines.push(doublesLine(id, hand));
  return hand;
}

const strength =
  (side: Side): Field<TableStep>['starts'] =>
  ({ step, combat }) =>
    strengthInput(side, gridNamed(combat, step.table)!, step.columns ?? 'odds');

export const table: StepKind<TableStep> = {
  title: 'Roll on a table',
  about:
    'A combat results table, by odds, difference, strength or name, and what its results mean.',
  id: 'result',
  fields: {
    ...TABLE_ROLL_FIELDS,
    others: otherTablesField(false),
    columns: {
      type: 'choice',
      label: 'What picks the column',
      choices: {
        odds: 'the odds of',
        differences: 'the difference',
        strengths: 'one strength,',
        names: 'a name,',
      },
    },
    attack: { type: 'amount', label: 'Attack', range: [0, 100], starts: strength('attacker') },
    defence: { type: 'amount', label: 'Defence', range: [0, 100], starts: strength('defender') },
    column: {
      type: 'quantity',
      label: 'Column',
      types: ['word'],
      empty: 'nothing',
      starts: ({ step }) =>
        step.columns === 'names'
          ? { name: 'column', input: { label: 'Column', columns_of: step.table } }
          : undefined,
    },
    row: { type: 'quantity', label: 'Row', types: ['number', 'word'], empty: 'the dice' },
    shift: { type: 'amount', label: 'Shift to the right', empty: '0', range: [-10, 10] },
    modifier: { type: 'amount', label: 'Die roll modifier', empty: '0', range: [-10, 10] },
    replaces: {
      type: 'choice',
      label: 'The result that it replaces',
      empty: 'no other result',
      choices: ({ id, combat }) =>
        Object.fromEntries(
          [...combat.quantities.values()].flatMap(({ name, step, isCell }) =>
            isCell && stepNumber(combat, step!) < stepNumber(combat, id)
              ? [[name, `that of ${stepTitle(combat, step!)}`]]
              : [],
          ),
        ),
    },
    ...resultFields({ attacker: 'the attacker', defender: 'the defender' }),
  },
  fresh: () => ({ dice: 'd6' }),
  lines({ step, combat }) {
    const kind = kindOfColumns(step, combat);
    return [
      step.row === undefined ? 'Roll {dice} on {table}.' : 'Read {table}.',
      step.table !== undefined && '?{others}',
      kind && `The column is picked by ${STRENGTHS[kind]}.`,
      ...(kind && kind !== 'names'
        ? [...endLines(step), '?The column may be named outright by {column}.']
        : []),
      '?Add {modifier} to the roll.',
      kind && '?Shift {shift} columns to the right.',
      '?The row is picked by {row}.',
      '?Its result takes the place of {replaces}.',
      ...resultLines(step, combat),
    ];
  },
  takes(step, setting) {
    const { roll, shift, attack, defence, ignore, attacker_ignore } = TARGETS;
    const kind = kindOfColumns(step, setting);
    return {
      roll,
      ...(kind && { shift }),
      ...(kind && kind !== 'names' && { attack }),
      ...((kind === 'odds' || kind === 'differences') && { defence }),
      ignore,
      attacker_ignore,
    };
  },
  gives(id, step, setting) {
    const title = setting.tables.get(step.table ?? '')?.title;
    const label = step.label ?? (id === 'result' || !title ? 'Result' : `Result on ${title}`);
    return [
      ...resultQuantities(step, setting),
      { ...cellQuantity(id, label, step, setting), isReported: step.replaces === undefined },
      ...rollQuantities(id, step, setting),
    ];
  },
  write(id, step, writer) {
    const lines: string[] = [];
    const kind = kindOfColumns(step, writer.combat);
    if (kind === 'names' && step.column === undefined) lack('Say what names the column.');
    if (step.replaces !== undefined && !codesOf(step, writer.combat).areWords)
      lack('A table of numbers cannot replace a result that is a code.');
    const rolled = rollFirst(id, step, writer, lines);
    const strengths = strengthsOf(step, writer.combat);
    const printed = { attack: writer.amount(step.attack), defence: writer.amount(step.defence) };
    const used = (which: 'attack' | 'defence'): string => {
      const [name, value] = [
        strengthName(id, which),
        adjusted(writer, which, printed[which], lines),
      ];
      if (!strengths.includes(which) || !(writer.isRead(name) || hasExchange(step))) return value;
      lines.push(`${name} = ${wholeStrength(value, step)}`);
      return name;
    };
    const values = {
      rolled,
      attack: used('attack'),
      defence: used('defence'),
      shift: kind ? adjusted(writer, 'shift', writer.amount(step.shift), lines) : '0',
      modifier: adjusted(writer, 'roll', writer.modifier(step.modifier, 'Modifier'), lines),
      column: step.column,
      row: step.row,
      columnInto:
        givesColumn(step, writer.combat) && writer.isRead(columnName(id))
          ? columnName(id)
          : undefined,
    };
    return [
      ...lines,
      ...writeTableRoll(writer, step, id, values),
      ...(step.replaces === undefined ? [] : [`${step.replaces} = ${id}`]),
      ...applyResults(
        writer,
        step,
        id,
        false,
        strengths.length > 1 ? { printed, used: values } : undefined,
      ),
    ];
  },
};
