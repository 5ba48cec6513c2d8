import { exactAxis, OVERLAP } from '../../../grids/axis.ts';
import { readDice } from '../../../grids/dice.ts';
import type { Grid } from '../../../grids/grid.ts';
import { readLabels } from '../../../grids/labels.ts';
import { capitalised, inQuotes, isolated, joinWords } from '../../../problems/phrases.ts';
import type { Input } from '../../rule-file.ts';
import {
  addEffects,
  ADJUSTER_FIELDS,
  forLine,
  targetChoices,
  type Adjuster,
} from '../adjustments.ts';
import { gridNamed, own, type Setting } from '../combat.ts';
import { plainName } from '../counters.ts';
import { effectExamples, readEffects, type Effect, type Target } from '../effects.ts';
import {
  allOf,
  anyOf,
  firstOf,
  grouped,
  isAmong,
  isWithin,
  number,
  refusal,
  VALUE,
} from '../formula-text.ts';
import { rowInput } from '../starting-inputs.ts';
import { optionsOf, type Placed, type StepKind } from '../step-kind.ts';
import { lack, type Writer } from '../writer.ts';
import { cellsUnder, sheetNumber } from './units.ts';

export type ColumnUse = Target | 'effects' | 'number' | 'nothing';

export interface ChartStep extends Adjuster {
  table?: string;
  by?: string;
  columns?: Record<string, ColumnUse>;
  reads?: 'every-column' | 'one-column';
  /** The choice that names the one column. A column that it does not offer always counts. */
  across?: string;
}

/** The option of `across` that picks a column, if any does. */
function optionFor(
  { reads, across = '' }: ChartStep,
  { inputs }: Setting,
  heading: string,
): string | undefined {
  if (reads !== 'one-column') return undefined;
  return optionsOf(inputs.get(across)).find((one) => one.toLowerCase() === heading.toLowerCase());
}

/** Whether another column does the same, and so is added to this one. */
function hasTwin({ columns = {} }: ChartStep, heading: string): boolean {
  const use = own(columns, heading);
  return (
    use !== 'nothing' &&
    use !== 'number' &&
    use !== 'effects' &&
    Object.values(columns).filter((other) => other === use).length > 1
  );
}

/** By name, the columns that give each number. Those that the situation picks among give one. */
function numberColumns(id: string, step: ChartStep, setting: Setting): Map<string, string[]> {
  const numbers = new Map<string, string[]>();
  for (const label of gridNamed(setting, step.table)?.columns ?? []) {
    if (own(step.columns, label) !== 'number') continue;
    const name = `${id}_${optionFor(step, setting, label) ? 'picked' : plainName(label)}`;
    numbers.set(name, [...(numbers.get(name) ?? []), label]);
  }
  return numbers;
}

function adviceOn(cell: string, use: ColumnUse, target?: Target): string {
  const written = `Write it as ${use === 'number' ? 'a number or dice' : effectExamples(target)}.`;
  if (target === 'dice' && /^\d+$/.test(cell))
    return `${written} If it is the number of dice itself, say that the column is a number for a later step.`;
  return /\b(no|not|cannot|never)\b/i.test(cell)
    ? `${written} If it forbids the attack, write “prohibited”.`
    : written;
}

/** For each row: the test that it is the one in use. */
function rowTests(writer: Writer, by: string, { rows }: Grid): string[] {
  const { type, label, words } = writer.combat.quantities.get(by)!;
  if (type === 'word') {
    const wordsFor = (row: string): string[] =>
      [...(words?.keys() ?? [])].filter(
        (word) =>
          word === row || (!rows.includes(word) && word.toLowerCase() === row.toLowerCase()),
      );
    const again = rows.find((row, at) => rows.indexOf(row) < at);
    if (again !== undefined) lack(`The row ${inQuotes(again)} is given twice.`);
    return rows.map((row) => isAmong(by, wordsFor(row)));
  }
  const ranges = readLabels(rows, 'rows');
  const odd = ranges.indexOf(undefined);
  if (odd >= 0)
    lack(
      `${inQuotes(label)} is a number, but the row ${inQuotes(rows[odd]!)} is not a number or a range, such as 3-5.`,
    );
  const { starts, positions } = exactAxis(ranges.map((one) => one!));
  if (positions.includes(OVERLAP))
    lack(`Two rows cover ${starts[positions.indexOf(OVERLAP)]}. Narrow one of them.`);
  return ranges.map((one) => anyOf(one!.map((range) => isWithin(by, range))));
}

