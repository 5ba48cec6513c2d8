import {
  describeStanding,
  describeTarget,
  describeWhere,
  situationOf,
} from '../lib/balance/targets.ts';
import { describeOpenTests, describeStatus, TEST_NAMES } from '../lib/balance/test-list.ts';
import { FULL_BUDGET } from '../lib/engine/budgets.ts';
import { toCsv } from '../lib/grids/export-lines.ts';
import { inspectTables, judgeTargets, type Inspection } from '../lib/answers/inspect.ts';
import { rowsBehindTarget } from '../lib/answers/rows-behind.ts';
import { counted, joinWords } from '../lib/problems/phrases.ts';
import { gridIn } from '../lib/rules/rule-file.ts';
import { rulesName } from '../lib/answers/opened-rules.ts';
import { QUIETLY, titleLines, watching, type Answer, type Setting } from './setting.ts';
import { targetsFor, type TargetOptions } from './targets.ts';
import { alignColumns, listing, written } from './text-layout.ts';
import { stepCautions } from '../lib/wording/assumptions.ts';
import { leftOut } from '../lib/wording/no-odds.ts';

/** These names are a promise: add to them, and never change them. */
interface FindingData {
  kind: string;
  severity: string;
  variant: string;
  message: string;
  rules?: string;
  rolls?: number[];
  cells?: { table: string; row: string; column: string }[];
}

function findingData({ rules }: Setting, { home, users, findings }: Inspection): FindingData[] {
  const { tables } = home.variant;
  return users.flatMap(({ id }) =>
    findings.map(({ kind, severity, message, rolls, at }) => ({
      kind,
      severity,
      variant: id,
      message: `${joinWords([...new Set(at.map(({ table }) => tables.get(table)!.title))])}: ${message}`,
      rules: rulesName(rules, home.file),
      rolls,
      cells: at.flatMap(({ table, cells }) => {
        const { rows, columns } = gridIn(tables.get(table))!;
        return cells.map((cell) => ({
          table,
          row: rows[Math.floor(cell / columns.length)]!,
          column: columns[cell % columns.length]!,
        }));
      }),
    })),
  );
}

export async function check(setting: Setting, options: TargetOptions): Promise<Answer> {
  const { rules, study, workerPool } = setting;
  const { file, situation, variantPlans } = study;
  const targets = targetsFor(setting, options);
  const inspections = await inspectTables(workerPool, study, watching('Checking'));
  const standings = await judgeTargets(
    workerPool,
    study,
    targets,
    { trials: options.trials, seed: options.seed, budget: FULL_BUDGET },
    QUIETLY,
  );
  const rows = await Promise.all(
    targets.map((target) => rowsBehindTarget(workerPool, study, target, options, QUIETLY)),
  );
  const titles = targets.map(
    (target) => `${describeTarget(file, target)}. ${describeWhere(file, target, situation)}.`,
  );
  const faults = inspections.flatMap((inspection) => findingData(setting, inspection));
  const misses = standings.flatMap((row, at) =>
    row.flatMap((judgement, index): FindingData[] =>
      judgement.standing === 'miss'
        ? [
            {
              kind: 'missed-target',
              severity: 'warning',
              variant: variantPlans[index]!.variant.id,
              message: `${titles[at]} ${describeStanding(judgement)}.`,
            },
          ]
        : [],
    ),
  );
  const findings = [...faults, ...misses];
  const errors = faults.filter(({ severity }) => severity === 'error').length;
  const tested = inspections.flatMap(({ home, users, tables }) =>
    tables.map((table) => ({
      ...table,
      home,
      users,
      title: `${home.variant.tables.get(table.table)!.title} (${joinWords(users.map(({ id }) => id))})`,
    })),
  );
  const open = describeOpenTests(tested);
  const notes = [
    ...leftOut(study, 'is not checked'),
    ...stepCautions(study),
    ...tested.flatMap(({ title, tests }) =>
      tests
        .filter(({ isOpen }) => isOpen)
        .map(({ kind, detail }) => `${title}: “${TEST_NAMES[kind]}” was not run. ${detail}`),
    ),
    ...new Set(
      tested.flatMap(({ home, unconfirmedOrder }) =>
        unconfirmedOrder && home.file === file
          ? `To say which results are better, list them best first: --order "${unconfirmedOrder.join(',')}".`
          : [],
      ),
    ),
    ...targets.flatMap(({ note }) => note ?? []),
  ];
  const output = written(options.format, {
    table: () => [
      titleLines(setting),
      alignColumns(
        faults.map(({ variant, severity, kind, message }) => [variant, severity, kind, message]),
        4,
      ) || `No fault was found in the tables${open && `, but ${open}`}.`,
      ...tested.map(({ title, tests }) =>
        listing(
          title,
          tests.map((test) => [describeStatus(test), TEST_NAMES[test.kind], test.detail ?? '']),
        ),
      ),
      ...standings.map((row, at) => {
        const lines = row.map((judgement, index) => [
          variantPlans[index]!.variant.id,
          describeStanding(judgement),
        ]);
        return [listing(titles[at]!, lines), ...rows[at]!].join('\n  ');
      }),
      `${counted(errors, 'error')}, ${counted(misses.length, 'missed target')}.`,
    ],
    csv: () =>
      toCsv([
        ['variant', 'kind', 'severity', 'message'],
        ...findings.map(({ variant, kind, severity, message }) => [
          variant,
          kind,
          severity,
          message,
        ]),
      ]),
    json: () => ({
      rules: rules.name,
      findings,
      tests: tested.flatMap(({ home, users, table, tests }) =>
        users.flatMap(({ id }) =>
          tests.map(({ kind, status, detail }) => ({
            variant: id,
            rules: rulesName(rules, home.file),
            table,
            kind,
            status,
            detail,
          })),
        ),
      ),
      targets: targets.map((target, at) => ({
        measure: target.measure,
        value: target.value,
        from: target.from,
        to: target.to,
        situation: Object.fromEntries(situationOf(file, target, situation)),
        ...(rows[at]!.length > 0 && { rows: rows[at] }),
        variants: standings[at]!.map(({ standing, figure = null }, index) => ({
          id: variantPlans[index]!.variant.id,
          standing,
          figure,
        })),
      })),
      notes,
    }),
  });
  return { output, notes, isNegative: errors + misses.length > 0 };
}
