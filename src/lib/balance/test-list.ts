/** What became of each of Check's tests on one table, so that none is skipped in silence. */
import { counted } from '../problems/phrases.ts';
import type { PlanTable } from '../rules/plan/plan.ts';
import type { Finding } from './findings.ts';
import {
  columnsByStrength,
  describeOrder,
  reversalsDown,
  valuesIn,
  type ResultOrder,
} from './result-order.ts';

export const TEST_NAMES: Record<Finding['kind'], string> = {
  gap: 'Every roll has a row',
  overlap: 'No rows or columns overlap',
  unreachable: 'Every row can come up',
  'off-table': 'Nothing runs off the table',
  'duplicate-column': 'No two columns are the same',
  'non-monotonic': 'A stronger column is never worse',
  'uneven-column': 'Results run one way down each column',
};

export interface TestResult {
  kind: Finding['kind'];
  status: 'passed' | 'failed' | 'not-run';
  /** Why it was not run, or what it took for granted. */
  detail?: string;
  /** It bears on this table, and yet could not be run. */
  isOpen?: boolean;
}

export interface TableTests {
  table: string;
  tests: TestResult[];
  /** Where the rules give no order: the results, best first if the table shows it. */
  unconfirmedOrder?: string[];
}

export interface TestedTable {
  table: PlanTable;
  words: string[];
  order?: ResultOrder;
  /** The rules say that their results have no order. */
  hasNoOrder: boolean;
  /** Why it is not certain which rolls come up, if it is not. */
  doubtOnRolls?: string;
  findings: Finding[];
}

export function listTests(tested: TestedTable): TableTests {
  const { table, words, order, hasNoOrder, doubtOnRolls, findings } = tested;
  type Skip = Pick<TestResult, 'detail' | 'isOpen'> | undefined;
  const skipIf = (isSkipped: unknown, detail?: string, isOpen?: true): Skip =>
    isSkipped ? { detail, isOpen } : undefined;
  const oneColumn = skipIf(table.columns.labels.length < 2, 'The table has one column.');
  const inParts = skipIf(table.columnTypes, 'Its columns are the parts of one result.');
  const noOrder = skipIf(hasNoOrder, 'The rules say that their results have no order.');
  const unknownOrder = 'The table does not show which results are better.';
  const reversals = reversalsDown(table, order);
  const unsure = skipIf(doubtOnRolls, doubtOnRolls, true);
  const skips: Partial<Record<Finding['kind'], Skip>> = {
    unreachable: unsure,
    'off-table': unsure,
    'duplicate-column': inParts ?? oneColumn,
    'non-monotonic':
      inParts ??
      oneColumn ??
      skipIf(columnsByStrength(table).length < 2, 'Its columns are names, and not strengths.') ??
      noOrder ??
      skipIf(!order, unknownOrder, true),
    'uneven-column':
      inParts ??
      noOrder ??
      skipIf(!order, unknownOrder) ??
      skipIf(!reversals, 'The table shows no steady run down its columns.'),
  };
  const tests = (Object.keys(TEST_NAMES) as Finding['kind'][]).map((kind): TestResult => {
    const detail =
      kind === 'non-monotonic' && order ? describeOrder(table, words, order) : undefined;
    if (findings.some((finding) => finding.kind === kind))
      return { kind, status: 'failed', detail };
    if (kind === 'uneven-column' && reversals?.length)
      return { kind, status: 'failed', detail: 'The warning on a stronger column marks the cell.' };
    return skips[kind]
      ? { kind, status: 'not-run', ...skips[kind] }
      : { kind, status: 'passed', detail };
  });
  const worsening = skips['non-monotonic'];
  const isUnconfirmed = worsening ? worsening.isOpen : order?.basis === 'inferred';
  const values = order?.ladder.toReversed() ?? valuesIn(table);
  return {
    table: table.ref.table,
    tests,
    unconfirmedOrder: isUnconfirmed ? values.map((value) => words[value]!) : undefined,
  };
}

export function describeStatus({ status }: TestResult): string {
  return { passed: 'Passed', failed: 'Failed', 'not-run': 'Not run' }[status];
}

/** Such as "1 test could not be run", or nothing where all that bear on the tables were. */
export function describeOpenTests(tables: TableTests[]): string {
  const open = tables.flatMap(({ tests }) => tests).filter(({ isOpen }) => isOpen).length;
  return open > 0 ? `${counted(open, 'test')} could not be run` : '';
}
