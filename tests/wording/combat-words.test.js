import { expect, test } from 'vitest';
import { combatOf } from '../../src/lib/rules/combat/quantities.ts';
import { combatChanges } from '../../src/lib/wording/combat-changes.ts';
import { describeSteps } from '../../src/lib/wording/combat-words.ts';
import { combatFile } from '../support/combat.js';
import { builtIn, libraryOf } from '../support/rules.js';

test('a step reads as sentences, without the options that it does not use', () => {
  const file = builtIn.open('examples/chain');
  const steps = describeSteps(combatOf(file, file.variants.get('original')));
  expect(steps[3]).toEqual({
    id: 'abandons',
    title: 'The crew bails out',
    sentences: [
      'Play this step only when “Effect of the hit” is “Crew”.',
      'Roll 2d6. It passes if that is over “Morale”.',
      'Add “Crew hits” to the roll.',
    ],
  });
});

test.each([
  ['odds-table', ['Terrain chart: city, under Roll, is −1, not −2.']],
  ['chain', ['Hit table: row 3 is Crew, not Glances.']],
  ['buckets', ['Step 5 (Damage to models), excess damage: “carries over”, not “is lost”.']],
  [
    'armies',
    ['Units: tanks, under Defends on, is 3, not 2.', 'Units: fighters, under Cost, is 10, not 12.'],
  ],
])('the variant of examples/%s lists its changes', (id, changes) => {
  const file = builtIn.open(`examples/${id}`);
  expect(combatChanges(file, ...file.variants.values())).toEqual(changes);
});

const roll = { step: 'test', dice: 'd6', needs: 4 };
test.each([
  [{ hit: { needs: 5 } }, ['Step 1 (Pass a test), number needed: 5, not 4.']],
  [{ hit: { modifier: -1 } }, ['Step 1 (Pass a test), modifier: −1, not 0.']],
  [{ save: null }, ['The former step 2 (Save) is removed.']],
  [{ save: { label: 'Armour' } }, ['Step 2 (Armour) was called “Save”.']],
  [
    { luck: { ...roll, label: 'Luck', after: 'hit' } },
    ['Step 2 (Luck) is added: Roll d6. It passes if that is at least 4.'],
  ],
  [{ hit: { after: 'save' } }, [expect.stringMatching(/^Step \d .* is moved: it was step \d\.$/)]],
  [{ hit: { needs: 4 } }, []],
])('the change %j is put into words', (combat, changes) => {
  const text = combatFile(
    { hit: roll, save: { ...roll, label: 'Save' } },
    { measures: { hit: null }, variants: { original: {}, house: { from: 'original', combat } } },
  );
  const file = libraryOf({ text }).open('text');
  expect(combatChanges(file, ...file.variants.values())).toEqual(changes);
});
