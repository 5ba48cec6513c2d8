/**
 * Finds the fewest cell changes that meet every target. It tries one edit, then two, and so on.
 * At each step it picks a missed target or a new fault, and tries only the cells that could mend it.
 */
import { Meter, unlessOutOfWork, type Job, type Steps } from '../../analysis/job.ts';
import { oddsAt, type Odds } from '../../analysis/odds.ts';
import { fail } from '../../problems/problem.ts';
import type { Program } from '../../rules/plan/bind.ts';
import { shortfall, TOLERANCE } from '../targets.ts';
import { Gauge } from './gauge.ts';
import { fewestForOne } from './lower-bound.ts';
import type { Proposal, TuneRequest, Tuning } from './request.ts';
import { Workpiece, type Spot } from './workpiece.ts';

const USUAL_BUDGET = 200_000_000;
/** Of the budget: for runners-up once there is a proposal, and for a guess where there is none. */
const SHARES = { runnersUp: 0.1, guess: 0.25 };
const MOST_PROPOSALS = 4;
const WORK_FOR_A_NODE = 60;

interface Found extends Proposal {
  raggedness: number;
}

/** A missed target: how far it has to move, and the most that each free cell could move it. */
interface Need {
  distance: number;
  gains: [Spot, number][];
}

const total = (gains: [Spot, number][]): number => gains.reduce((sum, [, gain]) => sum + gain, 0);

class TuneJob implements Job<Tuning> {
  readonly steps = this.#run();
  readonly #request: TuneRequest;
  readonly #piece: Workpiece;
  readonly #gauges: Gauge[];
  readonly #budget: number;
  /** Cells whose every value has been tried at this point of the search. */
  readonly #frozen = new Set<Spot>();
  #found: Found[] = [];
  #before: Odds[] = [];
  #meter: Meter;
  #fewestPossible = 0;
  /** Whether more edits than were allowed might have helped. */
  #wasCutShort = false;
  #stopAt = Infinity;

