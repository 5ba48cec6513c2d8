/** What the library's functions take. They are checked, since JavaScript callers have no types. */
import { fail } from '../lib/problems/problem.ts';
import { joinWords, offerValid, quote } from '../lib/problems/wording.ts';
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

const isObject = (given: unknown): given is object =>
  typeof given === 'object' && given !== null && !(Symbol.iterator in given);

const KINDS = {
  text: (given: unknown) => typeof given === 'string',
  'a number': (given: unknown) => typeof given === 'number',
  'text or a number': (given: unknown) => ['string', 'number'].includes(typeof given),
  'a list of ids': (given: unknown) =>
    Array.isArray(given) && given.length > 0 && given.every((id) => typeof id === 'string'),
  'an object of numbers, text, true and false': (given: unknown) =>
    isObject(given) &&
    Object.values(given).every((value) =>
      ['number', 'string', 'boolean', 'undefined'].includes(typeof value),
    ),
  'an AbortSignal': (given: unknown) => given instanceof AbortSignal,
};

/** By option: its kind, or the words that it may be. */
export type OptionKinds = Record<string, keyof typeof KINDS | readonly string[]>;

/** A misspelt option is refused, since to pass over it would give the odds of something else. */
export function checkOptions(options: unknown, kinds: OptionKinds): void {
  const names = Object.keys(kinds);
  if (!isObject(options))
    fail(undefined, 'The options must be an object.', `Valid options: ${names.join(', ')}.`);
  for (const [name, given] of Object.entries(options)) {
    if (!names.includes(name))
      fail(
        undefined,
        `There is no option called ${quote(name)}.`,
        offerValid(name, names, 'options'),
      );
    const kind = kinds[name]!;
    const [fits, words] =
      typeof kind === 'string'
        ? [KINDS[kind](given), kind]
        : [kind.includes(given), joinWords(kind, 'or')];
    if (given !== undefined && !fits) fail(undefined, `The option ${name} must be ${words}.`);
  }
}
