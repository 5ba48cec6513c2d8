import { fail } from '../../problems/problem.ts';
import { labelFrom } from '../file/names.ts';
import type { StatementOf } from '../language/syntax.ts';
import { constant, slotValue } from '../plan/plan.ts';
import { repeatSteps, rollsDice } from '../plan/traverse.ts';
import { assign } from './assignments.ts';
import { compileCount, compileTest } from './formulas.ts';
import { isChangeable, itemOf, listIn, locate } from './parts.ts';
import { assignedOnBoth, type Exit, type Scope } from './scope.ts';
import { held, read, within } from './values.ts';

export function compileLoop(
  scope: Scope,
  loop: StatementOf<'repeat' | 'while' | 'for'>,
  compileBody: () => void,
): void {
  const exit: Exit = { label: scope.out.label(), assigned: null };
  function body(): void {
    scope.openLoops.push(exit);
    compileBody();
    scope.openLoops.pop();
  }
  if (loop.kind === 'repeat') compileRepeat(scope, loop, exit, body);
  else if (loop.kind === 'while') compileWhile(scope, loop, exit, body);
  else compileFor(scope, loop, exit, body);
  scope.assigned = exit.assigned;
}

function compileRepeat(
  scope: Scope,
  loop: StatementOf<'repeat'>,
  exit: Exit,
  body: () => void,
): void {
  const { out } = scope;
  const { counter } = loop;
  const times = compileCount(scope, loop.times);
  if (counter) assign(scope, counter, { expr: constant(0), type: 'number' });
  exit.assigned = scope.assigned;
  const [site, pass] = [out.site(loop.place), out.slot()];
  const steps = out.steps(() => {
    if (counter) {
      assign(scope, counter, { expr: slotValue(pass), type: 'number' });
      scope.note({ kind: 'pass', label: labelFrom(counter.text) }, slotValue(pass));
    }
    body();
  });
  out.emitAll(repeatSteps(times, pass, exit.label, site, steps));
}

function compileWhile(
  scope: Scope,
  { test }: StatementOf<'while'>,
  exit: Exit,
  body: () => void,
): void {
  const { out } = scope;
  const isEndless = test.kind === 'switch' && test.value;
  if (!isEndless) exit.assigned = scope.assigned;
  const steps = out.steps(() => {
    out.emit({
      kind: 'if',
      test: compileTest(scope, test),
      yes: [],
      no: [{ kind: 'exit', label: exit.label }],
    });
    body();
  });
  out.emit({ kind: 'loop', label: exit.label, open: true, body: steps });
}

/** The body is written out once for each item, and the loop's name stands for the item itself. */
function compileFor(scope: Scope, loop: StatementOf<'for'>, exit: Exit, body: () => void): void {
  const { out, items } = scope;
  const {
    item,
    counter,
    list: { place },
  } = loop;
  const canChange = isChangeable(scope, loop.list);
  const found = locate(scope, loop.list);
  const list = canChange ? found : held(out, read(out, found, place), place);
  const { size } = listIn(list, place).parts;
  const names = counter ? [item, counter] : [item];
  for (const name of names) {
    if (items.has(name.text))
      fail(
        name.place,
        `${name.text} is already in use by this loop or one round it.`,
        'Use another name.',
      );
    items.set(name.text, name === item && canChange);
  }

  const steps = out.steps(() => {
    for (let position = 1; position <= size; position++) {
      scope.define(
        item.text,
        within(out, list, place, (one) => itemOf(one, position)),
      );
      if (counter) scope.define(counter.text, { expr: constant(position), type: 'number' });
      const pass = out.counted(place, () => out.steps(body));
      if (rollsDice(pass))
        scope.note({ kind: 'pass', label: labelFrom(item.text) }, constant(position));
      out.emitAll(pass);
    }
  });
  if (exit.isTaken) out.emit({ kind: 'block', label: exit.label, sealed: false, body: steps });
  else out.emitAll(steps);

  const assigned = assignedOnBoth(exit.assigned, scope.assigned);
  exit.assigned =
    assigned && new Set([...assigned].filter((name) => !names.some(({ text }) => text === name)));
  for (const { text } of names) items.delete(text);
}