  constructor(request: TuneRequest) {
    this.#request = request;
    this.#budget = request.budget ?? USUAL_BUDGET;
    this.#meter = new Meter(this.#budget);
    this.#piece = new Workpiece(request, () => this.#meter);
    this.#gauges = request.aims.map((aim) => new Gauge(aim, this.#piece, () => this.#meter));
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
    this.#before = this.#oddsUnder(this.#request.contender.program);
    const barred = this.#before.find(({ status }) => status !== 'ok');
    if (barred)
      fail(
        undefined,
        `${barred.variant.name} has no odds in a target's situation. ${barred.reason}`,
      );
    if ((yield* unlessOutOfWork(this.#deepen())) || this.#found.length > 0) return;
    this.#piece.reset();
    this.#meter = new Meter(this.#budget * SHARES.guess);
    yield* unlessOutOfWork(this.#guess());
  }

  #oddsUnder(program: Program): Odds[] {
    const { contender, aims } = this.#request;
    return aims.map(({ situation }) =>
      oddsAt({ ...contender, program }, situation, { trials: 0, seed: '' }),
    );
  }

  *#deepen(): Steps {
    for (const gauge of this.#gauges) {
      yield* gauge.prepare();
      if (gauge.effects)
        this.#fewestPossible = Math.max(
          this.#fewestPossible,
          yield* fewestForOne(gauge, this.#meter),
        );
    }
    while (this.#fewestPossible < Infinity) {
      this.#wasCutShort = false;
      yield* this.#search(this.#fewestPossible);
      if (this.#found.length > 0) break;
      this.#fewestPossible = this.#wasCutShort ? this.#fewestPossible + 1 : Infinity;
    }
    if (this.#fewestPossible > 0 && this.#found.length > 0 && this.#found.length < MOST_PROPOSALS)
      yield* this.#search(this.#fewestPossible + 1);
  }

  #shortfalls(): number[] {
    return this.#gauges.map((gauge) => {
      const figure = gauge.figure();
      return Number.isNaN(figure) ? Infinity : shortfall(gauge.target, figure);
    });
  }

  #isFree = (spot: Spot): boolean => !this.#frozen.has(spot) && !this.#piece.edits.has(spot);

  #needs(shortfalls: number[]): Need[] {
    return shortfalls.flatMap((missing, index) => {
      if (missing === 0) return [];
      const gains = [...this.#gauges[index]!.gains(Math.sign(missing))]
        .filter(([spot, gain]) => gain > TOLERANCE && this.#isFree(spot))
        .sort(([spotA, a], [spotB, b]) => (Math.abs(a - b) > TOLERANCE ? b - a : spotA - spotB));
      return [
        { distance: missing === Infinity ? TOLERANCE : Math.abs(missing) - 2 * TOLERANCE, gains },
      ];
    });
  }

  /** Whether `left` more edits could meet every need, where one of them is at `spot`, if given. */
  #couldMeet(needs: Need[], left: number, spot?: Spot): boolean {
    return needs.every(({ distance, gains }) => {
      const own = total(gains.filter(([other]) => other === spot));
      const rest = gains.filter(([other]) => other !== spot && this.#isFree(other));
      if (own + total(rest.slice(0, spot === undefined ? left : left - 1)) >= distance) return true;
      this.#wasCutShort ||= own + total(rest) >= distance;
      return false;
    });
  }

  *#search(left: number): Steps {
    yield;
    const piece = this.#piece;
    this.#meter.spend(WORK_FOR_A_NODE);
    if (this.#meter.spent > this.#stopAt) this.#meter.giveUp();
    const last = this.#found[MOST_PROPOSALS - 1];
    if (last && (last.edits.length < piece.edits.size + left || last.steps < piece.steps + left))
      return;

    const faults = piece.newFaults().map((spots) => spots.filter(this.#isFree));
    if (faults.some((spots) => spots.length === 0)) return;
    const shortfalls = left === 0 && faults.length > 0 ? [] : this.#shortfalls();
    const isDone = faults.length === 0 && shortfalls.every((missing) => missing === 0);
    if (left === 0 || isDone) {
      if (left === 0 && isDone) yield* this.#record();
      this.#wasCutShort = true;
      return;
    }

    const needs = this.#needs(shortfalls);
    if (!this.#couldMeet(needs, left)) return;
    const branches = [...faults, ...needs.map(({ gains }) => gains.map(([spot]) => spot))].reduce(
      (a, b) => (b.length < a.length ? b : a),
    );
    for (const spot of branches) {
      this.#meter.spend(branches.length);
      for (const value of this.#couldMeet(needs, left, spot) ? piece.choices(spot) : []) {
        piece.set(spot, value);
        yield* this.#search(left - 1);
        piece.set(spot);
      }
      this.#frozen.add(spot);
    }
    for (const spot of branches) this.#frozen.delete(spot);
  }

  #isSolution(): boolean {
    return (
      this.#piece.newFaults().length === 0 && this.#shortfalls().every((missing) => missing === 0)
    );
  }

  /** The edit that could be left out, if there is one. */
  #idleEdit(): Spot | undefined {
    return [...this.#piece.edits].find(([spot, value]) => {
      this.#piece.set(spot);
      const isIdle = this.#isSolution();
      this.#piece.set(spot, value);
      return isIdle;
    })?.[0];
  }

  *#record(): Steps {
    const { steps, raggedness, edits } = this.#piece;
    const isBetter = (other: Found): boolean =>
      (edits.size - other.edits.length || steps - other.steps || raggedness - other.raggedness) < 0;
    const place = this.#found.findIndex(isBetter);
    if (place < 0 && this.#found.length === MOST_PROPOSALS) return;
    if (
      this.#found.length > 0 &&
      edits.size > this.#fewestPossible &&
      this.#idleEdit() !== undefined
    )
      return;
    if (!(yield* this.#piece.passesCheck())) return;
    const found = {
      edits: this.#piece.describeEdits(),
      steps,
      raggedness,
      unevenColumns: this.#piece.unevenColumns,
      odds: this.#oddsUnder(this.#piece.program),
    };
    if (found.odds.some(({ status }) => status !== 'ok')) return;
    this.#found = this.#found
      .toSpliced(place < 0 ? MOST_PROPOSALS : place, 0, found)
      .slice(0, MOST_PROPOSALS);
    this.#stopAt = Math.min(this.#stopAt, this.#meter.spent + this.#budget * SHARES.runnersUp);
  }

  /** Takes the best single edit again and again. What it finds may not be the smallest. */
  *#guess(): Steps {
    const piece = this.#piece;
    const distance = (): number =>
      this.#shortfalls().reduce((sum, missing) => sum + Math.abs(missing), 0);
    this.#frozen.clear();
    for (let remaining = distance(); remaining > 0;) {
      let best: [Spot, number] | undefined;
      const spots = new Set(
        this.#needs(this.#shortfalls()).flatMap(({ gains }) => gains.map(([spot]) => spot)),
      );
      for (const spot of spots) {
        for (const value of piece.choices(spot)) {
          yield;
          piece.set(spot, value);
          const after = piece.newFaults().length === 0 ? distance() : Infinity;
          piece.set(spot);
          if (after < remaining - TOLERANCE || (after === 0 && remaining > 0))
            [best, remaining] = [[spot, value], after];
        }
      }
      if (!best) return;
      piece.set(...best);
    }
    for (let idle = this.#idleEdit(); idle !== undefined; idle = this.#idleEdit()) piece.set(idle);
    yield* this.#record();
  }
}

export function tune(request: TuneRequest): Job<Tuning> {
  return new TuneJob(request);
}
