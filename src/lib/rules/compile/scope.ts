import { LIMITS } from '../../problems/limits.ts';
import { NO_EFFECT } from '../../grids/grid.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { didYouMean, quote, withCommas } from '../../problems/phrases.ts';
import type { Name, Statement } from '../language/syntax.ts';
import { constant, slotValue, type Expr, type Note, type ValueType } from '../plan/plan.ts';
import type { Input, RuleFile, Variant } from '../rule-file.ts';
import { describeValue } from '../situation.ts';
import type { Emitter } from './emitter.ts';
import { TYPE_NAMES, type Typed } from './types.ts';

/** What a call's word measures hold when the called rules refuse. */
export const NOT_ALLOWED = 'not-allowed';

export interface VariantInFile {
  file: RuleFile;
  variant: Variant;
}

export interface Variable {
  slot: number;
  type: ValueType;
}

export interface CallResult {
  alias: string;
  fields: Map<string, Variable>;
}

/** The names that have a value on every way to this point, or null where there is no way. */
export type Assigned = ReadonlySet<string> | null;

export function assignedOnBoth(a: Assigned, b: Assigned): Assigned {
  return a && b ? new Set([...a].filter((name) => b.has(name))) : (a ?? b);
}

export interface Exit {
  label: number;
  assigned: Assigned;
}

type DistributedOmit<T, K extends PropertyKey> = T extends unknown ? Omit<T, K> : never;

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

function targetsOf(statement: Statement): Name[] {
  switch (statement.kind) {
    case 'assign':
      return [statement.target];
    case 'roll':
      return statement.targets;
    case 'if':
      return [...statement.yes, ...statement.no].flatMap(targetsOf);
    case 'repeat':
      return [
        ...(statement.counter ? [statement.counter] : []),
        ...statement.body.flatMap(targetsOf),
      ];
    case 'while':
      return statement.body.flatMap(targetsOf);
    default:
      return [];
  }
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
  readonly variant: Variant;
  readonly inputs = new Map<string, Expr>();
  /** The inputs that a caller left at their defaults, where the user cannot see them. */
  readonly defaulted = new Set<string>();
  readonly variables = new Map<string, Variable | CallResult>();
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
  /** Set while a mark's condition is compiled: it must not show in the working. */
  quiet = false;

  constructor(setting: ScopeSetting) {
    this.setting = setting;
    const { out, file, variant } = setting;
    [this.out, this.file, this.variant] = [out, file, variant];
    const called = [...variant.calls.keys()].map((alias) => setting.resolve(setting, alias).file);
    const labels = [...variant.tables.values()].flatMap(({ content }) =>
      'grid' in content && content.grid.columns.length > 1 ? content.grid.columns : [],
    );
    const columns = labels.filter((label) => !/\d/.test(label));
    this.words = new Set([
      NO_EFFECT,
      NOT_ALLOWED,
      ...[file, ...called].flatMap(wordsOf),
      ...columns,
    ]);

    for (const rule of variant.rules.values()) {
      if (file.inputs.has(rule.name))
        fail(rule.place, `${rule.name} is both an input and a rule.`, 'Rename the rule.');
    }
    const targets = variant.procedure.statements.flatMap(targetsOf);
    const names = new Set<string>();
    for (const { text, place } of targets) {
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
    if (!this.quiet) this.out.emit({ kind: 'note', note: { ...note, depth: this.depth }, values });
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
      : didYouMean(text, [
          ...this.targets,
          ...this.file.inputs.keys(),
          ...rules.keys(),
          ...this.words,
        ]);
    return fail(
      place,
      `Nothing is called ${quote(text)}.`,
      fix ?? 'Add it under "inputs", "rules" or "results", or give it a value first.',
    );
  }

  /** A name that the procedure has set on every way to this point. */
  lookUp({ text, place }: Name): Variable | CallResult {
    const found = this.variables.get(text);
    if (found && (this.assigned?.has(text) ?? true)) return found;
    return fail(
      place,
      `${text} may have no value yet at this point.`,
      'Give it a starting value near the top of the procedure.',
    );
  }

  read(name: Name): Typed {
    const found = this.lookUp(name);
    if ('slot' in found) return { expr: slotValue(found.slot), type: found.type };
    const fields = [...found.fields.keys()].map((field) => `${name.text}.${field}`);
    return fail(
      name.place,
      `${name.text} is the answer of a call.`,
      `Pick one part: ${fields.join(', ')}.`,
    );
  }

  /** Gives the slot for a name that is being set. Its first value fixes its type. */
  write({ text, place }: Name, type: ValueType): Variable {
    const variable = this.variables.get(text) ?? { slot: this.out.slot(), type };
    if (
      !('slot' in variable) ||
      (variable.type !== type && !(variable.type === 'number' && type === 'switch'))
    ) {
      const held = 'slot' in variable ? TYPE_NAMES[variable.type] : 'the answer of a call';
      fail(
        place,
        `${text} holds ${held}, so it cannot be given ${TYPE_NAMES[type]}.`,
        'Use another name for this value.',
      );
    }
    this.define(text, variable);
    return variable;
  }

  define(name: string, variable: Variable | CallResult): void {
    this.variables.set(name, variable);
    this.assigned &&= new Set([...this.assigned, name]);
  }

  leave(exit: Exit): void {
    exit.assigned = assignedOnBoth(exit.assigned, this.assigned);
    this.assigned = null;
    this.out.emit({ kind: 'exit', label: exit.label });
  }
}
