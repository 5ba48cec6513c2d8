import { picksDice } from '../../dice/pool.ts';
import type { LocatedText } from '../../grids/read-grid.ts';
import { readNumber } from '../../probability/exact-number.ts';
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { quote } from '../../problems/phrases.ts';
import { atDice, dice, face, hintAtLateModifier, nameOrDice } from './parse-dice.ts';
import type { Argument, BinaryOperator, Formula, Name } from './syntax.ts';
import { Tokens, unquoted } from './tokens.ts';

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='] as const;
const CHOICE_FORM = 'Write: if test then one else other.';
const KEEP_FORM = 'Write, for example: highest 2 of 3d6.';
const RUN_FORM =
  'Write deck(1..10) or deck(4 of 1..13) for cards, d{1..10} for a die, x in (1-10) for a test, or repeat 10 as i for a loop.';

export function parseFormula(source: LocatedText): Formula {
  const tokens = new Tokens(source, false);
  const result = formula(tokens);
  if (tokens.peek().kind !== 'end') {
    tokens.unexpected('the end of the formula', 'Is a sign such as + or * missing before it?');
  }
  return result;
}

export function formula(tokens: Tokens): Formula {
  return chain(tokens, ['or'], () => chain(tokens, ['and'], () => negation(tokens)));
}

function chain(tokens: Tokens, operators: BinaryOperator[], operand: () => Formula): Formula {
  let left = operand();
  for (let length = 1; ; length++) {
    const operator = operators.find((candidate) => tokens.at(candidate));
    if (!operator) return left;
    tokens.checkChain(length);
    const { place } = tokens.take();
    tokens.skipLines();
    left = { kind: 'binary', place, operator, left, right: operand() };
  }
}

function negation(tokens: Tokens): Formula {
  const { place } = tokens.peek();
  if (!tokens.accept('not')) return comparison(tokens);
  return { kind: 'unary', place, operator: 'not', operand: tokens.nested(() => negation(tokens)) };
}

function comparison(tokens: Tokens): Formula {
  const left = odds(tokens);
  const { place } = tokens.peek();
  const negated = tokens.at('in', 1) && tokens.accept('not');
  if (tokens.accept('in')) {
    tokens.expect('(', 'List the options in brackets: terrain in (woods, town).');
    const options = listUntil(tokens, ')', () => formula(tokens));
    const test: Formula = { kind: 'in', place, subject: left, options };
    return negated ? { kind: 'unary', place, operator: 'not', operand: test } : test;
  }
  const operator = COMPARISONS.find((candidate) => tokens.accept(candidate));
  if (!operator) return left;
  if (left.kind === 'dice') hintAtLateModifier(tokens, left, operator);
  const right = odds(tokens);
  if (COMPARISONS.some((candidate) => tokens.at(candidate))) {
    fail(
      tokens.peek().place,
      'Comparisons cannot be chained.',
      tokens.hint ?? 'Write: 1 < x and x < 5.',
    );
  }
  return { kind: 'binary', place, operator, left, right };
}

function odds(tokens: Tokens): Formula {
  const product = (): Formula => chain(tokens, ['*', '/'], () => signed(tokens));
  return chain(tokens, [':'], () => chain(tokens, ['+', '-'], product));
}

function signed(tokens: Tokens): Formula {
  const { place } = tokens.peek();
  if (tokens.accept('+')) return tokens.nested(() => signed(tokens));
  if (!tokens.accept('-')) return withParts(tokens, primary(tokens));
  return { kind: 'unary', place, operator: '-', operand: tokens.nested(() => signed(tokens)) };
}

/** Reads any `[i]` and `.part` that follow a value. */
export function withParts(tokens: Tokens, of: Formula): Formula {
  const { place } = of;
  for (let length = 1; ; length++) {
    tokens.checkChain(length);
    if (tokens.accept('['))
      of = { kind: 'index', place, of, keys: listUntil(tokens, ']', () => formula(tokens)) };
    else if (atRun(tokens))
      fail(tokens.peek().place, 'A run of numbers cannot stand here.', RUN_FORM);
    else if (tokens.accept('.'))
      of = { kind: 'field', place, of, field: tokens.name('Name a part, as in shot.allowed.') };
    else return of;
  }
}

function primary(tokens: Tokens): Formula {
  const { kind, text, place } = tokens.peek();
  if (kind === 'number') return number(tokens.take().text, place);
  if (atDice(tokens)) return dice(tokens);
  if (kind === 'text') return { kind: 'word', place, text: unquoted(tokens.take().text) };
  if (kind === 'name') return named(tokens);
  if (tokens.accept('true') || tokens.accept('false')) {
    return { kind: 'switch', place, value: text === 'true' };
  }
  if (tokens.at('if')) return tokens.nested(() => choice(tokens, 1));
  if (tokens.at('highest') || tokens.at('lowest')) return tokens.nested(() => keptDice(tokens));
  if (tokens.accept('['))
    return { kind: 'list', place, items: listUntil(tokens, ']', () => formula(tokens)) };
  if (tokens.at('{') && (tokens.at(':', 2) || tokens.at(':', 3))) return record(tokens);
  if (tokens.at('{'))
    tokens.hint ??= 'Write a record as {losses: 1}, and a group of dice as dice("{2d6, d12}kh1").';
  if (!tokens.at('(')) tokens.unexpected('a value', 'Put a number, a name or dice here.');
  const inner = bracketed(tokens);
  return atDice(tokens, true) ? dice(tokens, { place, value: inner }) : inner;
}

