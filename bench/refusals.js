import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../scripts/setup.js';

/**
 * How long the command takes to refuse each of the inputs that the tests of the limits use.
 * @param {(values: number[]) => number} median
 * @param {string} folder
 * @returns {Promise<import('./side-by-side.ts').Figure>}
 */
export async function measureRefusals(median, folder) {
  const cases = pathToFileURL(join(ROOT, 'tests/support/past-limits.js'));
  const { PAST_LIMITS, runCapped } = await import(cases.href);
  /** @type {{ name: string, time: number }[]} */
  const timed = [];
  for (const [name, make] of PAST_LIMITS) {
    const made = make();
    const times = [0, 1, 2].map(() => runCapped(folder, () => made).milliseconds);
    timed.push({ name, time: median(times) });
  }
  const [slowest = { name: '', time: NaN }] = timed.sort((a, b) => b.time - a.time);
  return {
    what: `The slowest refusal of ${timed.length} inputs that are past a limit`,
    value: slowest.time,
    unit: ' ms',
    target: { most: 2000 },
    detail: slowest.name,
  };
}
