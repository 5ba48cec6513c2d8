import type { Draft } from '../authoring/draft.ts';
import { calledName } from '../figures/tables-in-play.ts';
import { fail, ProblemError } from '../problems/problem.ts';
import { Library, type RuleFinder } from '../rules/library.ts';
import type { RuleFile, Situation, Value } from '../rules/rule-file.ts';
import { listInUse, USES_LIST } from '../rules/situation-list.ts';
import { checkOpen, findInput, situationFrom } from '../rules/situation.ts';

export interface OpenedRules {
  name: string;
  library: Library;
  file: RuleFile;
  /** How any table files were read. */
  notes: string[];
  /** They were made from table files alone. */
  areTables?: boolean;
  /** They were given a list of situations, so it is in use unless it is switched off. */
  usesList?: boolean;
}

/** The id of a rule file that is written here, and that the user never sees. */
export const MADE_UP = 'This comparison';

export function withoutMadeUpPlace(error: unknown): unknown {
  const isMadeUp = error instanceof ProblemError && error.problem.place?.file === MADE_UP;
  return isMadeUp ? new ProblemError({ ...error.problem, place: undefined }) : error;
}

/** What the user calls the rules, or what they call some rules that they stand on. */
export function rulesName({ name, file }: OpenedRules, wanted: RuleFile): string {
  return wanted === file ? name : (calledName(file, wanted) ?? wanted.id);
}

/** An input that a sheet or the list gives cannot be set as well, since that would change nothing. */
export function situationFor(
  { file, usesList }: OpenedRules,
  settings: (readonly [string, Value])[],
): Situation {
  const situation = situationFrom(file.inputs, [
    ...(usesList ? [[USES_LIST, true] as const] : []),
    ...settings,
  ]);
  const list = listInUse(file, situation);
  for (const [name] of settings) {
    checkOpen(findInput(file.inputs, name));
    const column = list?.inputs.indexOf(name) ?? -1;
    if (column >= 0 && list!.rows.every(({ values }) => values[column] !== undefined))
      fail(
        undefined,
        `The input ${name} comes from the list of situations.`,
        'Leave it out of one or the other.',
      );
  }
  return situation;
}

/** The rules with a copy of every file that they stand on, so that they open anywhere. */
export function draftOf({ file }: OpenedRules, finder: RuleFinder): Draft {
  const snapshots: Record<string, string> = {};
  const find: RuleFinder['find'] = (name, caller) => {
    if (caller === undefined) return { id: file.id, file: file.id, text: file.text };
    const source = finder.find(name, caller === MADE_UP ? undefined : caller);
    if (source) snapshots[name] = source.text;
    return source;
  };
  new Library({ ids: finder.ids, find }).open(file.id);
  return { text: file.text, snapshots };
}
