/** A combat is a list of steps, held as plain data. The forms edit exactly this. */
import type { Grid } from '../../grids/grid.ts';
import { gridIn, type Input, type ResultWording, type Table } from '../rule-file.ts';
import { isolated } from '../../problems/phrases.ts';
import type { StepKind } from './step-kind.ts';
import type { ValueType } from '../plan/plan.ts';

/** A number, some dice, or the name of a quantity. */
export type Amount = number | string;

export const TESTS = ['is', 'is not', 'at least', 'at most', 'over', 'under'] as const;

export interface Condition {
  /** It starts a new alternative. The others are joined to the one before by "and". */
  or?: boolean;
  value?: string;
  test?: (typeof TESTS)[number];
  /** Some words, or an amount. A switch needs neither. */
  to?: Amount | string[];
}

/** What is filled in on a step, or on one of its items, by the keys of its fields. */
export type Blanks = Record<string, unknown>;

export interface CombatStep {
  step: string;
  label?: string;
  when?: Condition[];
  basis?: string;
  source?: string;
  note?: string;
}

/** By id, in the order in which they are played. */
export type Steps = Record<string, CombatStep>;

/** Something that a step can read and a measure can report: an input, a rule, or what a step gives. */
export interface Quantity {
  name: string;
  label: string;
  type: ValueType;
  says?: string;
  words?: Map<string, ResultWording>;
  /** What a switch is called when it is true and when it is false, if not Yes and No. */
  switchLabels?: [string, string];
  /**
   * A step's own result starts afresh each time the step is reached. A total is kept from round to
   * round. What is derived is worked out wherever it is read.
   */
  kind: 'input' | 'rule' | 'result' | 'total' | 'derived';
  /** The first step that gives it. */
  step?: string;
  /** The forms report it as soon as a step gives it. */
  isReported?: boolean;
  /** It is a table's cell, so its words are among the file's results. */
  isCell?: boolean;
  /** Its step may be played again, so it ends as it was the last time. */
  isRepeated?: boolean;
  /** Its step has conditions. */
  mayBePassedOver?: boolean;
  /** It describes a roll. Where that was not made it has no value, so no comparison with it holds. */
  isOfRoll?: boolean;
  /** It is known part way through its step: to the modifiers of its roll, or to what its results mean. */
  isKnownTo?: 'modifiers' | 'meanings';
}

export function numberOfRoll(name: string, label: string): Quantity {
  return { name, label, type: 'number', kind: 'result', isOfRoll: true };
}

export function reportedResult(name: string, label: string, words: Quantity['words']): Quantity {
  return { name, label, type: 'word', kind: 'result', words, isReported: true };
}

/** What steps are read against. */
export interface Setting {
  steps: Steps;
  kinds: ReadonlyMap<string, StepKind>;
  tables: ReadonlyMap<string, Table>;
  inputs: ReadonlyMap<string, Input>;
  /** The tables whose cells are words in some variant, and so in all. */
  wordTables: ReadonlySet<string>;
}

export interface Combat extends Setting {
  quantities: Map<string, Quantity>;
  /** Every word that a quantity can be, in any variant. */
  words: ReadonlySet<string>;
  /** By step: a name that it would give, and that something else has. */
  clashes: Map<string, string>;
}

/** What a word holds where its step was passed over. */
export const NOT_ROLLED = 'not-rolled';

/** Keys are the user's text, so "constructor" must not find anything. */
export function own<Item>(record: Record<string, Item> | undefined, key: string): Item | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function gridNamed({ tables }: Setting, name?: string): Grid | undefined {
  return gridIn(tables.get(name ?? ''));
}

export function stepNumber({ steps }: Setting, id: string): number {
  return Object.keys(steps).indexOf(id) + 1;
}

/** Whether some "Repeat" goes back over both steps. */
export function areInOneLoop(setting: Setting, first: string, last: string): boolean {
  return Object.entries<CombatStep & { from?: string }>(setting.steps).some(
    ([loop, { step, from }]) =>
      step === 'repeat' &&
      stepNumber(setting, last) <= stepNumber(setting, loop) &&
      (from === undefined || stepNumber(setting, from) <= stepNumber(setting, first)),
  );
}

export function kindOf({ kinds, steps }: Setting, id: string): StepKind {
  return kinds.get(steps[id]!.step)!;
}

/** Such as "step 2 (Morale)". */
export function stepTitle(setting: Setting, id: string): string {
  const title = setting.steps[id]!.label ?? kindOf(setting, id).title;
  return `step ${stepNumber(setting, id)} (${isolated(title)})`;
}

/** "Fights on" is the result `fights-on`. */
export function codeFrom(label: string): string {
  const words = label.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? label.trim();
}
