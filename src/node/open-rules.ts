/** Turns RULES, and any --table, into one opened rule file. */
import { replaceableTables, type ReachedTable } from '../lib/figures/tables-in-play.ts';
import {
  knownCodes,
  matchLetterCase,
  unknownCodes,
  type CodeAnswer,
} from '../lib/authoring/codes.ts';
import { extending, openDraft } from '../lib/authoring/draft.ts';
import { fromTables, type TableVariant } from '../lib/authoring/combat/new-rules.ts';
import { checkFit, missingTables, withGrid } from '../lib/authoring/tables.ts';
import { COMMON_DICE } from '../lib/grids/dice.ts';
import { resultsOf, type Grid } from '../lib/grids/grid.ts';
import { whyNoDice } from '../lib/importing/interpret.ts';
import { fail } from '../lib/problems/problem.ts';
import { joinWords, offerValid, quote } from '../lib/problems/phrases.ts';
import type { VariantInFile } from '../lib/rules/compile/scope.ts';
import { findVariant, Library, type RuleFinder } from '../lib/rules/library.ts';
import type { RuleFile } from '../lib/rules/rule-file.ts';
import { diskFinder, isRuleFileName } from './disk-finder.ts';
import { MADE_UP, type OpenedRules } from '../lib/answers/opened-rules.ts';
import { readPairs } from './pairs.ts';
import { readTableFile, type TableFile, type TableOptions } from './table-files.ts';

function openText(text: string): Pick<OpenedRules, 'library' | 'file'> {
  return openDraft({ text, snapshots: {} }, diskFinder(), MADE_UP);
}

/** The same rules with other text, whose calls are still found beside the file that they came from. */
export function reopenAs(rules: OpenedRules, text: string): OpenedRules {
  const disk = diskFinder();
  const find: RuleFinder['find'] = (name, caller) =>
    disk.find(name, caller ?? (rules.file.id === MADE_UP ? undefined : rules.file.id));
  return { ...rules, ...openDraft({ text, snapshots: {} }, { ids: disk.ids, find }, MADE_UP) };
}

function tableFile(name: string, options: TableOptions): TableFile {
  return (
    readTableFile(name, options) ??
    fail(
      undefined,
      `There is no file, and there are no rules, called ${quote(name)}.`,
      offerValid(name, diskFinder().ids, 'built-in rules'),
    )
  );
}

function openTables(names: string[], options: TableOptions): OpenedRules {
  const variants: TableVariant[] = [];
  const notes: string[] = [];
  const tables = names.map((name) => tableFile(name, options));
  for (const table of tables) {
    const {
      path,
      dice = fail(
        undefined,
        `${path}: ${whyNoDice(table)}`,
        `Name them with --dice: ${COMMON_DICE.join(', ')} and so on.`,
      ),
    } = table;
    const id = tables.filter((other) => other.id === table.id).length > 1 ? path : table.id;
    if (variants.some((other) => other.id === id)) fail(undefined, `${path} is given twice.`);
    const matched = matchLetterCase(table.grid, [
      ...new Set(variants.flatMap(({ grid }) => resultsOf(grid))),
    ]);
    const kind = variants.length === 0 ? 'original' : 'what-if';
    variants.push({ ...table, id, name: id, kind, dice, title: path, grid: matched.grid });
    notes.push(...table.notes, ...matched.notes.map((note) => `${path}: ${note}`));
  }
  const text = fromTables(tables[0]!.title ?? tables[0]!.id, variants);
  return { name: names.join(' '), ...openText(text), notes, areTables: true };
}

