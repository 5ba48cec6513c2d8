/** The one place that knows what each kind of step and expression is made of. Every pass over a plan goes through it. */
import { mapPool } from '../../dice/pool.ts';
import { constant, slotValue, type Expr, type PoolStep, type Step } from './plan.ts';

type KeysHolding<Kind extends Step['kind'], Value, One = Extract<Step, { kind: Kind }>> = {
  [Key in keyof One]: One[Key] extends Value ? Key : never;
}[keyof One][];

/** Whether a slot is wanted. `formula` is what it is worked out by, where that might meet a fault. */
export type IsWanted = (slot: number, formula?: Expr) => boolean;

/** For a step that sets several slots, or whose expressions lie deeper than its own keys. */
interface Compound<One> {
  mapExpressions(step: One, change: (expr: Expr) => Expr): One;
  slotsSet(step: One): number[];
  /** The slots that it sets for its own expressions to read, again and again. */
  ownSlots(step: One): number[];
  withOnly(step: One, isWanted: IsWanted): One;
}

const POOL: Compound<PoolStep> = {
  mapExpressions: (step, change) => ({
    ...step,
    pool: mapPool(step.pool, change),
    rival: step.rival && mapPool(step.rival, change),
    readings: step.readings.map((one) =>
      one.kind === 'sum' ? { ...one, score: change(one.score) } : one,
    ),
  }),
  slotsSet: ({ readings }) => readings.map(({ slot }) => slot),
  ownSlots: ({ face }) => [face],
  withOnly: (step, isWanted) => ({
    ...step,
    readings: step.readings.filter((one) =>
      isWanted(one.slot, one.kind === 'sum' ? one.score : undefined),
    ),
  }),
};

/** Whatever a step reads is among its expressions. */
const PARTS: {
  [Kind in Step['kind']]: {
    expressions: KeysHolding<Kind, Expr | Expr[]>;
    bodies?: KeysHolding<Kind, Step[]>;
    compound?: Compound<Extract<Step, { kind: Kind }>>;
    isRandom?: true;
  };
} = {
  set: { expressions: ['value'] },
  die: { expressions: ['sides'], isRandom: true },
  pool: { expressions: [], compound: POOL, isRandom: true },
  lookup: { expressions: ['row', 'column', 'shift'] },
  if: { expressions: ['test'], bodies: ['yes', 'no'] },
  block: { expressions: [], bodies: ['body'] },
  loop: { expressions: [], bodies: ['body'] },
  exit: { expressions: [] },
  note: { expressions: ['values'] },
};

const compoundOf = <One extends Step>(step: One): Compound<One> | undefined =>
  PARTS[step.kind].compound as Compound<One> | undefined;

export function expressionsOf(step: Step): Expr[] {
  if (step.kind === 'set') return [step.value];
  const found: Expr[] = [];
  compoundOf(step)?.mapExpressions(step, (expr) => found[found.push(expr) - 1]!);
  for (const key of PARTS[step.kind].expressions) {
    const part = step[key as never] as Expr | Expr[];
    if (Array.isArray(part)) found.push(...part);
    else found.push(part);
  }
  return found;
}

export function mapExpressions<One extends Step>(step: One, change: (expr: Expr) => Expr): One {
  const changed = compoundOf(step)?.mapExpressions(step, change) ?? { ...step };
  for (const key of PARTS[step.kind].expressions) {
    const part = step[key as never] as Expr | Expr[];
    changed[key as never] = (Array.isArray(part) ? part.map(change) : change(part)) as never;
  }
  return changed;
}

/** Those that the step itself sets, and not the steps within it. */
export function slotsSetBy(step: Step): number[] {
  return compoundOf(step)?.slotsSet(step) ?? ('slot' in step ? [step.slot] : []);
}

/** Those that no other step sees, such as the face of each die of a pool in turn. */
export function ownSlotsOf(step: Step): number[] {
  return compoundOf(step)?.ownSlots(step) ?? [];
}

/** A step that sets one slot is given back as it is. */
export function withOnlySlots<One extends Step>(step: One, isWanted: IsWanted): One {
  return compoundOf(step)?.withOnly(step, isWanted) ?? step;
}

