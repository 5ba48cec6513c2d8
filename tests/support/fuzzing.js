/** Damaged copies of good input, and the one thing asked of whatever reads them. */
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect } from 'vitest';
import { attempt, describeProblem } from '../../src/lib/problems/problem.ts';

const SEED = Number(process.env.PROPERTY_SEED ?? 1815);
const RUNS = Number(process.env.PROPERTY_RUNS ?? 300);
/** Far past any honest run of one input. */
const MAX_INPUT_MILLISECONDS = 30_000;
/** For all the runs of one property, and far past what they need. */
const HANG_MILLISECONDS = Math.max(100_000, 300 * RUNS);

export const ODD_TEXT = [
  ...['__proto__', 'constructor', 'toString', 'hasOwnProperty', '${x}', '*/', '`', '\\', "'", '"'],
  ...['0', '-0', '00', '1e309', '1e-400', '9007199254740993', '0.1', '1/0', '0:0', '99999999999'],
  ...[
    '\0',
    '\t',
    '\r',
    '\n',
    ' ',
    '\u00a0',
    '\u2028',
    '\ufeff',
    '\ud800',
    '😀',
    'İ',
    'ß',
    '٣',
    '½',
  ],
];

export function soup(pieces, between = fc.constantFrom('', ' '), maxLength = 12) {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 12 },
    fc.constantFrom(...ODD_TEXT),
  );
  return fc
    .array(fc.tuple(piece, between), { maxLength, size: 'max' })
    .map((pairs) => pairs.flat().join(''));
}

const CHANGES = {
  cut: (text, at, length) => text.slice(0, at) + text.slice(at + length),
  end: (text, at) => text.slice(0, at),
  insert: (text, at, _, piece) => text.slice(0, at) + piece + text.slice(at),
  repeat: (text, at, length) => text.slice(0, at + length) + text.slice(at),
  word: (text, at, _, piece) =>
    text.slice(0, at) + text.slice(at).replace(/(?<=\W)\w+/, () => piece),
  number: (text, at, _, piece) => text.slice(0, at) + text.slice(at).replace(/\d+/, () => piece),
  line: (text, at) => text.slice(0, at) + text.slice(at).replace(/\n.*/, ''),
  twice: (text, at) => text.slice(0, at) + text.slice(at).replace(/\n.*/, '$&$&'),
};

export function damaged(samples, pieces) {
  const change = fc.tuple(
    fc.constantFrom(...Object.keys(CHANGES)),
    fc.noBias(fc.nat(99_999)),
    fc.integer({ min: 1, max: 30 }),
    fc.constantFrom(...pieces, ...ODD_TEXT),
  );
  return fc
    .tuple(fc.noBias(fc.constantFrom(...samples)), fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([sample, changes]) =>
      changes.reduce(
        (text, [kind, at, length, piece]) =>
          CHANGES[kind](text, Math.floor((at / 100_000) * text.length), length, piece),
        sample,
      ),
    );
}

export function damagedBytes(samples) {
  const changes = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { maxLength: 4 });
  return fc.tuple(fc.constantFrom(...samples), changes).map(([sample, changed]) => {
    const bytes = Uint8Array.from(sample);
    for (const [at, byte] of changed) bytes[at % bytes.length] = byte;
    return bytes;
  });
}

/** Gives how many inputs were read and how many refused, so that a test can tell it reached both. */
export function fuzz(inputs, read, { isPlaced = true, runs = 1 } = {}) {
  const seen = { read: 0, refused: 0 };
  let latest;
  const property = fc.property(inputs, (input) => {
    latest = input;
    const start = performance.now();
    const { ok, problem } = attempt(() => read(input));
    expect(performance.now() - start, 'It all but hangs.').toBeLessThan(MAX_INPUT_MILLISECONDS);
    seen[ok ? 'read' : 'refused']++;
    if (ok) return;
    expect(problem.cause).toMatch(/\S/);
    // YAML reads .nan as NaN, so a message may be quoting it.
    const message = describeProblem(problem).replaceAll(
      /\.nan/i.test(JSON.stringify(input)) ? 'NaN' : '\0',
      '',
    );
    expect(message).not.toMatch(/\bundefined\b|\bNaN\b|\[object |\n +at /);
    if (!isPlaced) return;
    expect(problem.place, problem.cause).toBeDefined();
    expect(Math.min(problem.place.line, problem.place.column)).toBeGreaterThanOrEqual(1);
    // A fault may lie in built-in rules that the input calls, whose names end in .yaml.
    // In HTML and forum tags, a line is a row of the table.
    if (
      typeof input === 'string' &&
      !/\.yaml$|snapshot/.test(problem.place.file) &&
      !/[<[]table/i.test(input)
    )
      expect(problem.place.line).toBeLessThanOrEqual(input.split(/\r\n?|\n/).length);
  });
  const check = () => fc.assert(property, { seed: SEED, numRuns: RUNS * runs });
  try {
    // Only a timeout of this kind can stop a hang.
    runInNewContext('check()', { check }, { timeout: HANG_MILLISECONDS });
  } catch (cause) {
    if (cause.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw cause;
    throw new Error(`This input hangs: ${fc.stringify(latest)}`, { cause });
  }
  return seen;
}
