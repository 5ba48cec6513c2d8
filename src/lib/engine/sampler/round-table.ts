/**
 * A plan as a table of throws: in each state some dice are rolled together, and the way that they
 * fall picks the next state. A fight with too many states between single dice often has few between
 * rounds. Like a `Machine`, it holds no chances.
 */
import { outputSlots, type Plan } from '../../rules/plan/plan.ts';
import { sealRounds } from './seal-rounds.ts';
import { buildGraph, type BlockStop, type DieStop, type End, type Node } from '../solver/graph.ts';
import { StateSet } from '../solver/state-set.ts';
import { Machine, MAX_WAYS_IN_A_BLOCK, onlyDie } from './machine.ts';
import { DoesNotFit, ifItFits, UNDER_WAY, Walker } from './walker.ts';

export const THROW_BITS = 4;
const MAX_ENTRIES = 32_768;
const MAX_THROWS_IN_A_ROW = 500;

export interface Throw {
  sides: number;
  dice: number;
  /** For each way that the dice can fall, the number of its outcome. */
  outcomeOf: number[];
  /** How many states make this throw. */
  states: number;
}

export interface RoundTable {
  throws: Throw[];
  /**
   * A state holds its throw's number in the low bits, and above them its position in `next`, where
   * each outcome has an entry. An entry below 0 is the complement of an ending.
   */
  first: number;
  next: Int32Array;
  endings: number[][];
  /** The most dice that one trial can roll. */
  maxDice: number;
}

/** A throw at one stop, and the values that each of its outcomes gives to some slots. */
interface Round {
  thrown: number;
  slots: number[];
  outcomes: number[][];
}

class Builder {
  readonly throws: Throw[] = [];
  readonly next: number[] = [];
  readonly endings: number[][] = [];
  /** By state: the most dice that can follow. */
  readonly diceLeft = new Map<number, number>();
  readonly #plan: Plan;
  readonly #walker: Walker;
  readonly #seen = new Map<DieStop | BlockStop | End, StateSet<number>>();
  readonly #machines = new Map<BlockStop, { machine: Machine; rounds: Map<number, Round> }>();
  readonly #throwNumbers = new Map<string, number>();

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#walker = new Walker(plan);
  }

  stateAt(from: Node, slots: Float64Array, depth: number): number {
    const stop = this.#walker.toStop(from, slots);
    if (!this.#seen.has(stop)) this.#seen.set(stop, new StateSet(stop.live));
    const seen = this.#seen.get(stop)!;
    const row = seen.intern(slots);
    if (seen.items[row] === UNDER_WAY || depth > MAX_THROWS_IN_A_ROW) throw new DoesNotFit();
    if (row < seen.items.length) return seen.items[row]!;
    if (stop.kind === 'end') {
      const outputs = outputSlots(this.#plan).map((slot) => slots[slot]!);
      return (seen.items[row] = ~(this.endings.push(outputs) - 1));
    }

    seen.items[row] = UNDER_WAY;
    const round = stop.kind === 'die' ? this.#dieRound(stop) : this.#blockRound(stop, slots);
    const following = round.outcomes.map((outcome) => {
      seen.load(row, slots);
      round.slots.forEach((slot, at) => (slots[slot] = outcome[at]!));
      // After a block's outputs come the passes that its own loops made.
      this.#walker.spend(outcome[round.slots.length] ?? 0);
      return this.stateAt(stop.next, slots, depth + 1);
    });
    const state = (this.next.length << THROW_BITS) | round.thrown;
    if (this.next.push(...following) > MAX_ENTRIES) throw new DoesNotFit();
    const thrown = this.throws[round.thrown]!;
    thrown.states++;
    const after = Math.max(...following.map((one) => this.diceLeft.get(one) ?? 0));
    this.diceLeft.set(state, thrown.dice + after);
    return (seen.items[row] = state);
  }

  #dieRound({ step }: DieStop): Round {
    const sides = onlyDie([step]);
    if (!sides || sides > MAX_WAYS_IN_A_BLOCK) throw new DoesNotFit();
    const faces = Array.from({ length: sides }, (_, face) => face);
    return {
      thrown: this.#numberOf(sides, 1, faces),
      slots: [step.slot],
      outcomes: faces.map((face) => [face + 1]),
    };
  }

  #blockRound(stop: BlockStop, slots: Float64Array): Round {
    const outputs = stop.graph.end.live;
    if (!this.#machines.has(stop)) {
      const sides = onlyDie([stop.step]);
      if (!sides) throw new DoesNotFit();
      const machine = new Machine(this.#plan, [stop.step], sides, outputs, true);
      this.#machines.set(stop, { machine, rounds: new Map() });
    }
    const { machine, rounds } = this.#machines.get(stop)!;
    const start = machine.start(machine.inputs.map((slot) => slots[slot]!));
    if (start === undefined) throw new DoesNotFit();
    if (!rounds.has(start)) {
      const ways = machine.waysFrom(start, MAX_WAYS_IN_A_BLOCK);
      if (!ways) throw new DoesNotFit();
      this.#walker.spend(ways.endings.length);
      const met = new Map([...new Set(ways.endings)].map((ending, outcome) => [ending, outcome]));
      const outcomeOf = ways.endings.map((ending) => met.get(ending)!);
      rounds.set(start, {
        thrown: this.#numberOf(machine.sides, ways.dice, outcomeOf),
        slots: outputs,
        outcomes: [...met.keys()].map((ending) => machine.endings[ending]!),
      });
    }
    return rounds.get(start)!;
  }

  #numberOf(sides: number, dice: number, outcomeOf: number[]): number {
    const key = [sides, dice, outcomeOf].join();
    if (!this.#throwNumbers.has(key)) {
      if (this.throws.length === 2 ** THROW_BITS) throw new DoesNotFit();
      this.#throwNumbers.set(key, this.throws.push({ sides, dice, outcomeOf, states: 0 }) - 1);
    }
    return this.#throwNumbers.get(key)!;
  }
}

/** Undefined where the plan does not fit. */
export function roundTable(unsealed: Plan): RoundTable | undefined {
  const plan = sealRounds(unsealed);
  return ifItFits(() => {
    const builder = new Builder(plan);
    const { entry } = buildGraph(plan.steps, outputSlots(plan), []);
    const first = builder.stateAt(entry, new Float64Array(plan.slotCount), 0);
    const { throws, next, endings, diceLeft } = builder;
    const maxDice = diceLeft.get(first) ?? 0;
    return { throws, first, next: Int32Array.from(next), endings, maxDice };
  });
}
