/** Puts the units of a file in the place of some rules' own, for `--units`. */
import { extending } from '../lib/authoring/draft.ts';
import {
  describeMatches,
  findHeading,
  matchedByName,
  withMatch,
  withUnitSheet,
} from '../lib/authoring/unit-sheets.ts';
import { edited, writtenIn } from '../lib/authoring/yaml-edit.ts';
import type { Grid } from '../lib/grids/grid.ts';
import { writeGrid } from '../lib/grids/write-grid.ts';
import { readUnitSheet } from '../lib/importing/read-chart.ts';
import type { Content } from '../lib/importing/sheet.ts';
import { inQuotes, joinWords } from '../lib/problems/phrases.ts';
import { attempt, fail } from '../lib/problems/problem.ts';
import { plainName } from '../lib/rules/combat/counters.ts';
import type { UnitsStep } from '../lib/rules/combat/steps/units.ts';
import { writeCombat } from '../lib/rules/combat/write-combat.ts';
import type { RuleFile } from '../lib/rules/rule-file.ts';
import { checkUnitSheet, columnsByHeading, firstSheetOf } from '../lib/rules/unit-sheet.ts';
import { reopenAs } from './open-rules.ts';
import type { OpenedRules } from '../lib/answers/opened-rules.ts';
import { chartContent } from './table-files.ts';

type Matches = (readonly [name: string, heading: string])[];

/** The sheet under the headings that the step knows. */
function withOwnHeadings(own: string[], grid: Grid, matches: Matches): Grid {
  const named = new Map(matches.map(([name, heading]) => [findHeading(grid, heading), name]));
  const columns = grid.columns.map((heading) => {
    const name = named.get(heading) ?? heading;
    return own.find((one) => plainName(one) === plainName(name)) ?? name;
  });
  return { ...grid, columns };
}

function inStep(file: RuleFile, given: Grid, matches: Matches): { text: string; notes: string[] } {
  const [id, step] =
    Object.entries<UnitsStep>(file.pieces.combat?.steps ?? {}).find(
      ([, one]) => one.step === 'units',
    ) ?? [];
  if (!step?.table || !writtenIn(file).has(['tables', step.table]))
    fail(
      undefined,
      `The sheet of ${file.title} is not in its own file, so it cannot be replaced.`,
      'Give --units with the rules that hold it.',
    );
  const name = step.table;
  const grid = withOwnHeadings(firstSheetOf(file)!.grid.columns, given, matches);
  const byHeading = columnsByHeading(grid.columns);
  checkUnitSheet({ grid, ...byHeading }, new Map());
  const notes: string[] = [];
  const text = edited(file.text, (edit) => {
    edit.set(['tables', name], {
      title: 'Units',
      grid: writeGrid({ ...grid, corner: grid.corner || 'Unit' }),
    });
    for (const key of ['points', 'count'] as const)
      if (!grid.columns.includes(step[key] ?? '\n')) edit.set(['combat', id!, key], byHeading[key]);
    for (const picker of [step.attacker!, step.defender!])
      for (const path of [
        ['inputs', picker, 'default'],
        ['opening', picker],
      ])
        if (!grid.rows.includes(String(edit.get(path)))) edit.set(path, undefined);
    for (const variant of file.variants.values()) {
      const path = ['variants', variant.id];
      const edits = (edit.plain([...path, 'edits']) ?? []) as Record<string, string | undefined>[];
      const rowOf = (one: (typeof edits)[number]): string | undefined =>
        grid.rows.find((row) => row.toLowerCase() === String(one.row).toLowerCase());
      const isOnSheet = (one: (typeof edits)[number]): boolean => (one.table ?? name) === name;
      const kept = edits.flatMap((one): object[] => {
        if (!isOnSheet(one)) return [one];
        return !one.do && rowOf(one) && grid.columns.includes(one.column ?? grid.columns[0]!)
          ? [{ ...one, row: rowOf(one) }]
          : [];
      });
      if (kept.length < edits.length || edit.has([...path, 'tables', name]))
        notes.push(
          `${variant.name} changes units or columns that this sheet does not have, and those changes are left out.`,
        );
      edit.set([...path, 'edits'], kept.length > 0 ? kept : undefined);
      edit.set([...path, 'tables', name], undefined);
    }
  });
  return { text, notes };
}

function besideRules(
  rules: OpenedRules,
  grid: Grid,
  matches: Matches,
): { text: string; notes: string[] } {
  const { file } = rules;
  const sheet = matches.reduce(
    (sofar, [name, heading]) => withMatch(file, sofar, name, heading),
    matchedByName(file, grid),
  );
  const isBuiltIn = rules.library.ids.includes(file.id);
  const text = isBuiltIn && !file.pieces.sheet ? extending(file.id, file.title).text : file.text;
  return { text: withUnitSheet({ ...file, text }, sheet), notes: describeMatches(file, sheet) };
}

export function withUnitFile(
  rules: OpenedRules,
  path: string,
  matches: Matches,
  documents?: Map<string, Content>,
): OpenedRules {
  const { grid, notes } = readUnitSheet(path, chartContent(path, documents));
  const isInStep = !rules.file.pieces.sheet && firstSheetOf(rules.file) !== undefined;
  const made = attempt(() => {
    const { text, notes: more } = isInStep
      ? inStep(rules.file, grid, matches)
      : besideRules(rules, grid, matches);
    const opened = reopenAs(rules, text);
    const [first] = opened.file.variants.values();
    const unfinished = isInStep && writeCombat(opened.file, first!).unfinished;
    if (unfinished)
      fail(
        undefined,
        unfinished,
        `The rules' own sheet has ${joinWords(firstSheetOf(rules.file)!.grid.columns.map(inQuotes))}. Match a column to one with --match NAME=HEADING.`,
      );
    return {
      ...opened,
      notes: [...rules.notes, ...[...notes, ...more].map((note) => `${path}: ${note}`)],
    };
  });
  return made.ok ? made.value : fail(undefined, `${path}: ${made.problem.cause}`, made.problem.fix);
}
