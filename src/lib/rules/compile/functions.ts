import { printedEnds } from '../../grids/axis.ts';
import { fail } from '../../problems/problem.ts';
import { offerValid, quote } from '../../problems/phrases.ts';
import { countHint } from '../language/parse-dice.ts';
import type { Argument, Formula, Name } from '../language/syntax.ts';
import { constant, type Expr, type UnaryOp } from '../plan/plan.ts';
import { compileExtreme, compileSum } from './counting.ts';
import { compileDeck, compileSize, emitDraw } from './decks.ts';
import { compilePairs, stepD66, valueOfRoll } from './dice.ts';
import { compileCount, compileFormula, compileNumber } from './formulas.ts';
import { findTable, numericLabels, type PresentTable } from './lookups.ts';
import { compileNotation } from './notation.ts';
import { compileRank } from './named-rolls.ts';
import type { Scope } from './scope.ts';
import { expectType, type AnyValue } from './types.ts';

interface BuiltIn {
  example: string;
  least: number;
  most: number;
  type?: 'switch';
  compile(scope: Scope, args: Formula[], callee: Name): Expr | AnyValue;
}

function tableNamed(scope: Scope, table: Formula, { text, place }: Name): PresentTable {
  if (table.kind === 'name') return findTable(scope, table);
  return fail(
    place,
    `${text} needs the name of a table first.`,
    `Write, for example: ${BUILT_INS.get(text)!.example}.`,
  );
}

const ofOneNumber = (fn: UnaryOp): BuiltIn => ({
  example: `${fn}(strength / 2)`,
  least: 1,
  most: 1,
  compile: (scope, [a]) => ({ op: 'unary', fn, a: compileNumber(scope, a!) }),
});

const ofManyNumbers = (fn: 'min' | 'max'): BuiltIn => ({
  example: `${fn}(steps, 2)`,
  least: 1,
  most: Infinity,
  compile: (scope, args, { place }) =>
    args.length === 1
      ? compileExtreme(scope, fn, args[0]!, place)
      : args.map((arg) => compileNumber(scope, arg)).reduce((a, b) => ({ op: 'binary', fn, a, b })),
});

/** These modules import one another, so an entry must not touch its compiler until it is called. */
const ofValues = (example: string, most: number, compile: BuiltIn['compile']): BuiltIn => ({
  example,
  least: 1,
  most,
  compile,
});

const tableEnd = (
  name: string,
  along: 'rows' | 'columns',
  end: 'low' | 'high',
): [string, BuiltIn] => [
  name,
  {
    example: `${name}(my_table)`,
    least: 1,
    most: 1,
    compile(scope, [table], callee) {
      const labels = numericLabels(tableNamed(scope, table!, callee), along);
      if (!labels) fail(table!.place, `The ${along} of this table are not numbers.`);
      return constant(printedEnds(labels)[end]);
    },
  },
];

const BUILT_INS = new Map<string, BuiltIn>([
  ...(['min', 'max'] as const).map((fn) => [fn, ofManyNumbers(fn)] as const),
  ...(['floor', 'ceil', 'round', 'abs'] as const).map((fn) => [fn, ofOneNumber(fn)] as const),
  [
    'mod',
    {
      example: 'mod(turn, 2)',
      least: 2,
      most: 2,
      compile: (scope, [a, b], { place }) =>
        scope.out.arithmetic('mod', compileNumber(scope, a!), compileNumber(scope, b!), place),
    },
  ],
  [
    'dice',
    {
      example: 'dice("8d6>=5")',
      least: 1,
      most: 1,
      compile: (scope, [text]) => compileNotation(scope, text!),
    },
  ],
  [
    'd66_step',
    {
      example: 'd66_step(die, 2)',
      least: 2,
      most: 2,
      compile: (scope, [code, steps], { place }) =>
        stepD66(scope, compileNumber(scope, code!), compileCount(scope, steps!), place),
    },
  ],
  [
    'has_column',
    {
      example: 'has_column(my_table, column)',
      least: 2,
      most: 2,
      type: 'switch',
      compile(scope, [table, label], callee) {
        const { columns } = tableNamed(scope, table!, callee).content.grid;
        const a = scope.out.hold(expectType(compileFormula(scope, label!), 'word', label!.place));
        const matches = columns.map((column): Expr => ({
          op: 'binary',
          fn: 'eq',
          a,
          b: constant(scope.out.word(column)),
        }));
        return matches.reduce((sofar, match) =>
          scope.out.hold({ op: 'binary', fn: 'max', a: sofar, b: match }),
        );
      },
    },
  ],
  [
    'modifier_on',
    {
      example: 'modifier_on(my_table)',
      least: 1,
      most: 1,
      compile: (scope, [table], callee) => constant(tableNamed(scope, table!, callee).modifier),
    },
  ],
  ['count', ofValues('count(8d6 >= 4)', 1, (...given) => compileSum(...given))],
  ['sum', ofValues('sum(force.count * force.cost)', 1, (...given) => compileSum(...given))],
  ['highest', ofValues('highest(dice, 2)', 2, (...given) => compileRank(...given))],
  ['lowest', ofValues('lowest(dice, 2)', 2, (...given) => compileRank(...given))],
  [
    'pairs',
    { ...ofValues('pairs(3d6kh2, 2d6)', 2, (...given) => compilePairs(...given)), least: 2 },
  ],
  ['deck', ofValues('deck(4 of ace, 48 of other)', Infinity, (...given) => compileDeck(...given))],
  [
    'draw',
    ofValues('draw(pile, 5)', 2, (scope, args, { place }) =>
      valueOfRoll(scope, emitDraw(scope, args, place)),
    ),
  ],
  ['size', ofValues('size(force)', 1, (scope, [of]) => compileSize(scope, of!))],
  tableEnd('lowest_row', 'rows', 'low'),
  tableEnd('highest_row', 'rows', 'high'),
  tableEnd('lowest_column', 'columns', 'low'),
  tableEnd('highest_column', 'columns', 'high'),
]);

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
  const builtIn = BUILT_INS.get(text);
  if (!builtIn) {
    const fix = tables.has(text)
      ? `A table takes square brackets: ${text}[roll, column].`
      : (countHint(text) ??
        offerValid(text, [...calls.keys(), ...BUILT_INS.keys()], 'calls and functions'));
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
  return 'op' in value ? { expr: value, type: builtIn.type ?? 'number' } : value;
}
