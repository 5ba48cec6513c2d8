/** A list of situations with weights. While its switch is on, each trial draws one of them. */
import { commonDivisor, readNumber, toRatio, withoutCommas } from '../probability/exact-number.ts';
import { LIMITS } from '../problems/limits.ts';
import { inQuotes, quote, withCommas } from '../problems/phrases.ts';
import { fail, type Place } from '../problems/problem.ts';
import type { Input, ListedSituation, RuleFile, Situation, SituationList } from './rule-file.ts';
import { describeCell, readCell } from './unit-sheet.ts';

/** The switch that a file with a list has among its inputs. */
export const USES_LIST = 'over_situations';

export function listInUse(
  { situations }: Pick<RuleFile, 'situations'>,
  here: Situation,
): SituationList | undefined {
  return here.get(USES_LIST) === true ? situations : undefined;
}

/** The inputs that count in this situation: not those that a sheet or the list gives. */
export function inputsInPlay(
  file: Pick<RuleFile, 'inputs' | 'situations'>,
  here: Situation,
): Input[] {
  const listed = listInUse(file, here)?.inputs ?? [];
  return [...file.inputs.values()].filter(
    ({ name, fromSheet }) => !fromSheet && !listed.includes(name),
  );
}

export function withoutList(here: Situation): Situation {
  return here.has(USES_LIST) ? new Map(here).set(USES_LIST, false) : here;
}

/** One row, as a situation by itself. */
export function situationOf(
  { inputs }: SituationList,
  { values }: ListedSituation,
  here: Situation,
): Situation {
  const given = inputs.flatMap((name, at) =>
    values[at] === undefined ? [] : [[name, values[at]] as const],
  );
  return withoutList(new Map([...here, ...given]));
}

function readWeight(cell: string): number {
  const text = withoutCommas(cell.replace(/\s?%$/, ''));
  // A spreadsheet writes a third with more digits than an exact number may have.
  const size = /^[\d.]+(e[+-]?\d+)?$/i.test(text) ? Number(text) : readNumber(text);
  return size <= LIMITS.exactNumber ? size : NaN;
}

/** A blank cell leaves its input as the situation has it. `weight` is undefined where the list has no such column. */
export function readListedSituation(
  inputs: Input[],
  cells: string[],
  weight: string | undefined,
  row: number,
  placeOf: (column: number) => Place | undefined,
): ListedSituation {
  const values = inputs.map((input, at) => {
    const cell = cells[at] ?? '';
    if (cell === '' && input.kind !== 'switch') return undefined;
    return (
      readCell(input, cell) ??
      fail(
        placeOf(at),
        `In row ${row} of the list of situations, ${inQuotes(input.label)} cannot be ${quote(cell)}.`,
        `It must be ${describeCell(input)}.`,
      )
    );
  });
  const size = weight === undefined ? 1 : readWeight(weight);
  if (!(size >= 0))
    fail(
      placeOf(inputs.length),
      `In row ${row} of the list of situations, the weight cannot be ${quote(weight!)}.`,
      'Write how often it occurs, as a number from 0 up.',
    );
  return { values, weight: size };
}

export function checkList({ rows }: SituationList, place?: Place): void {
  if (rows.length > LIMITS.situations)
    fail(
      place,
      `A list of ${withCommas(rows.length)} situations is past the limit of ${withCommas(LIMITS.situations)}.`,
      'Give each situation once, with a weight.',
    );
  if (!rows.some(({ weight }) => weight > 0))
    fail(place, 'No situation in the list has any weight.', 'Give at least one a weight above 0.');
}

/** The weights as the least whole numbers. Undefined where those add up to more than a die has sides. */
export function wholeWeights(weights: number[]): number[] | undefined {
  const ratios = weights.map(toRatio);
  let bottom = 1;
  for (const [, own] of ratios)
    if (
      !(own <= LIMITS.exactNumber) ||
      (bottom *= own / commonDivisor(bottom, own)) > LIMITS.exactNumber
    )
      return undefined;
  const tops = ratios.map(([top, own]) => top * (bottom / own));
  if (!tops.every(Number.isSafeInteger)) return undefined;
  const common = tops.reduce(commonDivisor);
  const whole = tops.map((top) => top / common);
  return whole.reduce((a, b) => a + b) <= LIMITS.dieSides ? whole : undefined;
}
