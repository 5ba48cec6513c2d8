/**
 * A plan as a graph. States run through the plain nodes one at a time, and wait at the stops:
 * before each die, pool, sealed block and loop pass. There equal states merge.
 */
import { Liveness } from '../../rules/plan/liveness.ts';
import {
  type BlockStep,
  type Expr,
  type LookupStep,
  type Note,
  type Step,
} from '../../rules/plan/plan.ts';
import { readOrFailing } from '../../rules/plan/strip.ts';
import {
  addReads,
  addSlotsReadBy,
  everyStep,
  isRandom,
  maxLookups,
  slotsSetBy,
  slotsWritten,
  touchesOf,
  withOnlySlots,
} from '../../rules/plan/traverse.ts';
import { trialIn } from './rewrite/trials.ts';

interface Waiting {
  /** The slots that still matter here. The rest are forgotten, which is what lets states merge. */
  live: number[];
}

interface Rolling extends Waiting {
  /** The slots that its outcomes set. */
  outputs: number[];
  next: Node;
  /** The other slots that matter after it. */
  othersAfter(): number[];
  /** Where its one output is only added to a total that it does not read: that sum, and what follows it. */
  addition?: { from: number; to: number; isTakenAway: boolean; site: number; next: Node };
}

export interface DieStop extends Rolling {
  kind: 'die';
  step: Extract<Step, { kind: 'die' }>;
  /** Where all that matters is which side of some number the face falls on: the test, and the face's copies. */
  threshold?: { test: Expr; slots: number[] };
}

/** Any other step, such as a pool. It is solved whole, once for each set of the values that it reads. */
export interface WholeStop extends Rolling {
  kind: 'whole';
  step: Exclude<
    Step,
    { kind: 'set' | 'lookup' | 'note' | 'exit' | 'if' | 'die' | 'loop' | 'block' }
  >;
  inputs: number[];
}

export interface BlockStop extends Rolling {
  kind: 'block';
  step: BlockStep;
  /** Of the block, or of one of its trials. */
  graph: Graph;
  /** Where its outputs are sums over so many independent trials. */
  trials?: { times: Expr; site: number };
  /** For the last side of a round: the other slots that matter after it. */
  restAfter?: number[];
}

export interface LoopStop extends Waiting {
  kind: 'loop';
  open: boolean;
  body: Node;
  /** The stops of one pass, in order. */
  schedule: Stop[];
}

export interface End extends Waiting {
  kind: 'end';
}

export type RandomStop = DieStop | WholeStop | BlockStop;
export type Stop = RandomStop | LoopStop;

export type Node =
  | Stop
  | End
  | { kind: 'set'; slot: number; value: Expr; next: Node; liveAfter: ReadonlySet<number> }
  | { kind: 'lookup'; step: LookupStep; next: Node }
  | { kind: 'note'; note: Note; next: Node }
  | { kind: 'branch'; test: Expr; yes: Node; no: Node; isLiveAfter(slot: number): boolean };

export interface Graph {
  inputs: number[];
  entry: Node;
  /** In the plan's order, so that every state has reached a stop before it is worked on. */
  schedule: Stop[];
  end: End;
}

function hasStop(step: Step): boolean {
  return everyStep([step]).some((one) => isRandom(one) || 'body' in one);
}

function thresholdOn(die: number, next: Node): DieStop['threshold'] {
  const slots = [die];
  const isFace = (expr: Expr): boolean => expr.op === 'slot' && slots.includes(expr.slot);
  let node = next;
  for (; node.kind === 'set' && isFace(node.value); node = node.next) slots.push(node.slot);
  if (node.kind !== 'branch' || node.test.op !== 'binary' || !['lt', 'le'].includes(node.test.fn))
    return undefined;
  const { test, isLiveAfter } = node;
  const other = isFace(test.a) ? test.b : isFace(test.b) ? test.a : undefined;
  const reads = other && addReads(other, new Set());
  return reads && !slots.some((slot) => reads.has(slot) || isLiveAfter(slot))
    ? { test, slots }
    : undefined;
}

function additionAfter(
  outputs: number[],
  inputs: () => Set<number>,
  next: Node,
): Rolling['addition'] {
  if (outputs.length !== 1 || next.kind !== 'set' || next.value.op !== 'checked') return undefined;
  const { fn, a, b, site } = next.value;
  if ((fn !== 'add' && fn !== 'sub') || a.op !== 'slot' || b.op !== 'slot') return undefined;
  const [from, rolled] =
    fn === 'add' && a.slot === outputs[0] ? [b.slot, a.slot] : [a.slot, b.slot];
  const isUsedUp = (slot: number): boolean => slot === next.slot || !next.liveAfter.has(slot);
  return rolled === outputs[0] &&
    from !== rolled &&
    isUsedUp(from) &&
    isUsedUp(rolled) &&
    !inputs().has(from)
    ? { from, to: next.slot, isTakenAway: fn === 'sub', site, next: next.next }
    : undefined;
}

