import { LIMITS } from '../../problems/limits.ts';
import { NO_EFFECT } from '../../grids/grid.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { didYouMean, quote, withCommas } from '../../problems/phrases.ts';
import { asProcedure, type Playable } from '../combat/as-procedure.ts';
import { countHint } from '../language/parse-dice.ts';
import type { Name } from '../language/syntax.ts';
import { constant, type Expr, type Note, type Step, type ValueType } from '../plan/plan.ts';
import type { Input, RuleFile, Variant } from '../rule-file.ts';
import { describeValue } from '../situation.ts';
import type { Emitter } from './emitter.ts';
import type { Going } from './counting.ts';
import type { Refusal } from './lacking-labels.ts';
import type { NamedRoll } from './named-rolls.ts';
import { surveyOf, type Survey } from './survey.ts';
import type { Compound, Typed } from './types.ts';
import type { Found } from './values.ts';

/** What a call's word measures hold when the called rules refuse. */
export const NOT_ALLOWED = 'not-allowed';

export interface VariantInFile {
  file: RuleFile;
  variant: Variant;
}

/** The names that have a value on every way to this point, or null where there is no way. */
export type Assigned = ReadonlySet<string> | null;

export function assignedOnBoth(a: Assigned, b: Assigned): Assigned {
  return a && b ? new Set([...a].filter((name) => b.has(name))) : (a ?? b);
}

export interface Exit {
  label: number;
  assigned: Assigned;
  isTaken?: boolean;
}

/** The two ways out of a procedure. */
interface Endings {
  stop: Exit;
  refuse: Exit;
  refusalSlot: number;
}

export type Sentence = Omit<Extract<Note, { kind: 'say' }>, 'kind' | 'depth'>;

export type DistributedOmit<T, K extends PropertyKey> = T extends unknown ? Omit<T, K> : never;

export interface ScopeSetting extends VariantInFile {
  out: Emitter;
  /** The aliases of the calls that lead to this file. */
  path: string[];
  /** Finds a call's rules and variant. `caller` is the file in which the call is written. */
  resolve(caller: VariantInFile, alias: string): VariantInFile;
}

export function inputType(input: Input): ValueType {
  return input.kind === 'choice' ? 'word' : input.kind;
}

function wordsOf(file: RuleFile): string[] {
  return [
    ...file.results.keys(),
    ...[...file.measures.values()].flatMap((measure) => [...measure.results.keys()]),
    ...[...file.inputs.values()].flatMap((input) =>
      input.kind === 'choice' ? [...input.options.keys()] : [],
    ),
  ];
}

/** The names of one rule file, while its procedure is compiled. */
export class Scope {
  readonly setting: ScopeSetting;
  readonly out: Emitter;
  readonly file: RuleFile;
  readonly variant: Playable;
  readonly inputs = new Map<string, Expr>();
  /** The inputs that a caller left at their defaults, where the user cannot see them. */
  readonly defaulted = new Set<string>();
  readonly variables = new Map<string, Found>();
  /** The names of the open "for" loops, and whether each stands for something that can be changed. */
  readonly items = new Map<string, boolean>();
  readonly survey: Survey;
  /** The names that have been given a roll. */
  readonly namedRolls = new Map<string, NamedRoll>();
  /** The rows of each table with typed columns that has been read. */
  readonly sheets = new Map<string, Compound>();
  endings?: Endings;
  /** The refusals that formulas make, by their steps. */
  readonly refusals = new Map<Step[], Refusal>();
  /** Set inside count and sum. */
  going?: Going;
  /** Set while a value is compiled whose dice will be counted later. */
  wantsPools = false;
  readonly words: Set<string>;
  readonly targets: ReadonlySet<string>;
  /** Such as "rules strength" and "tables charge". */
  readonly used = new Set<string>();
  readonly lookupCounts = new Map<string, number>();
  /** The rules being written out, outermost first. */
  readonly openRules: string[] = [];
  /** What is being compiled is taken away from something, so its modifiers count the other way. */
  isSubtracted = false;
  readonly openLoops: Exit[] = [];
  assigned: Assigned = new Set();
  /** The name of the roll being compiled. */
  rollName?: string;
  /** What to call its dice, where its formula and its total would say nothing. */
  rollDice?: string;
  /** Set while a mark's condition is compiled: it must not show in the working. */
  quiet = false;

