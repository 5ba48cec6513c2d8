/** Looks for faults in the tables of one variant. */
import { Meter, type Job, type Steps } from '../figures/job.ts';
import { compiledVariantOf } from '../figures/odds.ts';
import { GAP } from '../grids/axis.ts';
import type { VariantInFile } from '../rules/compile/scope.ts';
import type { Library } from '../rules/library.ts';
import type { Program } from '../rules/plan/bind.ts';
import type { Input, RuleFile, Situation } from '../rules/rule-file.ts';
import { situationFrom } from '../rules/situation.ts';
import {
  cellFindings,
  columnFindings,
  offTableFindings,
  rangeFindings,
  rowFindings,
  unevenFindings,
  type Finding,
} from './findings.ts';
import { reachOf, type TableReach } from './reach.ts';
import { orderOf, type OrderHints } from './result-order.ts';
import { RowLabels } from './roll-faults.ts';
import { listTests, type TableTests, type TestedTable } from './test-list.ts';

const BUDGET = 30_000_000;
export const SEVERITIES = ['error', 'warning', 'note'] as const;
const TOO_MANY_SITUATIONS = 'There are too many situations to be sure which rolls come up.';

export interface CheckRequest {
  program: Program;
  /** The variant's own tables, by position in the program. Called rules are checked by themselves. */
  own: { index: number; dice?: string }[];
  inputs: Map<string, Input>;
  here: Situation;
  hints: OrderHints;
}

export interface Checked {
  findings: Finding[];
  tables: TableTests[];
}

function hintsOf({ ordered, results }: RuleFile): OrderHints {
  return { ordered, results: [...results.keys()] };
}

/** Undefined where the variant has no table, or lacks one. */
export function checkRequest(
  library: Library,
  { file, variant }: VariantInFile,
  here?: Situation,
): CheckRequest | undefined {
  const { program } = compiledVariantOf(library, file, variant);
  if (!program || variant.tables.size === 0) return undefined;
  return {
    program,
    own: program.tables.flatMap(({ ref }, index) =>
      ref.rules === file.id && ref.variant === variant.id
        ? [{ index, dice: variant.tables.get(ref.table)!.dice }]
        : [],
    ),
    inputs: file.inputs,
    here: here ?? situationFrom(file.inputs),
    hints: hintsOf(file),
  };
}

/** Two tables that are rolled in one way have the same fault, and it is told once. */
function merged(findings: Finding[]): Finding[] {
  const byMessage = new Map<string, Finding>();
  for (const finding of findings) {
    const twin = byMessage.get(finding.message);
    byMessage.set(finding.message, twin ? { ...twin, at: [...twin.at, ...finding.at] } : finding);
  }
  return [...byMessage.values()].sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
}

export function* checkSteps(
  { program, own, inputs, here, hints }: CheckRequest,
  meter: Meter,
): Steps<Checked> {
  const { tables, words } = program;
  const labelled = own.map(({ index, dice }) => ({
    index,
    table: tables[index]!,
    labels: new RowLabels(tables[index]!, dice),
  }));
  const isEnough = (reached: TableReach[]): boolean =>
    labelled.every(({ index, labels }) => {
      const { rolls } = reached[index]!;
      return (
        labels.unreached(rolls).rows.length === 0 &&
        labels.broken(GAP).every((roll) => rolls.has(roll))
      );
    });
  const reach = yield* reachOf(program, [...inputs.values()], here, meter, isEnough);
  const isComplete = reach.coverage !== 'sample' || isEnough(reach.tables);
  const tested = labelled.map(({ index, table, labels }): TestedTable => {
    const reached = reach.tables[index]!;
    // Columns that are the parts of a result have no order among them, and no one order down them.
    const order = table.columnTypes ? undefined : orderOf(table, words, hints);
    const neverRead = reached.rolls.size === 0 ? 'No situation reads this table.' : undefined;
    return {
      table,
      words,
      order,
      hasNoOrder: hints.ordered === false,
      doubtOnRolls: isComplete ? neverRead : TOO_MANY_SITUATIONS,
      findings: [
        ...rowFindings(table, words, labels, reached, reach.coverage),
        ...rangeFindings(table),
        ...columnFindings(table),
        ...(table.columnTypes ? [] : cellFindings(table, words, order)),
        ...unevenFindings(table, words, order),
        ...offTableFindings(table, reached, inputs, here),
      ],
    };
  });
  return {
    findings: merged(tested.flatMap(({ findings }) => findings)),
    tables: tested.map(listTests),
  };
}

export function check(request: CheckRequest): Job<Checked> {
  const meter = new Meter(BUDGET);
  let checked: Checked = { findings: [], tables: [] };
  function* steps(): Steps {
    checked = yield* checkSteps(request, meter);
  }
  return { steps: steps(), share: () => meter.share, result: () => checked };
}
