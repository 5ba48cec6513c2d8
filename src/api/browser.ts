/** The library for a bundler, as `grapeshot/browser`. It reads no file and starts no thread, so it needs no set-up. */
import type { DiceComparison } from '../lib/figures/result-types.ts';
import { quote } from '../lib/problems/phrases.ts';
import { fail } from '../lib/problems/problem.ts';
import { finderOf, Library } from '../lib/rules/library.ts';
import { workerOnThisThread } from '../lib/workers/worker-on-this-thread.ts';
import { BUILT_IN_RULES } from './built-in-rules.js';
import { diceOn } from './odds.ts';
import type { DiceOptions } from './options.ts';
import type { Platform } from './platform.ts';
import { describe, parseRulesOn, type Rules } from './rules.ts';

export * from './shared-exports.ts';

const noFiles = (name: string, fix: string): never =>
  fail(undefined, `${quote(name)} cannot be opened, since grapeshot/browser reads no files.`, fix);

const BROWSER: Platform = {
  finder: () => finderOf(BUILT_IN_RULES),
  startWorkers: workerOnThisThread,
  readFile: (path) => noFiles(String(path), 'Pass its text, as { text }.'),
};

/** Opens built-in rules by their id, such as `tlnb/charge`. */
export function loadRules(id: string, ...options: []): Rules {
  if (typeof id !== 'string' || options.length > 0)
    fail(undefined, 'In grapeshot/browser, loadRules takes a built-in id and nothing else.');
  if (id.includes('.')) noFiles(id, 'Pass the text of a rule file to parseRules.');
  const library = new Library(BROWSER.finder());
  return describe(BROWSER, { name: id, library, file: library.open(id), notes: [] });
}

/** Opens the text of a rule file. `name` stands for it in results and messages. */
export function parseRules(text: string, name?: string): Rules {
  return parseRulesOn(BROWSER, text, name);
}

/** Solves and simulates dice notation. It gives what `grapeshot dice --format json` prints. */
export function dice(
  expressions: string | readonly string[],
  options?: DiceOptions,
): Promise<DiceComparison> {
  return diceOn(BROWSER, expressions, options);
}