  constructor(setting: ScopeSetting) {
    this.setting = setting;
    const { out, file } = setting;
    const variant = asProcedure(file, setting.variant);
    [this.out, this.file, this.variant] = [out, file, variant];
    const called = [...variant.calls.keys()].map((alias) => setting.resolve(setting, alias));
    this.survey = surveyOf(variant);
    const labels = [...variant.tables.values()].flatMap(({ content }) =>
      'grid' in content && content.grid.columns.length > 1 ? content.grid.columns : [],
    );
    const columns = labels.filter((label) => !/\d/.test(label));
    this.words = new Set([
      NO_EFFECT,
      NOT_ALLOWED,
      ...[setting, ...called].flatMap((one) => wordsOf(one.file)),
      ...columns,
      ...[setting, ...called].flatMap((one) => [
        ...surveyOf(asProcedure(one.file, one.variant)).words,
      ]),
    ]);

    for (const rule of variant.rules.values()) {
      if (file.inputs.has(rule.name))
        fail(rule.place, `${rule.name} is both an input and a rule.`, 'Rename the rule.');
    }
    const names = new Set<string>();
    for (const { text, place } of this.survey.targets) {
      if (names.add(text).size > LIMITS.namedPieces)
        fail(
          place,
          `This procedure is past the limit of ${withCommas(LIMITS.namedPieces)} names.`,
          'Use a name again, or move some steps into rules that it calls.',
        );
      const what = file.inputs.has(text) ? 'an input' : variant.rules.has(text) ? 'a rule' : '';
      if (what)
        fail(
          place,
          `${text} is ${what}, so the procedure cannot change it.`,
          `Copy it to a new name, as in: ${text}_left = ${text}.`,
        );
    }
    this.targets = names;
  }

  get depth(): number {
    return this.setting.path.length;
  }

  note(note: DistributedOmit<Note, 'depth'>, ...values: Expr[]): void {
    if (!this.quiet) this.out.emit({ kind: 'note', note: { depth: this.depth, ...note }, values });
  }

  input(input: Input): Typed {
    if (input.assumption && this.defaulted.has(input.name)) {
      this.note({
        kind: 'assumption',
        text: `${input.assumption} Here, “${input.label}” is ${describeValue(input, input.default)}.`,
      });
    }
    const options = input.kind === 'choice' ? [...input.options.keys()] : undefined;
    return { expr: this.inputs.get(input.name)!, type: inputType(input), options };
  }

  word(text: string, place: Place): Typed {
    if (this.words.has(text))
      return { expr: constant(this.out.word(text)), type: 'word', literal: text };
    return fail(
      place,
      `${quote(text)} is not a known result or option.`,
      didYouMean(text, this.words) ?? 'Add it under "results".',
    );
  }

  unknownName({ text, place }: Name): never {
    const { tables, calls, rules } = this.variant;
    if (tables.has(text))
      fail(place, `${text} is a table.`, `Look a cell up: ${text}[roll, column].`);
    if (calls.has(text))
      fail(place, `${text} is a call.`, `Keep its answer first: answer = ${text}().`);
    const hyphenated = [...this.words].find((word) => word.startsWith(`${text}-`));
    const fix = hyphenated
      ? `A word with a hyphen needs quotation marks: ${quote(hyphenated)}.`
      : (countHint(text) ??
        didYouMean(text, [
          ...this.targets,
          ...this.file.inputs.keys(),
          ...rules.keys(),
          ...this.words,
        ]));
    return fail(
      place,
      `Nothing is called ${quote(text)}.`,
      fix ?? 'Add it under "inputs", "rules" or "results", or give it a value first.',
    );
  }

  /** Whether it is a name of the procedure, an input or a rule. */
  hasName(text: string): boolean {
    return this.targets.has(text) || this.file.inputs.has(text) || this.variant.rules.has(text);
  }

  /** A name that the procedure has set on every way to this point. */
  lookUp({ text, place }: Name): Found {
    const found = this.variables.get(text);
    if (found && (this.assigned?.has(text) ?? true)) return found;
    return fail(
      place,
      `${text} may have no value yet at this point.`,
      this.survey.loopNames.has(text)
        ? 'It has one only inside its "for" loop.'
        : 'Give it a starting value near the top of the procedure.',
    );
  }

  define(name: string, found: Found): void {
    this.variables.set(name, found);
    this.assigned &&= new Set([...this.assigned, name]);
  }

  leave(exit: Exit): void {
    exit.assigned = assignedOnBoth(exit.assigned, this.assigned);
    exit.isTaken = true;
    this.assigned = null;
    this.out.emit({ kind: 'exit', label: exit.label });
  }

  refuse(sentence: Sentence, ...values: Expr[]): void {
    const reason = this.out.label();
    this.note({ kind: 'refusal', reason, ...sentence }, ...values);
    this.out.set(this.endings!.refusalSlot, constant(reason));
    this.leave(this.endings!.refuse);
  }
}
