import type { Place } from '../../problems/problem.ts';

export type BinaryOperator =
  '+' | '-' | '*' | '/' | ':' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'and' | 'or';

export interface Name {
  text: string;
  place: Place;
}

export interface DiceFormula {
  kind: 'dice';
  place: Place;
  count: Formula;
  /** d66 is two dice read as tens and units. A die with 66 sides is written d(66). */
  sides: Formula | 'd66';
  keep?: { end: 'highest' | 'lowest'; count: number };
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
      | { kind: 'name'; text: string }
      | { kind: 'field'; of: Name; field: Name }
      | { kind: 'unary'; operator: '-' | 'not'; operand: Formula }
      | { kind: 'binary'; operator: BinaryOperator; left: Formula; right: Formula }
      | { kind: 'in'; subject: Formula; options: Formula[] }
      | { kind: 'choice'; test: Formula; yes: Formula; no: Formula }
      | { kind: 'lookup'; table: Name; keys: Formula[] }
      | { kind: 'call'; callee: Name; args: Argument[] }
    ));

/** A sentence in which each `{name}` is filled in: one more piece of text than there are names. */
export interface Template {
  pieces: string[];
  names: Name[];
}

export type Statement = { place: Place } & (
  | { kind: 'assign'; target: Name; value: Formula }
  | { kind: 'roll'; targets: Name[]; value: Formula }
  | { kind: 'if'; test: Formula; yes: Statement[]; no: Statement[] }
  | { kind: 'repeat'; times: Formula; counter?: Name; body: Statement[] }
  | { kind: 'while'; test: Formula; body: Statement[] }
  | { kind: 'refuse' | 'say'; message: Template }
  | { kind: 'break' | 'stop' }
);

export const KEYWORDS: ReadonlySet<string> = new Set(
  'and as break else false highest if in lowest not of or refuse repeat roll say stop then true while'.split(
    ' ',
  ),
);

export function isName(text: string): boolean {
  return /^[A-Za-z][A-Za-z0-9_]*$/.test(text) && !/^d\d+$/.test(text) && !KEYWORDS.has(text);
}
