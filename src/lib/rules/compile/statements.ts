import { fail } from '../../problems/problem.ts';
import { labelFrom } from '../file/names.ts';
import type { Formula, Name, Statement, Template } from '../language/syntax.ts';
import { constant, slotValue, type Expr, type ValueType } from '../plan/plan.ts';
import { compileCall } from './calls.ts';
import { compileDice, emitRepeat } from './dice.ts';
import { compileCount, compileFormula, compileName, compileTest } from './formulas.ts';
import { assignedOnBoth, type Exit, type Scope } from './scope.ts';

/** The two ways out of a procedure. */
export interface Endings {
  stop: Exit;
  refuse: Exit;
  refusalSlot: number;
}

export function compileStatements(scope: Scope, statements: Statement[], endings: Endings): void {
  for (const statement of statements) {
    scope.out.counted(statement.place, () => compileStatement(scope, statement, endings));
  }
}

function compileStatement(scope: Scope, statement: Statement, endings: Endings): void {
  const { out } = scope;
  switch (statement.kind) {
    case 'assign':
      return compileAssignment(scope, statement.target, statement.value);
    case 'roll':
      return compileRoll(scope, statement.targets, statement.value);
    case 'if': {
      const test = compileTest(scope, statement.test);
      const before = scope.assigned;
      const yes = out.steps(() => compileStatements(scope, statement.yes, endings));
      const afterYes = scope.assigned;
      scope.assigned = before;
      const no = out.steps(() => compileStatements(scope, statement.no, endings));
      scope.assigned = assignedOnBoth(afterYes, scope.assigned);
      return out.emit({ kind: 'if', test, yes, no });
    }
    case 'repeat':
    case 'while':
      return compileLoop(scope, statement, endings);
    case 'break':
      return scope.leave(
        scope.openLoops.at(-1) ??
          fail(
            statement.place,
            'This "break" is not inside a loop.',
            'Use "stop" to end the procedure.',
          ),
      );
    case 'stop':
      return scope.leave(endings.stop);
    case 'say': {
      const { values, ...sentence } = compileTemplate(scope, statement.message);
      return scope.note({ kind: 'say', ...sentence }, ...values);
    }
    case 'refuse': {
      const { values, ...sentence } = compileTemplate(scope, statement.message);
      const reason = out.label();
      scope.note({ kind: 'refusal', reason, ...sentence }, ...values);
      out.set(endings.refusalSlot, constant(reason));
      return scope.leave(endings.refuse);
    }
  }
}

function compileAssignment(scope: Scope, target: Name, formula: Formula): void {
  if (formula.kind === 'call' && scope.variant.calls.has(formula.callee.text)) {
    return compileCall(scope, target, formula.callee, formula.args);
  }
  const value = compileFormula(scope, formula);
  const wasSet = scope.assigned?.has(target.text);
  const { slot, type } = scope.write(target, value.type);
  scope.out.set(slot, value.expr);
  const measure = scope.file.measures.get(target.text);
  if (measure && wasSet)
    scope.note({ kind: 'change', label: measure.label, type }, slotValue(slot));
}

function compileRoll(scope: Scope, targets: Name[], formula: Formula): void {
  scope.rollName = targets.map(({ text }) => text.replaceAll('_', ' ')).join(', ');
  if (targets.length === 1) {
    compileAssignment(scope, targets[0]!, formula);
  } else if (formula.kind === 'dice' && formula.keep?.count === targets.length) {
    const { kept } = compileDice(scope, formula);
    targets.forEach((target, index) =>
      scope.out.set(scope.write(target, 'number').slot, kept[index]!),
    );
  } else {
    const count = targets.length;
    fail(
      formula.place,
      `${count} names need ${count} dice to be kept.`,
      `Write, for example: highest ${count} of ${count + 1}d6.`,
    );
  }
  scope.rollName = undefined;
}

function compileLoop(
  scope: Scope,
  loop: Extract<Statement, { kind: 'repeat' | 'while' }>,
  endings: Endings,
): void {
  const { out } = scope;
  const exit: Exit = { label: out.label(), assigned: null };
  function body(): void {
    scope.openLoops.push(exit);
    compileStatements(scope, loop.body, endings);
    scope.openLoops.pop();
  }

  if (loop.kind === 'repeat') {
    const times = compileCount(scope, loop.times);
    const counter = loop.counter && {
      name: loop.counter.text,
      ...scope.write(loop.counter, 'number'),
    };
    if (counter) out.set(counter.slot, constant(0));
    exit.assigned = scope.assigned;
    emitRepeat(out, times, out.site(loop.place), exit.label, (pass) => {
      if (counter) {
        out.set(counter.slot, pass);
        scope.note({ kind: 'pass', label: labelFrom(counter.name) }, pass);
      }
      body();
    });
  } else {
    const isEndless = loop.test.kind === 'switch' && loop.test.value;
    if (!isEndless) exit.assigned = scope.assigned;
    const steps = out.steps(() => {
      out.emit({
        kind: 'if',
        test: compileTest(scope, loop.test),
        yes: [],
        no: [{ kind: 'exit', label: exit.label }],
      });
      body();
    });
    out.emit({ kind: 'loop', label: exit.label, open: true, body: steps });
  }
  scope.assigned = exit.assigned;
}

function compileTemplate(
  scope: Scope,
  { pieces, names }: Template,
): { pieces: string[]; names: string[]; types: ValueType[]; values: Expr[] } {
  const filled = names.map((name) => compileName(scope, name));
  return {
    pieces,
    names: names.map(({ text }) => text.replaceAll('_', ' ')),
    types: filled.map(({ type }) => type),
    values: filled.map(({ expr }) => expr),
  };
}
