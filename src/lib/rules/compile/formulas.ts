/** Checks a formula and turns it into an expression. Its dice and look-ups become steps. */
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { offerValid, quote } from '../../problems/phrases.ts';
import type { Formula, Name } from '../language/syntax.ts';
import { constant, slotValue, type Expr } from '../plan/plan.ts';
import type { Rule } from '../rule-file.ts';
import { compileDice } from './dice.ts';
import { compileFunction } from './functions.ts';
import { compileLookup } from './lookups.ts';
import { noteAssumptions } from './marks.ts';
import type { Scope } from './scope.ts';
import { commonType, expectType, type Typed } from './types.ts';

const ARITHMETIC = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div' } as const;
const TRUE: Typed = { expr: constant(1), type: 'switch' };
const FALSE: Typed = { expr: constant(0), type: 'switch' };

export function compileFormula(scope: Scope, formula: Formula): Typed {
  return scope.out.counted(formula.place, () => compileKind(scope, formula));
}

export function compileNumber(scope: Scope, formula: Formula): Expr {
  return expectType(compileFormula(scope, formula), 'number', formula.place);
}

export function compileTest(scope: Scope, formula: Formula): Expr {
  return expectType(compileFormula(scope, formula), 'switch', formula.place);
}

export function compileCount(scope: Scope, formula: Formula): Expr {
  const a = compileNumber(scope, formula);
  if (a.op === 'const' && Number.isInteger(a.value)) return a;
  return scope.out.hold({ op: 'count', a, site: scope.out.site(formula.place) });
}

function compileSubtracted(scope: Scope, formula: Formula): Expr {
  scope.isSubtracted = !scope.isSubtracted;
  const expr = compileNumber(scope, formula);
  scope.isSubtracted = !scope.isSubtracted;
  return expr;
}

function compileKind(scope: Scope, formula: Formula): Typed {
  const { place } = formula;
  switch (formula.kind) {
    case 'number':
      return { expr: constant(formula.value), type: 'number' };
    case 'switch':
      return formula.value ? TRUE : FALSE;
    case 'word':
      return scope.word(formula.text, place);
    case 'name':
      return compileName(scope, formula);
    case 'field':
      return compileField(scope, formula.of, formula.field);
    case 'unary':
      return formula.operator === 'not'
        ? {
            expr: { op: 'unary', fn: 'not', a: compileTest(scope, formula.operand) },
            type: 'switch',
          }
        : {
            expr: scope.out.arithmetic(
              'sub',
              constant(0),
              compileSubtracted(scope, formula.operand),
              place,
            ),
            type: 'number',
          };
    case 'binary':
      return compileBinary(scope, formula);
    case 'in': {
      const subject = compileFormula(scope, formula.subject);
      const held = { ...subject, expr: scope.out.hold(subject.expr) };
      const tests = formula.options.map(
        (option) =>
          inRange(held, option) ??
          equality(held, compileFormula(scope, option), 'eq', option.place),
      );
      return { expr: tests.reduce((a, b) => ({ op: 'binary', fn: 'max', a, b })), type: 'switch' };
    }
    case 'choice':
      return choose(
        scope,
        compileTest(scope, formula.test),
        () => compileFormula(scope, formula.yes),
        () => compileFormula(scope, formula.no),
        place,
      );
    case 'dice':
      return { expr: compileDice(scope, formula).total, type: 'number' };
    case 'lookup':
      return compileLookup(scope, formula.table, formula.keys);
    case 'call':
      return compileFunction(scope, formula.callee, formula.args);
  }
}

export function compileName(scope: Scope, name: Name): Typed {
  if (scope.targets.has(name.text)) return scope.read(name);
  const input = scope.file.inputs.get(name.text);
  if (input) return scope.input(input);
  const rule = scope.variant.rules.get(name.text);
  if (rule) return compileRule(scope, rule, name.place);
  return scope.words.has(name.text) ? scope.word(name.text, name.place) : scope.unknownName(name);
}

function compileField(scope: Scope, owner: Name, field: Name): Typed {
  const answer = scope.targets.has(owner.text) ? scope.lookUp(owner) : undefined;
  if (!answer || !('fields' in answer)) {
    fail(
      owner.place,
      `${owner.text} is not the answer of a call.`,
      `Keep one first, as in: ${owner.text} = some_call().`,
    );
  }
  const found = answer.fields.get(field.text);
  if (found) return { expr: slotValue(found.slot), type: found.type };
  return fail(
    field.place,
    `${answer.alias} gives nothing called ${quote(field.text)}.`,
    offerValid(field.text, answer.fields.keys(), 'parts of its answer'),
  );
}

