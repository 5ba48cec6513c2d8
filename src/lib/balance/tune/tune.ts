/**
 * Finds the fewest cell changes that meet every target. It tries one edit, then two, and so on.
 * At each step it picks a missed target or a new fault, and tries only the cells that could mend it.
 */
import { Meter, unlessOutOfWork, type Job, type Steps } from '../../figures/job.ts';
import { oddsAt, type Odds } from '../../figures/odds.ts';
import { fail } from '../../problems/problem.ts';
import type { Program } from '../../rules/plan/bind.ts';
import { shortfall, TOLERANCE } from '../targets.ts';
import { TargetFigure } from './target-figure.ts';
import { fewestForOne } from './lower-bound.ts';
import type { Proposal, TuneRequest, Tuning } from './request.ts';
import { EditedTables, type CellId } from './edited-tables.ts';

const DEFAULT_BUDGET = 200_000_000;
/** Of the budget: for runners-up once there is a proposal, and for a guess where there is none. */
const SHARES = { runnersUp: 0.1, guess: 0.25 };
const MAX_PROPOSALS = 4;
const WORK_FOR_A_NODE = 60;

interface Found extends Proposal {
  raggedness: number;
}

/** A missed target: how far it has to move, and the most that each free cell could move it. */
interface Need {
  distance: number;
  gains: [CellId, number][];
}

const total = (gains: [CellId, number][]): number => gains.reduce((sum, [, gain]) => sum + gain, 0);

const isUneven = ({ unevenColumns }: Pick<Proposal, 'unevenColumns'>): boolean =>
  unevenColumns.length > 0;

class TuneJob implements Job<Tuning> {
  readonly steps = this.#run();
  readonly #request: TuneRequest;
  readonly #edited: EditedTables;
  readonly #targetFigures: TargetFigure[];
  readonly #budget: number;
  /** Cells whose every value has been tried at this point of the search. */
  readonly #frozen = new Set<CellId>();
  #found: Found[] = [];
  #before: Odds[] = [];
  #meter: Meter;
  #fewestPossible = 0;
  /** Whether more edits than were allowed might have helped. */
  #wasCutShort = false;
  #stopAt = Infinity;

  constructor(request: TuneRequest) {
    this.#request = request;
    this.#budget = request.budget ?? DEFAULT_BUDGET;
    this.#meter = new Meter(this.#budget);
    this.#edited = new EditedTables(request, () => this.#meter);
    this.#targetFigures = request.aims.map(
      (aim) => new TargetFigure(aim, this.#edited, () => this.#meter),
    );
  }

