/**
 * Covers every situation without visiting each. Inputs are folded in one at a time, and settings
 * that leave the same programs behind are followed once. So are inputs that no longer matter.
 */
import { countValues, nearestFirst, valuesAround } from '../figures/input-values.ts';
import type { Meter, Steps } from '../figures/job.ts';
import { bindSome, type Program } from '../rules/plan/bind.ts';
import { type Expr } from '../rules/plan/plan.ts';
import { slicePlan } from '../rules/plan/slice.ts';
import { expressionsOf, everyStep, operands } from '../rules/plan/traverse.ts';
import { inputsWithRole, type Input, type Situation, type Value } from '../rules/rule-file.ts';
import { USES_LIST, withoutList } from '../rules/situation-list.ts';
import { withValue } from '../rules/situation.ts';
import { decidingInput } from './deciding-inputs.ts';
import { Signer } from './signature.ts';

/** Past this, an input is an open field such as "any strength", and only part of it is tried. */
const MAX_VALUES = 256;
const VALUES_OF_A_WIDE_INPUT = 41;
const MAX_THRESHOLDS = 100;
const WORK_FOR_A_CHARACTER = 2;
const WORK_FOR_A_VISIT = 700;

/** By input: the values to try, nearest to the situation at hand first. */
export type Space = Map<string, Value[]>;

/**
 * Where the column is itself an input, a shift is only another way to name one. A shift that is
 * set is searched all the same, since it hides the columns that it moves off the table.
 */
export function heldByDefault(inputs: Map<string, Input>, here: Situation): string[] {
  const namesColumns = inputsWithRole({ inputs }, 'column').some(
    (input) => input.kind === 'choice' && input.columns,
  );
  return inputsWithRole({ inputs }, 'shift')
    .filter((shift) => namesColumns && here.get(shift.name) === shift.default)
    .map(({ name }) => name);
}

/** Where each column starts, and each side of every number that something is compared with. */
function thresholdsIn({ tables, steps }: Program): number[] {
  const compared = (expr: Expr): number[] => [
    ...(expr.op === 'binary'
      ? [expr.a, expr.b].flatMap((side) =>
          side.op === 'const' && Math.abs(side.value) > VALUES_OF_A_WIDE_INPUT / 4
            ? [side.value - 1, side.value, side.value + 1]
            : [],
        )
      : []),
    ...operands(expr).flatMap(compared),
  ];
  return [
    ...tables.flatMap(({ columns }) => (columns.ofWords ? [] : columns.starts)),
    ...everyStep(steps).flatMap(expressionsOf).flatMap(compared),
  ];
}

export function spaceOf(inputs: Input[], here: Situation, programs: Program[]): Space {
  const thresholds = [...new Set(programs.flatMap(thresholdsIn))].slice(0, MAX_THRESHOLDS);
  // A list of situations is only some of those that are searched, and a sheet's inputs follow its units.
  const free = inputs.filter(({ name, fromSheet }) => name !== USES_LIST && !fromSheet);
  return new Map(
    free.map((input) => {
      const near = here.get(input.name)!;
      const isWide = input.kind === 'number' && countValues(input) > MAX_VALUES;
      const values = valuesAround(input, near, isWide ? VALUES_OF_A_WIDE_INPUT : MAX_VALUES);
      const reaching = isWide
        ? thresholds
            .map((start) => input.from + Math.ceil((start - input.from) / input.step) * input.step)
            .filter((value) => Number.isInteger(value) && value >= input.from && value <= input.to)
        : [];
      return [input.name, nearestFirst([...new Set([...values, ...reaching])], near)];
    }),
  );
}

export interface Visitor<Summary> {
  /** Every look-up keeps its row, though nothing may depend on it. */
  keepsRows?: boolean;
  /** A summary of all that lies below, where the signatures already tell it. */
  settle(signatures: string[]): Summary | undefined;
  /** The programs read no more inputs. */
  leaf(programs: Program[], situation: Situation): Summary;
  join(input: string, parts: [Value, Summary][]): Summary;
}

export class Explorer<Summary> {
  /** The part of the space that is done. */
  covered = 0;
  /** The inputs whose values had to be tried. */
  readonly varied = new Set<string>();
  readonly #space: Space;
  readonly #visitor: Visitor<Summary>;
  readonly #meter: Meter;
  readonly #signer = new Signer();
  readonly #summaries = new Map<string, Summary>();

  constructor(space: Space, visitor: Visitor<Summary>, meter: Meter) {
    this.#space = space;
    this.#visitor = visitor;
    this.#meter = meter;
  }

  /** Inputs outside the space keep their values from `here`. */
  explore(programs: Program[], here: Situation): Steps<Summary> {
    const single = withoutList(here);
    const held = [...single].filter(([name]) => !this.#space.has(name));
    return this.#visit(programs, held, single, 1);
  }

  *#visit(
    parents: Program[],
    settings: [string, Value][],
    situation: Situation,
    weight: number,
  ): Steps<Summary> {
    yield;
    const programs = parents.map((parent) =>
      slicePlan(bindSome(parent, settings), this.#visitor.keepsRows),
    );
    const signatures = programs.map((program) => this.#signer.sign(program));
    const texts = signatures.map(({ text }) => text);
    const key = texts.join('\n');
    this.#meter.spend(WORK_FOR_A_VISIT + key.length * WORK_FOR_A_CHARACTER);
    // A budget that is a fifth spent on so little of the space will never cover it.
    if (this.#meter.share > 0.2 && this.covered < 1e-5) this.#meter.giveUp();

    let summary = this.#summaries.get(key) ?? this.#visitor.settle(texts);
    const [firstRead] = signatures.flatMap(({ inputs }) => inputs);
    if (summary !== undefined || firstRead === undefined) {
      summary ??= this.#visitor.leaf(programs, situation);
      this.covered += weight;
    } else {
      const name = decidingInput(programs) ?? firstRead;
      const values = this.#space.get(name)!;
      this.varied.add(name);
      const parts: [Value, Summary][] = [];
      for (const value of values) {
        const below = withValue(situation, name, value);
        parts.push([
          value,
          yield* this.#visit(programs, [[name, value]], below, weight / values.length),
        ]);
      }
      summary = this.#visitor.join(name, parts);
    }
    this.#summaries.set(key, summary);
    return summary;
  }
}
