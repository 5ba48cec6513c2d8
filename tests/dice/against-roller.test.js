/** rpg-dice-roller rolls each expression, and its rolls must fit our odds and our bounds. */
import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import { expect, test } from 'vitest';
import { readExpression } from '../../src/lib/figures/dice-expression.ts';
import { solveTotals } from '../../src/lib/figures/solved-totals.ts';

const ROLLS = 3000;
/** By the Dvoretzky–Kiefer–Wolfowitz inequality, right odds pass this once in a million. */
const WIDEST_GAP = Math.sqrt(Math.log(2e6) / (2 * ROLLS));

const EXPRESSIONS = `
  4d6k3  4d6d1  5d6dh1dl1  5d6kh3kl4  4d6kh3dh1  3d6r  3d6ro  3d6r<=2  2d6r!=3  2d6ro<>6  2d6r>4kh1
  3d6!  2d6!>4  2d6!=3  3d4!kh2  3d4!dl1  3d4!!kh2  3d4!!>=3  3d4>=5!!  4d4>=3!  2d4!r=4  2d4!ro<3  2d4!!r>4  2d4!!ro=1
  6d6>4  6d6<3  6d6=6  6d6<>6  6d6>=3f<=4  6d6>=5f<2  5d6kh3>=4  4d6min3  4d6max3  4d6min2max4kh2  4d6min5max2
  4dF  4dF.1  3dFr  2dF!  d%  (2*2)d(1+3)  2d6*d4-3  -3+d6  1+2*d4  (1+2)*d4  d12/4  8-d4-d4  24/d2/d2
  floor(2d6/3)  ceil(2d6/3)  round((d8-5)/2)  abs(d6-d6)  min(d6,d8)  max(2d4,d8)
  {2d6,d12}  {2d6,d12}kl1  {d4,d6,d8,d10}kh2  {d4,d6,d8}dh1dl1  {2d6,d12,7}>=7  {2d6,d12}>=9f<5
  {d6,d8,d10}kh2>=5  {3d6}>=11  {d20+5}>=15  {4d6}kh2  {4d6}kh2>=10  3d6sd  3d6cs>4cf=1
`
  .trim()
  .split(/\s+/);

test.each(EXPRESSIONS)('%s', (text) => {
  const { generator, engines } = NumberGenerator;
  generator.engine = engines.MersenneTwister19937.seed(1815);
  const dice = new DiceRoll(text);
  const rolls = Array.from({ length: ROLLS }, () => {
    dice.roll();
    return dice.total + 0;
  });
  const { plan, bounds } = readExpression(text);
  const { values, chances } = solveTotals(plan);

  expect(rolls.filter((roll) => !values.includes(roll))).toEqual([]);
  let atMost = 0;
  const gaps = [...values].map((value, at) =>
    Math.abs((atMost += chances[at]) - rolls.filter((roll) => roll <= value).length / ROLLS),
  );
  expect(Math.max(...gaps)).toBeLessThan(WIDEST_GAP);
  expect([bounds.low <= values[0], bounds.high >= values.at(-1)]).toEqual([true, true]);
});
