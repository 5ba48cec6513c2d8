/** The library in Node, as `grapeshot`. */
import { fileURLToPath } from 'node:url';
import { withoutMadeUpPlace } from '../lib/answers/opened-rules.ts';
import type { DiceComparison } from '../lib/figures/result-types.ts';
import type { Layout } from '../lib/importing/layouts/layout.ts';
import { fail } from '../lib/problems/problem.ts';
import { DEFAULT_WORKERS, nodeWorkers } from '../lib/workers/node-workers.ts';
import { diskFinder } from '../node/disk-finder.ts';
import { WORKER_SCRIPT } from '../node/locations.ts';
import { openRules } from '../node/open-rules.ts';
import { withSituationFile } from '../node/situation-files.ts';
import { contentAt } from '../node/table-files.ts';
import { withUnitFile } from '../node/unit-files.ts';
import { diceOn } from './odds.ts';
import { checkOptions, type DiceOptions } from './options.ts';
import type { Platform } from './platform.ts';
import { describe, parseRulesOn, type Rules } from './rules.ts';

export * from './shared-exports.ts';

export interface LoadOptions {
  /** For table files whose rows do not show their dice: `d6`, `2d6`, `d66` and so on. */
  dice?: string;
  /** Where a table file's rolls are, if that was guessed wrongly. */
  layout?: Layout;
  /** What its column labels are, if that was guessed wrongly. */
  columns?: 'odds' | 'strengths' | 'differences' | 'names';
  /** The path of a sheet of units, in place of the rules' own. */
  units?: string;
  /** Its headings, by the input that each gives, where their names do not say. */
  match?: Record<string, string>;
  /** The path of a table of situations, perhaps with weights. Odds are then an average over them. */
  situations?: string;
}

type Source = string | URL;

const NODE: Platform = {
  finder: diskFinder,
  startWorkers: (count = DEFAULT_WORKERS) => nodeWorkers(WORKER_SCRIPT, count),
  readFile(path) {
    const name = typeof path === 'string' ? path : fileURLToPath(path);
    return { name, content: contentAt(name) };
  },
};

/** Opens a built-in id, the path of a rule file, or the paths of table files, each of which is a variant. */
export function loadRules(source: Source | readonly Source[], options: LoadOptions = {}): Rules {
  const names = [source]
    .flat()
    .map((one) => (one instanceof URL && one.protocol === 'file:' ? fileURLToPath(one) : one));
  if (names.length === 0 || !names.every((name) => typeof name === 'string'))
    fail(undefined, 'loadRules needs a built-in id, or the path of a rule file or of tables.');
  checkOptions(options, ['dice', 'layout', 'columns', 'units', 'match', 'situations']);
  try {
    const { units, match = {}, situations } = options;
    const opened = openRules(names, { ...options, table: [], code: [] });
    const armed = units === undefined ? opened : withUnitFile(opened, units, Object.entries(match));
    return describe(NODE, situations === undefined ? armed : withSituationFile(armed, situations));
  } catch (error) {
    throw withoutMadeUpPlace(error);
  }
}

/** Opens the text of a rule file. `name` stands for it in results and messages. */
export function parseRules(text: string, name?: string): Rules {
  return parseRulesOn(NODE, text, name);
}

/** Solves and simulates dice notation. It gives what `grapeshot dice --format json` prints. */
export function dice(
  expressions: string | readonly string[],
  options?: DiceOptions,
): Promise<DiceComparison> {
  return diceOn(NODE, expressions, options);
}
