/** The package's test runs this entry in a real page. These are the ways in which it differs from Node's. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as inBrowser from '../../dist/src/api/browser.js';
import * as inNode from '../../dist/src/api/index.js';
import { builtIn } from '../support/rules.js';

const { battle, loadRules, log, matchups, parseRules, simulate, solve } = inBrowser;

test('it has the exports of the Node entry, and every built-in', () => {
  expect(Object.keys(inBrowser).sort()).toEqual(Object.keys(inNode).sort());
  for (const id of builtIn.ids) expect(loadRules(id)).toEqual(inNode.loadRules(id));
});

test('a rule file that the first release exported opens, with the rules that it stands on', () => {
  const text = readFileSync('tests/fixtures/format-1/rules.yaml', 'utf8');
  const [here, there] = [parseRules(text), inNode.parseRules(text)];
  for (const { id: variant } of there.variants)
    expect(solve(here, { variant })).toEqual(inNode.solve(there, { variant }));
});

test('matchups and battles give what they give in Node', async () => {
  const armies = { red: { pikes: 2 }, blue: { swords: 2 }, breakPoint: 2, trials: 500 };
  const [here, there] = [loadRules('examples/opposed'), inNode.loadRules('examples/opposed')];
  expect(await battle(here, armies)).toEqual(await inNode.battle(there, armies));
  expect(await matchups(here)).toEqual(await inNode.matchups(there));
});

test('a long simulation lets a timer through, and so can be aborted', async () => {
  const options = { variant: 'house', trials: 1e10, signal: AbortSignal.timeout(50) };
  await expect(simulate(loadRules('tlnb/assault'), options)).rejects.toThrow(/timeout/);
});

test('it says that it reads no files', async () => {
  expect(() => loadRules('mine.yaml')).toThrow(/reads no files.*parseRules/s);
  expect(() => loadRules('tlnb/charge', { units: 'units.csv' })).toThrow(/nothing else/);
  expect(() => loadRules('tlnb/chrage')).toThrow(/tlnb\/charge/);
  await expect(log(loadRules('tlnb/charge'), 'log.csv', { variant: 'house' })).rejects.toThrow(
    /reads no files.*\{ text \}/s,
  );
});
