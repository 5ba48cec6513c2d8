/**
 * Writes a plan out as one JavaScript function. Only numbers, and names made here, reach the code:
 * tables, words and messages stay in the plan, and are reached through `host` by position.
 */
import { LIMITS } from '../../problems/limits.ts';
import {
  everyStep,
  type Expr,
  type LookupStep,
  type Plan,
  type Step,
} from '../../rules/plan/plan.ts';

/** Whole values below this are counted in an array, and the rest in a map. */
export const DENSE_VALUES = 256;
/** Look-ups are answered from an array for whole rolls in this range. */
export const DENSE_ROWS = { from: -32, count: 160 };

const TWO_TO_32 = 2 ** 32;
const COMPARISONS = { eq: '===', ne: '!==', lt: '<', le: '<=' } as const;
const SIGNS = { add: '+', sub: '-', mul: '*' } as const;

const literal = (value: number): string => `(${Number(value)})`;
const local = (slot: number): string => `v${Number(slot)}`;

export function lookupsOf(plan: Plan): LookupStep[] {
  return [...everyStep(plan.steps)].filter((step) => step.kind === 'lookup');
}

function hasFixedColumn(step: LookupStep): boolean {
  return step.column.op === 'const' && step.shift.op === 'const';
}

function test(expr: Expr): string {
  if (expr.op === 'binary' && expr.fn !== 'min' && expr.fn !== 'max') {
    return `(${value(expr.a)} ${COMPARISONS[expr.fn]} ${value(expr.b)})`;
  }
  if (expr.op === 'unary' && expr.fn === 'not') return `!${test(expr.a)}`;
  if (expr.op === 'select') return `(${test(expr.test)} ? ${test(expr.a)} : ${test(expr.b)})`;
  return `(${value(expr)} !== 0)`;
}

function value(expr: Expr): string {
  switch (expr.op) {
    case 'const':
      return literal(expr.value);
    case 'slot':
      return local(expr.slot);
    case 'select':
      return `(${test(expr.test)} ? ${value(expr.a)} : ${value(expr.b)})`;
    case 'count':
      return `count(${value(expr.a)}, ${literal(expr.site)})`;
    case 'checked':
      return `${expr.fn}(${value(expr.a)}, ${value(expr.b)}, ${literal(expr.site)})`;
    case 'unary':
      return expr.fn === 'not'
        ? `(1 - ${value(expr.a)})`
        : `(Math.${expr.fn}(${value(expr.a)}) + 0)`;
    case 'binary':
      return expr.fn === 'min' || expr.fn === 'max'
        ? `Math.${expr.fn}(${value(expr.a)}, ${value(expr.b)})`
        : `(+${test(expr)})`;
  }
}

/** The same generator and the same rejection rule as `diceFrom`, so both roll the same faces. */
function die({ slot, sides, site }: Extract<Step, { kind: 'die' }>): string {
  const isFixed =
    sides.op === 'const' &&
    Number.isInteger(sides.value) &&
    sides.value >= 1 &&
    sides.value <= LIMITS.dieSides;
  const faces = isFixed ? literal(sides.value) : 'faces';
  const threshold = isFixed ? literal(TWO_TO_32 % sides.value) : `${TWO_TO_32} % faces`;
  return `${isFixed ? '' : `faces = sides(${value(sides)}, ${literal(site)});`}
    do {
      word = (a + b + n) | 0;
      n = (n + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
    } while (Math.imul(word, ${faces}) >>> 0 < ${threshold});
    ${local(slot)} = (((word >>> 0) * ${faces} / ${TWO_TO_32}) | 0) + 1;`;
}

export function generateSource(plan: Plan): string {
  const lookups = lookupsOf(plan);
  const block = (steps: Step[]): string => `{\n${steps.map(statement).join('\n')}\n}`;

  function lookup(step: LookupStep): string {
    const index = lookups.indexOf(step);
    const slowly = `lookUp(${index}, row, ${value(step.column)}, ${value(step.shift)})`;
    if (!hasFixedColumn(step)) return `row = ${value(step.row)}; ${local(step.slot)} = ${slowly};`;
    return `row = ${value(step.row)}; at = row - ${literal(DENSE_ROWS.from)};
      ${local(step.slot)} = at >>> 0 === at && at < ${DENSE_ROWS.count} && known${index}[at] === 1 ? rows${index}[at] : ${slowly};`;
  }

  function statement(step: Step): string {
    switch (step.kind) {
      case 'set':
        return `${local(step.slot)} = ${value(step.value)};`;
      case 'die':
        return die(step);
      case 'lookup':
        return lookup(step);
      case 'if':
        return `if (${test(step.test)}) ${block(step.yes)} else ${block(step.no)}`;
      case 'block':
        return `L${Number(step.label)}: ${block(step.body)}`;
      case 'loop':
        return `L${Number(step.label)}: for (;;) { ${block(step.body)}
          if (++steps > ${LIMITS.stepsPerTrial}) { spent += steps; unfinished++; continue trials; } }`;
      case 'exit':
        return `break L${Number(step.label)};`;
      case 'note':
        return '';
    }
  }

  const slots = new Set([plan.refusalSlot, ...plan.measures.map(({ slot }) => slot)]);
  for (const step of everyStep(plan.steps)) if ('slot' in step) slots.add(step.slot);
  const smallWholes = Object.entries(SIGNS).map(
    ([fn, sign]) =>
      `const ${fn} = (x, y, site) => { const z = x ${sign} y;
      return (x | 0) === x && (y | 0) === y && (z | 0) === z ? z | 0 : calculate.${fn}(x, y, site); };`,
  );
  const tables = lookups.map(
    (_, index) => `const { values: rows${index}, known: known${index} } = host.rows[${index}];`,
  );
  const counting = plan.measures.map(({ slot }, index) => {
    const measured = local(slot);
    return `if (${measured} >>> 0 === ${measured} && ${measured} < ${DENSE_VALUES}) dense[${index * DENSE_VALUES} + ${measured}]++;
      else countSparse(${index}, ${measured});`;
  });
  const refusal = local(plan.refusalSlot);

  return `'use strict';
    const { calculate, count, sides, lookUp, dense, countSparse, countRefusal } = host;
    const { div, mod } = calculate;
    ${[...smallWholes, ...tables].join('\n')}
    return function (stream, wanted, mostUnfinished, mostSteps) {
      let a = stream[0], b = stream[1], c = stream[2], n = stream[3];
      let done = 0, unfinished = 0, spent = 0;
      trials: while (done < wanted && unfinished < mostUnfinished && spent < mostSteps) {
        done++;
        let steps = 0, word = 0, faces = 0, row = 0, at = 0;
        let ${[...slots].map((slot) => `${local(slot)} = 0`).join(', ')};
        ${block(plan.steps)}
        spent += steps + 1;
        if (${refusal} !== 0) { countRefusal(${refusal}); continue; }
        ${counting.join('\n')}
      }
      stream[0] = a; stream[1] = b; stream[2] = c; stream[3] = n;
      return { done, unfinished };
    };`;
}
