import type { Pool } from '../../dice/pool.ts';
import type { Place } from '../../problems/problem.ts';

export type BinaryOperator =
  '+' | '-' | '*' | '/' | ':' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'and' | 'or';

export interface Name {
  text: string;
  place: Place;
}

/** A named face of a die or a card. Its text is its symbols, joined by +. */
export interface Face extends Name {
  symbols: string[];
  isQuoted: boolean;
}

export interface DiceFormula {
  kind: 'dice';
  place: Place;
  /** As "Roll once" shows it. */
  text: string;
  pool: Pool<Formula>;
  /** Where the faces are named: the pool's values are positions in this list. */
  faces?: Face[];
  /** From `highest 2 of 3d6`. */
  keep?: { end: 'highest' | 'lowest'; count: number };
  /** It is no more than `3d6`, `(n)d(m)` or `d66`. */
  isBare: boolean;
  /** A test follows with no space, which in dice notation would count successes. */
  touchesTest?: boolean;
}

export interface Argument {
  name?: Name;
  value: Formula;
}

export type Formula =
  | DiceFormula
  | ({ place: Place } & (
      | { kind: 'number'; value: number }
      | { kind: 'switch'; value: boolean }
      | { kind: 'word'; text: string }
      /** A name such as D6 stands for its `dice` if nothing is called that. */
      | { kind: 'name'; text: string; dice?: DiceFormula }
      | { kind: 'list'; items: Formula[] }
      | { kind: 'record'; fields: { name: Name; value: Formula }[] }
      /** With `last`, there are that many of each number from `face` to it. */
      | { kind: 'cards'; count: Formula; face: Face | number; last?: number }
      | { kind: 'field'; of: Formula; field: Name }
      | { kind: 'unary'; operator: '-' | 'not'; operand: Formula }
      | { kind: 'binary'; operator: BinaryOperator; left: Formula; right: Formula }
      | { kind: 'in'; subject: Formula; options: Formula[] }
      | { kind: 'choice'; test: Formula; yes: Formula; no: Formula }
      /** A cell of a table, or an item of a list. */
      | { kind: 'index'; of: Formula; keys: Formula[] }
      | { kind: 'call'; callee: Name; args: Argument[] }
    ));

export type FormulaOf<Kind extends Formula['kind']> = Extract<Formula, { kind: Kind }>;

/** A sentence in which each `{name}` is filled in: one more piece of text than there are names. */
export interface Template {
  pieces: string[];
  names: Name[];
}

export type Statement = { place: Place } &
  /** The target is a name, or a part of what a name holds. `sign` is that of += or -=. */
  (
    | { kind: 'assign'; target: Formula; sign?: Name; value: Formula }
    | { kind: 'roll'; targets: Name[]; value: Formula }
    | { kind: 'if'; test: Formula; yes: Statement[]; no: Statement[] }
    | { kind: 'repeat'; times: Formula; counter?: Name; body: Statement[] }
    | { kind: 'for'; item: Name; list: Formula; counter?: Name; body: Statement[] }
    | { kind: 'while'; test: Formula; body: Statement[] }
    | { kind: 'refuse' | 'say'; message: Template }
    | { kind: 'assume'; text: string }
    | { kind: 'break' | 'stop' }
  );

export type StatementOf<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;

export const KEYWORDS: ReadonlySet<string> = new Set(
  'and as break else false highest if in lowest not of or refuse repeat roll say stop then true while'.split(
    ' ',
  ),
);

export function isName(text: string): boolean {
  return /^[A-Za-z][A-Za-z0-9_]*$/.test(text) && !/^d\d+$/.test(text) && !KEYWORDS.has(text);
}

/** The `force` of `force[i].count`. */
export function rootOf(formula: Formula): Formula {
  return 'of' in formula ? rootOf(formula.of) : formula;
}

/** Visits every formula and statement, in the order written. `visit` gives what to look inside. */
export function walk(root: unknown, visit: (node: Formula | Statement) => unknown): void {
  for (const pending = [root]; pending.length > 0;) {
    const next = pending.pop();
    if (typeof next !== 'object' || !next || 'line' in next) continue;
    const inside = 'kind' in next ? visit(next as Formula) : next;
    for (const part of Object.values(inside ?? {}).reverse()) pending.push(part);
  }
}
