import { fail } from '../../problems/problem.ts';
import { maxLookups, rollsDice } from '../plan/traverse.ts';
import type { Mark, Provenance } from '../rule-file.ts';
import { compileTest } from './formulas.ts';
import type { Scope } from './scope.ts';

/**
 * Leaves a note wherever something assumed is used. Once a situation is folded in, the notes that
 * remain are the assumptions on which its odds may rest.
 */
export function noteAssumptions(
  scope: Scope,
  subject: string,
  { provenance, marks }: { provenance: Provenance; marks: Mark[] },
): void {
  if (scope.quiet) return;
  if (provenance.basis === 'assumed') {
    scope.note({ kind: 'assumption', text: provenance.note ?? `${subject} is assumed.` });
  }
  for (const { basis, note, when } of marks) {
    const tell = (): void => {
      if (basis === 'assumed') scope.note({ kind: 'assumption', text: note });
    };
    if (!when) {
      tell();
      continue;
    }
    scope.quiet = true;
    const [steps, test] = scope.out.capture(() => compileTest(scope, when));
    scope.quiet = false;
    if (rollsDice(steps) || maxLookups(steps) > 0) {
      fail(
        when.place,
        'The condition of a note cannot roll dice or look up a table.',
        'Use inputs, and rules that use only inputs.',
      );
    }
    scope.out.emitAll([...steps, { kind: 'if', test, yes: scope.out.steps(tell), no: [] }]);
  }
}
