/** Gives some rules the list of situations in a file, for `--situations`. */
import { withSituations } from '../lib/authoring/situation-lists.ts';
import { readSituationSheet } from '../lib/logs/situation-sheet.ts';
import { reopenAs } from './open-rules.ts';
import type { OpenedRules } from '../lib/answers/opened-rules.ts';
import { contentAt } from './table-files.ts';

export function withSituationFile(rules: OpenedRules, path: string): OpenedRules {
  const { list, notes } = readSituationSheet(rules, path, contentAt(path));
  const opened = reopenAs(rules, withSituations(rules.file.text, list));
  return {
    ...opened,
    usesList: true,
    notes: [...rules.notes, ...notes.map((note) => `${path}: ${note}`)],
  };
}