function readAmount(cell: string): string | undefined {
  const value = sheetNumber(cell);
  const dice = readDice(cell);
  return Number.isNaN(value) ? dice && grouped(dice.formula) : number(value);
}

const HEADINGS: [RegExp, Target][] = [
  [/ignor|cancel/i, 'ignore'],
  [/def.*(shift|col)/i, 'defender_shift'],
  [/def.*(drm|roll|\bdie\b|mod)/i, 'defender_roll'],
  [/shift|col/i, 'shift'],
  [/drm|roll|\bdie\b|^mod/i, 'roll'],
  [/def/i, 'defence'],
  [/att|strength/i, 'attack'],
  [/dice|attacks|shots/i, 'dice'],
];

/** What a column does, where its heading says so and every cell agrees, or its cells say it themselves. */
function useByHeading(placed: Placed<ChartStep>, heading: string): ColumnUse | undefined {
  const grid = gridNamed(placed.combat, placed.step.table)!;
  const cells = cellsUnder(grid, heading);
  const reads = (target?: Target): boolean => cells.every((cell) => readEffects(cell, target));
  const [, named] =
    HEADINGS.find(
      ([pattern, target]) =>
        pattern.test(heading) && target in targetChoices(placed) && reads(target),
    ) ?? [];
  // With a column for each side and one roll, only the user can say which is meant.
  const hasRival = named === 'shift' || named === 'roll';
  if (hasRival && /^def/i.test(heading) && grid.columns.some((other) => /^att/i.test(other)))
    return undefined;
  if (named) return named;
  if (reads() && cells.some((cell) => readEffects(cell)!.length > 0)) return 'effects';
  return /hit|need|damage|wound|save/i.test(heading) &&
    cells.every((cell) => !/^[+−-]\d/.test(cell) && readAmount(cell))
    ? 'number'
    : undefined;
}

const changesARoll = ({ columns = {} }: ChartStep): boolean =>
  Object.values(columns).some((use) => use !== 'number' && use !== 'nothing');