/** Those that the step itself reads, but for its own. */
export function addSlotsReadBy(step: Step, into: Set<number>): Set<number> {
  if (step.kind === 'set') return addReads(step.value, into);
  for (const expr of expressionsOf(step)) addReads(expr, into);
  for (const slot of ownSlotsOf(step)) into.delete(slot);
  return into;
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

export function everyStep(steps: Step[], found: Step[] = []): Step[] {
  for (const step of steps) {
    found.push(step);
    for (const key of PARTS[step.kind].bodies ?? []) everyStep(step[key as never], found);
  }
  return found;
}

/** Changes every step, after the steps within it. */
export function mapSteps(steps: Step[], change: (step: Step) => Step | Step[]): Step[] {
  return steps.flatMap((step) => change(mapBodies(step, (body) => mapSteps(body, change))));
}

export function slotsWritten(steps: Step[]): Set<number> {
  return new Set(everyStep(steps).flatMap(slotsSetBy));
}

export function rollsDice(steps: Step[]): boolean {
  return everyStep(steps).some(isRandom);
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

/** A division counts as several, since it takes as long. */
export function countTerms(expr: Expr): number {
  const own = 'fn' in expr && (expr.fn === 'div' || expr.fn === 'mod') ? 4 : 1;
  return operands(expr).reduce((terms, operand) => terms + countTerms(operand), own);
}

/** A search does this millions of times, so what is unchanged is shared, and the commonest kinds are not spread. */
export function withOperands(
  expr: Extract<Expr, { a: Expr }>,
  a: Expr,
  b: Expr,
  test: Expr = a,
): Expr {
  if (!('b' in expr)) return a === expr.a ? expr : { ...expr, a };
  if (a === expr.a && b === expr.b && (expr.op !== 'select' || test === expr.test)) return expr;
  if (expr.op === 'select') return { op: 'select', test, a, b };
  return expr.op === 'binary'
    ? { op: 'binary', fn: expr.fn, a, b }
    : { op: 'checked', fn: expr.fn, a, b, site: expr.site };
}

export function mapOperands(expr: Expr, change: (operand: Expr) => Expr): Expr {
  if (expr.op === 'const' || expr.op === 'slot') return expr;
  const test = expr.op === 'select' ? change(expr.test) : undefined;
  const a = change(expr.a);
  return withOperands(expr, a, 'b' in expr ? change(expr.b) : a, test);
}

export function addReads(expr: Expr, into: Set<number>): Set<number> {
  if (expr.op === 'const') return into;
  if (expr.op === 'slot') return into.add(expr.slot);
  if (expr.op === 'select') addReads(expr.test, into);
  addReads(expr.a, into);
  return 'b' in expr ? addReads(expr.b, into) : into;
}

export function withSlotAs(expr: Expr, slot: number, value: Expr): Expr {
  if (expr.op === 'slot') return expr.slot === slot ? value : expr;
  return mapOperands(expr, (operand) => withSlotAs(operand, slot, value));
}

export function highestLabel(steps: Step[]): number {
  let highest = 0;
  for (const step of everyStep(steps)) if ('label' in step) highest = Math.max(highest, step.label);
  return highest;
}

/** Runs `body` a number of times, counted from 1 in a slot. A count of 0 or less skips it. */
export function repeatSteps(
  times: Expr,
  counter: number,
  label: number,
  site: number,
  body: Step[],
): Step[] {
  const pass = slotValue(counter);
  const opening: Step[] = [
    {
      kind: 'if',
      test: { op: 'binary', fn: 'le', a: times, b: pass },
      yes: [{ kind: 'exit', label }],
      no: [],
    },
    {
      kind: 'set',
      slot: counter,
      value: { op: 'checked', fn: 'add', a: pass, b: constant(1), site },
    },
  ];
  return [
    { kind: 'set', slot: counter, value: constant(0) },
    { kind: 'loop', label, open: false, body: [...opening, ...body] },
  ];
}

/** What a step does, with all the steps within it. */
export interface Touches {
  reads: Set<number>;
  writes: Set<number>;
  rolls: boolean;
  /** It may exit to a label outside itself. */
  leaves: boolean;
}

export function touchesOf(steps: Step[]): Touches {
  const touches: Touches = { reads: new Set(), writes: new Set(), rolls: false, leaves: false };
  const labels = new Set<number>();
  for (const step of everyStep(steps)) {
    addSlotsReadBy(step, touches.reads);
    for (const slot of slotsSetBy(step)) touches.writes.add(slot);
    if ('body' in step) labels.add(step.label);
    touches.rolls ||= isRandom(step);
    touches.leaves ||= step.kind === 'exit' && !labels.has(step.label);
  }
  return touches;
}

export function overlap(a: ReadonlySet<number>, b: ReadonlySet<number>): boolean {
  for (const slot of a) if (b.has(slot)) return true;
  return false;
}
