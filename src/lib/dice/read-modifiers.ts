import { quote } from '../problems/phrases.ts';
import type { Cursor } from './cursor.ts';
import type { Counting } from './notation.ts';
import type { FaceTest, Pool, Sign } from './pool.ts';

export interface ValueReader<V> {
  number(value: number, start: number, end: number): V;
  /** Reads from the `(` at `offset`. `end` is just past its `)`. */
  bracketed(offset: number): { value: V; end: number };
}

export type Modifiers<V> = Omit<Pool<V>, 'count' | 'faces'>;

const SIGNS: [RegExp, Sign][] = [
  [/<>|!=|≠/y, '<>'],
  [/<=|=<|≤/y, '<='],
  [/>=|=>|≥/y, '>='],
  [/==?/y, '='],
  [/</y, '<'],
  [/>/y, '>'],
];
export const ANY_SIGN = /[<>=≠≤≥]|!=/y;

/** Letters that are all modifiers, and so are not the start of some other word. */
const MODIFIER_LETTERS = /(?:min|max|[kd][hl]?|[ru]o?|c[sf]|s[ad]?|[fx]){1,6}(?![a-z_])/iy;

const PICK_NAMES = {
  k: 'keepHighest',
  kh: 'keepHighest',
  kl: 'keepLowest',
  d: 'dropLowest',
  dl: 'dropLowest',
  dh: 'dropHighest',
} as const;

export function readValue<V>(
  cursor: Cursor,
  values: ValueReader<V>,
  kind: 'count' | 'face' | 'any',
): V | undefined {
  const at = cursor.next;
  if (cursor.peek(/\(/y)) {
    const { value, end } = values.bracketed(at);
    cursor.offset = end;
    return value;
  }
  const value = kind === 'count' ? cursor.number() : cursor.signedNumber();
  if (value === undefined) return undefined;
  if (kind !== 'any' && !Number.isInteger(value))
    cursor.fail(at, `${quote(cursor.since(at))} is not a whole number.`, 'Write a whole one here.');
  return values.number(value, at, cursor.offset);
}

/** Reads what may follow some dice or a group, such as `ro<3kh2>=5`, in any order. */
export function readModifiers<V>(
  cursor: Cursor,
  values: ValueReader<V>,
): { modifiers: Modifiers<V> } & Counting<V> {
  const modifiers: Modifiers<V> = {};
  const counting: Counting<V> = { idle: [] };
  /** In a formula, a test that belongs to no modifier compares the sum, so it is left unread. */
  const inFormula = !cursor.spaced;
  let start = 0;
  let failuresAt = 0;

  function fail(cause: string, fix: string): never {
    cursor.fail(start, cause, fix);
  }

  function set<T, K extends keyof T>(target: T, key: K, value: T[K], example: string): true {
    if (target[key] !== undefined) {
      fail(
        `${quote(cursor.since(start))} is the second of its kind on these dice.`,
        `Write one that covers both, such as ${example}.`,
      );
    }
    target[key] = value;
    return true;
  }

  /** A bare number is a test for that face, as in `r1`. */
  function readTest(): FaceTest<V> | undefined {
    if (inFormula && cursor.peek(/==/y)) return undefined;
    const sign = SIGNS.find(([pattern]) => cursor.take(pattern))?.[1];
    if (!sign && !cursor.peek(/[\d(]/y)) return undefined;
    const value =
      readValue(cursor, values, 'any') ??
      cursor.expected('a number to test against', 'Write a test such as >=5, <3 or =1.');
    return { sign: sign ?? '=', value };
  }

  function readExplosion(): boolean {
    if (cursor.peek(/!=(?!=)/y)) {
      if (inFormula) return false;
      if (cursor.atSpace) {
        fail(
          '"!=" after a space could explode the dice or count them.',
          'Write 3d6!=3 to explode on a 3, or 3d6<>3 to count the dice that are not 3.',
        );
      }
    }
    const marks = cursor.take(/!!?/y);
    if (!marks) return false;
    if (!cursor.atSpace && cursor.peek(/p/iy)) {
      fail(
        'Penetrating dice ("!p") are not supported.',
        'Write ! or !! for dice that explode with no penalty.',
      );
    }
    if (cursor.atSpace && cursor.peek(ANY_SIGN)) {
      fail(
        `A test after "${marks}" and a space could say when to explode, or what to count.`,
        `Write 6d10${marks}>=8 to explode on 8 or more, or 6d10>=8${marks} to explode on 10 and count each 8 or more.`,
      );
    }
    const explode = { test: readTest(), compounds: marks === '!!' };
    return set(modifiers, 'explode', explode, '!>=5');
  }

  function readSuccesses(): boolean {
    if (inFormula || !cursor.peek(ANY_SIGN)) return false;
    return set(counting, 'successes', readTest(), '>=5');
  }

  function readLettered(): boolean {
    if (!cursor.peek(MODIFIER_LETTERS)) return false;
    const afterSpace = cursor.atSpace;
    const word = cursor.take(/min|max|[kd][hl]?|[ru]o?|c[sf]|s(?:a|d(?![hl\d]))?|f/iy);
    const letters = word?.toLowerCase();
    if (!letters) return false;
    if (letters === 'min' || letters === 'max') {
      const bound =
        readValue(cursor, values, 'face') ??
        cursor.expected(`a number after "${word}"`, 'Write 4d6min2 to count each 1 as 2.');
      return set(modifiers, letters, bound, `${letters}3`);
    }
    if (letters in PICK_NAMES) return readPick(letters as keyof typeof PICK_NAMES, afterSpace);
    if (letters[0] === 'r') {
      const reroll = { test: readTest(), once: letters === 'ro' };
      return set(modifiers, 'reroll', reroll, `${letters}<3`);
    }
    if (letters[0] === 'u') {
      fail(
        `Unique dice ("${letters}") are not supported.`,
        'Leave it out, or draw cards from a deck in a procedure.',
      );
    }
    if (letters === 'f') {
      failuresAt = start;
      const failures = readTest() ?? cursor.expected('a test after "f"', 'Write 6d10>=8f=1.');
      return set(counting, 'failures', failures, 'f<3');
    }
    if (letters[0] === 'c') readTest();
    counting.idle.push(cursor.since(start));
    return true;
  }

  function readPick(letters: keyof typeof PICK_NAMES, afterSpace: boolean): true {
    const given = readValue(cursor, values, 'count');
    if (letters === 'd' && (afterSpace || given === undefined)) {
      fail(
        `${quote(cursor.since(start))} could be more dice, or dice to drop.`,
        'Put + before dice to add them, or write dl1 to drop the lowest.',
      );
    }
    const number = given ?? values.number(1, start, cursor.offset);
    return set(modifiers, PICK_NAMES[letters], number, `${letters}2`);
  }

  do start = cursor.next;
  while (readExplosion() || readSuccesses() || readLettered());
  if (counting.failures && !counting.successes) {
    cursor.fail(
      failuresAt,
      'Failures are taken from successes, and no test of success is given.',
      'Give both, as in 6d10>=8f=1. To count only 1s, write 6d10=1.',
    );
  }
  return { modifiers, ...counting };
}
