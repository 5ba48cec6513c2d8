/** The situations of a sweep across one input, or several at once. */
import { borrowingNotes, situationUnder } from '../wording/borrowed-inputs.ts';
import { countSteps, countValues, stepsFrom, valuesAround } from '../figures/input-values.ts';
import { inputName } from '../wording/situation-words.ts';
import type { Study } from '../figures/study.ts';
import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';
import { inQuotes, joinWords, withCommas } from '../problems/phrases.ts';
import {
  gridIn,
  openInputs,
  type Input,
  type RuleFile,
  type Situation,
  type Value,
} from '../rules/rule-file.ts';
import { checkOpen, findInput, readValue, withValue, writeValue } from '../rules/situation.ts';

const VALUES_OF_A_WIDE_INPUT = 21;

/** An input with more values is swept in part, unless its range is given. */
export const MAX_VALUES_UNASKED = 61;
export const MAX_TRIALS_A_CELL = 10_000;

export interface SweepAxis {
  input: Input;
  values: Value[];
}

/** Its values have an order, as numbers and a table's columns do. */
export function isScale({ input }: SweepAxis): boolean {
  return input.kind === 'number' || (input.kind === 'choice' && input.columns !== undefined);
}

function failTooMany(count: number): never {
  fail(
    undefined,
    `A sweep of ${withCommas(count)} situations is past the limit of ${withCommas(LIMITS.sweepCells)}.`,
    'Narrow a range.',
  );
}

/** An input with more than `most` values is swept near its value in `here`. */
export function wholeAxis(input: Input, here: Situation, most: number): SweepAxis {
  if (input.kind === 'choice' && input.columns) return { input, values: input.columns };
  const count = countValues(input) > most ? VALUES_OF_A_WIDE_INPUT : most;
  return { input, values: valuesAround(input, here.get(input.name)!, count) };
}

/** A sweep of named columns would hide a change in how the strengths pick one, such as their rounding or a chart. */
function differBeforeTheColumn({ variants }: RuleFile): boolean {
  const ways = [...variants.values()].map(({ combat, tables }) =>
    JSON.stringify(
      combat && [combat.steps, [...tables.values()].map((table) => !table.dice && gridIn(table))],
    ),
  );
  return new Set(ways).size > 1;
}

/** A table's columns, or failing that the first number. */
export function defaultAxis(file: RuleFile, here: Situation, most: number): SweepAxis | undefined {
  const all = openInputs(file).filter((input) => countValues(input) > 1);
  const input =
    (differBeforeTheColumn(file) ? all.find(({ role }) => role === 'strength') : undefined) ??
    all.find((one) => one.kind === 'choice' && one.columns) ??
    all.find(({ kind, assumption }) => kind === 'number' && !assumption) ??
    all[0];
  return input && wholeAxis(input, here, most);
}

/** Reads `INPUT` or `INPUT=FROM..TO`. */
export function readAxis(file: RuleFile, text: string, here: Situation, most: number): SweepAxis {
  const [, name = '', range] = /^([^=]*)(?:=(.*))?$/s.exec(text)!;
  const input = checkOpen(findInput(file.inputs, name.trim()));
  if (range === undefined) return wholeAxis(input, here, most);
  const [, first = range, last = range] = /^(.*?)\.\.(.*)$/s.exec(range) ?? [];
  const [from, to] = [readValue(input, first), readValue(input, last)];
  if (input.kind !== 'number') {
    const all = valuesAround(input, from, Infinity);
    const ends = [all.indexOf(from), all.indexOf(to)];
    return { input, values: all.slice(Math.min(...ends), Math.max(...ends) + 1) };
  }
  if (to < from)
    fail(
      undefined,
      `The range of ${input.name} ends before it starts.`,
      'Put the lower end first.',
    );
  const count = countSteps({ from: from as number, to: to as number, step: input.step });
  if (count > LIMITS.sweepCells) failTooMany(count);
  return { input, values: stepsFrom(from as number, input.step, count) };
}

export function writeAxis(name: string, from: Value, to: Value): string {
  return `${name}=${writeValue(from)}..${writeValue(to)}`;
}

/** The last axis changes fastest. */
export function situationsOver(file: RuleFile, axes: SweepAxis[], here: Situation): Situation[] {
  const twice = axes.find(({ input }, at) => axes.findIndex((other) => other.input === input) < at);
  if (twice) fail(undefined, `${twice.input.name} is swept twice.`, 'Choose two different inputs.');
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  if (count > LIMITS.sweepCells) failTooMany(count);
  return axes.reduce(
    (situations, { input, values }) =>
      situations.flatMap((situation) =>
        values.map((value) => withValue(situation, input.name, value)),
      ),
    [
      situationUnder(
        file,
        here,
        axes.map(({ input }) => input.name),
      ),
    ],
  );
}

/** What a reader of the sweep must know of the inputs that it does not move. */
export function sweepNotes(study: Study, axes: SweepAxis[]): string[] {
  const names = axes.map(({ input }) => input.name);
  return [
    ...borrowingNotes(study.file, study.situation, names, 'sweep'),
    ...heldNotes(study, axes),
  ];
}

export function heldNotes({ file, variantPlans }: Study, axes: SweepAxis[]): string[] {
  return axes.flatMap(({ input: { name } }) => {
    const holding = variantPlans.filter(({ variant }) => variant.fixed.has(name));
    return holding.length === 0
      ? []
      : `${inQuotes(inputName(file, name))} is held at one value under ${joinWords(holding.map(({ variant }) => variant.name))}, so the sweep does not move it there.`;
  });
}
