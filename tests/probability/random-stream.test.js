import { expect, test } from 'vitest';
import { diceFrom, openStream } from '../../src/lib/probability/random-stream.ts';
import { expectFairCount } from '../support/sampling.js';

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

test.each([2, 6, 7, 100, 127, 128, 129, 1000])('a d%i is fair', (sides) => {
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

test.each([999_983, 1_000_000])('a d%i is even over its range and in its last digit', (sides) => {
  const roll = diceFrom(openStream('large', '', sides));
  const faces = Array.from({ length: 200_000 }, () => roll(sides) - 1);
  for (let part = 0; part < 10; part++) {
    expectFairCount(
      faces.filter((face) => Math.floor((10 * face) / sides) === part).length,
      0.1,
      faces.length,
    );
    expectFairCount(faces.filter((face) => face % 10 === part).length, 0.1, faces.length);
  }
});

test.each([3, 6, 100, 127])(
  'of all the words that there are, each face of a d%i gets as many',
  (sides) => {
    const counts = new Int32Array(sides + 1);
    const stream = new Int32Array(4);
    const roll = diceFrom(stream);
    for (let top = 0; top < 2 ** 24; top++) {
      // The next word is the sum of the first two and the counter, which shows whether it was drawn again.
      stream[0] = top << 8;
      stream[1] = stream[2] = stream[3] = 0;
      const face = roll(sides);
      if (stream[3] === 1) counts[face]++;
    }
    expect(new Set(counts.subarray(1))).toEqual(new Set([Math.floor(2 ** 24 / sides)]));
  },
);

test.each([
  ['neighbouring chunks', ['1', 'house', 7], ['1', 'house', 8]],
  ['similar seeds', ['1', 'house', 0], ['2', 'house', 0]],
  ['a seed and its double', ['12', 'house', 0], ['1212', 'house', 0]],
  ['similar variants', ['1', 'house', 0], ['1', 'house2', 0]],
])('%s are independent, in step and a few dice apart', (_, first, second) => {
  const ROLLS = 100_000;
  const [a, b] = [first, second]
    .map((key) => diceFrom(openStream(...key)))
    .map((roll) => Array.from({ length: ROLLS + 3 }, () => roll(6) - 1));
  for (const [leadA, leadB] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [3, 0],
    [0, 3],
  ]) {
    const counts = new Array(36).fill(0);
    for (let at = 0; at < ROLLS; at++) counts[6 * a[at + leadA] + b[at + leadB]]++;
    for (const count of counts) expectFairCount(count, 1 / 36, ROLLS);
  }
});
