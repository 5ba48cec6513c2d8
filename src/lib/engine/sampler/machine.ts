/**
 * Some steps as a table: for each state and each face of the next die, the state that follows.
 * It holds no chances. Every die is still rolled, and only the work between dice is done ahead.
 */
import { LIMITS } from '../../problems/limits.ts';
import { constant, slotValue, type Plan, type Step } from '../../rules/plan/plan.ts';
import { everyStep, isRandom, mapSteps } from '../../rules/plan/traverse.ts';
import { buildGraph, type DieStop, type End, type Graph, type Node } from '../solver/graph.ts';
import { StateSet } from '../solver/state-set.ts';
import { DoesNotFit, ifItFits, UNDER_WAY, Walker } from './walker.ts';

/** Small enough to stay in the processor's nearest cache, or near it. */
const MAX_ENTRIES = 16_384;
const MAX_DICE_IN_A_ROW = 500;
/** Five d6 fall in 7,776 ways. */
export const MAX_WAYS_IN_A_BLOCK = 8192;

/** The sides of every die among the steps, if they are known and all the same. */
export function onlyDie(steps: Step[]): number | undefined {
  const sides = new Set(
    everyStep(steps)
      .filter(isRandom)
      .map((step) => (step.kind === 'die' && step.sides.op === 'const' ? step.sides.value : NaN)),
  );
  const [only = NaN] = sides;
  return sides.size === 1 && Number.isInteger(only) && only >= 1 && only <= LIMITS.dieSides
    ? only
    : undefined;
}

/** With a `passSlot`, the passes of loops are counted in it. */
function flattened(steps: Step[], passSlot?: number): Step[] {
  const count = (slot: number): Step => ({
    kind: 'set',
    slot,
    value: { op: 'checked', fn: 'add', a: slotValue(slot), b: constant(1), site: 0 },
  });
  return mapSteps(steps, (step) => {
    if (step.kind === 'block') return { ...step, sealed: false };
    return step.kind === 'loop' && passSlot !== undefined
      ? { ...step, body: [...step.body, count(passSlot)] }
      : step;
  });
}

export class Machine {
  /** A state is a position here. Faces count from 0, and an entry below 0 is the complement of an ending. */
  readonly next = new Int32Array(MAX_ENTRIES);
  /** For each ending, the outputs. */
  readonly endings: number[][] = [];
  /** The slots that the steps read before they set them. */
  readonly inputs: number[];
  readonly sides: number;
  readonly #plan: Plan;
  readonly #graph: Graph;
  readonly #outputs: number[];
  readonly #seen = new Map<DieStop | End, StateSet<number>>();
  /** States that lead to the same states are one. */
  readonly #rows = new Map<string, number>();
  readonly #walker: Walker;
  #isFull = false;

  /** With `countsPasses`, the last output is the number of passes that its loops made. */
  constructor(plan: Plan, steps: Step[], sides: number, outputs: number[], countsPasses: boolean) {
    const passSlot = countsPasses ? plan.slotCount : undefined;
    this.#plan = plan;
    this.#walker = new Walker(plan);
    this.sides = sides;
    this.#outputs = passSlot === undefined ? outputs : [...outputs, passSlot];
    this.#graph = buildGraph(flattened(steps, passSlot), this.#outputs, []);
    this.inputs = this.#graph.inputs.filter((slot) => slot !== passSlot);
  }

  /** The first state for these inputs. Undefined where the steps may meet a fault, never end, or do not fit. */
  start(inputs: number[]): number | undefined {
    if (this.#isFull) return undefined;
    const slots = new Float64Array(this.#plan.slotCount + 1);
    this.inputs.forEach((slot, at) => (slots[slot] = inputs[at]!));
    const first = ifItFits(() => this.#stateAt(this.#graph.entry, slots, 0));
    this.#isFull = first === undefined;
    return first;
  }

  /** If as many dice always follow a state: how many, and the ending for each way that they can fall. */
  waysFrom(state: number, maxWays: number): { dice: number; endings: number[] } | undefined {
    let states = [state];
    for (let dice = 0; dice <= Math.log2(maxWays); dice++) {
      if (states.every((one) => one < 0)) return { dice, endings: states.map((one) => ~one) };
      if (states.some((one) => one < 0) || states.length * this.sides > maxWays) break;
      states = states.flatMap((one) => [...this.next.subarray(one, one + this.sides)]);
    }
    return undefined;
  }

  #stateAt(from: Node, slots: Float64Array, dice: number): number {
    const stop = this.#walker.toStop(from, slots) as DieStop | End;
    const seen = this.#seen.get(stop) ?? this.#seen.set(stop, new StateSet(stop.live)).get(stop)!;
    const row = seen.intern(slots);
    if (seen.items[row] === UNDER_WAY || dice > MAX_DICE_IN_A_ROW) throw new DoesNotFit();
    if (row < seen.items.length) return seen.items[row]!;
    if (stop.kind === 'end')
      return (seen.items[row] = ~(
        this.endings.push(this.#outputs.map((slot) => slots[slot]!)) - 1
      ));

    seen.items[row] = UNDER_WAY;
    const following: number[] = [];
    for (let face = 1; face <= this.sides; face++) {
      seen.load(row, slots);
      slots[stop.step.slot] = face;
      following.push(this.#stateAt(stop.next, slots, dice + 1));
    }
    const key = following.join();
    if (!this.#rows.has(key)) {
      const state = this.#rows.size * this.sides;
      if (state + this.sides > MAX_ENTRIES) throw new DoesNotFit();
      this.next.set(following, state);
      this.#rows.set(key, state);
    }
    return (seen.items[row] = this.#rows.get(key)!);
  }
}
