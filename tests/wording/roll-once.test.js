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
  const shown = line.faces.map(({ face, word, explodes, setAside, isRival }) =>
    [isRival && 'their', word ?? face, explodes && 'explodes', setAside]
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
  ['x = 2dF', [1, 2], ['-1', '0'], -1],
])('%s shows each die, and what became of it', (procedure, falls, shown, total) => {
  const line = told(procedure, falls);
  expect(line.shown).toEqual(shown);
  expect(line.text).toMatch(new RegExp(`: ${total}$`));
});

test('named faces and cards are shown by name', () => {
  expect(told('x = count(2d{hit, miss, flag} == hit)', [3, 1]).shown).toEqual(['flag', 'hit']);
  // Once the one ace has gone, the first card left is the king.
  expect(
    told('pile = deck(1 of ace, 2 of king)\nx = count(draw(pile, 2) == ace)', [1, 1]).shown,
  ).toEqual(['ace', 'king']);
});

test('the two sides of a pairing are told apart', () => {
  expect(told('fight = pairs(2d6, 1d6)\nx = fight.wins', [3, 5, 4]).shown).toEqual([
    '3',
    '5',
    'their 4',
  ]);
});

test('dice past the first 200 are counted', () => {
  const { faces, facesLeftOut } = told('x = 250d6', []);
  expect([faces.length, facesLeftOut]).toEqual([200, 50]);
});