/** A rule is worked out afresh wherever it is used. */
export function compileRule(scope: Scope, rule: Rule, place: Place): Typed {
  const { openRules } = scope;
  if (openRules.includes(rule.name)) {
    fail(
      place,
      `These rules use one another in a circle: ${[...openRules, rule.name].join(' → ')}.`,
      'Write one of them without the other.',
    );
  }
  if (openRules.length >= LIMITS.nesting) {
    fail(place, `The rules use one another past the limit of ${LIMITS.nesting} levels.`);
  }
  scope.used.add(`rules ${rule.name}`);
  openRules.push(rule.name);
  const value = compileFormula(scope, rule.formula);
  openRules.pop();
  const expr = scope.out.hold(value.expr);
  const { label, show } = rule;
  if (show !== 'never')
    scope.note(
      { kind: 'rule', label, show, type: value.type, isSubtracted: scope.isSubtracted },
      expr,
    );
  noteAssumptions(scope, rule.label, rule);
  return { expr, type: value.type };
}

function compileBinary(
  scope: Scope,
  { operator, left, right, place }: Extract<Formula, { kind: 'binary' }>,
): Typed {
  if (operator === 'and' || operator === 'or') {
    const test = compileTest(scope, left);
    const second = (): Typed => ({ expr: compileTest(scope, right), type: 'switch' });
    return operator === 'and'
      ? choose(scope, test, second, () => FALSE, place)
      : choose(scope, test, () => TRUE, second, place);
  }
  if (operator === '==' || operator === '!=') {
    const fn = operator === '==' ? 'eq' : 'ne';
    return {
      expr: equality(compileFormula(scope, left), compileFormula(scope, right), fn, right.place),
      type: 'switch',
    };
  }
  const a = compileNumber(scope, left);
  const b = operator === '-' ? compileSubtracted(scope, right) : compileNumber(scope, right);
  switch (operator) {
    case '<':
    case '<=':
      return { expr: { op: 'binary', fn: operator === '<' ? 'lt' : 'le', a, b }, type: 'switch' };
    case '>':
    case '>=':
      return {
        expr: { op: 'binary', fn: operator === '>' ? 'lt' : 'le', a: b, b: a },
        type: 'switch',
      };
    case ':': {
      const [attack, defence] = [scope.out.hold(a), scope.out.hold(b)];
      scope.note({ kind: 'odds' }, attack, defence);
      return { expr: scope.out.arithmetic('div', attack, defence, place), type: 'number' };
    }
    default:
      return { expr: scope.out.arithmetic(ARITHMETIC[operator], a, b, place), type: 'number' };
  }
}

/** In a list of options, 5-6 is a range, as it is in a table's labels. */
function inRange(subject: Typed, option: Formula): Expr | undefined {
  if (option.kind !== 'binary' || option.operator !== '-') return undefined;
  const ends = [option.left, option.right].flatMap((end) => {
    if (end.kind === 'unary' && end.operator === '-' && end.operand.kind === 'number')
      return [0 - end.operand.value];
    return end.kind === 'number' ? [end.value] : [];
  });
  if (ends.length < 2) return undefined;
  const value = expectType(subject, 'number', option.place);
  const atMost = (a: Expr, b: Expr): Expr => ({ op: 'binary', fn: 'le', a, b });
  return {
    op: 'binary',
    fn: 'min',
    a: atMost(constant(Math.min(...ends)), value),
    b: atMost(value, constant(Math.max(...ends))),
  };
}

function equality(a: Typed, b: Typed, fn: 'eq' | 'ne', place: Place): Expr {
  commonType(a, b, place);
  const [options, literal] = [a.options ?? b.options, a.literal ?? b.literal];
  if (options && literal !== undefined && !options.includes(literal)) {
    fail(
      place,
      `This input can never be ${quote(literal)}.`,
      offerValid(literal, options, 'options'),
    );
  }
  return { op: 'binary', fn, a: a.expr, b: b.expr };
}

/** Only the side that is chosen rolls its dice. */
function choose(scope: Scope, test: Expr, yes: () => Typed, no: () => Typed, place: Place): Typed {
  const [[yesSteps, a], [noSteps, b]] = [scope.out.capture(yes), scope.out.capture(no)];
  const type = commonType(a, b, place);
  if (yesSteps.length + noSteps.length === 0)
    return { expr: { op: 'select', test, a: a.expr, b: b.expr }, type };
  const slot = scope.out.slot();
  scope.out.emit({
    kind: 'if',
    test,
    yes: [...yesSteps, { kind: 'set', slot, value: a.expr }],
    no: [...noSteps, { kind: 'set', slot, value: b.expr }],
  });
  return { expr: slotValue(slot), type };
}
