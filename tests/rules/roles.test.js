/** What an input means comes from its role, and from its name only where a file declares none. */
import { afterAll, expect, test } from 'vitest';
import { describeChanges } from '../../src/lib/wording/situation-words.ts';
import { heldByDefault } from '../../src/lib/balance/explore.ts';
import { commandJson, scratchFiles } from '../support/command.js';
import { fileWith, studyOfText } from '../support/rules.js';

const save = scratchFiles(afterAll);
const GERMAN = `format: 1
title: Kampf
inputs:
  angriff: { from: 1, to: 9, default: 4, role: strength, side: attacker }
  abwehr: { from: 1, to: 9, default: 4, role: strength, side: defender }
  spalte: { options: [auto], columns_of: t }
  versatz: { from: -1, to: 1, default: 0, role: shift }
  zuschlag: { from: -1, to: 1, default: 0, role: modifier }
results: { A: A, B: B }
tables: { t: "Roll | 1:1 | 2:1\\n1-3 | A | B\\n4-6 | B | B" }
procedure: |
  roll die = d6
  x = 1
  folge = if spalte == auto then t[die + zuschlag, angriff : abwehr, versatz] else t[die + zuschlag, spalte, versatz]
measures: { x: X, folge: { role: result } }`;

test('inputs with any names are paired, held and logged by their roles', () => {
  const { file, situation } = studyOfText(GERMAN, { abwehr: 2 });
  expect(describeChanges(file, situation)).toBe('Angriff: 4, Abwehr: 2');
  expect(heldByDefault(file.inputs, situation)).toEqual(['versatz']);
  const log = save('log.csv', 'att,def,drm,die,result\n8,4,0,1,B\n4,4,1,3,B\n4,4,0,3,A');
  expect(
    commandJson('log', save('kampf.yaml', GERMAN), log, '--set', 'spalte=1:1', '--trials', '0')
      .agree,
  ).toBe(3);
});

test('a name implies a role only where none is declared, and no other input has it', () => {
  const inputs =
    'inputs: { attack: {}, defence: { role: none }, drm: {}, bonus: { role: modifier } }';
  const { file } = studyOfText(fileWith('x = d6', inputs));
  expect([...file.inputs.values()].map(({ role, side }) => [role, side])).toEqual([
    ['strength', 'attacker'],
    ['none', undefined],
    [undefined, undefined],
    ['modifier', undefined],
  ]);
});
