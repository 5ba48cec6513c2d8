import { LIMITS } from '../../problems/limits.ts';
import { fail } from '../../problems/problem.ts';
import { offerValid, quote } from '../../problems/phrases.ts';
import type { Argument, Name } from '../language/syntax.ts';
import { compared } from '../plan/logic.ts';
import { constant, slotValue, type Expr } from '../plan/plan.ts';
import type { RuleFile } from '../rule-file.ts';
import { findInput } from '../situation.ts';
import { compileFormula } from './formulas.ts';
import { compileProcedure, encodeValue } from './procedure.ts';
import { inputType, Scope } from './scope.ts';
import { expectType, type Compound, type Typed } from './types.ts';

/** A called file's ranges bind only its users, so a caller may pass any number. */
function compileArguments(scope: Scope, called: RuleFile, args: Argument[]): Map<string, Expr> {
  const given = new Map<string, Expr>();
  for (const { name: written, value } of args) {
    const name = written ?? (value.kind === 'name' ? value : undefined);
    if (!name)
      fail(
        value.place,
        'This value does not say which input it is for.',
        'Write it as: input = value.',
      );
    if (given.has(name.text)) fail(name.place, `${name.text} is given twice.`, 'Remove one.');
    const input = findInput(called.inputs, name.text, name.place);
    const typed = compileFormula(scope, value);
    if (
      input.kind === 'choice' &&
      typed.literal !== undefined &&
      !input.options.has(typed.literal)
    ) {
      fail(
        value.place,
        `${name.text} cannot be ${quote(typed.literal)}.`,
        offerValid(typed.literal, input.options.keys(), 'options'),
      );
    }
    given.set(name.text, scope.out.hold(expectType(typed, inputType(input), value.place)));
  }
  return given;
}

/** Writes the called procedure out in place, and gives its measures as a record. */
export function compileCall(scope: Scope, callee: Name, args: Argument[]): Compound {
  const { out, setting } = scope;
  const alias = callee.text;
  if (scope.depth >= LIMITS.nesting)
    fail(callee.place, `The calls are past the limit of ${LIMITS.nesting} levels.`);
  scope.used.add(`calls ${alias}`);
  const chosen = setting.resolve(setting, alias);
  const given = compileArguments(scope, chosen.file, args);

  const inner = new Scope({ ...setting, ...chosen, path: [...setting.path, alias] });
  for (const input of chosen.file.inputs.values()) {
    if (!given.has(input.name)) inner.defaulted.add(input.name);
    inner.inputs.set(input.name, given.get(input.name) ?? encodeValue(out, input.default));
  }
  scope.note({ kind: 'call', title: chosen.file.title });
  const { refusalSlot, measures } = compileProcedure(inner);

  const allowed = compared('eq', slotValue(refusalSlot), constant(0));
  const parts = new Map<string, Typed>([['allowed', { type: 'switch', expr: allowed }]]);
  for (const { name, type, slot } of measures) parts.set(name, { type, expr: slotValue(slot) });
  return { kind: 'record', parts, origin: alias };
}
