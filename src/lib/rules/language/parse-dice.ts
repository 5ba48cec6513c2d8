/** Dice inside a formula. Their notation is read from the text, and not from its tokens. */
import { Cursor } from '../../dice/cursor.ts';
import type { Pool } from '../../dice/pool.ts';
import { readListedFaces } from '../../dice/read-faces.ts';
import { readModifiers } from '../../dice/read-modifiers.ts';
import { readDiceTerm, type TermReader } from '../../dice/read-term.ts';
import { writeNumber } from '../../probability/exact-number.ts';
import { LIMITS } from '../../problems/limits.ts';
import { withCommas } from '../../problems/phrases.ts';
import { attempt, fail, type Place } from '../../problems/problem.ts';
import { bracketed, number } from './parse-formula.ts';
import type { DiceFormula, Face, Formula, FormulaOf } from './syntax.ts';
import { unquoted, type Tokens } from './tokens.ts';

const DICE = /\d*d[\df({%]/iy;
/** Dice with no count that cannot be a name and what follows it. A block never starts as faces do. */
const NOT_A_NAME =
  /d(?:%|f\.\d|[\df]\w*(?:!|=)(?!=)|\{\s*(?:[-+\d"]|(?!stop\b|break\b)\w+\s*(?:[,:}]|\+(?!=))))/iy;
const FACE = /"(?:[^"\n]|"")*"|[A-Za-z]\w*(?:\s*\+\s*[A-Za-z]\w*)*/y;

/** The fix where a name that is not known may be dice, such as the `d6r` of `d6r<3`. */
export function countHint(name: string): string | undefined {
  return /^[dD](?:\d|[fF][kdrm])|^D$/.test(name)
    ? `If these are dice, put their number first: 1${name}.`
    : undefined;
}

export function atDice(tokens: Tokens, isAfterCount: boolean = false): boolean {
  const { kind, offset, text } = tokens.peek();
  if (isAfterCount) return /^d/i.test(text) && !!tokens.match(DICE, offset);
  return kind === 'dice' || !!tokens.match(kind === 'name' ? NOT_A_NAME : DICE, offset);
}

function faceAt(tokens: Tokens, offset: number): Face & { end: number } {
  const written = tokens.match(FACE, offset)!;
  const isQuoted = written.startsWith('"');
  const symbols = isQuoted ? [unquoted(written)] : written.split(/\s*\+\s*/);
  const place = tokens.source.placeAt(offset);
  return { text: symbols.join('+'), place, symbols, isQuoted, end: offset + written.length };
}

/** What follows the `of` in `4 of ace`. */
export function face(tokens: Tokens): Face | number {
  const { kind, offset } = tokens.peek();
  if (kind === 'name' || kind === 'text') {
    const named = faceAt(tokens, offset);
    tokens.skipTo(named.end);
    return named;
  }
  const sign = tokens.accept('-') ? -1 : 1;
  if (!/^\d{1,9}$/.test(tokens.peek().text))
    tokens.unexpected('a card', 'Write a word or a whole number, as in: 4 of ace.');
  return sign * Number(tokens.take().text) + 0;
}

interface Term {
  pool: Pool<Formula>;
  faces?: Face[];
  end: number;
}

function listedDice(tokens: Tokens, at: number, count: Formula, reader: TermReader<Formula>): Term {
  const { source } = tokens;
  // The notation knows one name to a face, so a face with several is shown to it as one.
  const text = tokens
    .match(/(?:"[^"\n]*"|[^}])*\}?/y, at)!
    .replace(/[A-Za-z]\w*(?:\s*\+\s*[A-Za-z]\w*)*/g, (joined) => 'x'.repeat(joined.length));
  const faces: Face[] = [];
  const cursor = new Cursor({ text, placeAt: (offset) => source.placeAt(at + offset) }, 0, true);
  // A number is whole, so a half marks a name.
  const listed = readListedFaces(
    cursor,
    (_, offset) => faces.push(faceAt(tokens, at + offset)) - 0.5,
  );
  if ((tokens.listedFaces += listed.length) > LIMITS.listedFaces) {
    fail(
      source.placeAt(at),
      `The dice in this text are past the limit of ${withCommas(LIMITS.listedFaces)} listed faces.`,
      'Put a die that is used often in a rule.',
    );
  }
  if (faces[0] && listed.some(Number.isInteger))
    fail(faces[0].place, 'These faces mix words and numbers.', 'Give a die only one kind.');
  const after = new Cursor(source, at + cursor.offset, false);
  const { modifiers } = readModifiers(after, reader);
  return {
    pool: { count, faces: { values: listed.map(Math.floor) }, ...modifiers },
    faces: faces[0] && faces,
    end: after.offset,
  };
}

function readerFor(tokens: Tokens, ends: number[] = []): TermReader<Formula> {
  return {
    inFormula: true,
    number: (value, start) => ({ kind: 'number', value, place: tokens.source.placeAt(start) }),
    bracketed(offset) {
      tokens.skipTo(offset);
      const value = bracketed(tokens);
      const end = tokens.peek(-1).offset + 1;
      ends.push(end);
      return { value, end };
    },
  };
}

/** `3d6>=5` compares the total, but one who writes `3d6ro=1>=5` may well mean to count. */
function touchesTest(tokens: Tokens, pool: Pool<Formula>, end: number): boolean {
  const isModified = Object.keys(pool).some((key) => key !== 'count' && key !== 'faces');
  return isModified && !!tokens.match(/[<>]/y, end);
}

/** Dice notation lets an explosion or a reroll follow the test, as in `8d6>=5!`. A formula does not. */
export function hintAtLateModifier(tokens: Tokens, { text }: DiceFormula, sign: string): void {
  const late = tokens.match(
    /\d+(?:!(?!=)|k[hl]?\d|d[hl]\d|ro?[\d<>=])[\w!<>=]*/y,
    tokens.peek().offset,
  );
  const [, target, modifier] = /^(\d+)(.*)/.exec(late ?? '') ?? [];
  if (modifier)
    tokens.hint = `Put ${modifier} straight after the dice, and a space before the test: count(${text}${modifier} ${sign} ${target}).`;
}

function written(formula: Formula): string {
  if (formula.kind === 'number') return writeNumber(formula.value);
  return `(${formula.kind === 'name' ? formula.text : '…'})`;
}

/** `given` is a count in brackets that has been read already. */
export function dice(tokens: Tokens, given?: { place: Place; value: Formula }): DiceFormula {
  const { source } = tokens;
  const { kind, text, offset, place: own } = tokens.peek();
  const place = given?.place ?? own;
  const [digits = '', sidesText] = text.split(/d/i);
  const count = given?.value ?? number(digits || '1', place);
  const at = offset + digits.length;
  const ends = [offset + text.length];
  const reader = readerFor(tokens, ends);
  const isNumbered = kind === 'dice' && sidesText && sidesText !== '66';
  const { pool, faces, end }: Term =
    isNumbered && !tokens.match(/!(?!=)/y, ends[0]!)
      ? { pool: { count, faces: { sides: number(sidesText, place) } }, end: ends[0]! }
      : source.text[at + 1] === '{'
        ? listedDice(tokens, at + 2, count, reader)
        : readDiceTerm(source, at, count, reader);
  tokens.skipTo(end);
  if (tokens.peek().offset < end)
    tokens.unexpected('the end of the dice', 'Put a space or a sign after them.');
  if (tokens.match(/ +(?:!(?!=)|(?:k[hl]?|d[hl]|ro?|min|max)[\d<>=])/iy, end))
    tokens.hint = 'Write dice with no spaces inside them, as in 4d6kh3.';

  const isBare = kind === 'dice' && end === ends[sidesText ? 0 : 1];
  const rest =
    isBare && 'sides' in pool.faces
      ? `d${written(pool.faces.sides)}`
      : source.text.slice(at, end).replace(/\s+/g, ' ');
  return {
    kind: 'dice',
    place,
    text: (written(count) === '1' ? '' : written(count)) + rest,
    pool,
    faces,
    isBare,
    touchesTest: touchesTest(tokens, pool, end),
  };
}

/** A name, with the dice that it would be, as `D6` or `d20kh1`, if nothing is called that. */
export function nameOrDice(tokens: Tokens): FormulaOf<'name'> {
  const { text, place, offset } = tokens.take();
  const name = { kind: 'name', text, place } as const;
  if (!/^d[\df]/i.test(text)) return name;
  if (tokens.match(/\w+(?:ro?[<>]|\()/iy, offset)) {
    tokens.hint = countHint(text);
    return name;
  }
  const count = number('1', place);
  const read = attempt(() =>
    readDiceTerm({ text, placeAt: () => place }, 0, count, readerFor(tokens)),
  );
  if (!read.ok || read.value.end < text.length) return name;
  const { pool } = read.value;
  return {
    ...name,
    dice: {
      kind: 'dice',
      place,
      text,
      pool,
      isBare: false,
      touchesTest: touchesTest(tokens, pool, offset + text.length),
    },
  };
}
