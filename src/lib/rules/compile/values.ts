/** What can be done with a value of any kind, part by part. */
import { fail, type Place } from '../../problems/problem.ts';
import { counted, joinWords } from '../../problems/phrases.ts';
import { chosen, compared } from '../plan/logic.ts';
import { constant, type Expr } from '../plan/plan.ts';
import type { Emitter } from './emitter.ts';
import { commonType, TYPE_NAMES, type AnyValue, type Compound, type Typed } from './types.ts';

/** A value, or a fork between values that only a trial can settle, as with `force[d3]`. */
export type Found = AnyValue | { test: Expr; yes: Found; no: Found };

const PICKING: Record<Compound['kind'], string> = {
  list: 'Pick one item, as in xs[1], or go through it with sum, count or "for".',
  record: 'Pick one part with a dot.',
  deck: 'Use draw or size.',
  hand: 'Count them, as in: count(dice == hit).',
};

export function listOf(items: AnyValue[]): Compound {
  return { kind: 'list', parts: new Map(items.map((item, at) => [String(at + 1), item])) };
}

export function describe(value: AnyValue): string {
  if ('expr' in value) return TYPE_NAMES[value.type];
  const { kind, parts } = value;
  if (kind === 'hand') return 'several named faces';
  const names = [...parts.keys()].slice(0, 20);
  return `a ${kind} of ${kind === 'list' ? counted(parts.size, 'item') : joinWords(names)}`;
}

export function single(value: AnyValue, place: Place): Typed {
  if ('expr' in value) return value;
  return fail(place, `This is ${describe(value)}, where one value is needed.`, PICKING[value.kind]);
}

export function expectKind(
  value: AnyValue,
  kind: Compound['kind'],
  place: Place,
  fix: string,
): Compound {
  if ('kind' in value && value.kind === kind) return value;
  return fail(place, `This is ${describe(value)}, where a ${kind} is needed.`, fix);
}

/** Makes a value of the same shape as two others. Every part counts as a term, so none can be huge. */
export function combine(
  out: Emitter,
  a: AnyValue,
  b: AnyValue,
  place: Place,
  join: (a: Typed, b: Typed) => Typed,
  differ = (one: AnyValue, other: AnyValue): never =>
    fail(
      place,
      `One side is ${describe(one)} and the other is ${describe(other)}.`,
      'Give them the same parts.',
    ),
): AnyValue {
  if ('expr' in a || 'expr' in b) return 'expr' in a && 'expr' in b ? join(a, b) : differ(a, b);
  if (a.kind !== b.kind || a.cardType !== b.cardType || a.parts.size !== b.parts.size) differ(a, b);
  const parts = [...a.parts].map(([name, part]): [string, AnyValue] => [
    name,
    out.counted(place, () =>
      combine(out, part, b.parts.get(name) ?? differ(a, b), place, join, differ),
    ),
  ]);
  return { ...a, parts: new Map(parts), rolls: undefined };
}

/** Works a value out now, so that it can be read more than once, and later changes do not reach it. */
export function held(out: Emitter, value: AnyValue, place: Place): AnyValue {
  return combine(out, value, value, place, ({ expr, type }) => ({ expr: out.hold(expr), type }));
}

export function either(
  out: Emitter,
  test: Expr,
  yes: AnyValue,
  no: AnyValue,
  place: Place,
): AnyValue {
  return combine(out, yes, no, place, (a, b) => ({
    expr: chosen(test, a.expr, b.expr),
    type: commonType(a, b, place),
  }));
}

export function read(out: Emitter, found: Found, place: Place): AnyValue {
  if (!('test' in found)) return found;
  return either(out, found.test, read(out, found.yes, place), read(out, found.no, place), place);
}

/** Picks from whichever value a trial finds. */
export function within(
  out: Emitter,
  found: Found,
  place: Place,
  pick: (value: AnyValue) => Found,
): Found {
  if (!('test' in found)) return pick(found);
  const side = (one: Found): Found => out.counted(place, () => within(out, one, place, pick));
  return { test: found.test, yes: side(found.yes), no: side(found.no) };
}

/** Finds one of several by halves. `keys` are in order, and `key` is one of them. */
export function fork(key: Expr, keys: number[], at: (key: number) => Found): Found {
  if (key.op === 'const') return at(key.value);
  if (keys.length === 1) return at(keys[0]!);
  const half = keys.length >> 1;
  return {
    test: compared('lt', key, constant(keys[half]!)),
    yes: fork(key, keys.slice(0, half), at),
    no: fork(key, keys.slice(half), at),
  };
}

/** The key, held. It is a mistake if it is not one of `keys`: now if it is written out, or else in a trial that gets there. */
export function checkedKey(
  out: Emitter,
  given: Expr,
  isWrittenOut: boolean,
  keys: number[],
  place: Place,
  cause: string,
  fix: string,
): Expr {
  const key = out.hold(given);
  if (key.op === 'const' && keys.includes(key.value)) return key;
  if (isWrittenOut) fail(place, cause, fix);
  const isKey = (one: number): Typed =>
    out.counted(place, () => ({ expr: compared('eq', key, constant(one)), type: 'switch' }));
  const test = single(read(out, fork(key, keys, isKey), place), place).expr;
  return out.guarded(key, test, place, cause, fix);
}
