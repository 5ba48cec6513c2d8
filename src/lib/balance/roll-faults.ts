/** Faults in a table's rows: the rolls that it lacks, has twice, or can never be given. */
import { GAP, OVERLAP, positionOn } from '../grids/axis.ts';
import { inferDice, isD66Code } from '../grids/dice.ts';
import { readLabels, type Range } from '../grids/labels.ts';
import type { PlanTable } from '../rules/plan/plan.ts';

const D66_CODES = Array.from({ length: 56 }, (_, index) => 11 + index).filter(isD66Code);
const MAX_ROLLS_OF_A_RANGE = 200;

export interface Rolls {
  rolls: number[];
  rows: number[];
}

function wholesIn({ low, high }: Range): number[] {
  const first = Math.ceil(Number.isFinite(low) ? low : Math.floor(high));
  const count = Number.isFinite(high) ? Math.floor(high) - first + 1 : 1;
  return Array.from({ length: Math.min(count, MAX_ROLLS_OF_A_RANGE) }, (_, index) => first + index);
}

export class RowLabels {
  readonly #table: PlanTable;
  /** Empty where the rows are words. */
  readonly #ranges: Range[][];
  readonly #isD66: boolean;

  constructor(table: PlanTable, dice?: string) {
    this.#table = table;
    this.#ranges = table.rows.ofWords ? [] : (readLabels(table.rows.labels, 'rows') as Range[][]);
    this.#isD66 = dice === 'd66' || inferDice(this.#ranges) === 'd66';
  }

  /** The whole rolls between the first row and the last that no row covers, or that two do. */
  broken(fault: typeof GAP | typeof OVERLAP): number[] {
    const { starts, positions, highest, ofWords } = this.#table.rows;
    return starts
      .flatMap((low, band) =>
        positions[band] === fault && !ofWords
          ? wholesIn({ low, high: starts[band + 1] ?? highest })
          : [],
      )
      .filter(
        (roll) => positionOn(this.#table.rows, roll) === fault && (!this.#isD66 || isD66Code(roll)),
      );
  }

  gaps(reached: Set<number>, isSure: boolean): Rolls {
    const met = [...reached].filter((roll) => positionOn(this.#table.rows, roll) === GAP);
    // A table of even numbers has no gap if its dice are doubled.
    const rolls = [...new Set([...met, ...(isSure && !this.#isD66 ? [] : this.broken(GAP))])].sort(
      (a, b) => a - b,
    );
    const { starts, positions } = this.#table.rows;
    const beside = rolls.flatMap((roll) => {
      const band = starts.findLastIndex((start) => start <= roll);
      return [positions[band - 1] ?? GAP, positions[band + 1] ?? GAP];
    });
    return { rolls, rows: [...new Set(beside)].filter((row) => row >= 0) };
  }

  overlaps(): Rolls {
    const rolls = this.broken(OVERLAP);
    const { labels, ofWords } = this.#table.rows;
    const twice = labels.flatMap((label, row) =>
      labels.indexOf(label) === labels.lastIndexOf(label) ? [] : [row],
    );
    return { rolls, rows: ofWords ? twice : this.#rowsWith(rolls) };
  }

  /** Printed codes that d66 does not have. A range may pass over them, as 15-22 does. */
  impossible(reached: Set<number>): Rolls {
    const ends = this.#ranges.flat().flatMap(({ low, high }) => [low, high]);
    const rolls = [...new Set(ends)].filter(
      (end) => this.#isD66 && Number.isInteger(end) && !isD66Code(end) && !reached.has(end),
    );
    return { rolls, rows: this.#rowsWith(rolls) };
  }

  /** On d66 each code counts by itself, since a row such as 41-44 may come up only in part. */
  unreached(reached: Set<number>): Rolls {
    if (this.#isD66) {
      const rolls = D66_CODES.filter(
        (code) => !reached.has(code) && this.#rowsWith([code]).length > 0,
      );
      return { rolls, rows: this.#rowsWith(rolls) };
    }
    const { rows: axis } = this.#table;
    const found = [...reached].map((roll) => [roll, positionOn(axis, roll)] as const);
    const read = new Set([
      ...found.map(([, row]) => row),
      ...this.#rowsWith(found.filter(([, row]) => row === OVERLAP).map(([roll]) => roll)),
    ]);
    const rows = [...axis.labels.keys()].filter((row) => !read.has(row));
    return { rows, rolls: rows.flatMap((row) => this.#ranges[row]?.flatMap(wholesIn) ?? []) };
  }

  #rowsWith(rolls: number[]): number[] {
    return [...this.#ranges.keys()].filter((row) =>
      this.#ranges[row]!.some(({ low, high }) => rolls.some((roll) => roll >= low && roll <= high)),
    );
  }
}
