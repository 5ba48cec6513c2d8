import type { LocatedText } from '../../grids/read-grid.ts';
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { quote, withCommas } from '../../problems/phrases.ts';
import { KEYWORDS, type Name } from './syntax.ts';

export interface Token {
  kind: 'number' | 'dice' | 'name' | 'text' | 'symbol' | 'newline' | 'stray' | 'end';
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
  ['text', /"(?:[^"\n]|"")*"/y],
  ['symbol', /[=!<>+-]=|[-+*/:<>=(){}[\],.]/y],
  // Stray text is a mistake only if it is not part of some dice, as the ! of 3d6! is.
  ['stray', /\w+|[^]/uy],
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

/** Inside quotation marks, a quotation mark is written twice. */
export function unquoted(text: string): string {
  return text.slice(1, -1).replaceAll('""', '"');
}

function readToken({ text }: LocatedText, offset: number): [Token['kind'] | 'blank', string] {
  const [kind, pattern] = PATTERNS.find(([, one]) => {
    one.lastIndex = offset;
    return one.test(text);
  })!;
  return [kind, text.slice(offset, pattern.lastIndex)];
}

function strayFix(stray: string): string {
  if (/^\d+f\d*$/i.test(stray))
    return 'To take failures from successes, write: roll dice = 6d10, and then count(dice >= 8) - count(dice == 1).';
  return /^\d/.test(stray)
    ? `Write dice as 2d6, a product with *, and a result in quotation marks: ${quote(stray)}.`
    : (STRAY_FIXES.get(stray) ?? 'Remove it, or put it in quotation marks if it is a result.');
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
  /** The likeliest fix for any mistake in the rest of this step. */
  hint?: string;
  /** How many faces its dice have listed. A run such as 1..999 is short to write, but not to hold. */
  listedFaces = 0;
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

  /** Moves on to the token at this offset in the text, or to the one that the offset is inside. */
  skipTo(offset: number): void {
    while (this.peek().offset + this.peek().text.length <= offset && this.peek().kind !== 'end')
      this.#index++;
  }

  /** What a sticky pattern matches at this offset in the text. */
  match(pattern: RegExp, offset: number): string | undefined {
    pattern.lastIndex = offset;
    return pattern.exec(this.source.text)?.[0];
  }

  skipLines(): void {
    while (this.peek().kind === 'newline') this.#index++;
  }

  unexpected(wanted: string, fix: string): never {
    const { kind, text, place } = this.peek();
    if (kind === 'stray')
      fail(place, `${quote(text)} cannot be read here.`, this.hint ?? strayFix(text));
    const found =
      kind === 'end'
        ? 'the text ends'
        : kind === 'newline'
          ? 'the line ends'
          : `found ${quote(text)}`;
    fail(
      place,
      `Expected ${wanted}, but ${found}.`,
      this.hint ?? (this.at('=') ? 'Compare with ==. A single = gives a name its value.' : fix),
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
