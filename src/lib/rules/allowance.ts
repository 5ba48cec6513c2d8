/** What opening one rule file may cost, with all its variants and everything that it calls. */
import { LIMITS } from '../problems/limits.ts';
import { fail, type Place } from '../problems/problem.ts';
import { withCommas } from '../problems/phrases.ts';

const KINDS = {
  files: [LIMITS.filesInAll, `${LIMITS.filesInAll} files`],
  characters: [LIMITS.bytesInAll, `${LIMITS.bytesInAll / 1e6} MB`],
  terms: [LIMITS.termsInAll, `${withCommas(LIMITS.termsInAll)} terms`],
  cells: [LIMITS.cellsInAll, `${withCommas(LIMITS.cellsInAll)} cells and results`],
} as const;

export class Allowance {
  readonly #spent = { files: 0, characters: 0, terms: 0, cells: 0 };

  spend(kind: keyof typeof KINDS, amount: number, place: Place | undefined): void {
    const [most, words] = KINDS[kind];
    if ((this.#spent[kind] += amount) <= most) return;
    fail(
      place,
      `With all their variants and calls, these rules are past the limit of ${words}.`,
      'Keep fewer variants in one file, or make fewer calls.',
    );
  }
}
