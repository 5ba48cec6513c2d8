/** Which of a plan's values are always whole, and how large they can be. */
import { cardsOf, type Pool } from '../../dice/pool.ts';
import { LIMITS } from '../../problems/limits.ts';
import { type Expr, type Plan, type PoolStep, type Step } from '../../rules/plan/plan.ts';
import { addReads, everyStep, ownSlotsOf, slotsSetBy } from '../../rules/plan/traverse.ts';

export type Range = readonly [low: number, high: number];

/** A count that has no known bound is taken to stay within this. */
export const MAX_HOPED = 2 ** 22;
/** The sum or difference of two such numbers fits in 32 bits. */
export const MAX_IN_A_SUM = 2 ** 29;
/** A die with such faces stays small as it compounds, since a trial has only so many steps. */
export const MAX_COMPOUNDING_FACE = 500;
const ANY: Range = [-Infinity, Infinity];
const TIMES_TO_GROW = 8;

const union = (a: Range, b: Range): Range => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];

export function isWithin(range: Range | undefined, most: number = MAX_IN_A_SUM): range is Range {
  return range !== undefined && range[0] >= -most && range[1] <= most;
}

function arithmetic(fn: string, a: Range, b: Range): Range | undefined {
  if (fn === 'div') return undefined;
  if (fn === 'mod') return union([0, 0], b);
  if (fn === 'add') return [a[0] + b[0], a[1] + b[1]];
  if (fn === 'sub') return [a[0] - b[1], a[1] - b[0]];
  const corners = a.flatMap((x) => b.map((y) => x * y));
  return corners.some(Number.isNaN) ? ANY : [Math.min(...corners), Math.max(...corners)];
}

function rangeOfAll(values: number[]): Range | undefined {
  return values.every(Number.isInteger)
    ? values.reduce<Range>((sofar, value) => union(sofar, [value, value]), [Infinity, -Infinity])
    : undefined;
}

export class Ranges {
  /** The slots whose ranges are only hoped for. */
  readonly hoped = new Set<number>();
  /** Null for a slot that may hold a fraction or, without `isHopeful`, a large number. */
  readonly #slots = new Map<number, Range | null>();
  readonly #plan: Plan;
  #known = new Map<Expr, Range | undefined>();

  /** With `isHopeful`, a whole number that might grow without end is taken to stay small. The code must check that. */
  constructor(plan: Plan, isHopeful: boolean) {
    this.#plan = plan;
    const settings = everyStep(plan.steps).flatMap((step) =>
      [...ownSlotsOf(step), ...slotsSetBy(step)].map((slot) => ({
        step,
        slot,
      })),
    );
    const grown = new Map<number, number>();
    for (let isSettled = false; !isSettled;) {
      const changed = new Set<number>();
      for (const { step, slot } of settings) {
        const old = this.#slots.get(slot);
        if (old === null) continue;
        this.#known = new Map();
        const given = this.given(step, slot);
        const range = given && union(old ?? [0, 0], given);
        if (range && (this.hoped.has(slot) || String(range) === String(old))) continue;
        const feedsItself = step.kind === 'set' && addReads(step.value, new Set()).has(slot);
        const isGrowing = (grown.get(slot) ?? 0) > (feedsItself ? 1 : TIMES_TO_GROW);
        const isBounded = isWithin(range) && !isGrowing;
        if (range && !isBounded && isHopeful) this.hoped.add(slot);
        this.#slots.set(
          slot,
          isBounded ? range : range && isHopeful ? [-MAX_HOPED, MAX_HOPED] : null,
        );
        changed.add(slot);
      }
      for (const slot of changed) grown.set(slot, (grown.get(slot) ?? 0) + 1);
      isSettled = changed.size === 0;
    }
    this.#known = new Map();
    for (const slot of [...this.hoped]) {
      const most = settings.reduce(
        (sum, setting) => sum + (setting.slot === slot ? this.#maxAddedBy(setting.step, slot) : 0),
        0,
      );
      if (most <= MAX_HOPED) this.hoped.delete(slot);
    }
  }

