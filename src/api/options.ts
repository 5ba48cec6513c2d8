/** What the library's functions take. They are checked, since JavaScript callers have no types. */
import * as z from 'zod/mini';
import { COLUMN_KINDS } from '../lib/grids/labels.ts';
import { LAYOUTS } from '../lib/importing/layout.ts';
import { fail } from '../lib/problems/problem.ts';
import { joinWords, offerValid, quote } from '../lib/problems/phrases.ts';
import type { Value } from '../lib/rules/rule-file.ts';

export interface SolveOptions {
  /** It may be left out where the rules have only one. */
  variant?: string;
  /** Inputs by name. The rest keep their defaults. */
  situation?: Record<string, Value | undefined>;
}

export interface SimulateOptions extends SolveOptions {
  /** Default 100,000. */
  trials?: number;
  /** Within one release, the same seed gives the same counts. Default "1". */
  seed?: string | number;
  /** Threads. They never change the counts. Default: one for each core, up to 8. */
  workers?: number;
  /** On an abort, the promise rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface CompareOptions extends Omit<SimulateOptions, 'variant'> {
  /** Default: all. The first that has odds is the baseline. */
  variants?: readonly string[];
}

export type DiceOptions = Omit<SimulateOptions, 'variant' | 'situation'>;

const text = z.string('text');
const count = z.number('a number');
const SITUATION = 'an object of numbers, text, true and false';
const IDS = 'a list of ids';
const oneOf = (words: readonly string[]): z.ZodMiniType => z.enum(words, joinWords(words, 'or'));

const OPTIONS = {
  variant: text,
  variants: z.array(z.string(IDS), IDS).check(z.minLength(1, IDS)),
  situation: z.record(
    z.string(),
    z.optional(z.union([z.number(), z.string(), z.boolean(), z.nan()], SITUATION)),
    SITUATION,
  ),
  trials: count,
  seed: z.union([text, count], 'text or a number'),
  workers: count,
  signal: z.instanceof(AbortSignal, { error: 'an AbortSignal' }),
  dice: text,
  layout: oneOf(LAYOUTS),
  columns: oneOf(COLUMN_KINDS),
};

/** A misspelt option is refused, since to pass over it would give the odds of something else. */
export function checkOptions(options: unknown, names: (keyof typeof OPTIONS)[]): void {
  const shape = z.strictObject(
    Object.fromEntries(names.map((name) => [name, z.optional(OPTIONS[name])])),
  );
  const [issue] = z.safeParse(shape, options).error?.issues ?? [];
  if (!issue) return;
  if (issue.code === 'unrecognized_keys') {
    const [name = ''] = issue.keys;
    fail(
      undefined,
      `There is no option called ${quote(name)}.`,
      offerValid(name, names, 'options'),
    );
  }
  if (issue.path.length > 0)
    fail(undefined, `The option ${String(issue.path[0])} must be ${issue.message}.`);
  fail(undefined, 'The options must be an object.', `Valid options: ${names.join(', ')}.`);
}
