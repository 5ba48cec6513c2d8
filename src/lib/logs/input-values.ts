/** Reads the inputs of a log as people write them, which may be by the label of a table's column. */
import { countSteps } from '../figures/input-values.ts';
import {
  byStart,
  columnKindOf,
  looseLabel,
  readLabels,
  tidyLabel,
  type ColumnKind,
  type Range,
} from '../grids/labels.ts';
import { readDate, readTime } from '../importing/spreadsheet-damage.ts';
import { add, multiply, readNumber, withoutCommas } from '../probability/exact-number.ts';
import { joinWords, offerValid, quote } from '../problems/phrases.ts';
import { fail } from '../problems/problem.ts';
import { readEffects } from '../rules/combat/effects.ts';
import type { Program } from '../rules/plan/bind.ts';
import type { Input, Value } from '../rules/rule-file.ts';
import { describeValid } from '../rules/situation.ts';
import { plainName } from './columns.ts';

const YES = /^(true|yes|y|x|1|on|✓|✔|ja|oui|sí|si)$/i;
const NO = /^(false|no|n|0|off|[-–—]|nein|non)$/i;

interface PrintedColumn {
  label: string;
  range?: Range;
  kind: ColumnKind;
}

export const switchIn = (text: string): boolean | undefined =>
  YES.test(text) || (NO.test(text) ? false : undefined);
export const numberIn = (text: string): number => readNumber(withoutCommas(tidyLabel(text)));

/** Columns to the right, from 1L, 2 right or −1. */
export function shiftIn(text: string): number | undefined {
  const effects = readEffects(text, 'shift');
  if (effects?.length === 0) return 0;
  const number = effects && 'by' in effects[0]! ? effects[0].by : numberIn(text);
  return Number.isInteger(number) ? number : undefined;
}

export class InputReader {
  readonly #columns: PrintedColumn[];

  constructor(programs: Program[]) {
    this.#columns = programs.flatMap((program) =>
      program.tables.flatMap(({ columns: { labels } }) => {
        const [ranges, kind] = [readLabels(labels, 'columns'), columnKindOf(labels)];
        return labels.map((label, at) => ({ label, range: ranges[at]?.[0], kind }));
      }),
    );
  }

  /** A number that picks the column with this label. */
  column(text: string): number {
    const { range } = this.#column(text) ?? {};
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
    const value = this.value(input, text) ?? this.#besideName(input, text);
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

  /** The odds may stand beside the names of the units, as in "Guards v Militia 3:1". */
  #column(text: string): PrintedColumn | undefined {
    const find = (label: string): PrintedColumn | undefined =>
      this.#printed(label) ?? this.#reached(label);
    const [odds, other] = text.match(/(?<![\w:.,/-])\d+(?:[.,]\d+)?[:-]\d+(?![\w:/-])/g) ?? [];
    const words = text.replace(odds ?? '', ' ').split(/[\s()]+/);
    const isPlain = !other && words.every((word) => /^\d+$/.test(word) || !shiftIn(word));
    return find(text) ?? (odds && isPlain ? find(odds) : undefined);
  }

  /** A value may have a name beside it, as in "12 (Old Guard)" or "Old Guard (12)". */
  #besideName(input: Input, text: string): Value | undefined {
    const [, ...parts] = /^([^()]+?) ?\(([^()]+)\)$/.exec(text) ?? [];
    const values = parts.map((part) => this.value(input, part));
    const rest = parts[values.indexOf(undefined)] ?? '';
    const isName = /\p{L}{3}/u.test(rest) && !readEffects(rest, 'attack')?.length;
    return isName ? values.find((value) => value !== undefined) : undefined;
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
    // By itself, 1-4 would be a range.
    const asOdds = this.#columns.some(({ kind }) => kind === 'odds')
      ? text.replace(/^(\d+)-(\d+)$/, '$1:$2')
      : text;
    const [range] = readLabels([readTime(text) ?? asOdds], 'columns')[0] ?? [];
    if (!range || range.low !== range.high) return undefined;
    const rising = this.#columns
      .filter((column) => column.range)
      .sort((a, b) => byStart(a.range!, b.range!));
    return rising.findLast((column) => column.range!.low <= range.low) ?? rising[0];
  }

  /** Undefined where it cannot be read. */
  value(input: Input, text: string): Value | undefined {
    if (input.kind === 'switch') return switchIn(text);
    if (input.kind === 'choice') {
      const label = input.columns && this.#column(text)?.label;
      if (label) return label;
      const named = [...input.options].filter(([option]) => !input.columns?.includes(option));
      return named.find((names) => names.some((name) => plainName(name) === plainName(text)))?.[0];
    }
    const written = input.role === 'shift' ? (shiftIn(text) ?? NaN) : numberIn(text);
    const number = input.default === 0 && /^[-–—]$/.test(text) ? 0 : written;
    const isStep =
      input.fractions || input.step < 1 || Number.isInteger((number - input.from) / input.step);
    if (number >= input.from && number <= input.to && isStep) return number;
    const column = Number.isNaN(number) && input.from >= 0 ? this.#printed(text) : undefined;
    if (column?.kind !== 'strengths') return undefined;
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
