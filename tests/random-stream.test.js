import { expect, test } from 'vitest';
import { diceFrom, openStream } from '../src/lib/probability/random-stream.ts';
import { expectFairCount } from './support/sampling.js';

test('seeds that seedrandom alone would confuse give different streams', () => {
  const streams = [
    ['12', ''],
    ['1212', ''],
    ['a', ''],
    ['š', ''],
    ['', ''],
    ['1', '2'],
    ['', '12'],
  ].map(([seed, name]) => String(openStream(seed, name, 0)));
  expect(new Set(streams).size).toBe(streams.length);
});

test.each([2, 6, 7, 100])('a d%i is fair', (sides) => {
  const roll = diceFrom(openStream('fair', '', sides));
  const counts = new Array(sides).fill(0);
  for (let trial = 0; trial < 300_000; trial++) counts[roll(sides) - 1]++;
  expect(counts).toHaveLength(sides);
  for (const count of counts) expectFairCount(count, 1 / sides, 300_000);
});

test('the first dice of neighbouring chunks are independent', () => {
  const PAIRS = 6000;
  const firstDie = (chunk) => diceFrom(openStream('1', 'house', chunk))(2);
  const counts = [0, 0, 0, 0];
  for (let pair = 0; pair < PAIRS; pair++)
    counts[2 * firstDie(2 * pair) + firstDie(2 * pair + 1) - 3]++;
  for (const count of counts) expectFairCount(count, 1 / 4, PAIRS);
});
