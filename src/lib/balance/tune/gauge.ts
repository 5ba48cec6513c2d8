/** Reads one target's figure off a workpiece, and bounds what further edits could do to it. */
import type { Meter, Steps } from '../../analysis/job.ts';
import { FULL_BUDGET, oddsOf } from '../../engine/odds.ts';
import { type Solution } from '../../engine/solver/solve.ts';
import { solveUsage } from '../../engine/usage.ts';
import { attempt, fail } from '../../problems/problem.ts';
import { bind } from '../../rules/plan/bind.ts';
import { type Plan } from '../../rules/plan/plan.ts';
import { slicePlan, withOnlyMeasures } from '../../rules/plan/slice.ts';
import { everyStep, mostLookups } from '../../rules/plan/traverse.ts';
import type { Target } from '../../rules/rule-file.ts';
import type { Aim } from './request.ts';
import type { Spot, Workpiece } from './workpiece.ts';

const SOLVER_BUDGET = FULL_BUDGET / 20;
const WORK_FOR_A_STEP = 40;

export class Gauge {
  readonly target: Target;
  /** Where a trial reads one cell at most, edits add up: by cell and new value, what each adds. */
  effects?: Map<Spot, Map<number, number>>;
  readonly #piece: Workpiece;
  readonly #meter: () => Meter;
  readonly #plan: Plan;
  readonly #code?: number;
  readonly #setUp: number;
  #unedited = NaN;

  constructor({ target, situation }: Aim, piece: Workpiece, meter: () => Meter) {
    const { measure, value } = (this.target = target);
    this.#piece = piece;
    this.#meter = meter;
    this.#plan = slicePlan(withOnlyMeasures(bind(piece.program, situation), [measure]));
    this.#code =
      typeof value === 'string'
        ? piece.program.words.indexOf(value)
        : value === undefined
          ? value
          : Number(value);
    this.#setUp = WORK_FOR_A_STEP * [...everyStep(this.#plan.steps)].length;
  }

  *prepare(): Steps {
    const inPlay = new Set<Spot>();
    const first = this.#solve(inPlay);
    if (!first)
      fail(
        undefined,
        'The tuner needs exact odds, and these rules are too large for that here.',
        'Set the target in a smaller situation, such as one with fewer turns.',
      );
    if (mostLookups(this.#plan.steps) > 1) return;
    // A mean is taken over the trials that finish, so it adds up only if all of them do.
    const addsUp = (solution?: Solution): solution is Solution =>
      solution !== undefined &&
      (this.#code !== undefined || !(solution.refused ?? solution.unfinished));
    if (!addsUp(first)) return;
    this.#unedited = this.#figureIn(first);
    const effects = new Map([...inPlay].map((spot) => [spot, new Map<number, number>()]));
    for (const [spot, byValue] of effects) {
      for (const value of this.#piece.choices(spot)) {
        yield;
        this.#piece.set(spot, value);
        const solution = this.#solveOrNot();
        this.#piece.set(spot);
        if (!addsUp(solution)) return;
        byValue.set(value, this.#figureIn(solution) - this.#unedited);
      }
    }
    this.effects = effects;
  }

  /** NaN where the edits leave the rules with no odds. */
  figure(): number {
    if (!this.effects) return this.#figureIn(this.#solveOrNot());
    let figure = this.#unedited;
    for (const [spot, value] of this.#piece.edits)
      figure += this.effects.get(spot)?.get(value) ?? 0;
    return figure;
  }

  /**
   * The most that a change to each cell could move the figure in one direction, whatever else
   * changes with it. A trial goes as before until it first reads a changed cell.
   */
  gains(direction: number): Map<Spot, number> {
    if (this.effects) {
      this.#meter().spend(8 * this.effects.size);
      return new Map(
        [...this.effects].map(([spot, byValue]) => [
          spot,
          [...byValue.values()].reduce((most, effect) => Math.max(most, effect * direction), 0),
        ]),
      );
    }
    const inPlay = new Set<Spot>();
    const spent = this.#meter().spent;
    const isSolved = this.#solveOrNot(inPlay) !== undefined;
    const cost = this.#meter().spent - spent;
    const usage =
      isSolved && this.#code !== undefined ? solveUsage(this.#plan, SOLVER_BUDGET) : undefined;
    if (!usage) return new Map([...inPlay].map((spot) => [spot, Infinity]));
    this.#meter().spend(cost * Math.ceil(inPlay.size / 3));
    return new Map(
      usage.events.flatMap(({ event, chance, withOutcome }) => {
        if (!('cell' in event) || !this.#piece.isEditable(event.table, event.cell)) return [];
        const behind = withOutcome[0]!.get(this.#code!) ?? 0;
        return [
          [
            this.#piece.spotOf(event.table, event.cell),
            direction > 0 ? chance - behind : behind,
          ] as const,
        ];
      }),
    );
  }

  #solve(inPlay?: Set<Spot>): Solution | undefined {
    const { solution, work } = oddsOf(this.#plan, {
      budget: SOLVER_BUDGET,
      fractions: 'none',
      onLookup:
        inPlay &&
        (({ step: { table }, cell }) =>
          this.#piece.isEditable(table, cell) && inPlay.add(this.#piece.spotOf(table, cell))),
    });
    this.#meter().spend(work + this.#setUp);
    return solution;
  }

  /** An edit may lead the rules into a fault, such as a gap in another table. */
  #solveOrNot(inPlay?: Set<Spot>): Solution | undefined {
    const solved = attempt(() => this.#solve(inPlay));
    return solved.ok ? solved.value : undefined;
  }

  #figureIn(solution?: Solution): number {
    const measure = solution?.measures[0];
    if (!measure || measure.chances.size === 0) return NaN;
    return this.#code === undefined
      ? measure.mean!.exact
      : (measure.chances.get(this.#code)?.exact ?? 0);
  }
}