export const chart: StepKind<ChartStep> = {
  title: 'Chart',
  about:
    'A terrain, weather or range chart. Its rows become a drop-down, or are looked up by a number.',
  id: 'chart',
  adjusts: true,
  changesNoRoll: (step) =>
    Object.values(step.columns ?? {}).includes('number') && !changesARoll(step),
  fields: {
    table: { type: 'table', label: 'Chart', use: 'chart' },
    by: {
      type: 'quantity',
      label: 'What picks the row',
      types: ['word', 'number'],
      starts({ step, combat }) {
        const grid = gridNamed(combat, step.table)!;
        return rowInput(step.table!, grid, capitalised(grid.corner));
      },
    },
    columns: {
      type: 'each',
      label: 'Column',
      keys: ({ step, combat }) => gridNamed(combat, step.table)?.columns ?? [],
      of: {
        type: 'choice',
        label: 'What it does',
        starts: useByHeading,
        choices: (placed) => ({
          ...Object.fromEntries(
            Object.entries(targetChoices(placed)).map(([target, label]) => [
              target,
              `${target.endsWith('ignore') ? 'is' : 'changes'} ${label}`,
            ]),
          ),
          effects: 'says in words what it changes',
          number: 'is a number or dice for a later step',
          nothing: 'is left out',
        }),
      },
    },
    reads: {
      type: 'choice',
      label: 'Which columns count',
      choices: { 'every-column': 'every column counts', 'one-column': 'only one column counts' },
    },
    across: {
      type: 'quantity',
      label: 'What picks the column',
      types: ['word'],
      starts({ step, combat }) {
        const options = gridNamed(combat, step.table)!.columns;
        const isSame = (input: Input): boolean => String(optionsOf(input)) === String(options);
        const known = [...combat.inputs.values()].find(isSame);
        return known?.name ?? { name: 'kind', input: { label: 'Kind', options } };
      },
    },
    ...ADJUSTER_FIELDS,
  },
  lines: (placed) => [
    gridNamed(placed.combat, placed.step.table)
      ? 'Read the row of {table} for {by}.'
      : 'Read a row of {table}.',
    '{columns}',
    (gridNamed(placed.combat, placed.step.table)?.columns.length ?? 0) > 1 &&
      (placed.step.reads === 'one-column'
        ? 'In that row, {reads}, and it is picked by {across}.'
        : `${Object.keys(placed.step.columns ?? {}).some((one) => hasTwin(placed.step, one)) ? '' : '?'}In that row, {reads}.`),
    changesARoll(placed.step) && forLine(placed, 'It changes'),
    '?Its effects {combine}.',
  ],
  gives: (id, step, setting) =>
    [...numberColumns(id, step, setting)].map(([name, labels]) => ({
      name,
      label: `${joinWords(labels, 'or')}, from ${setting.tables.get(step.table!)!.title}`,
      type: 'number',
      kind: 'derived',
    })),
  write(id, step, writer) {
    const [by, grid] = [step.by!, writer.grid(step.table)];
    const { title } = writer.combat.tables.get(step.table!)!;
    const { label, type } = writer.combat.quantities.get(by)!;
    const applies = writer.test(step.when);
    const inUse = rowTests(writer, by, grid);
    const lines = refusal(
      allOf([applies, `not (${anyOf(inUse)})`]),
      `${title} has no row for ${type === 'word' ? '' : `${label} `}${VALUE}.`,
      by,
    );

    const options = grid.columns.map((heading) => optionFor(step, writer.combat, heading));
    if (step.reads === 'one-column') {
      const offered = options.filter((one) => one !== undefined);
      if (offered.length === 0)
        lack(
          `${inQuotes(writer.combat.quantities.get(step.across!)!.label)} names none of the chart’s columns.`,
        );
      const isMissing = allOf([applies, `not (${isAmong(step.across!, offered)})`]);
      lines.push(...refusal(isMissing, `${title} has no column for ${VALUE}.`, step.across!));
    }

    const amounts = new Map<string, [test: string, amount: string][]>();
    grid.columns.forEach((heading, column) => {
      const use = step.columns![heading]!;
      if (use === 'nothing') return;
      const option = options[column];
      const isPicked = option === undefined ? 'true' : isAmong(step.across!, [option]);
      const tests = inUse.map((test) =>
        test === 'false' ? test : allOf([applies, isPicked, test]),
      );
      const target = use === 'effects' || use === 'number' ? undefined : use;
      const cells = grid.cells.map((cells, row) => {
        const cell = cells[column]!;
        const amount = use === 'number' ? readAmount(cell) : undefined;
        const effects = amount ? [] : readEffects(cell, target);
        const where = `${isolated(grid.rows[row]!)}, under ${inQuotes(heading)}`;
        if (effects?.some(({ does }) => does === 'forbid'))
          lines.push(...refusal(tests[row]!, `${title} does not allow this: ${where}.`));
        else if (!effects || (use === 'number' && !amount)) {
          const text = `${inQuotes(cell)} is not understood in ${title}, at ${where}. ${adviceOn(cell, use, target)}`;
          writer.caution(text);
          lines.push(...refusal(tests[row]!, text));
        }
        return { test: tests[row]!, amount: amount ?? '0', effects: effects ?? [] };
      });
      if (use === 'number')
        amounts.set(
          heading,
          cells.map(({ test, amount }) => [test, amount]),
        );
      else
        addEffects(
          writer,
          step,
          hasTwin(step, heading) ? `${label} (${heading})` : label,
          cells.map(({ test, effects }): [string, Effect[]] => [test, effects]),
        );
    });
    for (const [name, headings] of numberColumns(id, step, writer.combat))
      writer.define(
        name,
        firstOf(
          headings.flatMap((one) => amounts.get(one)!),
          '0',
        ),
        'value',
      );
    return [...writer.assumptionsOf(step.table!), ...lines];
  },
};
