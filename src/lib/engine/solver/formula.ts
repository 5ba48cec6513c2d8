/** Expressions as functions, which are several times quicker to call again and again than `evaluate`. */
import { LIMITS } from '../../problems/limits.ts';
import type { Place } from '../../problems/problem.ts';
import { calculate, checkCount, UNARY } from '../../rules/plan/evaluate.ts';
import type { Expr } from '../../rules/plan/plan.ts';

export type Formula = (state: Float64Array) => number;

const MAX_WHOLE = LIMITS.exactNumber;
const areWhole = (a: number, b: number): boolean => (a | 0) === a && (b | 0) === b;

export function formulaOf(expr: Expr, places: Place[]): Formula {
  if (expr.op === 'const') {
    const { value } = expr;
    return () => value;
  }
  if (expr.op === 'slot') {
    const { slot } = expr;
    return (state) => state[slot]!;
  }
  const a = formulaOf(expr.a, places);
  if (expr.op === 'count') return (state) => checkCount(a(state), places[expr.site]);
  if (expr.op === 'unary') {
    const apply = UNARY[expr.fn];
    return (state) => apply(a(state));
  }
  const b = formulaOf(expr.b, places);
  if (expr.op === 'select') {
    const test = formulaOf(expr.test, places);
    return (state) => (test(state) ? a(state) : b(state));
  }
  const place = 'site' in expr ? places[expr.site] : undefined;
  switch (expr.fn) {
    case 'eq':
      return (state) => (a(state) === b(state) ? 1 : 0);
    case 'ne':
      return (state) => (a(state) !== b(state) ? 1 : 0);
    case 'lt':
      return (state) => (a(state) < b(state) ? 1 : 0);
    case 'le':
      return (state) => (a(state) <= b(state) ? 1 : 0);
    case 'min':
      return (state) => Math.min(a(state), b(state));
    case 'max':
      return (state) => Math.max(a(state), b(state));
    case 'add':
      return (state) => {
        const x = a(state);
        const y = b(state);
        return areWhole(x, y) ? x + y : calculate('add', x, y, place);
      };
    case 'sub':
      return (state) => {
        const x = a(state);
        const y = b(state);
        return areWhole(x, y) ? x - y : calculate('sub', x, y, place);
      };
    case 'mul':
      return (state) => {
        const x = a(state);
        const y = b(state);
        return areWhole(x, y) && Math.abs(x * y) <= MAX_WHOLE
          ? x * y + 0
          : calculate('mul', x, y, place);
      };
    case 'div':
      return (state) => {
        const x = a(state);
        const y = b(state);
        return areWhole(x, y) && y !== 0 && Math.abs(x * y) <= MAX_WHOLE
          ? x / y + 0
          : calculate('div', x, y, place);
      };
    case 'mod':
      return (state) => {
        const x = a(state);
        const y = b(state);
        return areWhole(x, y) && y !== 0 && Math.abs(x * y) <= MAX_WHOLE
          ? (((x % y) + y) % y) + 0
          : calculate('mod', x, y, place);
      };
  }
}
