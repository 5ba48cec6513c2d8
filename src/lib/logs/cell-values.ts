/** Reads the cells of a log as people write them. */
import { countSteps } from '../figures/input-values.ts';
import { readDice } from '../grids/dice.ts';
import { cellResult, NO_EFFECT } from '../grids/grid.ts';
import {
  byStart,
  columnKindOf,
  looseLabel,
  readLabels,
  tidyLabel,
  type Range,
} from '../grids/labels.ts';
import { readDate, readTime } from '../importing/spreadsheet-damage.ts';
import { add, multiply, readNumber, withoutCommas } from '../probability/exact-number.ts';
import { fail } from '../problems/problem.ts';
import { joinWords, offerValid, quote } from '../problems/phrases.ts';
import type { Input, Value } from '../rules/rule-file.ts';
import { describeValid } from '../rules/situation.ts';
import { plainName } from './columns.ts';
import type { LogRules } from './rules.ts';

const YES = /^(true|yes|y|x|1|on|✓|✔|ja|oui|sí|si)$/i;
const NO = /^(false|no|n|0|off|[-–—]|nein|non)$/i;

interface PrintedColumn {
  label: string;
  range?: Range;
  isStrength: boolean;
}

const numberIn = (text: string): number => readNumber(withoutCommas(tidyLabel(text)));

export class CellReader {
  readonly #rules: LogRules;
  readonly #columns: PrintedColumn[];
  /** In order of trust: each is from a spelling to the results that it could be. */
  readonly #spellings: [(text: string) => string, Map<string, Set<string>>][];
  readonly #meanings = new Map<string, Value>();
  readonly #isD66: boolean;
  /** Dice whose roll is not the sum of their faces, such as d6-d6. */
  readonly #notation?: string;
  readonly results: string[];

