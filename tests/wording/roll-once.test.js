import { expect, test } from 'vitest';
import { rollOnce } from '../../src/lib/wording/roll-once.ts';
import { fileWith, studyOfText } from '../support/rules.js';

/** The first roll's line, where the dice fall as given. */
function told(procedure, falls) {
  const { file, variantPlans } = studyOfText(fileWith(procedure));
  const left = [...falls];
  const { lines } = rollOnce(file, variantPlans[0].plan, () => left.shift() ?? 1);
  expect(left).toEqual([]);
  const line = lines.find(({ kind }) => kind === 'roll');
  const shown = line.faces.map(({ face, word, countsAs, explodes, scores, setAside, isRival }) =>
    [
      isRival && 'their',
      word ?? face,
      countsAs && `as ${countsAs}`,
      explodes && 'explodes',
      scores && 'scores',
      setAside,
    ]
      .filter((part) => part || part === 0)
      .join(' '),
  );
  return { ...line, shown };
}

test.each([
  ['x = 4d6kh3', [2, 6, 1, 4], ['2', '6', '1 dropped', '4'], 12],
  ['x = 2d6r<3', [1, 2, 5, 3], ['1 rerolled', '2 rerolled', '5', '3'], 8],
  ['x = 2d6ro<3', [1, 2, 5], ['1 rerolled', '2', '5'], 7],
  ['x = 2d6!', [6, 6, 1, 3], ['6 explodes', '6 explodes', '1', '3'], 16],
  ['x = 2d6!!kl1', [6, 2, 5], ['6 explodes dropped', '2 dropped', '5'], 5],
  ['x = 2d6min3', [1, 4], ['1 as 3', '4'], 7],
  ['x = count(3d6 >= 5)', [5, 4, 6], ['5 scores', '4', '6 scores'], 2],
  ['x = 2dF', [1, 2], ['-1', '0'], -1],
])('%s shows each die, and what became of it', (procedure, falls, shown, total) => {
  const line = told(procedure, falls);
  expect(line.shown).toEqual(shown);
  expect(line.text).toMatch(new RegExp(`: ${total}$`));
});

test('named faces and cards are shown by name', () => {
  expect(told('x = count(2d{hit, miss, flag} == hit)', [3, 1]).shown).toEqual([
    'flag',
    'hit scores',
  ]);
  // Once the one ace has gone, the first card left is the king.
  expect(
    told('pile = deck(1 of ace, 2 of king)\nx = count(draw(pile, 2) == ace)', [1, 1]).shown,
  ).toEqual(['ace scores', 'king']);
});

test('paired dice are laid out highest first, and the winner of each pair is marked', () => {
  const { shown } = told('fight = pairs(3d6, 2d6)\nx = fight.wins', [3, 1, 6, 4, 5]);
  expect(shown).toEqual(['6 scores', '3', '1', 'their 5', 'their 4 scores']);
});

test('dice past the first 200 are counted', () => {
  const { faces, facesLeftOut } = told('x = 250d6', []);
  expect([faces.length, facesLeftOut]).toEqual([200, 50]);
});
