import { expect, test } from 'vitest';
import { shownValues } from '../../src/lib/figures/far-tail.ts';
import { numberGroups, tailNote } from '../../src/lib/wording/number-rows.ts';
import { exactResults, fileWith, studyOfText } from '../support/rules.js';

function compared(formula) {
  const study = studyOfText(fileWith(`x = ${formula}`));
  return [study.file, study.file.measures.get('x'), exactResults(study)];
}

// More than 31 on d6! has a chance of 1.07 in 10,000, and more than 32 has 0.86.
test.each([
  ['d6!', 1, 32, 'Values above 32 are left off. Together they have a chance of 0.01% at most.'],
  [
    '0 - d6!',
    -32,
    -1,
    'Values below -32 are left off. Together they have a chance of 0.01% at most.',
  ],
  ['min(d6!, 40)', 1, 40, ''],
  ['30d6', 30, 180, ''],
  ['100d6', 100, 600, ''],
])('%s is shown from %i to %i', (formula, low, high, note) => {
  const shown = shownValues(...compared(formula));
  expect([shown.values[0], shown.values.at(-1), tailNote(shown)]).toEqual([low, high, note]);
});

test('the table stops where the chart does, and its mean takes in the tail', () => {
  const [file, measure, results] = compared('d6!');
  const { groups } = numberGroups(file, measure, results, results[0], 200);
  expect(groups.slice(-2).map(({ label }) => label)).toEqual(['32', 'Mean']);
  expect(groups.at(-1).rows[0].exact).toBe('4.20');
});
