/** Splits a printed result such as `A1D2r` into its symbols, and says what it does to each side. */
import { cellResult, NO_EFFECT } from '../../grids/grid.ts';
import { readNumber } from '../../probability/exact-number.ts';
import { own, type Amount } from './combat.ts';

export type Side = 'attacker' | 'defender';

export const ENEMY = { attacker: 'defender', defender: 'attacker' } as const;

export const MEANINGS = {
  loss: 'steps lost',
  retreat: 'a retreat',
  eliminated: 'eliminated',
  exchange: 'an exchange, at modified strengths',
  'printed-exchange': 'an exchange, at printed strengths',
  attacker: 'what follows is the attacker’s',
  defender: 'what follows is the defender’s',
  own: 'something of my own',
  nothing: 'nothing',
};

export const isExchange = (means: string): boolean => means.endsWith('exchange');

export interface Meaning {
  means: keyof typeof MEANINGS;
  /** Without this, it is the side whose part of the result it stands in. */
  side?: Side;
  /** How many, where no number goes with it. */
  amount?: Amount;
  /** Which number beside the symbol says how many. */
  number?: 'after' | 'before';
  /** The label of the count, for a meaning of the user's own. */
  name?: string;
}

/** The key of what a number means where it goes with no symbol. */
export const NUMBER = 'number';

export interface CodeReading {
  /** What parts a result into the two sides' halves. */
  split?: string;
  /** Whose half is printed first. */
  first?: Side;
  /** Whose a result is where nothing in it says. */
  side?: Side;
  symbols?: Record<string, Meaning[]>;
}

export interface CodeEffect extends Pick<Meaning, 'means' | 'name'> {
  side: Side;
  amount: Amount;
  symbol: string;
}

export interface ReadCode {
  effects: CodeEffect[];
  /** Its symbols, in order. */
  symbols: string[];
  /** Those of them that have no meaning yet, each with any letters that it is joined to. */
  unknown: string[];
}

const DIGITS = /^\d+(?:\.\d+)?/;
const FILLER = /^[\s,;•·●∙\-–—−‒‑]/;

/** The longest symbols that make up all of a run of letters. */
function knownIn(run: string, known: string[]): string[] | undefined {
  const symbols: string[] = [];
  for (let rest = run; rest; rest = rest.slice(symbols.at(-1)!.length)) {
    const symbol = known.find((one) => rest.startsWith(one));
    if (!symbol) return undefined;
    symbols.push(symbol);
  }
  return symbols;
}

/** `runs` has, by position, the letters that a token was cut from, where it stands among others. */
function tokensOf(
  part: string,
  known: string[],
): { tokens: (string | number)[]; runs: (string | undefined)[] } {
  const tokens: (string | number)[] = [];
  const runs: (string | undefined)[] = [];
  for (let rest = part; rest;) {
    const run = /^\p{L}+/u.exec(rest)?.[0] ?? '';
    const digits = DIGITS.exec(rest)?.[0] ?? '';
    const whole = known.find((one) => rest.startsWith(one) && one.length >= (run || digits).length);
    // "Rout" is one word, where "Dr" is two symbols.
    const isWord = run.length > 3 || /^.\p{Ll}{2}/u.test(run);
    const taken = whole
      ? [whole]
      : run
        ? (knownIn(run, known) ?? (isWord ? [run] : [...run]))
        : [digits || [...rest][0]!];
    if (digits && !whole) tokens.push(readNumber(digits));
    else if (whole || !FILLER.test(rest)) tokens.push(...taken);
    while (runs.length < tokens.length) runs.push(taken.length > 1 ? run : undefined);
    rest = rest.slice(taken.join('').length);
  }
  return { tokens, runs };
}

export function readCode(code: string, reading: CodeReading): ReadCode {
  const { split, first = 'attacker', symbols = {} } = reading;
  const known = Object.keys(symbols)
    .filter((symbol) => symbol !== NUMBER && symbol !== '')
    .sort((a, b) => b.length - a.length);
  const read: ReadCode = { effects: [], symbols: [], unknown: [] };
  const halves = split && !known.includes(code) ? code.split(split) : [code];
  const isPhrase =
    /^\p{L}\p{Ll}{2,}( \p{L}{2,})+$/u.test(code) &&
    !known.some((one) => code.includes(one) && one.length > 2);
  if (halves.length > 2 || isPhrase) return { ...read, symbols: [code], unknown: [code] };

  halves.forEach((half, position) => {
    let side = halves.length === 1 ? (reading.side ?? 'defender') : position ? ENEMY[first] : first;
    const isBlank = cellResult(half) === NO_EFFECT && !known.includes(half);
    const { tokens, runs } = tokensOf(isBlank ? '' : half.trim(), known);
    // That E means eliminated says nothing of EX.
    const unread = runs.filter((_, at) => !own(symbols, String(tokens[at]))?.length);
    const takes = (at: number, number: Meaning['number']): boolean =>
      typeof tokens[at] === 'string' &&
      !!own(symbols, tokens[at])?.some((one) => one.number === number);
    tokens.forEach((token, at) => {
      const isNumber = typeof token === 'number';
      if (isNumber && (token === 0 || takes(at - 1, 'after') || takes(at + 1, 'before'))) return;
      const symbol = isNumber ? NUMBER : token;
      const meanings = own(symbols, symbol) ?? [];
      read.symbols.push(symbol);
      const run = runs[at];
      if (run !== undefined && unread.includes(run)) {
        if (!read.unknown.includes(run)) read.unknown.push(run);
        return;
      }
      if (meanings.length === 0) read.unknown.push(symbol);
      for (const { means, name, number, amount = 1, ...meaning } of meanings) {
        const beside = number ? tokens[at + (number === 'after' ? 1 : -1)] : token;
        if (means === 'attacker' || means === 'defender') side = means;
        else if (isExchange(means))
          for (const each of ['attacker', 'defender'] as const)
            read.effects.push({ means, symbol, side: each, amount: 0 });
        else if (means !== 'nothing')
          read.effects.push({
            means,
            name,
            symbol,
            side: meaning.side ?? side,
            amount: typeof beside === 'number' ? beside : amount,
          });
      }
    });
  });
  return read;
}
