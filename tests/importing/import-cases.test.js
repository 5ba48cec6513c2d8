import { expect, test } from 'vitest';
import cases from '../fixtures/import-cases/expected.json';
import { compareJson, grapeshot } from '../support/command.js';

const pathOf = (file) => `tests/fixtures/import-cases/${file}`;

test.each(cases.filter(({ result }) => result))('$file: $form', ({ file, args, result }) => {
  const { variants } = compareJson(pathOf(file), ...args, '--trials', '0');
  expect(variants.map(({ id }) => id)).toEqual([file.replace(/\.\w+$/, '')]);
  expect(
    Object.fromEntries(
      variants[0].measures.result.values.map(({ value, fraction }) => [value, fraction]),
    ),
  ).toEqual(result);
});

test.each(cases.filter(({ finding }) => finding))(
  'check finds the $finding in $file',
  ({ file, args, finding, refused }) => {
    const { status, stdout } = grapeshot(['check', pathOf(file), ...args, '--format', 'json']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).findings).toMatchObject([
      { kind: finding, severity: 'error', message: expect.stringContaining(refused) },
    ]);
  },
);

test.each(cases.filter(({ refused }) => refused))(
  '$file is refused: $form',
  ({ file, args, refused }) => {
    const { status, stdout, stderr } = grapeshot(['compare', pathOf(file), ...args]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(refused);
    expect(stderr).toContain(file);
  },
);
