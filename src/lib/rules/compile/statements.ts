import { fail } from '../../problems/problem.ts';
import type { Statement, Template } from '../language/syntax.ts';
import type { Expr } from '../plan/plan.ts';
import { compileAssignment, compileRoll } from './assignments.ts';
import { compileNamed, compileTest } from './formulas.ts';
import { compileLoop } from './loops.ts';
import { assignedOnBoth, type Scope, type Sentence } from './scope.ts';

export function compileStatements(scope: Scope, statements: Statement[]): void {
  for (const statement of statements) {
    scope.out.counted(statement.place, () => compileStatement(scope, statement));
  }
}

function compileStatement(scope: Scope, statement: Statement): void {
  const { out } = scope;
  switch (statement.kind) {
    case 'assign':
      return compileAssignment(scope, statement);
    case 'roll':
      return compileRoll(scope, statement);
    case 'if': {
      const test = compileTest(scope, statement.test);
      const before = scope.assigned;
      const yes = out.steps(() => compileStatements(scope, statement.yes));
      const afterYes = scope.assigned;
      scope.assigned = before;
      const no = out.steps(() => compileStatements(scope, statement.no));
      scope.assigned = assignedOnBoth(afterYes, scope.assigned);
      return out.emit({ kind: 'if', test, yes, no });
    }
    case 'repeat':
    case 'while':
    case 'for':
      return compileLoop(scope, statement, () => compileStatements(scope, statement.body));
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
      return scope.leave(scope.endings!.stop);
    case 'assume':
      return scope.note({ kind: 'assumption', text: statement.text });
    case 'say': {
      const { values, ...sentence } = compileTemplate(scope, statement.message);
      return scope.note({ kind: 'say', ...sentence }, ...values);
    }
    case 'refuse': {
      const { values, ...sentence } = compileTemplate(scope, statement.message);
      return scope.refuse(sentence, ...values);
    }
  }
}

function compileTemplate(scope: Scope, { pieces, names }: Template): Sentence & { values: Expr[] } {
  const filled = names.map((name) => compileNamed(scope, name));
  return {
    pieces,
    names: names.map(({ text }) => text.replaceAll('_', ' ')),
    types: filled.map(({ type }) => type),
    values: filled.map(({ expr }) => expr),
  };
}
