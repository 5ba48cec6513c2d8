import { afterAll, expect, test } from 'vitest';
import { decodeText } from '../../src/lib/importing/decode-text.ts';
import { compareJson, scratchFiles } from '../support/command.js';
import { fileWith } from '../support/rules.js';

const save = scratchFiles(afterAll);
const TABLE = 'Roll,1:1\n1-3,Ar\n4-6,Dr\n';

test.each([
  ['a short file in UTF-8', Buffer.from('R,•'), 'R,•'],
  ['UTF-8 whose first accent comes late', Buffer.from(`${TABLE.repeat(20_000)}é`), 'Dr\né'],
  ['the dash and bullet of Windows-1252', Buffer.from(`${TABLE}7\x968,\x95`, 'latin1'), '7–8,•'],
  ['UTF-16 with no mark', Buffer.from(TABLE, 'utf16le'), TABLE],
  ['the same, high byte first', Buffer.from(TABLE, 'utf16le').swap16(), TABLE],
])('%s is read', (_, bytes, ending) => {
  expect(decodeText(bytes).text.slice(-ending.length)).toBe(ending);
});

test.each([
  ['many accents', 'déroute à Würzburg'],
  ['one accent', 'déroute'],
])(
  'one stray byte in a UTF-8 rule file with %s changes nothing else, and is pointed out',
  (_, word) => {
    const text = fileWith(`x = "${word}"`, `results: { ${word}: Rout }\n# `);
    const { variants, notes } = compareJson(
      save('stray.yaml', Buffer.concat([Buffer.from(text), Buffer.of(0xe9, 10)])),
    );
    expect(variants[0].measures.x.values[0].value).toBe(word);
    expect(notes.join()).toContain('Line 7 of the rule file has a damaged character');
  },
);