function findTarget(
  library: Library,
  file: RuleFile,
  target: string,
): { owner: VariantInFile; reached: ReachedTable } {
  const [, id = target, name] = file.variants.has(target)
    ? []
    : (/^(.+)\.([^.]+)$/.exec(target) ?? []);
  const owner = { file, variant: findVariant(file, id) };
  const missing = missingTables(library, owner);
  const all = [...missing, ...replaceableTables(library, owner)];
  const names = [...new Set(all.map(({ table }) => table.name))];
  const reached =
    name === undefined
      ? missing.length === 1 || names.length === 1
        ? all[0]
        : missing.length === 0 && owner.variant.combat
          ? all.find(({ table }) => table.standsIn)
          : undefined
      : all.find(({ table }) => table.name === name);
  if (reached) return { owner, reached };
  const cause =
    name === undefined
      ? `--table must say which table of ${id} is meant, as ${id}.TABLE=FILE.`
      : `The variant ${id} has no table called ${quote(name)}.`;
  return fail(undefined, cause, offerValid(name ?? '', names, 'tables'));
}

function answerCodes(
  path: string,
  reached: ReachedTable,
  grid: Grid,
  options: TableOptions,
): Map<string, CodeAnswer> {
  const meanings = new Map(readPairs('--code', options.code, 'CODE=MEANING'));
  const known = knownCodes(reached.file);
  const unknown = unknownCodes(reached.file, reached.table, grid);
  const unanswered = unknown.filter((code) => !meanings.has(code));
  if (unanswered.length > 0) {
    const [code] = unanswered;
    fail(
      undefined,
      `${path}: ${reached.file.title} does not know the result ${joinWords(unanswered.map(quote), 'or')}.`,
      `Say what it means with --code ${code}=${known[0]}, or keep it as a new result with --code ${code}=${code}. Valid results: ${known.join(', ')}.`,
    );
  }
  return new Map(
    resultsOf(grid)
      .filter(
        (code) => meanings.has(code) && (unknown.includes(code) || meanings.get(code) !== code),
      )
      .map((code) => {
        const means = meanings.get(code)!;
        if (means !== code && !known.includes(means))
          fail(
            undefined,
            `--code ${code} cannot mean ${quote(means)}.`,
            offerValid(means, known, 'results'),
          );
        return [code, means === code ? { label: code } : { means }];
      }),
  );
}

function withTables(rules: OpenedRules, options: TableOptions): OpenedRules {
  let { library, file } = openText(extending(rules.name, rules.file.title).text);
  const notes = [...rules.notes];
  for (const [target, path] of readPairs('--table', options.table, 'VARIANT=FILE')) {
    const { owner, reached } = findTarget(library, file, target);
    const table =
      readTableFile(path, options) ?? fail(undefined, `There is no file called ${quote(path)}.`);
    const matched = matchLetterCase(table.grid, knownCodes(reached.file));
    checkFit(reached, matched.grid, path);
    ({ library, file } = openText(
      withGrid(
        owner,
        reached,
        matched.grid,
        answerCodes(path, reached, matched.grid, options),
        table.caution ? table : undefined,
      ),
    ));
    notes.push(...table.notes, ...matched.notes.map((note) => `${path}: ${note}`));
  }
  return { name: rules.name, library, file, notes };
}

export function openRules(names: string[], options: TableOptions): OpenedRules {
  const library = new Library(diskFinder());
  const rules = names.find((name) => library.ids.includes(name) || isRuleFileName(name));
  if (rules === undefined) {
    if (options.table.length > 0)
      fail(
        undefined,
        '--table is for built-in rules and rule files.',
        'List every table file after the command instead.',
      );
    return openTables(names, options);
  }
  if (names.length > 1)
    fail(
      undefined,
      `${rules} cannot be compared with other files in this way.`,
      'Give one of its variants a table with --table VARIANT=FILE.',
    );
  const opened = { name: rules, library, file: library.open(rules), notes: [] };
  if (options.table.length > 0) return withTables(opened, options);
  const idle = (['dice', 'layout', 'columns'] as const).find(
    (option) => options[option] !== undefined,
  );
  return idle
    ? fail(undefined, `--${idle} is for table files, and ${rules} has its own rules.`)
    : opened;
}
