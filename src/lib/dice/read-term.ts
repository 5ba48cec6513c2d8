import { LIMITS } from '../problems/limits.ts';
import { withCommas } from '../problems/phrases.ts';
import { Cursor, type NotationSource } from './cursor.ts';
import { D66_FACES, FUDGE_FACES, SPARSE_FUDGE_FACES, type DiceTerm } from './notation.ts';
import type { Faces } from './pool.ts';
import { readListedFaces, type NamedFace } from './read-faces.ts';
import { readModifiers, readValue, type ValueReader } from './read-modifiers.ts';

export interface TermReader<V> extends ValueReader<V> {
  /** Without this, faces must be numbers. A name in quotation marks comes with them. */
  namedFace?: NamedFace;
  /**
   * In a formula the term ends at a space, and before `==` or a test that belongs to no modifier:
   * `3d6>=5` and `3d6!=5` are left to compare the sum, so the term has no `successes`.
   */
  inFormula: boolean;
}

function readFaces<V>(cursor: Cursor, reader: TermReader<V>): Faces<V> {
  const at = cursor.next;
  if (cursor.take(/%/y)) return { sides: reader.number(100, at, cursor.offset) };
  if (cursor.take(/66(?!\.?\d)/y)) return { values: D66_FACES };
  if (cursor.take(/f\.1(?!\d)/iy)) return { values: SPARSE_FUDGE_FACES };
  if (cursor.take(/f(?:\.2(?!\d))?/iy)) return { values: FUDGE_FACES };
  if (cursor.take(/\{/y)) return { values: readListedFaces(cursor, reader.namedFace) };
  const written = Number(cursor.peek(/\d+(?!\.?\d)/y) ?? 1);
  if (written < 1) {
    cursor.fail(
      at,
      'A die needs at least 1 side.',
      'Write d100 for 1 to 100, or d{0..9} for 0 to 9.',
    );
  }
  if (written > LIMITS.dieSides) {
    const cause = `This die is past the limit of ${withCommas(LIMITS.dieSides)} sides.`;
    cursor.fail(at, cause, 'Use a smaller die.');
  }
  const sides =
    readValue(cursor, reader, 'count') ??
    cursor.expected('the sides of the die', 'Write d6, d%, dF or d{0,0,1}.');
  return { sides };
}

/** Reads one term from its `d`, which is at `offset`, such as `d6ro<3kh2`. `end` is just past it. */
export function readDiceTerm<V>(
  source: NotationSource,
  offset: number,
  count: V,
  reader: TermReader<V>,
): DiceTerm<V> & { end: number } {
  const cursor = new Cursor(source, offset + 1, !reader.inFormula);
  const faces = readFaces(cursor, reader);
  const { modifiers, ...counting } = readModifiers(cursor, reader);
  return { pool: { count, faces, ...modifiers }, ...counting, end: cursor.offset };
}
