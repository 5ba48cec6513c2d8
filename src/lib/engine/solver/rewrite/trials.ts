/** Finds the `repeat` loops that only add up independent trials, so that one trial can be solved and raised to a power. */
import { Liveness } from '../../../rules/plan/liveness.ts';
import {
  constant,
  slotValue,
  type BlockStep,
  type Expr,
  type Step,
} from '../../../rules/plan/plan.ts';
import {
  addReads,
  addSlotsReadBy,
  everyStep,
  mapBodies,
  mapSteps,
  slotsSetBy,
  touchesOf,
  withSlotAs,
} from '../../../rules/plan/traverse.ts';
import type { Rewriting } from './rewriting.ts';

type Loop = Extract<Step, { kind: 'loop' }>;

/** The parts of a loop that `repeatSteps` made. */
function partsOf({
  open,
  body: [test, count, ...trial],
}: Loop): { times: Expr; counter: number; site: number; trial: Step[] } | undefined {
  if (open || test?.kind !== 'if' || test.test.op !== 'binary' || test.test.b.op !== 'slot')
    return undefined;
  if (count?.kind !== 'set' || count.slot !== test.test.b.slot || count.value.op !== 'checked')
    return undefined;
  return { times: test.test.a, counter: count.slot, site: count.value.site, trial };
}

/** The steps of one trial, which leave what it adds in the block's outputs. */
export function trialIn({ body }: BlockStep): { times: Expr; site: number; steps: Step[] } {
  const { times, site, trial } = partsOf(body.at(-1) as Loop)!;
  return { times, site, steps: [...body.slice(0, -2), ...trial] };
}

/** Other rewriting must leave the counting of the trials as it is. */
export function mapTrial(block: BlockStep, change: (trial: Step[]) => Step[]): BlockStep {
  const loop = block.body.at(-1) as Loop;
  const body = [...loop.body.slice(0, 2), ...change(loop.body.slice(2))];
  return { ...block, body: block.body.with(-1, { ...loop, body }) };
}

/** Whether the expression is the slot plus or minus things that do not read it. */
function addsTo(slot: number, expr: Expr): boolean {
  if (expr.op !== 'checked') return expr.op === 'slot' && expr.slot === slot;
  const isApart = (other: Expr): boolean => !addReads(other, new Set()).has(slot);
  if (expr.fn === 'add' && isApart(expr.a)) return addsTo(slot, expr.b);
  return (expr.fn === 'add' || expr.fn === 'sub') && isApart(expr.b) && addsTo(slot, expr.a);
}

function isOnlyAddedTo(slot: number, steps: Step[]): boolean {
  return everyStep(steps).every((step) =>
    step.kind === 'set' && step.slot === slot
      ? addsTo(slot, step.value)
      : !slotsSetBy(step).includes(slot) && !addSlotsReadBy(step, new Set()).has(slot),
  );
}

export function withTrialsApart(steps: Step[], rewriting: Rewriting): Step[] {
  if (!everyStep(steps).some((step) => step.kind === 'loop' && !step.open)) return steps;
  const { before, after } = new Liveness(steps, rewriting.outputs);

  function asSum(original: Loop, loop: Loop): Step[] | undefined {
    const parts = partsOf(loop);
    if (!parts) return undefined;
    const { times, counter, site, trial } = parts;
    const { reads, writes, rolls, leaves } = touchesOf(trial);
    if (!rolls || leaves || reads.has(counter) || after.get(original)!.has(counter))
      return undefined;
    if (times.op === 'slot' ? writes.has(times.slot) : times.op !== 'const') return undefined;
    const totals = [...before.get(original)!].filter((slot) => writes.has(slot));
    if (!totals.every((slot) => isOnlyAddedTo(slot, trial))) return undefined;

    const gains = new Map(totals.map((slot) => [slot, rewriting.slot()]));
    const body = mapSteps(loop.body, (step) => {
      const gain = step.kind === 'set' ? gains.get(step.slot) : undefined;
      if (gain === undefined || step.kind !== 'set') return step;
      return { kind: 'set', slot: gain, value: withSlotAs(step.value, step.slot, slotValue(gain)) };
    });
    const zeroing = [...gains.values(), counter].map((slot): Step => ({
      kind: 'set',
      slot,
      value: constant(0),
    }));
    return [
      { ...rewriting.sealed([...zeroing, { ...loop, body }]), shape: 'sum of trials' },
      ...[...gains].map(([slot, gain]): Step => ({
        kind: 'set',
        slot,
        value: { op: 'checked', fn: 'add', a: slotValue(slot), b: slotValue(gain), site },
      })),
    ];
  }

  const rewrite = (body: Step[]): Step[] =>
    body.flatMap((step) => {
      const inner = mapBodies(step, rewrite);
      return (step.kind === 'loop' && asSum(step, inner as Loop)) || inner;
    });
  return rewrite(steps);
}
