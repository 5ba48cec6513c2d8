/** A sealed block as a walk through a table, which is filled in as each set of inputs is first met. */
import type { Liveness } from '../../rules/plan/liveness.ts';
import { type Plan, type Step } from '../../rules/plan/plan.ts';
import { everyStep, isRandom, slotsWritten } from '../../rules/plan/traverse.ts';
import { rollSource, waySource } from './dice-source.ts';
import { local } from './expression-source.ts';
import type { Share } from './lookup-source.ts';
import { Machine, MAX_WAYS_IN_A_BLOCK, onlyDie } from './machine.ts';
import { isWithin, type Range, type Ranges } from './ranges.ts';

const KEY_BITS = 12;
const MAX_ENDINGS = 1024;
/** A block that does little but add its dice is quicker as plain code. */
const MIN_STEPS_A_DIE = 3.5;
const MAX_SHORTCUTS = 8;
const [NOT_MET, NOT_TABLED] = [2 ** 29, 2 ** 29 + 1];

export type Block = Extract<Step, { kind: 'block' }>;

export class BlockTable {
  readonly #machine: Machine;
  readonly #outputs: number[];
  readonly #ranges: Range[];
  readonly #bits: number;
  readonly #starts = new Int32Array(2 ** KEY_BITS).fill(NOT_MET);
  readonly #endings: Int32Array;
  /** The keys of the inputs that have a table, in the order in which they were met. */
  readonly #met: number[] = [];

  private constructor(machine: Machine, outputs: number[], ranges: Ranges) {
    this.#machine = machine;
    this.#outputs = outputs;
    this.#ranges = [...outputs.map((slot) => ranges.ofSlot(slot)!), [0, Infinity]];
    this.#bits = Math.floor(KEY_BITS / Math.max(1, machine.inputs.length));
    this.#endings = new Int32Array(MAX_ENDINGS * this.#ranges.length);
  }

  /** Undefined where a table would not help. */
  static of(plan: Plan, block: Block, ranges: Ranges, liveness: Liveness): BlockTable | undefined {
    const inner = block.sealed ? everyStep(block.body) : [];
    const sides = inner.length > 0 && onlyDie(block.body);
    if (!sides || inner.length < MIN_STEPS_A_DIE * inner.filter(isRandom).length) return undefined;
    const written = slotsWritten(block.body);
    const outputs = [...liveness.after.get(block)!].filter((slot) => written.has(slot));
    const machine = new Machine(plan, [block], sides, outputs, true);
    const fits =
      machine.inputs.length <= KEY_BITS / 2 &&
      [...machine.inputs, ...outputs].every((slot) => isWithin(ranges.ofSlot(slot)));
    return fits ? new BlockTable(machine, outputs, ranges) : undefined;
  }

  get inputs(): number[] {
    return this.#machine.inputs;
  }

  get isUsed(): boolean {
    return this.#met.length > 0;
  }

  /** `plainly` is the block's own code, for inputs that the table does not cover. */
  source(plainly: string, share: Share): string {
    const { inputs, sides, next } = this.#machine;
    const key = ['0', ...inputs.map((slot, at) => `(${local(slot)} << ${at * this.#bits})`)].join(
      ' | ',
    );
    const endings = share(this.#endings);
    const targets = [...this.#outputs.map((slot) => `${local(slot)} =`), 'steps +='];
    // A chain of tests for many inputs would mostly be guessed wrong.
    const joint = this.#met.length > MAX_SHORTCUTS ? this.#shortcut(this.#met, targets, share) : [];
    const shortcuts =
      joint.length > 0
        ? joint
        : this.#met.slice(0, MAX_SHORTCUTS).flatMap((met) => this.#shortcut([met], targets, share));
    return `key = (${['0', ...inputs.map(local)].join(' | ')}) >>> ${this.#bits} === 0 ? ${key} : -1;
      ${shortcuts.join(' ')} {
        state = key < 0 ? ${NOT_TABLED} : ${share(this.#starts)}[key];
        if (state === ${NOT_MET}) state = ${share((wanted: number) => this.#meet(wanted))}(key) | 0;
        if (state === ${NOT_TABLED}) { ${plainly} } else {
          while (state >= 0) { ${rollSource(sides)} state = ${share(next)}[(state + face) | 0]; }
          ${targets.map((target, at) => `${target} ${endings}[(Math.imul(~state, ${targets.length}) + ${at}) | 0];`).join(' ')}
        }
      }`;
  }

  /** Where some inputs always roll as many dice, none has to wait for the one before. */
  #shortcut(keys: number[], targets: string[], share: Share): string[] {
    const { sides, endings } = this.#machine;
    const all = keys.map((key) =>
      this.#machine.waysFrom(this.#starts[key]!, MAX_WAYS_IN_A_BLOCK / keys.length),
    );
    const [first] = all;
    if (!first || all.some((ways) => ways?.dice !== first.dice)) return [];
    const isJoint = keys.length > 1;
    const results = targets.map((target, at) => {
      const values = all.flatMap((ways) => ways!.endings.map((ending) => endings[ending]![at]!));
      if (values.every((value) => value === values[0])) return `${target} ${Number(values[0])};`;
      return `${target} ${share((values.every((value) => Math.abs(value) < 128) ? Int8Array : Int32Array).from(values))}[${isJoint ? '(state + way) | 0' : 'way'}];`;
    });
    const offsets = new Int32Array(isJoint ? 2 ** KEY_BITS : 0).fill(-1);
    if (isJoint) keys.forEach((key, at) => (offsets[key] = at * first.endings.length));
    const test = isJoint
      ? `key >= 0 && (state = ${share(offsets)}[key]) >= 0`
      : `key === ${Number(keys[0])}`;
    return [`if (${test}) { ${waySource(sides, first.dice)} ${results.join(' ')} } else`];
  }

  #meet(key: number): number {
    const machine = this.#machine;
    const first = machine.start(
      machine.inputs.map((_, at) => (key >> (at * this.#bits)) & (2 ** this.#bits - 1)),
    );
    const isInRange = (value: number, at: number): boolean =>
      value >= this.#ranges[at]![0] && value <= this.#ranges[at]![1];
    if (
      first === undefined ||
      machine.endings.length > MAX_ENDINGS ||
      !machine.endings.every((ending) => ending.every(isInRange))
    )
      return (this.#starts[key] = NOT_TABLED);
    this.#endings.set(machine.endings.flat());
    this.#met.push(key);
    return (this.#starts[key] = first);
  }
}
