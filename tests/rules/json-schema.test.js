import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { attempt } from '../../src/lib/problems/problem.ts';
import { parseRuleFile } from '../../src/lib/rules/file/read-rule-file.ts';
import { diskFinder } from '../../src/node/disk-finder.ts';

const textOf = (path) => readFileSync(path, 'utf8');
const isValid = new Ajv({ strict: true }).compile(
  JSON.parse(textOf('build/rule-file.schema.json')),
);
const finder = diskFinder();
const files = [
  ...finder.ids.map((id) => finder.find(id).text),
  ...['docs/examples/risk.yaml', 'tests/fixtures/format-1/rules.yaml'].map(textOf),
].map((text) => parse(text));

test('the published schema takes every rule file that we have', () => {
  for (const file of files) expect(isValid(file), JSON.stringify(isValid.errors)).toBe(true);
});

test.each([
  ['no title', { format: 1 }],
  ['another format', { format: 2, title: 'T' }],
  ['a misspelt key', { format: 1, title: 'T', variants: { a: { knd: 'errata' } } }],
  ['an unknown kind', { format: 1, title: 'T', variants: { a: { kind: 'erratum' } } }],
  ['a call with no variant', { format: 1, title: 'T', calls: { a: null } }],
])('it refuses %s', (_, file) => expect(isValid(file)).toBe(false));

function* keysIn(data) {
  for (const [key, value] of Object.entries(data)) {
    yield [data, key];
    if (value && typeof value === 'object') yield* keysIn(value);
  }
}

test('it takes a changed file exactly when Grapeshot takes its shape', () => {
  const values = [undefined, null, 'text', 'printed', 2, true, [], ['a'], {}, { label: 'a' }];
  const verdicts = new Set();
  const property = fc.property(
    fc.constantFrom(...files),
    fc.noBias(fc.nat()),
    fc.constantFrom(...values),
    (original, at, value) => {
      const file = structuredClone(original);
      const keys = [...keysIn(file)];
      const [owner, key] = keys[at % keys.length];
      owner[key] = value;
      const text = JSON.stringify(file);
      const { ok } = attempt(() => parseRuleFile({ id: 'a', file: 'a', text }));
      expect(isValid(JSON.parse(text)), key).toBe(ok);
      verdicts.add(ok);
    },
  );
  fc.assert(property, { seed: 1813, numRuns: 1000 });
  expect(verdicts.size).toBe(2);
});
