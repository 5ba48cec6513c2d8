/** Reads one target's figure off a workpiece, and bounds what further edits could do to it. */
import type { Meter, Steps } from '../../figures/job.ts';
import { oddsOf } from '../../engine/odds.ts';
import { FULL_BUDGET } from '../../engine/budgets.ts';
import { type Solution } from '../../engine/solver/solve.ts';
import { solveUsage } from '../../engine/usage.ts';
import { attempt, fail } from '../../problems/problem.ts';
import { bind } from '../../rules/plan/bind.ts';
import { type Plan } from '../../rules/plan/plan.ts';
import { slicePlan, withOnlyMeasures } from '../../rules/plan/slice.ts';
import { everyStep, maxLookups } from '../../rules/plan/traverse.ts';
import type { Target } from '../../rules/rule-file.ts';
import type { Aim } from './request.ts';
import type { CellId, EditedTables } from './edited-tables.ts';

const SOLVER_BUDGET = FULL_BUDGET / 20;
const WORK_FOR_A_STEP = 40;

export class TargetFigure {
  readonly target: Target;
  /** Where a trial reads one cell at most, edits add up: by cell and new value, what each adds. */
  effects?: Map<CellId, Map<number, number>>;
  readonly #edited: EditedTables;
  readonly #meter: () => Meter;
  readonly #plan: Plan;
  readonly #code?: number;
  readonly #setUp: number;
  #unedited = NaN;

  constructor({ target, situation }: Aim, edited: EditedTables, meter: () => Meter) {
    const { measure, value } = (this.target = target);
    this.#edited = edited;
    this.#meter = meter;
    this.#plan = slicePlan(withOnlyMeasures(bind(edited.program, situation), [measure]));
    this.#code =
      typeof value === 'string'
        ? edited.program.words.indexOf(value)
        : value === undefined
          ? value
          : Number(value);
    this.#setUp = WORK_FOR_A_STEP * everyStep(this.#plan.steps).length;
  }

  *prepare(): Steps {
    const inPlay = new Set<CellId>();
    const first = this.#solve(inPlay);
    if (!first)
      fail(
        undefined,
        'The tuner needs exact odds, and these rules are too large for that here.',
        'Set the target in a smaller situation, such as one with fewer turns.',
      );
    if (maxLookups(this.#plan.steps) > 1) return;
    // A mean is taken over the trials that finish, so it adds up only if all of them do.
    const addsUp = (solution?: Solution): solution is Solution =>
      solution !== undefined &&
      (this.#code !== undefined || !(solution.refused ?? solution.unfinished));
    if (!addsUp(first)) return;
    this.#unedited = this.#figureIn(first);
    const effects = new Map([...inPlay].map((cellId) => [cellId, new Map<number, number>()]));
    for (const [cellId, byValue] of effects) {
      for (const value of this.#edited.choices(cellId)) {
        yield;
        this.#edited.set(cellId, value);
        const solution = this.#solveOrNot();
        this.#edited.set(cellId);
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
    for (const [cellId, value] of this.#edited.edits)
      figure += this.effects.get(cellId)?.get(value) ?? 0;
    return figure;
  }

  /**
   * The most that a change to each cell could move the figure in one direction, whatever else
   * changes with it. A trial goes as before until it first reads a changed cell.
   */
  gains(direction: number): Map<CellId, number> {
    if (this.effects) {
      this.#meter().spend(8 * this.effects.size);
      return new Map(
        [...this.effects].map(([cellId, byValue]) => [
          cellId,
          [...byValue.values()].reduce((most, effect) => Math.max(most, effect * direction), 0),
        ]),
      );
    }
    const inPlay = new Set<CellId>();
    const spent = this.#meter().spent;
    const isSolved = this.#solveOrNot(inPlay) !== undefined;
    const cost = this.#meter().spent - spent;
    const usage =
      isSolved && this.#code !== undefined ? solveUsage(this.#plan, SOLVER_BUDGET) : undefined;
    if (!usage) return new Map([...inPlay].map((cellId) => [cellId, Infinity]));
    this.#meter().spend(cost * Math.ceil(inPlay.size / 3));
    return new Map(
      usage.events.flatMap(({ event, chance, withOutcome }) => {
        if (!('cell' in event) || !this.#edited.isEditable(event.table, event.cell)) return [];
        const behind = withOutcome[0]!.get(this.#code!) ?? 0;
        return [
          [
            this.#edited.cellIdOf(event.table, event.cell),
            direction > 0 ? chance - behind : behind,
          ] as const,
        ];
      }),
    );
  }

  #solve(inPlay?: Set<CellId>): Solution | undefined {
    const { solution, work } = oddsOf(this.#plan, {
      budget: SOLVER_BUDGET,
      fractions: 'none',
      onLookup:
        inPlay &&
        (({ step: { table }, cell }) =>
          this.#edited.isEditable(table, cell) && inPlay.add(this.#edited.cellIdOf(table, cell))),
    });
    this.#meter().spend(work + this.#setUp);
    return solution;
  }

  /** An edit may lead the rules into a fault, such as a gap in another table. */
  #solveOrNot(inPlay?: Set<CellId>): Solution | undefined {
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
