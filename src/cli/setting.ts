/** What every command over some rules starts with: the rules, a study of them, and workers. */
import { prepareStudy, type Study } from '../lib/figures/study.ts';
import { cellResult } from '../lib/grids/grid.ts';
import { nodeWorkers } from '../lib/workers/node-workers.ts';
import type { Watch } from '../lib/workers/run-job.ts';
import type { WorkerPool } from '../lib/workers/worker-pool.ts';
import { fail } from '../lib/problems/problem.ts';
import { joinWords, offerValid, quote } from '../lib/problems/phrases.ts';
import { findVariant, Library } from '../lib/rules/library.ts';
import { mixVariant } from '../lib/rules/parts.ts';
import { inputsWithRole, type RuleFile, type Situation } from '../lib/rules/rule-file.ts';
import { inputsInPlay } from '../lib/rules/situation-list.ts';
import { writeValue } from '../lib/rules/situation.ts';
import { builtInFinder } from '../node/built-in-finder.ts';
import { WORKER_SCRIPT } from '../node/locations.ts';
import { situationFor, withoutMadeUpPlace, type OpenedRules } from '../lib/answers/opened-rules.ts';
import { readPairs } from '../node/pairs.ts';
import type { TableOptions } from '../node/table-files.ts';
import type { Format } from './text-layout.ts';

export interface StudyOptions extends TableOptions {
  set: string[];
  variant: string[];
  mix?: string[];
  order?: string;
  units?: string;
  match?: string[];
  situations?: string;
  /** The command's own file gives the inputs, and says what it lacks. */
  givesInputs?: boolean;
  trials: number;
  seed: string;
  workers: number;
  format: Format;
}

export interface Setting {
  rules: OpenedRules;
  study: Study;
  workerPool: WorkerPool;
}

export interface Answer {
  output: string;
  notes?: string[];
  /** An error or a missed target was found, or no proposal. */
  isNegative?: boolean;
}

/** Does what `ordered: true` does in a rule file, for tables that have none. */
function setOrder(file: RuleFile, list: string): void {
  const codes = list.split(',').map((code) => cellResult(code));
  const unknown = codes.find((code) => !file.results.has(code));
  const missing = [...file.results.keys()].filter((code) => !codes.includes(code));
  if (unknown !== undefined)
    fail(
      undefined,
      `--order names ${quote(unknown)}, which is no result.`,
      offerValid(unknown, file.results.keys(), 'results'),
    );
  if (missing.length > 0)
    fail(undefined, `--order leaves out ${joinWords(missing)}.`, 'List every result, best first.');
  file.results = new Map(codes.map((code) => [code, file.results.get(code)!]));
  file.ordered = true;
}

function prepare(rules: OpenedRules, options: StudyOptions): Study {
  const { library, file } = rules;
  const { set, variant, mix = [], order } = options;
  if (order !== undefined) setOrder(file, order);
  const situation = situationFor(rules, readPairs('--set', set, 'NAME=VALUE'));
  const ids = variant.length > 0 ? new Set(variant) : file.variants.keys();
  const variants = [...ids].map((id) => findVariant(file, id));
  if (mix.length > 0)
    variants.push(mixVariant(library, file, new Map(readPairs('--mix', mix, 'PART=VARIANT'))));
  return prepareStudy(library, file, situation, variants);
}

/** Table files have no default that means anything, so the user is told when one picks the column. */
function columnAdvice(
  { file, areTables }: OpenedRules,
  { set, over = [] }: StudyOptions & { over?: string[] },
): string[] {
  const given = [...set, ...over].map((text) => text.split('=')[0]!.trim());
  const [column] = inputsWithRole(file, 'column');
  const [strength] = inputsWithRole(file, 'strength');
  if (
    !areTables ||
    file.situations ||
    strength?.fromSheet ||
    !column ||
    [column, strength].some((input) => input && given.includes(input.name))
  )
    return [];
  const orStrength = strength ? `, or --set ${strength.name}=N` : '';
  return [
    `No column was chosen, so the defaults pick one. Use --set ${column.name}=LABEL${orStrength}.`,
  ];
}

export function showProgress(doing: string): (share: number) => void {
  return (share) => {
    if (process.stderr.isTTY) process.stderr.write(`\r${doing}: ${Math.floor(share * 100)}%\x1b[K`);
  };
}

/** Nothing cancels a command but the end of its process. */
export const QUIETLY = { signal: new AbortController().signal };

export function watching(doing: string): Watch<unknown> {
  return { ...QUIETLY, onProgress: showProgress(doing) };
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

export function titleLines(
  { rules, study }: Pick<Setting, 'rules' | 'study'>,
  omitted: string[] = [],
  situation: Situation = study.situation,
): string {
  const settings = inputsInPlay(study.file, situation)
    .filter(({ name }) => !omitted.includes(name))
    .map(({ name }) => `${name}=${writeValue(situation.get(name)!)}`);
  return `${study.file.title} (${rules.name})\n${settings.join(' ')}`.trim();
}

/** The readers of a user's files are large, so they are loaded only where there may be one to read. */
async function open(names: string[], options: TableOptions): Promise<OpenedRules> {
  const library = new Library(builtInFinder());
  const [name = '', ...others] = names;
  const { table, dice, layout, columns } = options;
  const isPlain = others.length + table.length === 0 && (dice ?? layout ?? columns) === undefined;
  if (isPlain && library.ids.includes(name))
    return { name, library, file: library.open(name), notes: [] };
  const [{ openRules }, { readPdfs }] = await Promise.all([
    import('../node/open-rules.ts'),
    import('../node/table-files.ts'),
  ]);
  const paths = readPairs('--table', table, 'VARIANT=FILE').map(([, path]) => path);
  return openRules(names, { ...options, documents: await readPdfs([...names, ...paths]) });
}

async function withFiles(
  opened: OpenedRules,
  { units, match = [], situations }: StudyOptions,
): Promise<OpenedRules> {
  let rules = opened;
  if (units !== undefined) {
    const { withUnitFile } = await import('../node/unit-files.ts');
    const documents = await (await import('../node/table-files.ts')).readPdfs([units]);
    rules = withUnitFile(rules, units, readPairs('--match', match, 'NAME=HEADING'), documents);
  }
  if (situations === undefined) return rules;
  return (await import('../node/situation-files.ts')).withSituationFile(rules, situations);
}

export async function answerWith(
  names: string[],
  options: StudyOptions,
  command: (setting: Setting) => Promise<Answer>,
): Promise<Answer> {
  const workerPool = nodeWorkers(WORKER_SCRIPT, options.workers);
  try {
    const rules = await withFiles(await open(names, options), options);
    if (!options.givesInputs) rules.notes.push(...columnAdvice(rules, options));
    const answer = await command({ rules, study: prepare(rules, options), workerPool });
    return { ...answer, notes: [...rules.notes, ...(answer.notes ?? [])] };
  } catch (error) {
    throw withoutMadeUpPlace(error);
  } finally {
    workerPool.close();
    clearProgress();
  }
}