  constructor(rules: LogRules) {
    this.#rules = rules;
    const named = rules.variants.flatMap(({ variant }) =>
      [...variant.tables.values()].flatMap(({ dice }) => dice ?? []),
    );
    this.#isD66 = named.includes('d66');
    this.#notation = named.find((dice) => readDice(dice)?.isNotation);
    this.#columns = rules.variants.flatMap(({ program }) =>
      program.tables.flatMap(({ columns: { labels } }) => {
        const [ranges, isStrength] = [
          readLabels(labels, 'columns'),
          columnKindOf(labels) === 'strengths',
        ];
        return labels.map((label, at) => ({ label, range: ranges[at]?.[0], isStrength }));
      }),
    );
    const own = rules.measures.get(rules.logged.name)!.results;
    const wordings = [...(own.size > 0 ? own : rules.results)];
    const inCells = rules.variants.flatMap(({ program: { tables, words } }) =>
      tables.flatMap(({ type, cells }) =>
        type === 'word' && own.size === 0
          ? [...new Set(cells)].flatMap((cell) => words[cell] ?? [])
          : [],
      ),
    );
    this.results = [...new Set([...wordings.map(([code]) => code), ...inCells])];
    const codes = this.results.map((code) => [code, code] as const);
    const others = wordings.flatMap(([code, { also = [] }]) =>
      also.map((spelling) => [spelling, code] as const),
    );
    const labels = wordings.map(([code, { label }]) => [label, code] as const);
    const ways: [(text: string) => string, (readonly [string, string])[]][] = [
      [(text) => text, [...codes, ...others]],
      [(text) => cellResult(text).toLowerCase(), [...codes, ...others, ...labels]],
      // "N.E." is NE, but "D/1" need not be D1, nor "Dr*" Dr.
      [
        (text) => (/[\d*†‡+]/.test(text) ? text : plainName(text)),
        [...codes, ...others, ...labels],
      ],
    ];
    this.#spellings = ways.map(([form, pairs]) => {
      const known = new Map<string, Set<string>>();
      for (const [spelling, code] of pairs)
        known.set(form(spelling), (known.get(form(spelling)) ?? new Set<string>()).add(code));
      return [form, known];
    });
  }

  /** Takes the user's word for what a spelling means. */
  learn(spelling: string, meaning: string): void {
    const result =
      this.#known(meaning) ??
      fail(
        undefined,
        `${quote(spelling)} cannot mean ${quote(meaning)}.`,
        offerValid(meaning, this.results, 'results'),
      );
    this.#meanings.set(spelling.toLowerCase(), result);
  }

  /** Undefined for a spelling that is not known. A blank is never guessed at. */
  result(text: string): Value | undefined {
    return this.#meanings.get(text.toLowerCase()) ?? this.#known(text);
  }

  /** Two dice may be written apart, as 3+4. On d66 that is 34. */
  roll(text: string): number {
    if (this.#isD66 && /^[1-6] ?[+,/ -] ?[1-6]$/.test(text)) return Number(text.replace(/\D/g, ''));
    if (this.#notation && /^\d+ ?[+,/ -] ?\d/.test(text))
      fail(
        undefined,
        `The roll ${quote(text)} lists dice, but ${this.#notation} does not simply add its dice up.`,
        'Write the one number that they came to.',
      );
    if (/^\d+( ?\+ ?\d+)*$/.test(text))
      return text.split('+').reduce((sum, face) => sum + Number(face), 0);
    const roll = numberIn(text);
    if (Number.isInteger(roll)) return roll;
    return fail(
      undefined,
      text ? `The roll ${quote(text)} is not a whole number.` : 'The roll is blank.',
    );
  }

  /** A number that picks the column with this label. */
  column(text: string): number {
    const { range } = this.#printed(text) ?? this.#reached(text) ?? {};
    if (range) return Number.isFinite(range.low) ? range.low : range.high;
    const labels = new Set(this.#columns.map(({ label }) => label));
    return fail(
      undefined,
      `The table has no column ${quote(text)}.`,
      offerValid(text, labels, 'columns'),
    );
  }

  /** Undefined for a blank that stands for nothing special, such as no modifier. */
  input(input: Input, name: string, text: string, hasStrengths: boolean): Value | undefined {
    const columns = input.kind === 'choice' ? input.columns : undefined;
    if (text === '' && (input.kind === 'number' ? input.default === 0 : !columns || hasStrengths))
      return input.kind === 'choice' ? undefined : input.kind === 'switch' ? false : 0;
    const value = this.#value(input, text);
    if (value !== undefined) return value;
    const valid =
      input.kind === 'switch'
        ? 'yes or no'
        : columns
          ? joinWords(columns, 'or')
          : describeValid(input);
    return fail(
      undefined,
      `${name} ${text ? `cannot be ${quote(text)}` : 'is blank'}.`,
      `It must be ${valid}.`,
    );
  }

  #known(text: string): Value | undefined {
    const { type } = this.#rules.logged;
    if (text === '') return undefined;
    if (type === 'switch') return YES.test(text) || (NO.test(text) ? false : undefined);
    if (type === 'number') {
      const number =
        cellResult(text) === NO_EFFECT || plainName(text) === 'ne' ? 0 : numberIn(text);
      return Number.isNaN(number) ? undefined : number;
    }
    const found = this.#spellings.map(([form, known]) => known.get(form(text))).find(Boolean);
    return found?.size === 1 ? [...found][0] : undefined;
  }

  /** A spreadsheet may have turned the label into a time or a date, and odds may have a hyphen. */
  #printed(text: string): PrintedColumn | undefined {
    const date = readDate(text);
    const forms = [
      text,
      readTime(text),
      date?.join('-'),
      text.replace(/ ?(?:-|to|\/) ?/, ':'),
      text.replace(':', '-'),
    ];
    for (const form of forms) {
      const found =
        form && this.#columns.find(({ label }) => looseLabel(label) === looseLabel(form));
      if (found) return found;
    }
    return undefined;
  }

  /** The highest column that some odds or a strength reach, or the lowest where they reach none. */
  #reached(text: string): PrintedColumn | undefined {
    const [range] = readLabels([readTime(text) ?? text], 'columns')[0] ?? [];
    if (!range || range.low !== range.high) return undefined;
    const rising = this.#columns
      .filter((column) => column.range)
      .sort((a, b) => byStart(a.range!, b.range!));
    return rising.findLast((column) => column.range!.low <= range.low) ?? rising[0];
  }

  #value(input: Input, text: string): Value | undefined {
    if (input.kind === 'switch') return YES.test(text) || (NO.test(text) ? false : undefined);
    if (input.kind === 'choice') {
      const label = input.columns && (this.#printed(text) ?? this.#reached(text))?.label;
      if (label) return label;
      const named = [...input.options].filter(([option]) => !input.columns?.includes(option));
      return (
        named.find((names) => names.some((name) => plainName(name) === plainName(text)))?.[0] ??
        undefined
      );
    }
    const number = input.default === 0 && /^[-–—]$/.test(text) ? 0 : numberIn(text);
    const isStep =
      input.fractions || input.step < 1 || Number.isInteger((number - input.from) / input.step);
    if (number >= input.from && number <= input.to && isStep) return number;
    const column = Number.isNaN(number) && input.from >= 0 ? this.#printed(text) : undefined;
    if (!column?.isStrength) return undefined;
    // The lowest value in the column, or the highest where it is open below.
    const { low, high } = column.range!;
    const steps = Number.isFinite(low)
      ? Math.max(0, Math.ceil((low - input.from) / input.step))
      : countSteps({ ...input, to: high }) - 1;
    return [steps, steps - 1]
      .map((count) => add(input.from, multiply(input.step, count)))
      .find((value) => value >= Math.max(low, input.from) && value <= Math.min(high, input.to));
  }
}
