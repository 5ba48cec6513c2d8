import { LIMITS } from '../problems/limits.ts';
import { withCommas } from '../problems/phrases.ts';
import { Cursor } from './cursor.ts';

/** Gives the number that stands for a face that is a name. */
export type NamedFace = (name: string, offset: number) => number;

const EXAMPLE = 'List whole numbers, as in d{0,0,1,2}, d{1..4} or d{0:4,1:2}.';

function wholeNumber(cursor: Cursor, wanted: string): number {
  cursor.take(/\+/y);
  const at = cursor.next;
  const value = cursor.signedNumber() ?? cursor.expected(wanted, EXAMPLE);
  if (!Number.isInteger(value))
    cursor.fail(at, 'This is not a whole number.', 'For halves, divide: d{1,2,3}/2.');
  return value;
}

function readRun(cursor: Cursor, namedFace?: NamedFace): [first: number, last: number] {
  const at = cursor.next;
  const name = namedFace && cursor.take(/[A-Za-z]\w*|"[^"\n]*"/y);
  if (name) {
    const face = namedFace(name, at);
    return [face, face];
  }
  const first = wholeNumber(cursor, 'a face');
  const last = cursor.take(/\.\.|…/y) ? wholeNumber(cursor, 'the last face') : first;
  if (last < first) cursor.fail(at, 'These faces run backwards.', `Write ${last}..${first}.`);
  return [first, last];
}

/** Reads what follows the `{` of `d{0:2,1..3}`, and the `}`. A face is listed as often as it occurs. */
export function readListedFaces(outer: Cursor, namedFace?: NamedFace): number[] {
  const cursor = new Cursor(outer.source, outer.offset, true);
  const faces: number[] = [];
  do {
    const at = cursor.next;
    const [first, last] = readRun(cursor, namedFace);
    const times = cursor.take(/:/y) ? wholeNumber(cursor, 'how many such faces there are') : 1;
    if (times < 1)
      cursor.fail(at, 'A face must be on the die at least once.', 'Leave it out of the list.');
    if (faces.length + (last - first + 1) * times > LIMITS.listedFaces) {
      cursor.fail(
        at,
        `This is past the limit of ${withCommas(LIMITS.listedFaces)} faces in a list.`,
        'For a long run of faces, add to a plain die: d20000 + 5.',
      );
    }
    for (let face = first; face <= last; face++)
      for (let copy = 0; copy < times; copy++) faces.push(face);
  } while (cursor.take(/,/y));
  if (!cursor.take(/\}/y)) cursor.expected('"," or "}"', EXAMPLE);
  outer.offset = cursor.offset;
  return faces;
}
