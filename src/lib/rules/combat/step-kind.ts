/** One description of a kind of step gives its shape in a file, its form, its sentences and its rules. */
import type { Input } from '../rule-file.ts';
import type { Blanks, Combat, CombatStep, Quantity, Setting } from './combat.ts';
import type { Target } from './effects.ts';
import type { Writer } from './writer.ts';

/** Labels by value. Where a field is not optional, a static list's first is its default. */
export type Choices = Record<string, string>;

/** A step among the others. */
export interface Placed<Step = CombatStep & Blanks> {
  id: string;
  step: Step;
  combat: Combat;
  /** The blank at hand is in what the step's results mean. */
  isInMeanings?: boolean;
}

/** An input as it is written in a file, with the name that it would like. */
export interface NewInput {
  name: string;
  input: Record<string, unknown>;
}

export type TableUse = 'rolled' | 'chart' | 'sheet';

type ChoicesOf<Step> = Choices | ((placed: Placed<Step>) => Choices);

export type Field<Step = CombatStep & Blanks> = {
  label: string;
  /** What it means when it is left empty. Without this, it must be filled in. */
  empty?: string;
  /** What the forms put in it when it first appears. `key` is its label, where it is one of several. */
  starts?(placed: Placed<Step>, key: string): string | NewInput | undefined;
} & (
  | { type: 'text'; example?: string }
  | { type: 'amount'; range?: [from: number, to: number] }
  | { type: 'dice' }
  /** With `canAsk`, it may name an input that offers the same choices. */
  | { type: 'choice'; choices: ChoicesOf<Step>; canAsk?: boolean }
  | { type: 'picks'; choices: ChoicesOf<Step> }
  /** True, false, or the name of a switch. */
  | { type: 'flag' }
  | { type: 'table'; use: TableUse }
  /** The name of a quantity of one of these types. */
  | { type: 'quantity'; types: Quantity['type'][] }
  /** A side's losses or retreat, or the label of a count of the user's own. */
  | { type: 'counter' }
  | { type: 'conditions' }
  /** What the symbols of a table's results mean. */
  | { type: 'meanings' }
  /** One blank for each of some labels, such as a chart's columns. */
  | { type: 'each'; keys: (placed: Placed<Step>) => string[]; of: Field<Step> }
  /** Items by id, so that a variant can change one. */
  | {
      type: 'items';
      noun: string;
      fields: Record<string, Field<Step>>;
      lines(item: Blanks, placed: Placed<Step>): Lines;
      fresh?: Blanks;
      /** The blank whose input a new item is named by. */
      namedBy?: string;
    }
);

/** Sentences with `{key}` for each blank. One that starts with ? is shown only on request, or once it is used. */
export type Lines = (string | false | undefined)[];

export interface StepKind<Step extends CombatStep = CombatStep & Blanks> {
  title: string;
  /** One sentence for the menu of steps. */
  about: string;
  /** What a new step's id is made from. The id also names what the step gives. */
  id: string;
  fields: Record<string, Field<Step>>;
  lines(placed: Placed<Step>): Lines;
  /** What a new one is filled in with. */
  fresh?(combat: Combat): Partial<Step>;
  /** It states a fact, and so takes no conditions. */
  isAlways?: boolean;
  /** A new one goes before the other steps, which may read it. */
  comesFirst?: boolean;
  /** It says how things have ended, so it leads the report, and new counts go before it. */
  sumsUp?: boolean;
  /** A new one brings the step that says what each side can lose. */
  needsSides?: boolean;
  /** It changes other steps, and puts its conditions on each change. */
  adjusts?: boolean;
  /** Though its kind adjusts, this step only gives numbers to later ones. */
  changesNoRoll?(step: Step): boolean;
  /** What charts and modifiers can change about it, with the words for each. */
  takes?(step: Step, setting: Setting): Partial<Record<Target, string>>;
  gives?(id: string, step: Step, setting: Setting): Quantity[];
  /** The inputs that the forms must add for it, as they are written in a file. */
  asks?(id: string, step: Step, setting: Setting): Record<string, object>;
  /** Its lines of rule text. It is called only once every blank that it needs is filled. */
  write(id: string, step: Step, writer: Writer): string[];
}

/** Choices that are their own labels. */
export function asChoices(labels: readonly string[] = []): Choices {
  return Object.fromEntries(labels.map((label) => [label, label]));
}

export function optionsOf(input: Input | undefined): string[] {
  return input?.kind === 'choice' ? [...input.options.keys()] : [];
}
