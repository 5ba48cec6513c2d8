import { logData } from '../lib/logs/log-data.ts';
import type { LogAnswer } from '../lib/logs/log-types.ts';
import { fail } from '../lib/problems/problem.ts';
import { examineLogFile, type LogQuestion } from '../lib/answers/playtest-log.ts';
import { RUN, studyOfOne, withWorkers } from './odds.ts';
import { checkOptions, type LogOptions } from './options.ts';
import type { Platform } from './platform.ts';
import { openedBehind, type Rules } from './rules.ts';

/** The path of a file, or the log itself. `name` stands for it in messages. */
export type LogSource = string | URL | { text: string; name?: string };

function openLog(platform: Platform, source: LogSource): Pick<LogQuestion, 'name' | 'content'> {
  if (typeof source === 'string' || (source instanceof URL && source.protocol === 'file:'))
    return platform.readFile(source);
  const { text, name = 'log' } = Object(source) as { text?: unknown; name?: unknown };
  if (typeof text !== 'string' || typeof name !== 'string')
    fail(undefined, 'log needs the path of a log, or its text as { text }.');
  return { name, content: text };
}

/** Holds a playtest log against the rules. It gives what `grapeshot log --format json` prints. */
export async function log(
  rules: Rules,
  source: LogSource,
  options: LogOptions = {},
): Promise<LogAnswer> {
  checkOptions(options, ['variant', 'match', 'means', 'by', 'changes', ...RUN]);
  const { name, platform } = openedBehind(rules);
  return withWorkers(platform, options, 0, async (workerPool, { trials, seed, signal }) => {
    const study = studyOfOne(rules, options);
    const question = {
      ...openLog(platform, source),
      corrections: Object.entries(options.match ?? {}),
      meanings: Object.entries(options.means ?? {}),
      by: options.by,
      trials,
      insistsOnTrials: options.trials !== undefined,
      seed,
    };
    const examined = await examineLogFile(workerPool, study, question, { signal });
    const { request, report, findings, notes, rowNotes } = examined;
    const said = [...notes, ...rowNotes];
    return logData(name, request, report, findings, said, options.changes);
  });
}
