/** Random rule files, as trees that can be written out as YAML. */
import fc from 'fast-check';
import { indented } from './rules.js';

const VARIABLES = ['x', 'y', 'z'];
const small = (min, max) => fc.integer({ min, max });
const node = (kind, fields) =>
  fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });
const variable = fc.constantFrom(...VARIABLES);

function grammar({ calls }) {
  return fc.letrec((tie) => {
    const number = tie('number');
    const test = tie('test');
    const body = fc.array(tie('statement'), { minLength: 1, maxLength: 3 });
    return {
      leaf: fc.oneof(
        node('constant', { value: small(-3, 6) }),
        node('variable', { name: variable }),
        node('variable', { name: variable }),
        node('input', {}),
        node('dice', { count: small(1, 2), sides: small(2, 4) }),
      ),
      number: fc.oneof(
        { maxDepth: 2, depthIdentifier: 'formula' },
        tie('leaf'),
        node('arithmetic', { sign: fc.constantFrom('+', '-', '*'), a: number, b: number }),
        node('divide', { a: number, by: fc.constantFrom(2, 3, 7) }),
        node('function', { name: fc.constantFrom('floor', 'ceil', 'round', 'abs'), a: number }),
        node('pair', { name: fc.constantFrom('min', 'max'), a: number, b: number }),
        node('mod', { a: number, by: small(2, 3) }),
        node('choice', { test, a: number, b: number }),
        node('keep', {
          end: fc.constantFrom('highest', 'lowest'),
          keep: small(1, 2),
          count: variable,
        }),
        node('sized-die', { sides: variable }),
        node('lookup', { row: number, column: number, shift: small(-1, 1) }),
        node('rule', {}),
      ),
      test: fc.oneof(
        { maxDepth: 2, depthIdentifier: 'formula' },
        node('compare', {
          sign: fc.constantFrom('==', '!=', '<', '<=', '>', '>='),
          a: tie('leaf'),
          b: tie('leaf'),
        }),
        node('compare', { sign: fc.constantFrom('==', '<', '>='), a: number, b: number }),
        node('logic', { word: fc.constantFrom('and', 'or'), a: test, b: test }),
        node('not', { a: test }),
      ),
      statement: fc.oneof(
        { maxDepth: 2, depthIdentifier: 'statement' },
        { arbitrary: node('assign', { name: variable, value: number }), weight: 5 },
        node('if', { test, yes: body, no: body }),
        node('repeat', { times: small(0, 3), body, breakIf: test }),
        node('while', { test, body }),
        node('refuse', { test }),
        node('stop', { test }),
        ...(calls ? [node('call', { name: variable, argument: number })] : []),
      ),
      body: fc.array(tie('statement'), { minLength: 2, maxLength: 5 }),
    };
  });
}

/** Rows are "≤1", "2-3", "4" and "5". Columns start at -∞, 1, 1.5 and 3. */
export const ROW_LABELS = ['≤1', '2-3', '4', '5'];
export const COLUMN_LABELS = ['<1', '1:1', '3:2', '3+'];

function ruleFile(calls) {
  return fc.record({
    input: small(0, 4),
    cells: fc.array(fc.array(small(0, 5), { minLength: 4, maxLength: 4 }), {
      minLength: 4,
      maxLength: 4,
    }),
    rule: grammar({ calls: false }).leaf,
    body: grammar({ calls }).body,
  });
}

export const generatedRules = fc.record({ main: ruleFile(true), called: ruleFile(false) });

function formula(tree) {
  const [a, b] = [tree.a && formula(tree.a), tree.b && formula(tree.b)];
  switch (tree.kind) {
    case 'constant':
      return `(${tree.value})`;
    case 'variable':
      return tree.name;
    case 'input':
      return 'given';
    case 'rule':
      return 'bonus';
    case 'dice':
      return `${tree.count}d${tree.sides}`;
    case 'arithmetic':
    case 'compare':
      return `(${a} ${tree.sign} ${b})`;
    case 'divide':
      return `(${a} / ${tree.by})`;
    case 'function':
      return `${tree.name}(${a})`;
    case 'pair':
      return `${tree.name}(${a}, ${b})`;
    case 'mod':
      return `mod(${a}, ${tree.by})`;
    case 'choice':
      return `(if ${formula(tree.test)} then ${a} else ${b})`;
    case 'keep':
      return `(${tree.end} ${tree.keep} of (min(3, floor(${tree.count})))d3)`;
    case 'sized-die':
      return `d(max(1, min(4, floor(${tree.sides}))))`;
    case 'lookup':
      return `chart[floor(${formula(tree.row)}), ${formula(tree.column)}, ${tree.shift}]`;
    case 'logic':
      return `(${a} ${tree.word} ${b})`;
    case 'not':
      return `(not ${a})`;
  }
}

function statements(body, depth = 0) {
  const block = (inner, more = '') => `{\n${indented(statements(inner, depth + 1) + more)}\n}`;
  return body
    .map((tree) => {
      switch (tree.kind) {
        case 'assign':
          return `${tree.name} = ${formula(tree.value)}`;
        case 'if':
          return `if ${formula(tree.test)} ${block(tree.yes)} else ${block(tree.no)}`;
        case 'repeat':
          return `repeat ${tree.times} ${block(tree.body, `\nbreak if ${formula(tree.breakIf)}`)}`;
        case 'while':
          return `fuel${depth} = 2\nwhile fuel${depth} > 0 and ${formula(tree.test)} ${block(tree.body, `\nfuel${depth} -= 1`)}`;
        case 'refuse':
          return `refuse "No." if ${formula(tree.test)}`;
        case 'stop':
          return `stop if ${formula(tree.test)}`;
        default:
          return `answer = other(given = ${formula(tree.argument)})\n${tree.name} = if answer.allowed then answer.x else -1`;
      }
    })
    .join('\n');
}

export function writeRules({ input, cells, rule, body }, callsOther) {
  const grid = [
    ['Roll', ...COLUMN_LABELS],
    ...cells.map((row, index) => [ROW_LABELS[index], ...row]),
  ];
  return `format: 1
title: Generated
inputs:
  given: { from: 0, to: 4, default: ${input} }
tables:
  chart: |
${indented(grid.map((row) => row.join(' | ')).join('\n'), 4)}
rules:
  bonus: ${formula(rule)}
${callsOther ? 'calls:\n  other: { rules: called.yaml, variant: original }' : ''}
procedure: |
  roll x = d3
  y = 1
  z = given
${indented(statements(body))}
measures: { x: X, y: Y }
`;
}
