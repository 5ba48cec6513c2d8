/** Writes a few plain dice that are paired off as two pools and a comparison, which can then be written out as single dice. */
import type { Pool } from '../../dice/pool.ts';
import { isPlain } from '../../rules/plan/check-pool.ts';
import {
  constant,
  slotValue,
  type Expr,
  type Plan,
  type PoolStep,
  type Step,
} from '../../rules/plan/plan.ts';
import { everyStep, mapSteps, slotsSetBy } from '../../rules/plan/traverse.ts';

export function withPlainPairs(plan: Plan, maxPairs: number): Plan {
  let { slotCount } = plan;
  /** For the slots that only one step sets. */
  const values = new Map<number, Expr | undefined>();
  for (const step of everyStep(plan.steps))
    for (const slot of slotsSetBy(step))
      values.set(slot, step.kind === 'set' && !values.has(slot) ? step.value : undefined);

  function atMost(expr?: Expr, depth: number = 0): number {
    if (!expr || depth > 8) return Infinity;
    if (expr.op === 'const') return expr.value;
    if (expr.op === 'slot') return atMost(values.get(expr.slot), depth + 1);
    if (expr.op === 'count') return atMost(expr.a, depth + 1);
    const isLesser = expr.op === 'binary' && expr.fn === 'min';
    return isLesser ? Math.min(atMost(expr.a, depth + 1), atMost(expr.b, depth + 1)) : Infinity;
  }

  function writeOut(step: PoolStep): Step[] {
    const pools = step.rival ? [step.pool, step.rival] : [];
    const isSimple = (pool: Pool<Expr>): boolean =>
      isPlain(pool) &&
      'sides' in pool.faces &&
      !pool.keepLowest &&
      (pool.keepHighest?.op ?? 'const') === 'const';
    const pairs = Math.min(
      ...pools.flatMap(({ count, keepHighest }) => [atMost(count), atMost(keepHighest)]),
    );
    if (!pools.every(isSimple) || pairs < 1 || pairs > maxPairs) return [step];
    if (!step.readings.every(({ kind }) => kind === 'wins' || kind === 'ties' || kind === 'losses'))
      return [step];

    const sides = pools.map((pool): PoolStep => ({
      ...step,
      pool: { ...pool, keepHighest: constant(pairs) },
      rival: undefined,
      readings: Array.from({ length: pairs }, (_, rank) => ({
        kind: 'rank',
        rank,
        from: 'highest',
        slot: slotCount++,
      })),
    }));
    const counts = step.readings.map(({ kind, slot }): Step => {
      const each = sides[0]!.readings.map((reading, rank): Expr => {
        const dice = [slotValue(reading.slot), slotValue(sides[1]!.readings[rank]!.slot)];
        const [a, b] = (kind === 'wins' ? dice.reverse() : dice) as [Expr, Expr];
        // A die that was not rolled is 0, and has no partner.
        const compared: Expr = { op: 'binary', fn: kind === 'ties' ? 'eq' : 'lt', a, b };
        return { op: 'binary', fn: 'min', a, b: compared };
      });
      return {
        kind: 'set',
        slot,
        value: each.reduce((a, b) => ({ op: 'checked', fn: 'add', a, b, site: step.site })),
      };
    });
    return [...sides, ...counts];
  }

  const steps = mapSteps(plan.steps, (step) => (step.kind === 'pool' ? writeOut(step) : step));
  return { ...plan, steps, slotCount };
}
