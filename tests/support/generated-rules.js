/** Random rule files, as trees that write-rules.js writes out as YAML. */
import fc from 'fast-check';

const VARIABLES = ['x', 'y', 'z'];
export const small = (min, max) => fc.integer({ min, max });
export const node = (kind, fields) =>
  fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });
export const variable = fc.constantFrom(...VARIABLES);

/** `more` gives further kinds of number, test and statement. */
function grammar({ calls, more }) {
  return fc.letrec((tie) => {
    const number = tie('number');
    const test = tie('test');
    const body = fc.array(tie('statement'), { minLength: 1, maxLength: 3 });
    const added = more?.({ number, test, body, leaf: tie('leaf') });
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
        ...(added?.numbers ?? []),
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
        ...(added?.tests ?? []),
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
        ...(added?.statements ?? []),
      ),
      body: fc.array(tie('statement'), { minLength: 2, maxLength: 5 }),
    };
  });
}

export function ruleFile(calls, more) {
  return fc.record({
    input: small(0, 4),
    cells: fc.array(fc.array(small(0, 5), { minLength: 4, maxLength: 4 }), {
      minLength: 4,
      maxLength: 4,
    }),
    rule: grammar({ calls: false }).leaf,
    body: grammar({ calls, more }).body,
  });
}

export const generatedRules = fc.record({ main: ruleFile(true), called: ruleFile(false) });
