import { printedEnds } from '../../grids/axis.ts';
import { fail } from '../../problems/problem.ts';
import { offerValid, quote } from '../../problems/phrases.ts';
import { own } from '../combat/combat.ts';
import { countHint } from '../language/parse-dice.ts';
import type { Argument, Formula, Name } from '../language/syntax.ts';
import { compared } from '../plan/logic.ts';
import { constant, type Expr, type UnaryOp } from '../plan/plan.ts';
import type { PresentTable } from '../rule-file.ts';
import { compileExtreme, compileSum } from './counting.ts';
import { compileDeck, compileSize, emitDraw } from './decks.ts';
import { compilePairs, stepD66, valueOfRoll } from './dice.ts';
import { compileCount, compileFormula, compileNumber } from './formulas.ts';
import { findTable, numericLabels } from './lookups.ts';
import { compileNotation } from './notation.ts';
import { compileRank } from './named-rolls.ts';
import type { Scope } from './scope.ts';
import { expectType, type AnyValue, type Typed } from './types.ts';

interface BuiltIn {
  example: string;
  least: number;
  most: number;
  /** A bare expression is a number. */
  compile(scope: Scope, args: Formula[], callee: Name): Expr | AnyValue;
}

function tableNamed(scope: Scope, table: Formula, { text, place }: Name): PresentTable {
  if (table.kind === 'name') return findTable(scope, table);
  return fail(
    place,
    `${text} needs the name of a table first.`,
    `Write, for example: ${BUILT_INS[text]!.example}.`,
  );
}

/**
 * The brackets say how many values it takes. These modules import one another, so an entry must not
 * touch its compiler until it is called.
 */
const entry = (
  example: string,
  [least, most = least]: [least: number, most?: number],
  compile: BuiltIn['compile'],
): BuiltIn => ({ example, least, most, compile });

const ofOneNumber = (fn: UnaryOp): BuiltIn =>
  entry(`${fn}(strength / 2)`, [1], (scope, [a]) => ({
    op: 'unary',
    fn,
    a: compileNumber(scope, a!),
  }));

const ofManyNumbers = (fn: 'min' | 'max'): BuiltIn =>
  entry(`${fn}(steps, 2)`, [1, Infinity], (scope, args, { place }) =>
    args.length === 1
      ? compileExtreme(scope, fn, args[0]!, place)
      : args.map((arg) => compileNumber(scope, arg)).reduce((a, b) => compared(fn, a, b)),
  );

const tableEnd = (name: string, along: 'rows' | 'columns', end: 'low' | 'high'): BuiltIn =>
  entry(`${name}(my_table)`, [1], (scope, [table], callee) => {
    const labels = numericLabels(tableNamed(scope, table!, callee), along);
    if (!labels) fail(table!.place, `The ${along} of this table are not numbers.`);
    return constant(printedEnds(labels)[end]);
  });

function compileHasColumn(scope: Scope, [table, label]: Formula[], callee: Name): Typed {
  const { out } = scope;
  const { columns } = tableNamed(scope, table!, callee).content.grid;
  const word = out.hold(expectType(compileFormula(scope, label!), 'word', label!.place));
  const matches = columns.map((column) => compared('eq', word, constant(out.word(column))));
  return { expr: matches.reduce((a, b) => out.hold(compared('max', a, b))), type: 'switch' };
}

const BUILT_INS: Record<string, BuiltIn> = {
  min: ofManyNumbers('min'),
  max: ofManyNumbers('max'),
  floor: ofOneNumber('floor'),
  ceil: ofOneNumber('ceil'),
  round: ofOneNumber('round'),
  abs: ofOneNumber('abs'),
  mod: entry('mod(turn, 2)', [2], (scope, [a, b], { place }) =>
    scope.out.arithmetic('mod', compileNumber(scope, a!), compileNumber(scope, b!), place),
  ),
  dice: entry('dice("8d6>=5")', [1], (scope, [text]) => compileNotation(scope, text!)),
  d66_step: entry('d66_step(die, 2)', [2], (scope, [code, steps], { place }) =>
    stepD66(scope, compileNumber(scope, code!), compileCount(scope, steps!), place),
  ),
  has_column: entry('has_column(my_table, column)', [2], compileHasColumn),
  modifier_on: entry('modifier_on(my_table)', [1], (scope, [table], callee) =>
    constant(tableNamed(scope, table!, callee).modifier),
  ),
  count: entry('count(8d6 >= 4)', [1], (...given) => compileSum(...given)),
  sum: entry('sum(force.count * force.cost)', [1], (...given) => compileSum(...given)),
  highest: entry('highest(dice, 2)', [1, 2], (...given) => compileRank(...given)),
  lowest: entry('lowest(dice, 2)', [1, 2], (...given) => compileRank(...given)),
  pairs: entry('pairs(3d6kh2, 2d6)', [2], (...given) => compilePairs(...given)),
  deck: entry('deck(4 of ace, 48 of other)', [1, Infinity], (...given) => compileDeck(...given)),
  draw: entry('draw(pile, 5)', [1, 2], (scope, args, { place }) =>
    valueOfRoll(scope, emitDraw(scope, args, place)),
  ),
  size: entry('size(force)', [1], (scope, [of]) => compileSize(scope, of!)),
  lowest_row: tableEnd('lowest_row', 'rows', 'low'),
  highest_row: tableEnd('highest_row', 'rows', 'high'),
  lowest_column: tableEnd('lowest_column', 'columns', 'low'),
  highest_column: tableEnd('highest_column', 'columns', 'high'),
};

export function compileFunction(scope: Scope, callee: Name, args: Argument[]): AnyValue {
  const { text, place } = callee;
  const { calls, tables } = scope.variant;
  if (calls.has(text)) {
    fail(
      place,
      'A call must have a line of its own.',
      `Write: answer = ${text}(…), and then use answer.allowed and its measures.`,
    );
  }
  const builtIn = own(BUILT_INS, text);
  if (!builtIn) {
    const fix = tables.has(text)
      ? `A table takes square brackets: ${text}[roll, column].`
      : (countHint(text) ??
        offerValid(text, [...calls.keys(), ...Object.keys(BUILT_INS)], 'calls and functions'));
    fail(place, `There is no call or function named ${quote(text)}.`, fix);
  }
  const named = args.find(({ name }) => name)?.name;
  if (args.length < builtIn.least || args.length > builtIn.most || named) {
    const fix = countHint(named?.text ?? '') ?? `Write, for example: ${builtIn.example}.`;
    fail(place, `${text} cannot take these values.`, fix);
  }
  const value = builtIn.compile(
    scope,
    args.map((arg) => arg.value),
    callee,
  );
  return 'op' in value ? { expr: value, type: 'number' } : value;
}