/** `carried` slots matter everywhere, though no step reads them. */
export function buildGraph(steps: Step[], outputs: number[], carried: number[]): Graph {
  const liveness = new Liveness(steps, new Set([...outputs, ...carried]));
  const afterLabel = new Map<number, Node>();
  const withCarried = (slots: Iterable<number>): number[] => [...new Set([...slots, ...carried])];

  // Built from the end, so each schedule is filled backwards and then turned round.
  function linkAll(body: Step[], next: Node, schedule: Stop[]): Node {
    return body.reduceRight((following, step) => link(step, following, schedule), next);
  }

  function link(step: Step, next: Node, schedule: Stop[]): Node {
    const live = (): number[] => withCarried(liveness.before.get(step)!);
    const stopAt = (stop: Stop): Stop => {
      schedule.push(stop);
      return stop;
    };
    const rolling = (outputs: number[]): Rolling => ({
      live: live(),
      outputs,
      next,
      othersAfter: () => [...liveness.after.get(step)!].filter((slot) => !outputs.includes(slot)),
      addition: additionAfter(outputs, () => touchesOf([step]).reads, next),
    });
    switch (step.kind) {
      case 'set':
        return {
          kind: 'set',
          slot: step.slot,
          value: step.value,
          next,
          liveAfter: liveness.after.get(step)!,
        };
      case 'lookup':
        return { kind: 'lookup', step, next };
      case 'note':
        return { kind: 'note', note: step.note, next };
      case 'exit':
        return afterLabel.get(step.label)!;
      case 'if': {
        const no = linkAll(step.no, next, schedule);
        const isLiveAfter = (slot: number): boolean =>
          [step.yes, step.no].some(([first]) =>
            (first ? liveness.before.get(first) : liveness.after.get(step))!.has(slot),
          );
        return {
          kind: 'branch',
          test: step.test,
          yes: linkAll(step.yes, next, schedule),
          no,
          isLiveAfter,
        };
      }
      case 'die':
        return stopAt({
          kind: 'die',
          step,
          threshold: thresholdOn(step.slot, next),
          ...rolling([step.slot]),
        });
      case 'loop': {
        afterLabel.set(step.label, next);
        // States wait after the loop's test, so those that are about to leave are not kept.
        const split =
          step.body
            .slice(0, Math.max(0, step.body.findIndex(hasStop)))
            .findLastIndex((one) => touchesOf([one]).leaves) + 1;
        const [lead, rest] = [step.body.slice(0, split), step.body.slice(split)];
        const waiting = withCarried(liveness.before.get(rest[0] ?? step)!);
        const loop: LoopStop = {
          kind: 'loop',
          open: step.open,
          live: waiting,
          body: next,
          schedule: [],
        };
        const head = linkAll(lead, stopAt(loop), schedule);
        loop.body = linkAll(rest, head, loop.schedule);
        loop.schedule.reverse();
        return head;
      }
      case 'block': {
        if (!step.sealed) {
          afterLabel.set(step.label, next);
          return linkAll(step.body, next, schedule);
        }
        const written = slotsWritten(step.body);
        const results = [...liveness.after.get(step)!].filter((slot) => written.has(slot));
        // A carried tag must meet each look-up, so those cannot be taken as a power.
        if (
          step.shape === 'sum of trials' &&
          (carried.length === 0 || maxLookups(step.body) === 0)
        ) {
          const { steps: trial, ...trials } = trialIn(step);
          return stopAt({
            kind: 'block',
            step,
            graph: buildGraph(trial, results, []),
            trials,
            ...rolling(results),
          });
        }
        const graph = buildGraph([{ ...step, sealed: false }], results, carried);
        const restAfter =
          step.shape === 'side of a round' && carried.length === 0
            ? [...liveness.after.get(step)!].filter((slot) => !written.has(slot))
            : undefined;
        return stopAt({ kind: 'block', step, graph, restAfter, ...rolling(graph.end.live) });
      }
      default: {
        const wanted = withOnlySlots(step, readOrFailing(liveness.after.get(step)!));
        const inputs = [...addSlotsReadBy(step, new Set())];
        return stopAt({ kind: 'whole', step: wanted, inputs, ...rolling(slotsSetBy(wanted)) });
      }
    }
  }

  const end: End = { kind: 'end', live: withCarried(outputs) };
  const schedule: Stop[] = [];
  const entry = linkAll(steps, end, schedule);
  return { inputs: withCarried(liveness.atStart), entry, schedule: schedule.reverse(), end };
}
