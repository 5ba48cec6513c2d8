/**
 * A plan as a graph. States run through the plain nodes one at a time, and wait at the stops:
 * before each die, sealed block and loop pass. There equal states merge.
 */
import { Liveness } from '../../rules/plan/liveness.ts';
import { type Expr, type LookupStep, type Note, type Step } from '../../rules/plan/plan.ts';
import { addReads, everyStep, isRandom, slotsWritten } from '../../rules/plan/traverse.ts';
import { OverBudget } from './propagate.ts';

interface Waiting {
  /** The slots that still matter here. The rest are forgotten, which is what lets states merge. */
  live: number[];
}

export interface DieStop extends Waiting {
  kind: 'die';
  step: Extract<Step, { kind: 'die' }>;
  next: Node;
  /** Where all that matters is which side of some number the face falls on: the test, and the face's copies. */
  threshold?: { test: Expr; slots: number[] };
}

export interface BlockStop extends Waiting {
  kind: 'block';
  step: Extract<Step, { kind: 'block' }>;
  graph: Graph;
  next: Node;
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

export type Stop = DieStop | BlockStop | LoopStop;

export type Node =
  | Stop
  | End
  | { kind: 'set'; slot: number; value: Expr; next: Node }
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
  return [...everyStep([step])].some((one) => isRandom(one) || 'body' in one);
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
    switch (step.kind) {
      case 'set':
        return { kind: 'set', slot: step.slot, value: step.value, next };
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
      case 'pool':
        throw new OverBudget();
      case 'die':
        return stopAt({
          kind: 'die',
          step,
          next,
          live: live(),
          threshold: thresholdOn(step.slot, next),
        });
      case 'loop': {
        afterLabel.set(step.label, next);
        // States wait after the loop's test, so those that are about to leave are not kept.
        const split = Math.max(0, step.body.findIndex(hasStop));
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
        const graph = buildGraph([{ ...step, sealed: false }], results, carried);
        return stopAt({ kind: 'block', step, graph, next, live: live() });
      }
    }
  }

  const end: End = { kind: 'end', live: withCarried(outputs) };
  const schedule: Stop[] = [];
  const entry = linkAll(steps, end, schedule);
  return { inputs: withCarried(liveness.atStart), entry, schedule: schedule.reverse(), end };
}
