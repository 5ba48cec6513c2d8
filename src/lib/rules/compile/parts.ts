/** Finds what `force[i].count` or `chart[roll, column]` stands for, to read it or to change it. */
import { fail, type Place } from '../../problems/problem.ts';
import { counted, offerValid, quote } from '../../problems/phrases.ts';
import { rootOf, type Formula, type FormulaOf, type Name } from '../language/syntax.ts';
import type { Emitter } from './emitter.ts';
import { compileNumber, compileValue } from './formulas.ts';
import { compileLookup, findTable } from './lookups.ts';
import type { Scope } from './scope.ts';
import { compileTypedLookup } from './typed-tables.ts';
import type { AnyValue, Compound } from './types.ts';
import { checkedKey, expectKind, fork, within, type Found } from './values.ts';

export function locate(scope: Scope, formula: Formula): Found {
  const { out } = scope;
  const { place } = formula;
  if (formula.kind === 'index') return out.counted(place, () => locateItem(scope, formula));
  if (formula.kind === 'field') {
    const owner = out.counted(place, () => locate(scope, formula.of));
    return within(out, owner, place, (value) => fieldOf(out, value, formula.field, place));
  }
  const isVariable = formula.kind === 'name' && scope.targets.has(formula.text);
  return isVariable ? scope.lookUp(formula) : compileValue(scope, formula);
}

/** Whether it is a name of the procedure, or a part of one, and so has slots of its own. */
export function isChangeable(scope: Scope, formula: Formula): boolean {
  const root = rootOf(formula);
  if (root.kind !== 'name' || !scope.targets.has(root.text)) return false;
  return scope.items.get(root.text) !== false && (root === formula || !isLookup(scope, formula));
}

function isLookup(scope: Scope, formula: Formula): boolean {
  if (!('of' in formula)) return false;
  const { kind, of } = formula;
  return of.kind === 'name'
    ? kind === 'index' && scope.variant.tables.has(of.text)
    : isLookup(scope, of);
}

/** A part of a list is the list of that part of each item. */
function fieldOf(out: Emitter, value: AnyValue, field: Name, place: Place): AnyValue {
  if ('kind' in value && value.kind === 'list') {
    const parts = [...value.parts].map(
      ([at, item]) => [at, out.counted(place, () => fieldOf(out, item, field, place))] as const,
    );
    return { kind: 'list', parts: new Map(parts) };
  }
  const { parts, origin } = expectKind(
    value,
    'record',
    place,
    'Only a record, or the answer of a call, has parts.',
  );
  return (
    parts.get(field.text) ??
    fail(
      field.place,
      `${origin ?? 'This record'} gives nothing called ${quote(field.text)}.`,
      offerValid(field.text, parts.keys(), 'parts'),
    )
  );
}

/** The list that is found. Where a trial may find several, they must be of one length. */
export function listIn(found: Found, place: Place): Compound {
  if (!('test' in found))
    return expectKind(found, 'list', place, 'Write a list in square brackets: [1, 2, 3].');
  const [a, b] = [listIn(found.yes, place), listIn(found.no, place)];
  if (a.parts.size !== b.parts.size)
    fail(place, 'This picks among lists of different lengths.', 'Give them as many items each.');
  return a;
}

export function itemOf(list: AnyValue, position: number): AnyValue {
  return (list as Compound).parts.get(String(position))!;
}

function locateItem(scope: Scope, formula: FormulaOf<'index'>): Found {
  const { out } = scope;
  const { of, keys, place } = formula;
  if (of.kind === 'name' && (scope.variant.tables.has(of.text) || !scope.hasName(of.text))) {
    const table = findTable(scope, of);
    return (table.columnTypes ? compileTypedLookup : compileLookup)(scope, table, of, keys);
  }
  const list = locate(scope, of);
  const { size } = listIn(list, place).parts;
  if (keys[1])
    fail(keys[1].place, 'A list takes one position.', 'In a list of lists, write xs[i][j].');
  out.allowance.spend('cells', size, place);
  const positions = Array.from({ length: size }, (_, at) => at + 1);
  const key = checkedKey(
    out,
    compileNumber(scope, keys[0]!),
    keys[0]!.kind === 'number',
    positions,
    keys[0]!.place,
    `This is not a position in the list, which has ${counted(size, 'item')}.`,
    `It must be a whole number from 1 to ${size}.`,
  );
  return within(out, list, place, (one) => fork(key, positions, (at) => itemOf(one, at)));
}
