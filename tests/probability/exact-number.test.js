import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import {
  add,
  divide,
  modulo,
  multiply,
  readNumber,
  subtract,
  toRatio,
  withoutCommas,
  writeNumber,
} from '../../src/lib/probability/exact-number.ts';

const ratioUpTo = (max) => fc.tuple(fc.integer({ min: -max, max }), fc.integer({ min: 1, max }));
const ratio = fc.oneof(ratioUpTo(12), ratioUpTo(5000), ratioUpTo(30_000_000));
const settings = { seed: 1807, numRuns: 5000 };

test('a fraction is recovered from its double', () => {
  fc.assert(
    fc.property(ratio, ([p, q]) => {
      const { s, n, d } = new Fraction(p, q);
      expect(toRatio(p / q)).toEqual([Number(s * n), Number(d)]);
    }),
    settings,
  );
});

test.each([
  ['add', add],
  ['sub', subtract],
  ['mul', multiply],
  ['div', divide],
])('%s is exact, or says that it cannot be', (name, operation) => {
  fc.assert(
    fc.property(ratio, ratio, ([p, q], [r, t]) => {
      fc.pre(name !== 'div' || r !== 0);
      const { s, n, d } = new Fraction(p, q)[name](new Fraction(r, t));
      expect(operation(p / q, r / t)).toBe(n * d > 10n ** 15n ? NaN : Number(s * n) / Number(d));
    }),
    settings,
  );
});

test('sums that doubles get wrong come out right', () => {
  expect(add(0.1, 0.2)).toBe(0.3);
  expect(multiply(divide(1, 49), 49)).toBe(1);
  expect(modulo(-1, 3)).toBe(2);
  expect(modulo(0.7, 0.1)).toBe(0);
  expect(multiply(0, -1)).toBe(0);
});

test('numbers are read and written without rounding', () => {
  expect(['3', '-1.5', '2/3', '−2', '+.5'].map(readNumber)).toEqual([3, -1.5, 2 / 3, -2, 0.5]);
  for (const text of ['', '1/0', '1e3', '0x10', 'NaN', '1.2.3', '0.1234567890123'])
    expect(readNumber(text)).toBeNaN();
  expect([4.5, 10 / 3, -2].map(writeNumber)).toEqual(['4.5', '10/3', '-2']);
});

test.each([
  ['1,000', 1000],
  ['-12,345,678', -12_345_678],
  ['1,5', 1.5],
  ['0,125', 0.125],
  ['1,25', 1.25],
  ['1,2,3', NaN],
])('%s, as typed, is %d', (typed, value) => expect(readNumber(withoutCommas(typed))).toBe(value));
