/** The one place that knows what each kind of step and expression is made of. Every pass over a plan goes through it. */
import type { Expr, Step } from './plan.ts';

type KeysHolding<Kind extends Step['kind'], Value, One = Extract<Step, { kind: Kind }>> = {
  [Key in keyof One]: One[Key] extends Value ? Key : never;
}[keyof One][];

/** A step writes to its `slot`, if it has one, and whatever it reads is among its expressions. */
const PARTS: {
  [Kind in Step['kind']]: {
    expressions: KeysHolding<Kind, Expr | Expr[]>;
    bodies?: KeysHolding<Kind, Step[]>;
    isRandom?: true;
  };
} = {
  set: { expressions: ['value'] },
  die: { expressions: ['sides'], isRandom: true },
  lookup: { expressions: ['row', 'column', 'shift'] },
  if: { expressions: ['test'], bodies: ['yes', 'no'] },
  block: { expressions: [], bodies: ['body'] },
  loop: { expressions: [], bodies: ['body'] },
  exit: { expressions: [] },
  note: { expressions: ['values'] },
};

export function expressionsOf(step: Step): Expr[] {
  const found: Expr[] = [];
  for (const key of PARTS[step.kind].expressions) {
    const part = step[key as never] as Expr | Expr[];
    if (Array.isArray(part)) found.push(...part);
    else found.push(part);
  }
  return found;
}

export function mapExpressions<One extends Step>(step: One, change: (expr: Expr) => Expr): One {
  const changed = { ...step };
  for (const key of PARTS[step.kind].expressions) {
    const part = step[key as never] as Expr | Expr[];
    changed[key as never] = (Array.isArray(part) ? part.map(change) : change(part)) as never;
  }
  return changed;
}

export function bodiesOf(step: Step): Step[][] {
  return PARTS[step.kind].bodies?.map((key) => step[key as never]) ?? [];
}

/** A step that holds no others is given back as it is. */
export function mapBodies<One extends Step>(step: One, change: (body: Step[]) => Step[]): One {
  const { bodies } = PARTS[step.kind];
  if (!bodies) return step;
  const changed = { ...step };
  for (const key of bodies) changed[key as never] = change(step[key as never]) as never;
  return changed;
}

export function isRandom(step: Step): boolean {
  return PARTS[step.kind].isRandom === true;
}

export function* everyStep(steps: Step[]): Generator<Step> {
  const pending = steps.toReversed();
  for (let step = pending.pop(); step; step = pending.pop()) {
    yield step;
    for (const body of bodiesOf(step).reverse())
      for (let at = body.length - 1; at >= 0; at--) pending.push(body[at]!);
  }
}

/** Changes every step, after the steps within it. */
export function mapSteps(steps: Step[], change: (step: Step) => Step | Step[]): Step[] {
  return steps.flatMap((step) => change(mapBodies(step, (body) => mapSteps(body, change))));
}

export function slotsWritten(steps: Step[]): Set<number> {
  return new Set([...everyStep(steps)].flatMap((step) => ('slot' in step ? step.slot : [])));
}

export function rollsDice(steps: Step[]): boolean {
  return [...everyStep(steps)].some(isRandom);
}

/** The most cells that one trial can read. */
export function maxLookups(steps: Step[]): number {
  return steps.reduce((count, step) => {
    const most = Math.max(Number(step.kind === 'lookup'), ...bodiesOf(step).map(maxLookups));
    return count + (step.kind === 'loop' && most > 0 ? Infinity : most);
  }, 0);
}

export function operands(expr: Expr): Expr[] {
  if (expr.op === 'const' || expr.op === 'slot') return [];
  if (expr.op === 'select') return [expr.test, expr.a, expr.b];
  return 'b' in expr ? [expr.a, expr.b] : [expr.a];
}

export function mapOperands(expr: Expr, change: (operand: Expr) => Expr): Expr {
  if (expr.op === 'const' || expr.op === 'slot') return expr;
  if (expr.op === 'select')
    return { ...expr, test: change(expr.test), a: change(expr.a), b: change(expr.b) };
  return 'b' in expr
    ? { ...expr, a: change(expr.a), b: change(expr.b) }
    : { ...expr, a: change(expr.a) };
}

export function addReads(expr: Expr, into: Set<number>): Set<number> {
  if (expr.op === 'slot') into.add(expr.slot);
  for (const operand of operands(expr)) addReads(operand, into);
  return into;
}
