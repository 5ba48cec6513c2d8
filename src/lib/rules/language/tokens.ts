import type { LocatedText } from '../../grids/read-grid.ts';
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { quote, withCommas } from '../../problems/phrases.ts';
import { KEYWORDS, type Name } from './syntax.ts';

export interface Token {
  kind: 'number' | 'dice' | 'name' | 'text' | 'symbol' | 'newline' | 'end';
  text: string;
  place: Place;
  offset: number;
}

const PATTERNS: [Token['kind'] | 'blank', RegExp][] = [
  ['blank', /[^\S\n]+|#[^\n]*/y],
  ['newline', /[\n;]/y],
  ['dice', /\d*d(?:\d+(?!\w)|(?=\())/y],
  ['number', /\d+(?:\.\d+)?(?!\w)/y],
  ['name', /[A-Za-z]\w*/y],
  ['text', /"[^"\n]*"/y],
  ['symbol', /[=!<>+-]=|[-+*/:<>=(){}[\],.]/y],
];

const STRAY_FIXES = new Map([
  ['"', 'Close the quotation marks on the same line.'],
  ["'", 'Use straight double quotation marks: "like this".'],
  ['“', 'Use straight double quotation marks: "like this".'],
  ['&', 'Write "and".'],
  ['|', 'Write "or".'],
  ['!', 'Write "not".'],
  ['%', 'Write mod(a, b) for a remainder.'],
  ['≤', 'Write <=.'],
  ['≥', 'Write >=.'],
  ['×', 'Write *.'],
  ['−', 'Use the hyphen on your keyboard for a minus.'],
]);

function readToken(source: LocatedText, offset: number): [Token['kind'] | 'blank', string] {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = offset;
    const match = pattern.exec(source.text);
    if (match) return [kind, match[0]];
  }
  const [stray = ''] = /^(?:\w+|[^])/u.exec(source.text.slice(offset, offset + 80)) ?? [];
  const fix = /^\d/.test(stray)
    ? `Write dice as 2d6, a product with *, and a result in quotation marks: ${quote(stray)}.`
    : (STRAY_FIXES.get(stray) ?? 'Remove it, or put it in quotation marks if it is a result.');
  return fail(source.placeAt(offset), `${quote(stray)} cannot be read here.`, fix);
}

function tokenize(source: LocatedText, keepLines: boolean): Token[] {
  const tokens: Token[] = [];
  let openBrackets = 0;
  for (let offset = 0; offset < source.text.length;) {
    const [kind, text] = readToken(source, offset);
    if (text === '(' || text === '[') openBrackets++;
    if (text === ')' || text === ']') openBrackets--;
    const idleLine = kind === 'newline' && (!keepLines || tokens.at(-1)?.kind === 'newline');
    if (kind !== 'blank' && !idleLine && (kind !== 'newline' || openBrackets <= 0)) {
      const isKeyword = kind === 'name' && KEYWORDS.has(text);
      tokens.push({
        kind: isKeyword ? 'symbol' : kind,
        text,
        offset,
        place: source.placeAt(offset),
      });
    }
    if (tokens.length > LIMITS.planSize) {
      fail(
        source.placeAt(offset),
        `This text is past the limit of ${withCommas(LIMITS.planSize)} words and signs.`,
        'Move long lists of cases into a table.',
      );
    }
    offset += text.length;
  }
  const offset = source.text.trimEnd().length;
  return [...tokens, { kind: 'end', text: '', offset, place: source.placeAt(offset) }];
}

/** A cursor over the tokens of a formula or a procedure. */
export class Tokens {
  readonly source: LocatedText;
  readonly #tokens: Token[];
  #index = 0;
  #depth = 0;

  constructor(source: LocatedText, keepLines: boolean) {
    this.source = source;
    this.#tokens = tokenize(source, keepLines);
  }

  peek(ahead: number = 0): Token {
    return this.#tokens[Math.min(this.#index + ahead, this.#tokens.length - 1)]!;
  }

  take(): Token {
    const token = this.peek();
    this.#index++;
    return token;
  }

  at(symbol: string, ahead: number = 0): boolean {
    const token = this.peek(ahead);
    return token.kind === 'symbol' && token.text === symbol;
  }

  accept(symbol: string): boolean {
    const found = this.at(symbol);
    if (found) this.#index++;
    return found;
  }

  expect(symbol: string, fix: string): void {
    if (!this.accept(symbol)) this.unexpected(quote(symbol), fix);
  }

  name(fix: string): Name {
    if (this.peek().kind !== 'name') this.unexpected('a name', fix);
    const { text, place } = this.take();
    return { text, place };
  }

  skipLines(): void {
    while (this.peek().kind === 'newline') this.#index++;
  }

  unexpected(wanted: string, fix: string): never {
    const { kind, text, place } = this.peek();
    const found =
      kind === 'end'
        ? 'the text ends'
        : kind === 'newline'
          ? 'the line ends'
          : `found ${quote(text)}`;
    fail(
      place,
      `Expected ${wanted}, but ${found}.`,
      this.at('=') ? 'Compare with ==. A single = gives a name its value.' : fix,
    );
  }

  nested<T>(parse: () => T): T {
    if (++this.#depth > LIMITS.nesting) {
      fail(
        this.peek().place,
        `This is nested past the limit of ${LIMITS.nesting} levels.`,
        'Work out the inner parts first, and give them names.',
      );
    }
    const result = parse();
    this.#depth--;
    return result;
  }

  /** Chains of operators or of "else if" are flat to the eye, but deep to the compiler. */
  checkChain(length: number): void {
    if (length > LIMITS.chainLength) {
      fail(
        this.peek().place,
        `This is past the limit of ${LIMITS.chainLength} terms or cases in a row.`,
        'Split it up, or use a table.',
      );
    }
  }
}
