import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setFlagsFromString } from 'node:v8';
import { readExpression } from '../lib/figures/dice-expression.ts';
import { isVeryWide } from '../lib/figures/solved-totals.ts';
import {
  allNotes,
  diceCsv,
  diceData,
  valuePieces,
  type DiceResults,
} from '../lib/wording/dice-data.ts';
import { nodeWorkers } from '../lib/workers/node-workers.ts';
import { compareDice } from '../lib/answers/dice-comparison.ts';
import { WORKER_SCRIPT } from '../node/locations.ts';
import { diceText } from './dice-text.ts';
import { clearProgress, watching, type Answer, type StudyOptions } from './setting.ts';
import { toJson } from './text-layout.ts';

export type DiceOptions = Pick<StudyOptions, 'seed' | 'workers' | 'format'> & { trials?: number };

/** Text in JSON has its quotation marks escaped, so no expression can look like this. */
const NO_VALUES = '"values": []';
const INDENT = ' '.repeat(12);

/** A million values are never all in memory at once. Each has one line. */
function* diceJson(results: DiceResults): Generator<string> {
  const [opening, ...closings] = toJson(diceData(results, () => [])).split(NO_VALUES);
  yield opening!;
  for (const [at, totals] of results.all.entries()) {
    let comma = '';
    yield '"values": [';
    for (const piece of valuePieces(totals)) {
      yield comma + piece.map((value) => `\n${INDENT}${JSON.stringify(value)}`).join(',');
      comma = ',';
    }
    yield `\n${INDENT.slice(2)}]${closings[at]}`;
  }
  yield '\n';
}

async function resultsOf(
  texts: string[],
  { trials, seed, workers }: DiceOptions,
): Promise<DiceResults> {
  const workerPool = nodeWorkers(WORKER_SCRIPT, workers);
  try {
    return await compareDice(workerPool, texts, { trials, seed, ...watching('Simulating') });
  } finally {
    workerPool.close();
    clearProgress();
  }
}

export async function dice(texts: string[], options: DiceOptions): Promise<Answer> {
  // Left to itself, V8 lets 100 MB of garbage pile up round a million totals.
  if (texts.map(readExpression).some(isVeryWide)) setFlagsFromString('--optimize-for-size');
  const results = await resultsOf(texts, options);
  const notes = allNotes(results);
  if (options.format === 'table') return { output: diceText(results), notes };
  const pieces =
    options.format === 'json' ? diceJson(results) : diceCsv(results.all, results.seed, false);
  await pipeline(Readable.from(pieces), process.stdout, { end: false }).catch((error) => {
    if (error.code !== 'EPIPE') throw error;
  });
  return { output: '', notes };
}
