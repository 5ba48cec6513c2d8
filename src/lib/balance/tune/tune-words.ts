/** What the tuner found, in sentences. */
import { differenceIn } from '../../figures/differences.ts';
import { hasMean, valuesOf, type Figure, type VariantResult } from '../../figures/results.ts';
import { describeChanges } from '../../wording/situation-words.ts';
import { isSameFigure } from '../../figures/figure.ts';
import { describeFigure, writeFigure } from '../../wording/figure-text.ts';
import { capitalised, counted, inQuotes, isolated, joinWords } from '../../problems/phrases.ts';
import type { PlanTable } from '../../rules/plan/plan.ts';
import type { RuleFile, Target } from '../../rules/rule-file.ts';
import { columnsByStrength, describeOrder, orderOf, type ResultOrder } from '../result-order.ts';
import { readNumber, subtract, writeNumber } from '../../probability/exact-number.ts';
import { exactMean, percentInterval } from '../../wording/format.ts';
import { intervalOf, judge } from '../targets.ts';
import {
  sizeOf,
  type CellEdit,
  type NumberChange,
  type NumberSearch,
  type Proposal,
  type TuneRequest,
  type Tuning,
} from './request.ts';

const MAX_SIDE_EFFECTS = 5;

export function describeSize({ edits, changes }: Proposal): string {
  return changes.length > 0 ? counted(changes.length, 'number') : counted(edits.length, 'cell');
}

function numbersVerdict(
  { proposals: [first] }: Tuning,
  { listed, tried }: NumberSearch,
  every: string,
): string {
  const cut =
    tried < listed ? ` The search stopped after ${tried} of the ${counted(listed, 'number')}.` : '';
  if (first) return `Changing ${describeSize(first)} meets ${every}.${cut}`;
  return listed === 0
    ? 'There is no proposal, and there is no number to try.'
    : `No proposal was found that meets ${every}, among the cells or ${counted(tried, 'number')}.${cut}`;
}

export function describeChange({ kind, label, from, to }: NumberChange): string {
  const start = `${label}: ${from.trim() || 'blank'} becomes ${to}`;
  const gap = kind === 'input' && subtract(readNumber(to), readNumber(from));
  return gap
    ? `${start}, which is ${writeNumber(Math.abs(gap))} ${gap > 0 ? 'more' : 'fewer'}`
    : start;
}

/** What a search of the numbers left out, or came nearest to. */
export function numberNotes(file: RuleFile, request: TuneRequest, tuning: Tuning): string[] {
  const { numbers, cellObstacle, proposals } = tuning;
  if (!numbers) return [];
  const nearest = proposals.length === 0 && numbers.nearest;
  return [
    nearest &&
      `The nearest is this. ${nearest.changes.map(describeChange).join('. ')}. ${effectsOf(file, request, tuning, nearest).targets.join(' ')}`,
    cellObstacle && `No table of results was searched. ${cellObstacle}`,
    request.compiledVariant.variant.calls.size > 0 &&
      'In the rules that these call, only the numbers in tables are tried.',
  ].filter((text) => typeof text === 'string');
}

/** How sure a simulated figure is. */
function describeDoubt(target: Target, odds: VariantResult): string {
  if (odds.isExact) return '';
  const [low, high] = intervalOf(target, odds);
  const interval =
    target.value === undefined
      ? `${exactMean(low)} to ${exactMean(high)}`
      : percentInterval([low, high]);
  const where =
    { pass: 'inside', miss: 'outside' }[judge(target, odds).standing as string] ??
    'only partly inside';
  return ` That is from ${counted(odds.trials, 'trial')}, and its 95% interval of ${interval} is ${where} the target.`;
}

/** `leftOut` counts the rules' targets that the tuner was not asked to meet. */
export function tuningVerdict(request: TuneRequest, tuning: Tuning, leftOut: number = 0): string {
  const { proposals, fewestPossible } = tuning;
  const every = leftOut > 0 ? 'every ticked target' : 'every target';
  const fault =
    tablesWithoutOrder(request).length > 0 ? 'a fault that can be tested for' : 'a fault';
  const fewest = proposals[0] && sizeOf(proposals[0]);
  if (fewest === 0)
    return `The ${leftOut > 0 ? 'ticked ' : ''}targets are met already, so nothing needs to change.`;
  if (tuning.numbers) return numbersVerdict(tuning, tuning.numbers, every);
  if (fewestPossible === Infinity) {
    if (request.tables.size === 0 && request.typedTables?.length)
      return `There is no proposal: the tuner changes tables with typed columns only when it tries numbers too, and this variant has only those: ${joinWords(request.typedTables.map(inQuotes))}.`;
    return request.tables.size === 0
      ? 'There is no proposal: this variant reads no table of results, so there is no cell to change.'
      : `There is no proposal: no change to the cells meets ${every} without adding ${fault}.`;
  }
  const proved = fewestPossible > 1 ? ` It takes at least ${counted(fewestPossible, 'cell')}.` : '';
  if (fewest === undefined)
    return `The search stopped before it found a proposal, or proved that there is none.${proved}`;
  return isProved(tuning)
    ? `Changing ${counted(fewest, 'cell')} meets ${every}, and no smaller change does without adding ${fault}.`
    : `Changing ${counted(fewest, 'cell')} meets ${every}, but the search stopped before proving that none is smaller.${proved}`;
}

