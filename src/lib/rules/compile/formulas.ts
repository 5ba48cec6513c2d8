/** Checks a formula and turns it into an expression. Its dice and look-ups become steps. */
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { offerValid, quote } from '../../problems/phrases.ts';
import type { Formula, FormulaOf, Name } from '../language/syntax.ts';
import { compared, not } from '../plan/logic.ts';
import { constant, slotValue, type Expr } from '../plan/plan.ts';
import type { Rule } from '../rule-file.ts';
import { keyOf } from './counting.ts';
import { DECK_FORM } from './decks.ts';
import { compileDice } from './dice.ts';
import { compileFunction } from './functions.ts';
import { noteAssumptions } from './marks.ts';
import { locate } from './parts.ts';
import type { Scope } from './scope.ts';
import { compileRows } from './typed-tables.ts';
import { commonType, expectType, type AnyValue, type Typed } from './types.ts';
import { combine, either, held, listOf, read, single } from './values.ts';

const ARITHMETIC = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div' } as const;
const TRUE: Typed = { expr: constant(1), type: 'switch' };
const FALSE: Typed = { expr: constant(0), type: 'switch' };

type Compile = (scope: Scope, formula: Formula) => AnyValue;

/** A value of any kind: a list, a record or a deck too. */
export function compileValue(scope: Scope, formula: Formula): AnyValue {
  return scope.out.counted(formula.place, () => compileKind(scope, formula, compileValue));
}

/** A single value. Inside count and sum, a list stands for one of its items. */
export function compileFormula(scope: Scope, formula: Formula): Typed {
  return scope.out.counted(formula.place, () => {
    const compile = (): AnyValue => compileKind(scope, formula, compileFormula);
    const lists = scope.going?.lists;
    return single(lists ? lists.item(formula, compile) : compile(), formula.place);
  });
}

export function compileNumber(scope: Scope, formula: Formula): Expr {
  return expectType(compileFormula(scope, formula), 'number', formula.place);
}

export function compileTest(scope: Scope, formula: Formula): Expr {
  return expectType(compileFormula(scope, formula), 'switch', formula.place);
}

export function compileCount(scope: Scope, formula: Formula): Expr {
  return scope.out.whole(compileNumber(scope, formula), formula.place);
}

export function compileSubtracted(scope: Scope, formula: Formula): Expr {
  scope.isSubtracted = !scope.isSubtracted;
  const expr = compileNumber(scope, formula);
  scope.isSubtracted = !scope.isSubtracted;
  return expr;
}

/** `same` compiles the formulas whose value becomes this one's. */
function compileKind(scope: Scope, formula: Formula, same: Compile): AnyValue {
  const { place } = formula;
  const member = scope.going?.member;
  if (member && member.key === keyOf(formula)) return member.face;
  switch (formula.kind) {
    case 'number':
      return { expr: constant(formula.value), type: 'number' };
    case 'switch':
      return formula.value ? TRUE : FALSE;
    case 'word':
      return scope.word(formula.text, place);
    case 'name':
      return compileName(scope, formula, same);
    case 'field':
    case 'index':
      return read(scope.out, locate(scope, formula), place);
    case 'list':
      return listOf(formula.items.map((item) => heldValue(scope, item)));
    case 'record': {
      const parts = new Map<string, AnyValue>();
      for (const { name, value } of formula.fields) {
        if (parts.has(name.text)) fail(name.place, `${name.text} is given twice.`, 'Remove one.');
        parts.set(name.text, heldValue(scope, value));
      }
      return { kind: 'record', parts };
    }
    case 'cards':
      return fail(place, 'Cards belong in a deck.', DECK_FORM);
    case 'unary': {
      const { operator, operand } = formula;
      if (operator === 'not') return { expr: not(compileTest(scope, operand)), type: 'switch' };
      const size = compileSubtracted(scope, operand);
      return { expr: scope.out.arithmetic('sub', constant(0), size, place), type: 'number' };
    }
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
      return { expr: tests.reduce((a, b) => compared('max', a, b)), type: 'switch' };
    }
    case 'choice':
      return choose(
        scope,
        compileTest(scope, formula.test),
        () => same(scope, formula.yes),
        () => same(scope, formula.no),
        place,
      );
    case 'dice':
      return compileDice(scope, formula);
    case 'call':
      return compileFunction(scope, formula.callee, formula.args);
  }
}

function heldValue(scope: Scope, formula: Formula): AnyValue {
  return held(scope.out, compileValue(scope, formula), formula.place);
}

function compileName(scope: Scope, name: FormulaOf<'name'>, same: Compile): AnyValue {
  const { text, place, dice } = name;
  if (scope.targets.has(text)) return read(scope.out, scope.lookUp(name), place);
  const input = scope.file.inputs.get(text);
  if (input) return scope.input(input);
  const rule = scope.variant.rules.get(text);
  if (rule) return compileRule(scope, rule, place, same);
  if (scope.words.has(text)) return scope.word(text, place);
  if (scope.variant.tables.get(text)?.columnTypes) return compileRows(scope, name);
  return dice ? compileDice(scope, dice) : scope.unknownName(name);
}

/** The value of a name that stands by itself: a measure, or a name in a sentence. */
export function compileNamed(scope: Scope, name: Name): Typed {
  return single(compileName(scope, { kind: 'name', ...name }, compileFormula), name.place);
}

/** A rule is worked out afresh wherever it is used. */
export function compileRule(
  scope: Scope,
  rule: Rule,
  place: Place,
  same: Compile = compileValue,
): AnyValue {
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
  const given = same(scope, rule.formula);
  openRules.pop();
  const value = held(scope.out, given, place);
  const { label, show } = rule;
  // A step's modifier says what it changes, however the step's formula is arranged.
  const isSubtracted = scope.isSubtracted && !scope.variant.combat;
  if (show !== 'never' && 'expr' in value)
    scope.note({ kind: 'rule', label, show, type: value.type, isSubtracted }, value.expr);
  noteAssumptions(scope, rule.label, rule);
  return value.rolls === given.rolls ? value : { ...value, rolls: given.rolls };
}

function compileBinary(
  scope: Scope,
  { operator, left, right, place }: FormulaOf<'binary'>,
): AnyValue {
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
      return { expr: compared(operator === '<' ? 'lt' : 'le', a, b), type: 'switch' };
    case '>':
    case '>=':
      return { expr: compared(operator === '>' ? 'lt' : 'le', b, a), type: 'switch' };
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
  const [low, high] = [constant(Math.min(...ends)), constant(Math.max(...ends))];
  return compared('min', compared('le', low, value), compared('le', value, high));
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
  return compared(fn, a.expr, b.expr);
}

/** Only the side that is chosen rolls its dice. */
function choose(
  scope: Scope,
  test: Expr,
  yes: () => AnyValue,
  no: () => AnyValue,
  place: Place,
): AnyValue {
  const { out } = scope;
  const [[yesSteps, a], [noSteps, b]] = [out.capture(yes), out.capture(no)];
  if (yesSteps.length + noSteps.length === 0)
    return either(out, 'parts' in a ? out.hold(test) : test, a, b, place);
  const value = combine(out, a, b, place, (one, other) => {
    const slot = out.slot();
    yesSteps.push({ kind: 'set', slot, value: one.expr });
    noSteps.push({ kind: 'set', slot, value: other.expr });
    return { expr: slotValue(slot), type: commonType(one, other, place) };
  });
  out.emit({ kind: 'if', test, yes: yesSteps, no: noSteps });
  return { ...value, rolls: a.rolls && b.rolls && [...a.rolls, ...b.rolls] };
}
