import type { Command } from 'commander';
import { toCsv } from '../lib/grids/export-lines.ts';
import { contentOf } from '../lib/importing/file-content.ts';
import { logData } from '../lib/logs/log-data.ts';
import { changeLines, rowLines } from '../lib/logs/log-rows.ts';
import { quote } from '../lib/problems/phrases.ts';
import { fail } from '../lib/problems/problem.ts';
import { requireUserFile } from '../node/disk-finder.ts';
import { readPairs } from '../node/pairs.ts';
import { examineLogFile, type LogQuestion } from '../lib/answers/playtest-log.ts';
import { logText } from './log-text.ts';
import { watching, type Answer, type Setting, type StudyOptions } from './setting.ts';
import { written } from './text-layout.ts';

export interface LogOptions extends StudyOptions {
  match: string[];
  means: string[];
  by?: string;
  changes?: boolean;
}

function questionFor(path: string, options: LogOptions, command: Command): LogQuestion {
  return {
    name: path,
    content: contentOf(path, requireUserFile(path)),
    corrections: readPairs('--match', options.match, 'NAME=HEADING'),
    // A spelling may be blank, or hold an equals sign.
    meanings: options.means.map((pair) => {
      const [, spelling = '', result = ''] =
        /^(.*)=(.+)$/s.exec(pair) ??
        fail(
          undefined,
          `--means ${quote(pair)} has no result.`,
          'Write it as: --means SPELLING=RESULT.',
        );
      return [spelling.trim(), result.trim()];
    }),
    by: options.by,
    trials: options.trials,
    insistsOnTrials: command.getOptionValueSource('trials') === 'cli',
    seed: options.seed,
  };
}

export async function log(
  setting: Setting,
  path: string,
  options: LogOptions,
  command: Command,
): Promise<Answer> {
  const { rules, study, workerPool } = setting;
  const { format, changes } = options;
  const question = questionFor(path, options, command);
  const examined = await examineLogFile(workerPool, study, question, watching('Replaying'));
  const { request, report, findings } = examined;
  const notes = [...examined.notes, ...(format === 'table' ? [] : examined.rowNotes)];
  const output = written(format, {
    table: () => logText(setting, request, report, findings, changes),
    json: () => logData(rules.name, request, report, findings, notes, changes),
    csv: () => toCsv(changes ? changeLines(request, findings) : rowLines(request, report)),
  });
  return { output, notes };
}
