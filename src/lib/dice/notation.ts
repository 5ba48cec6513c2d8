/** The syntax tree of dice notation, such as `4d6kh3 + 2`. */
import { mapPool, type FaceTest, type PICKS, type Pool } from './pool.ts';

export type Picks<V> = Pick<Pool<V>, (typeof PICKS)[number]>;

export interface Counting<V> {
  /** With this, the value is how many pass it, and not their sum. */
  successes?: FaceTest<V>;
  /** Each that passes this, and is no success, takes one away. */
  failures?: FaceTest<V>;
  /** What was written that cannot change a total, such as a sort. */
  idle: string[];
}

export interface DiceTerm<V> extends Counting<V> {
  pool: Pool<V>;
}

export const ONE_VALUE_FUNCTIONS = ['floor', 'ceil', 'round', 'abs'] as const;
export type Operator = 'add' | 'sub' | 'mul' | 'div';

/** `start` and `end` are offsets in the text. */
export type Notation = { start: number; end: number } & (
  | { kind: 'number'; value: number }
  | ({ kind: 'dice' } & DiceTerm<Notation>)
  /** Totals in braces, which are kept and counted as the dice of a pool are. */
  | ({ kind: 'group'; members: Notation[]; picks: Picks<Notation> } & Counting<Notation>)
  /** `at` is the offset of the sign. */
  | { kind: 'arithmetic'; operator: Operator; at: number; a: Notation; b: Notation }
  | { kind: 'negative' | (typeof ONE_VALUE_FUNCTIONS)[number]; a: Notation }
  | { kind: 'min' | 'max'; members: Notation[] }
);

export type NotationOf<K extends Notation['kind']> = Notation & { kind: K };

const SIX = [1, 2, 3, 4, 5, 6];
export const D66_FACES = SIX.flatMap((tens) => SIX.map((units) => 10 * tens + units));
export const FUDGE_FACES = [-1, 0, 1];
export const SPARSE_FUDGE_FACES = [-1, 0, 0, 0, 0, 1];

/** The values that it is made of, down one level. */
export function partsOf(notation: Notation): Notation[] {
  const parts = 'members' in notation ? [...notation.members] : [];
  if ('a' in notation) parts.push(notation.a);
  if ('b' in notation) parts.push(notation.b);
  if ('pool' in notation) mapPool(notation.pool, (value) => parts.push(value));
  if ('picks' in notation) parts.push(...Object.values(notation.picks));
  if ('idle' in notation)
    for (const test of [notation.successes, notation.failures]) if (test) parts.push(test.value);
  return parts;
}

/** Every term of dice in it, at any depth. */
export function diceIn(notation: Notation): NotationOf<'dice'>[] {
  return [...(notation.kind === 'dice' ? [notation] : []), ...partsOf(notation).flatMap(diceIn)];
}
