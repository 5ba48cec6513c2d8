import { LIMITS } from '../problems/limits.ts';
import { joinWords, quote, withCommas } from '../problems/phrases.ts';
import { Cursor, MINUS, type NotationSource } from './cursor.ts';
import { ONE_VALUE_FUNCTIONS, type Notation, type Operator } from './notation.ts';
import { PICKS, picksDice } from './pool.ts';
import { readModifiers } from './read-modifiers.ts';
import { readDiceTerm, type TermReader } from './read-term.ts';
import { refuseStray } from './stray-text.ts';

const FUNCTIONS = [...ONE_VALUE_FUNCTIONS, 'min', 'max'] as const;
const SUMS: [RegExp, Operator][] = [
  [/\+/y, 'add'],
  [MINUS, 'sub'],
];
const PRODUCTS: [RegExp, Operator][] = [
  [/\*(?!\*)|[×·]|x(?=\s*[\d(d])/iy, 'mul'],
  [/\/(?!\/)|÷/y, 'div'],
];
const DIE = /d(?![a-z])|df/iy;
/** What a chat or AnyDice has before its dice. */
const COMMAND = /(?:[/!]r(?:oll)?|roll|output)\s/iy;
/** `d6//2` is not taken for a comment, since it may be meant to divide. */
const LABEL = /\[[^\]]*\]|\/\*[^]*?\*\/|(?:#|\/\/(?!\s*[\d(])).*/y;

/** Reads a whole expression, such as `{2d6, d12}kh1 + 2`. A mistake is placed by `source`. */
export function readNotation(source: NotationSource): Notation {
  const cursor: Cursor = new Cursor(source, 0, true);
  const values: TermReader<Notation> = {
    inFormula: false,
    number: (value, start, end) => ({ kind: 'number', value, start, end }),
    bracketed: (offset) => {
      cursor.offset = offset;
      return { value: readBracketed(), end: cursor.offset };
    },
  };
  let depth = 0;

  function readChain(signs: [RegExp, Operator][], operand: () => Notation): Notation {
    let a = operand();
    for (;;) {
      const at = cursor.next;
      const operator = signs.find(([pattern]) => cursor.take(pattern))?.[1];
      if (!operator) return a;
      const b = operand();
      a = { kind: 'arithmetic', operator, at, a, b, start: a.start, end: b.end };
    }
  }

  function readSum(): Notation {
    return readChain(SUMS, () => readChain(PRODUCTS, readSigned));
  }

  function nested<T>(read: () => T): T {
    if (++depth > LIMITS.nesting) {
      const cause = `This is nested past the limit of ${LIMITS.nesting} levels.`;
      cursor.fail(cursor.offset - 1, cause, 'Use fewer brackets.');
    }
    const result = read();
    depth--;
    return result;
  }

  function readSigned(): Notation {
    const start = cursor.next;
    if (cursor.take(MINUS)) {
      const a = nested(readSigned);
      return a.kind === 'number'
        ? { ...a, value: 0 - a.value, start }
        : { kind: 'negative', a, start, end: a.end };
    }
    cursor.take(/\+/y);
    const operand = readOperand();
    while (cursor.take(LABEL));
    return operand;
  }

  function readOperand(): Notation {
    const start = cursor.next;
    if (cursor.peek(DIE)) return readDice({ kind: 'number', value: 1, start, end: start });
    if (cursor.peek(/\{/y)) return readGroup();
    const value = readValue();
    return cursor.peek(DIE) ? readDice(value) : value;
  }

  function readValue(): Notation {
    const start = cursor.next;
    if (cursor.peek(/\(/y)) return readBracketed();
    if (cursor.peek(/\[\[/y)) return readInline();
    if (cursor.peek(/[a-z]+\s*\(/iy)) return readCall();
    const value = cursor.number() ?? refuseStray(cursor, 'dice or a number', 'Write 2d6+1, say.');
    return { kind: 'number', value, start, end: cursor.offset };
  }

  /** What is between the next bracket and its partner. */
  function readMembers(close: ')' | '}'): Notation[] {
    const start = cursor.next;
    cursor.take(/[({]/y);
    const members: Notation[] = [];
    do members.push(nested(readSum));
    while (cursor.take(/,/y));
    if (cursor.take(close === ')' ? /\)/y : /\}/y)) return members;
    if (cursor.peek(/[^)}]/y)) refuseStray(cursor, quote(close), 'Put a sign between the parts.');
    cursor.fail(start, 'This bracket is not closed.', `Close it with ${quote(close)}.`);
  }

  function readBracketed(): Notation {
    const start = cursor.next;
    const [inner, second] = readMembers(')');
    if (second) {
      const fix = 'Put a group in braces: {2d6, d12}kh1.';
      cursor.fail(second.start, 'Round brackets hold only one value.', fix);
    }
    return { ...inner!, start, end: cursor.offset };
  }

  /** Roll20 writes a roll in double square brackets, which work as round ones do. */
  function readInline(): Notation {
    const start = cursor.next;
    cursor.take(/\[\[/y);
    const inner = nested(readSum);
    if (cursor.take(/\]\]/y)) return { ...inner, start, end: cursor.offset };
    if (cursor.peek(/[^\])}]/y)) refuseStray(cursor, '"]]"', 'Put a sign between the parts.');
    cursor.fail(start, 'This bracket is not closed.', 'Close it with "]]".');
  }

  function readCall(): Notation {
    const start = cursor.next;
    const name = cursor.take(/[a-z]+/iy)!;
    const kind = FUNCTIONS.find((known) => known === name.toLowerCase());
    if (!kind) {
      const fix = `Use ${joinWords(FUNCTIONS, 'or')}, whose results are exact.`;
      cursor.fail(start, `The function ${quote(name)} is not supported.`, fix);
    }
    const members = readMembers(')');
    const span = { start, end: cursor.offset };
    if (kind === 'min' || kind === 'max') {
      if (members.length > 1) return { kind, members, ...span };
      const fix = `Write ${kind}(d6, d8), or 3d6k${kind === 'min' ? 'l' : 'h'}1 for one of several dice.`;
      cursor.fail(start, `${quote(name)} needs two values or more.`, fix);
    }
    if (members.length > 1)
      cursor.fail(members[1]!.start, `${quote(name)} takes one value.`, `Write ${kind}(3d6/2).`);
    return { kind, a: members[0]!, ...span };
  }

  function readDice(count: Notation): Notation {
    const { start } = count;
    const term = readDiceTerm(source, cursor.next, count, values);
    cursor.offset = term.end;
    return { kind: 'dice', ...term, start };
  }

  function readGroup(): Notation {
    const start = cursor.next;
    const members = readMembers('}');
    const after = cursor.next;
    const { modifiers, ...counting } = readModifiers(cursor, values);
    const { min, max, explode, reroll, ...picks } = modifiers;
    if (min ?? max ?? explode ?? reroll) {
      cursor.fail(
        after,
        'The totals of a group can only be kept, dropped or counted.',
        'Put the rest on its dice, as in {2d6!, d12r=1}kh1. To bound a total, write max(2d6, 5).',
      );
    }
    const group = {
      kind: 'group',
      members,
      picks,
      ...counting,
      start,
      end: cursor.offset,
    } as const;
    if (PICKS.every((pick) => !picks[pick])) return group;
    if (members.length > LIMITS.keptDice) {
      const cause = `This is past the limit of ${LIMITS.keptDice} totals to keep among.`;
      cursor.fail(members[LIMITS.keptDice]!.start, cause, 'Use a smaller group.');
    }
    if (members.length > 1) return group;
    // A group of one keeps among its single dice.
    const only = members[0]!;
    if (only.kind !== 'dice' || picksDice(only.pool)) {
      cursor.fail(
        after,
        'Keeping or dropping among the single dice of a mixed group is not supported.',
        'List the dice with commas, as in {d6, d6, d8}kh2.',
      );
    }
    return { ...group, members: [{ ...only, pool: { ...only.pool, ...picks } }], picks: {} };
  }

  if (source.text.length > LIMITS.notationCharacters) {
    cursor.fail(
      LIMITS.notationCharacters,
      `This is past the limit of ${withCommas(LIMITS.notationCharacters)} characters in an expression.`,
      'Gather like dice: write 3d6 for d6+d6+d6.',
    );
  }
  cursor.take(COMMAND);
  const notation = readSum();
  if (cursor.peek(/[^]/y))
    refuseStray(cursor, '+, -, * or /', 'Put a sign between the parts, as in 2d6 + d4.');
  return notation;
}