function record(tokens: Tokens): Formula {
  const { place } = tokens.take();
  const fix = 'Write a record as: {losses: 1, retreat: true}.';
  tokens.skipLines();
  const fields = listUntil(tokens, '}', () => {
    const name = tokens.name(fix);
    tokens.expect(':', fix);
    const value = formula(tokens);
    tokens.skipLines();
    return { name, value };
  });
  return { kind: 'record', place, fields };
}

export function number(text: string, place: Place): Formula {
  const value = readNumber(text);
  if (Number.isNaN(value)) {
    fail(
      place,
      `${quote(text)} has too many digits to be kept exact.`,
      'Use a fraction, such as 1 / 3.',
    );
  }
  return { kind: 'number', place, value };
}

export function bracketed(tokens: Tokens): Formula {
  const { place } = tokens.take();
  const inner = tokens.nested(() => formula(tokens));
  tokens.expect(')', `Close the bracket opened on line ${place.line}.`);
  return inner;
}

function keptDice(tokens: Tokens): Formula {
  const { text, place } = tokens.take();
  if (tokens.accept('(')) return call(tokens, { text, place });
  const count = tokens.peek().kind === 'number' ? Number(tokens.take().text) : 1;
  if (!Number.isInteger(count) || count < 1 || count > LIMITS.keptDice) {
    fail(
      place,
      `The dice kept must be a whole number from 1 to the limit of ${LIMITS.keptDice}.`,
      KEEP_FORM,
    );
  }
  tokens.expect('of', KEEP_FORM);
  const pool = primary(tokens);
  if (pool.kind !== 'dice' || picksDice(pool.pool) || pool.faces) {
    fail(
      pool.place,
      `"${text}" picks from dice.`,
      `${KEEP_FORM} For numbers, use max or min, and for a named roll, ${text}(dice).`,
    );
  }
  const end = text === 'highest' ? text : 'lowest';
  const kept = { kind: 'number', place, value: count } as const;
  return {
    ...pool,
    text: `${end} ${count} of ${pool.text}`,
    pool: { ...pool.pool, [end === 'highest' ? 'keepHighest' : 'keepLowest']: kept },
    keep: { end, count },
  };
}

function choice(tokens: Tokens, length: number): Formula {
  tokens.checkChain(length);
  const { place } = tokens.take();
  const test = formula(tokens);
  tokens.skipLines();
  tokens.expect('then', CHOICE_FORM);
  const yes = formula(tokens);
  tokens.skipLines();
  tokens.expect('else', CHOICE_FORM);
  const no = tokens.at('if') ? choice(tokens, length + 1) : formula(tokens);
  return { kind: 'choice', place, test, yes, no };
}

function named(tokens: Tokens): Formula {
  const name = nameOrDice(tokens);
  return tokens.accept('(') ? call(tokens, name) : name;
}

function call(tokens: Tokens, { text, place }: Name): Formula {
  const args = tokens.accept(')') ? [] : listUntil(tokens, ')', () => argument(tokens));
  return { kind: 'call', place, callee: { text, place }, args };
}

function argument(tokens: Tokens): Argument {
  if (tokens.at('=', 1) && tokens.peek().kind !== 'stray') {
    const name = tokens.name('Name an input of the rules that are called.');
    tokens.take();
    return { name, value: formula(tokens) };
  }
  const { offset, place } = tokens.peek();
  if (tokens.match(/-?\d+ *\.\./y, offset)) return { value: cards(tokens, number('1', place)) };
  const value = formula(tokens);
  return { value: tokens.accept('of') ? cards(tokens, value) : value };
}

function atRun(tokens: Tokens): boolean {
  return tokens.at('.') && tokens.at('.', 1);
}

function cards(tokens: Tokens, count: Formula): Formula {
  const { place } = tokens.peek();
  const first = face(tokens);
  const one = { kind: 'cards', place: count.place, count, face: first } as const;
  if (!atRun(tokens)) return one;
  tokens.take();
  tokens.take();
  const last = face(tokens);
  if (typeof first !== 'number' || typeof last !== 'number' || last < first)
    fail(
      place,
      'A run of cards goes up from one whole number to another.',
      'Write, for example: deck(4 of 1..13).',
    );
  return { ...one, last };
}

function listUntil<T>(tokens: Tokens, closer: string, item: () => T): T[] {
  const items: T[] = [];
  do {
    tokens.checkChain(items.push(tokens.nested(item)));
    if (!tokens.accept(',')) break;
    tokens.skipLines();
  } while (!tokens.at(closer));
  tokens.expect(closer, `Part the items with commas, and end the list with ${closer}.`);
  return items;
}