  share(): number {
    return this.#meter.budget === this.#budget
      ? this.#meter.share * (1 - SHARES.guess)
      : 1 - SHARES.guess * (1 - this.#meter.share);
  }

  result(): Tuning {
    return { proposals: this.#found, fewestPossible: this.#fewestPossible, before: this.#before };
  }

  *#run(): Steps {
    this.#before = this.#oddsUnder(this.#request.compiledVariant.program);
    const barred = this.#before.find(({ status }) => status !== 'ok');
    if (barred)
      fail(
        undefined,
        `${barred.variant.name} has no odds in a target's situation. ${barred.reason}`,
      );
    if ((yield* unlessOutOfWork(this.#deepen())) || this.#found.length > 0) return;
    this.#edited.reset();
    this.#meter = new Meter(this.#budget * SHARES.guess);
    yield* unlessOutOfWork(this.#guess());
  }

  #oddsUnder(program: Program): Odds[] {
    const { compiledVariant, aims } = this.#request;
    return aims.map(({ situation }) =>
      oddsAt({ ...compiledVariant, program }, situation, { trials: 0, seed: '' }),
    );
  }

  *#deepen(): Steps {
    for (const targetFigure of this.#targetFigures) {
      yield* targetFigure.prepare();
      if (targetFigure.effects)
        this.#fewestPossible = Math.max(
          this.#fewestPossible,
          yield* fewestForOne(targetFigure, this.#meter),
        );
    }
    while (this.#fewestPossible < Infinity) {
      this.#wasCutShort = false;
      yield* this.#search(this.#fewestPossible);
      if (this.#found.length > 0) break;
      this.#fewestPossible = this.#wasCutShort ? this.#fewestPossible + 1 : Infinity;
    }
    if (this.#fewestPossible > 0 && this.#found.length > 0 && this.#found.length < MAX_PROPOSALS)
      yield* this.#search(this.#fewestPossible + 1);
  }

  #shortfalls(): number[] {
    return this.#targetFigures.map((targetFigure) => {
      const figure = targetFigure.figure();
      return Number.isNaN(figure) ? Infinity : shortfall(targetFigure.target, figure);
    });
  }

  #isFree = (cellId: CellId): boolean =>
    !this.#frozen.has(cellId) && !this.#edited.edits.has(cellId);

  #needs(shortfalls: number[]): Need[] {
    return shortfalls.flatMap((missing, index) => {
      if (missing === 0) return [];
      const gains = [...this.#targetFigures[index]!.gains(Math.sign(missing))]
        .filter(([cellId, gain]) => gain > TOLERANCE && this.#isFree(cellId))
        .sort(([cellA, a], [cellB, b]) => (Math.abs(a - b) > TOLERANCE ? b - a : cellA - cellB));
      return [
        { distance: missing === Infinity ? TOLERANCE : Math.abs(missing) - 2 * TOLERANCE, gains },
      ];
    });
  }

  /** Whether `left` more edits could meet every need, where one of them is at `cellId`, if given. */
  #couldMeet(needs: Need[], left: number, cellId?: CellId): boolean {
    return needs.every(({ distance, gains }) => {
      const own = total(gains.filter(([other]) => other === cellId));
      const rest = gains.filter(([other]) => other !== cellId && this.#isFree(other));
      if (own + total(rest.slice(0, cellId === undefined ? left : left - 1)) >= distance)
        return true;
      this.#wasCutShort ||= own + total(rest) >= distance;
      return false;
    });
  }

  *#search(left: number): Steps {
    yield;
    const edited = this.#edited;
    this.#meter.spend(WORK_FOR_A_NODE);
    if (this.#meter.spent > this.#stopAt) this.#meter.giveUp();
    const last = this.#found[MAX_PROPOSALS - 1];
    if (last && last.edits.length < edited.edits.size + left) return;
    // Larger steps may still beat a proposal that breaks a column's order.
    if (last && !isUneven(last) && last.steps < edited.steps + left) return;

    const faults = edited.newFaults().map((cellIds) => cellIds.filter(this.#isFree));
    if (faults.some((cellIds) => cellIds.length === 0)) return;
    const shortfalls = left === 0 && faults.length > 0 ? [] : this.#shortfalls();
    const isDone = faults.length === 0 && shortfalls.every((missing) => missing === 0);
    if (left === 0 || (isDone && this.#found.length > 0)) {
      if (left === 0 && isDone) yield* this.#record();
      this.#wasCutShort = true;
      return;
    }

    const needs = this.#needs(shortfalls);
    if (!this.#couldMeet(needs, left)) return;
    // Edits that are done but were not recorded have a fault that only the full check finds, and any cell may mend it.
    const branches = isDone
      ? edited.cellIds.filter(this.#isFree)
      : [...faults, ...needs.map(({ gains }) => gains.map(([cellId]) => cellId))].reduce((a, b) =>
          b.length < a.length ? b : a,
        );
    for (const cellId of branches) {
      this.#meter.spend(branches.length);
      for (const value of this.#couldMeet(needs, left, cellId) ? edited.choices(cellId) : []) {
        edited.set(cellId, value);
        yield* this.#search(left - 1);
        edited.set(cellId);
      }
      this.#frozen.add(cellId);
    }
    for (const cellId of branches) this.#frozen.delete(cellId);
  }

  #isSolution(): boolean {
    return (
      this.#edited.newFaults().length === 0 && this.#shortfalls().every((missing) => missing === 0)
    );
  }

  /** The edit that could be left out, if there is one. */
  #idleEdit(): CellId | undefined {
    return [...this.#edited.edits].find(([cellId, value]) => {
      this.#edited.set(cellId);
      const isIdle = this.#isSolution();
      this.#edited.set(cellId, value);
      return isIdle;
    })?.[0];
  }

  *#record(): Steps {
    const { steps, raggedness, edits, unevenColumns } = this.#edited;
    const isBetter = (other: Found): boolean =>
      (edits.size - other.edits.length ||
        Number(isUneven({ unevenColumns })) - Number(isUneven(other)) ||
        steps - other.steps ||
        raggedness - other.raggedness) < 0;
    const place = this.#found.findIndex(isBetter);
    if (place < 0 && this.#found.length === MAX_PROPOSALS) return;
    if (
      this.#found.length > 0 &&
      edits.size > this.#fewestPossible &&
      this.#idleEdit() !== undefined
    )
      return;
    if (!(yield* this.#edited.passesCheck())) return;
    const found = {
      edits: this.#edited.describeEdits(),
      changes: [],
      program: { ...this.#edited.program, tables: structuredClone(this.#edited.program.tables) },
      steps,
      raggedness,
      unevenColumns,
      odds: this.#oddsUnder(this.#edited.program),
    };
    if (found.odds.some(({ status }) => status !== 'ok')) return;
    this.#found = this.#found
      .toSpliced(place < 0 ? MAX_PROPOSALS : place, 0, found)
      .slice(0, MAX_PROPOSALS);
    this.#stopAt = Math.min(this.#stopAt, this.#meter.spent + this.#budget * SHARES.runnersUp);
  }

  /** Takes the best single edit again and again. What it finds may not be the smallest. */
  *#guess(): Steps {
    const edited = this.#edited;
    const distance = (): number =>
      this.#shortfalls().reduce((sum, missing) => sum + Math.abs(missing), 0);
    this.#frozen.clear();
    for (let remaining = distance(); remaining > 0;) {
      let best: [CellId, number] | undefined;
      const cellIds = new Set(
        this.#needs(this.#shortfalls()).flatMap(({ gains }) => gains.map(([cellId]) => cellId)),
      );
      for (const cellId of cellIds) {
        for (const value of edited.choices(cellId)) {
          yield;
          edited.set(cellId, value);
          const after = edited.newFaults().length === 0 ? distance() : Infinity;
          edited.set(cellId);
          if (after < remaining - TOLERANCE || (after === 0 && remaining > 0))
            [best, remaining] = [[cellId, value], after];
        }
      }
      if (!best) return;
      edited.set(...best);
    }
    for (let idle = this.#idleEdit(); idle !== undefined; idle = this.#idleEdit()) edited.set(idle);
    yield* this.#record();
  }
}

export function tune(request: TuneRequest): Job<Tuning> {
  return new TuneJob(request);
}