  /** A step runs at most once for each pass of a loop, and a trial has only so many. */
  #maxAddedBy(step: Step, slot: number): number {
    const size = ([low, high]: Range = ANY): number => Math.max(-low, high);
    const sum =
      step.kind === 'set' &&
      step.value.op === 'checked' &&
      ['add', 'sub'].includes(step.value.fn) &&
      step.value;
    return sum && sum.a.op === 'slot' && sum.a.slot === slot
      ? size(this.of(sum.b)) * (LIMITS.stepsPerTrial + 1)
      : size(this.given(step, slot));
  }

  ofSlot(slot: number): Range | undefined {
    return this.#slots.has(slot) ? (this.#slots.get(slot) ?? undefined) : [0, 0];
  }

  /** Of one roll of a die in the pool. */
  ofRoll({ faces, min, max }: Pool<Expr>): Range | undefined {
    let range: Range | undefined;
    if ('sides' in faces)
      range = [1, Math.max(1, Math.min(LIMITS.dieSides, this.of(faces.sides)?.[1] ?? Infinity))];
    else range = rangeOfAll(faces.values);
    for (const bound of [min, max]) {
      const ends = bound && this.of(bound);
      if (bound) range = range && ends && union(range, ends);
    }
    return range;
  }

  #givenByPool({ pool, readings }: PoolStep, slot: number): Range | undefined {
    const reading = readings.find((one) => one.slot === slot);
    const upTo = (count?: Expr): number => Math.max(0, (count && this.of(count)?.[1]) ?? Infinity);
    const { explode } = pool;
    const rolled = explode && !explode.compounds ? Infinity : upTo(pool.count);
    const kept: Range = [0, Math.min(rolled, upTo(pool.keepHighest), upTo(pool.keepLowest))];
    if (!reading || reading.kind === 'rank') {
      const roll = this.ofRoll(pool);
      return roll && explode?.compounds ? ANY : roll;
    }
    if (reading.kind === 'left') return [0, upTo(cardsOf(pool)![reading.card])];
    const score = reading.kind === 'sum' ? this.of(reading.score) : ([0, 1] as const);
    return score && arithmetic('mul', kept, score);
  }

  /** Of what a step puts in one of its slots. Undefined where that may be a fraction. */
  given(step: Step, slot: number): Range | undefined {
    if (step.kind === 'set') return this.of(step.value);
    if (step.kind === 'die') return this.ofRoll({ count: step.sides, faces: step });
    if (step.kind === 'pool') return this.#givenByPool(step, slot);
    if (step.kind !== 'lookup') return undefined;
    return rangeOfAll([0, ...this.#plan.tables[step.table]!.cells.filter(Number.isFinite)]);
  }

  of(expr: Expr): Range | undefined {
    if (!this.#known.has(expr)) this.#known.set(expr, this.#workOut(expr));
    return this.#known.get(expr);
  }

  #workOut(expr: Expr): Range | undefined {
    if (expr.op === 'const')
      return Number.isInteger(expr.value) ? [expr.value, expr.value] : undefined;
    if (expr.op === 'slot') return this.ofSlot(expr.slot);
    if (expr.op === 'item') return rangeOfAll(expr.values);
    const a = this.of(expr.a);
    if (expr.op === 'count') return a ?? ANY;
    if (expr.op === 'unary') {
      if (expr.fn === 'not') return [0, 1];
      return expr.fn === 'abs' ? a && [0, Math.max(-a[0], a[1])] : (a ?? ANY);
    }
    const b = this.of(expr.b);
    if (expr.op === 'binary' && expr.fn !== 'min' && expr.fn !== 'max') return [0, 1];
    if (!a || !b) return undefined;
    if (expr.op === 'select') return union(a, b);
    if (expr.op === 'checked') return arithmetic(expr.fn, a, b);
    const pick = expr.fn === 'min' ? Math.min : Math.max;
    return [pick(a[0], b[0]), pick(a[1], b[1])];
  }
}