/** The tables whose columns are strengths, each with the order that its results are taken to have. */
function ordersOf({
  compiledVariant: { program },
  tables,
}: TuneRequest): [PlanTable, ResultOrder?][] {
  return [...tables].flatMap(([index, { hints }]): [PlanTable, ResultOrder?][] => {
    const table = program.tables[index]!;
    return hints.ordered === false || columnsByStrength(table).length < 2
      ? []
      : [[table, orderOf(table, program.words, hints)]];
  });
}

function tablesWithoutOrder(request: TuneRequest): string[] {
  return ordersOf(request).flatMap(([{ title }, order]) => (order ? [] : [title]));
}

/** What "no new fault" rests on, where the rules do not say which results are better, and what was not searched. */
export function tuningCautions(request: TuneRequest, withNumbers: boolean = false): string[] {
  const unsearched = (
    request.tables.size > 0 && !withNumbers ? (request.typedTables ?? []) : []
  ).map((title) => `${isolated(title)}: It has typed columns, so the tuner does not change it.`);
  const assumed = ordersOf(request).flatMap(([table, order]) => {
    if (order && order.basis !== 'inferred') return [];
    return `${isolated(table.title)}: ${
      order
        ? describeOrder(table, request.compiledVariant.program.words, order)
        : 'The order of the results is not known, so a proposal may make a weaker column better than a stronger one.'
    }`;
  });
  return [...assumed, ...unsearched];
}

/** Says so where two targets in one situation want one figure in bands that do not meet. */
export function describeClash(file: RuleFile, { aims }: TuneRequest): string | undefined {
  const clashing = aims.find((aim) =>
    aims.some(
      ({ target, situation }) =>
        isSameFigure(target, aim.target) &&
        target.from > aim.target.to &&
        !describeChanges(file, situation, aim.situation),
    ),
  );
  return (
    clashing &&
    `Two targets ask for ${describeFigure(file, clashing.target)} in bands that do not meet, so no change can meet both.`
  );
}

/** No smaller change will do, or with no proposal, none will. One cell is always the least. */
export function isProved({ proposals, fewestPossible, numbers }: Tuning): boolean {
  if (numbers) return proposals[0] !== undefined && sizeOf(proposals[0]) <= 1;
  return (proposals[0]?.edits.length ?? Infinity) <= Math.max(1, fewestPossible);
}

export function describeEdit({ title, row, column, from, to }: CellEdit): string {
  return `${title}, row ${row}, column ${column}: ${from} becomes ${to}`;
}

function movesBetween(file: RuleFile, before: VariantResult, after: VariantResult): Figure[] {
  // One measure is often another in other words, so the largest move of each comes first.
  const byMeasure = [...file.measures.values()].map((measure) => {
    const values = valuesOf(file, measure, [before, after]);
    const isMean = hasMean(measure, values);
    const size = (figure: Figure): number =>
      Math.abs([differenceIn(figure, after, before)].find((gap) => gap?.isReal)?.size ?? 0);
    // The chance of "No" only repeats that of "Yes".
    return (isMean ? [undefined] : typeof values[0] === 'boolean' ? [true] : values)
      .map((value) => ({ measure: measure.name, value }))
      .filter((figure) => size(figure) > 1e-9)
      .sort((a, b) => size(b) - size(a));
  });
  return [...byMeasure[0]!, ...byMeasure.slice(1).flatMap((moves) => moves.slice(0, 1))];
}

/** What a proposal does to the targets' figures, and to the other figures in their situations. */
export function effectsOf(
  file: RuleFile,
  { aims }: TuneRequest,
  { before }: Tuning,
  { odds, unevenColumns }: Proposal,
): { targets: string[]; sideEffects: string[] } {
  const isOneSituation = aims.every(
    ({ situation }) => !describeChanges(file, situation, aims[0]!.situation),
  );
  const line = (figure: Figure, at: number): string => {
    const where = isOneSituation
      ? ''
      : ` (${describeChanges(file, aims[at]!.situation) || 'defaults'})`;
    const [old, changed] = [writeFigure(figure, before[at]!), writeFigure(figure, odds[at]!)];
    return `${capitalised(describeFigure(file, figure))}${where} ${old === changed ? `stays near ${old}` : `goes from ${old} to ${changed}`}.`;
  };
  const sideEffects = aims.flatMap((_, at) =>
    movesBetween(file, before[at]!, odds[at]!)
      .filter((figure) => !aims.some(({ target }) => isSameFigure(target, figure)))
      .map((figure) => line(figure, at)),
  );
  return {
    targets: [
      ...new Set(aims.map(({ target }, at) => line(target, at) + describeDoubt(target, odds[at]!))),
    ],
    sideEffects: [
      ...[...new Set(sideEffects)].slice(0, MAX_SIDE_EFFECTS),
      ...unevenColumns.map(
        (column) => `In column ${column}, a better roll would give a worse result.`,
      ),
    ],
  };
}
