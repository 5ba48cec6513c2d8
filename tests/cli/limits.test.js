/** Each case runs the built command in a process whose heap is capped, and which is killed if it hangs. */
import { dirname } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CLI, scratchFiles } from '../support/command.js';
import { COSTLY, MAX_HEAP_MEGABYTES, PAST_LIMITS, runCapped } from '../support/past-limits.js';
import { fileWith } from '../support/rules.js';

const folder = dirname(scratchFiles(afterAll)('empty', ''));

function run(make) {
  const ran = runCapped(folder, make);
  // Unpacked bytes lie outside the heap, so the whole process is held to a cap as well.
  expect(ran.peakMegabytes, ran.stderr).toBeGreaterThan(0);
  expect(ran.peakMegabytes).toBeLessThan(1.5 * MAX_HEAP_MEGABYTES);
  expect(ran.stderr).not.toMatch(/^\s+at /m);
  return ran;
}

test.each(PAST_LIMITS)('past the limit, and refused by name: %s', (_, make, limit) => {
  const { status, stderr } = run(make);
  expect([status, stderr]).toEqual([2, expect.stringContaining(limit)]);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});

test.each(COSTLY)('costly, and ended by its result or its message: %s', (_, ending, make) => {
  const { status, stdout = '', stderr = '' } = ending;
  expect(run(make)).toMatchObject({
    status,
    stdout: expect.stringContaining(stdout),
    stderr: expect.stringContaining(stderr),
  });
});

test('a trial may take 1,000,000 steps, and a run stops after 100 that take more', () => {
  const outcome = (passes, trials) => {
    const { stdout, stderr } = run(() => ({
      files: { 'loop.yaml': fileWith(`x = 0\nrepeat ${passes} { x = d1000 + mod(x, 999) }`) },
      args: [CLI, 'compare', 'loop.yaml', '--trials', trials, '--format', 'json'],
    }));
    const [{ trials: done, unfinished }] = JSON.parse(stdout).variants;
    return [done, unfinished?.count, stderr.includes('limit of 1,000,000 steps')];
  };
  expect(outcome(1_000_000, '2')).toEqual([2, undefined, false]);
  expect(outcome(1_000_001, '10000000000')).toEqual([100, 100, true]);
});
