/** What users stored in each format must open in every later release. Add fixtures, and never edit one. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { prepareStudy } from '../../src/lib/figures/study.ts';
import { fromRuleFile, openDraft } from '../../src/lib/authoring/draft.ts';
import { situationFrom } from '../../src/lib/rules/situation.ts';
import { readLink } from '../../src/lib/storing/share-link.ts';
import { readBackup } from '../../src/lib/storing/backup.ts';
import { readSavedRules } from '../../src/lib/storing/saved-rules.ts';
import { readView } from '../../src/lib/storing/view.ts';
import { diskFinder } from '../../src/node/disk-finder.ts';
import { compareJson } from '../support/command.js';
import { fractionsOf, resultOf } from '../support/rules.js';

const FOLDER = 'tests/fixtures/format-1';
const stored = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');

function odds(draft, variant, measure = 'result') {
  const { library, file } = openDraft(draft, diskFinder());
  const study = prepareStudy(library, file, situationFrom(file.inputs));
  return fractionsOf(resultOf(study, variant), measure);
}

/** The house charge at 1:2, with the Sq in its third row changed to OR. */
const BOLDER_CHARGE = { OR: '1/2', B: '1/3', Br: '1/6' };
/** A column of Ar, Dr and De, two faces each, with its Ar changed to De. */
const BLOODIER_TABLE = { Dr: '1/3', De: '2/3' };

describe('format 1', () => {
  test.each([
    ['a rule file', () => fromRuleFile(stored('rules.yaml'))],
    [
      'a backup',
      () => readSavedRules(readBackup('backup.json', stored('backup.json')).works[0]).draft,
    ],
    ['a link', () => readLink(stored('link.txt')).draft],
  ])('%s', (_, draft) => {
    expect(odds(draft(), 'mine')).toEqual(BOLDER_CHARGE);
  });

  test('a rule file, on the command line', () => {
    const [{ measures }] = compareJson(`${FOLDER}/rules.yaml`, '--variant', 'mine').variants;
    const fractions = measures.result.values.map(({ value, fraction }) => [value, fraction]);
    expect(Object.fromEntries(fractions)).toEqual(BOLDER_CHARGE);
  });

  test('a link to an imported table keeps its target, situation and seed', () => {
    const { draft, search } = readLink(stored('table-link.txt'));
    const { library, file } = openDraft(draft, diskFinder());
    const { view, problems } = readView(library, file, search);
    expect(odds(draft, 'my-variant')).toEqual(BLOODIER_TABLE);
    expect(file.targets).toMatchObject([{ value: 'Ar', from: 0.6, to: 0.7 }]);
    expect([view.situation.get('attack'), view.seed, problems]).toEqual([7, 'Wagram', []]);
  });

  test('a workspace', () => {
    const records = Object.values(JSON.parse(stored('workspace.json')).indexedDB.grapeshot.works);
    const works = Object.fromEntries(
      records.map(readSavedRules).map((savedRules) => [savedRules.title, savedRules]),
    );
    expect(odds(works['Made-up combat'].draft, 'my-variant')).toEqual(BLOODIER_TABLE);
    // No De in three rolls is one chance in 27.
    expect(odds(works['Made-up combat: the fight'].draft, 'my-variant', 'outcome')).toEqual({
      'defender-breaks': '26/27',
      undecided: '1/27',
    });
    const { draft, lastGood } = works['Cavalry charge (mine)'];
    expect(draft.text).toContain('modifier: bonsu');
    expect(odds(lastGood, 'my-variant')).toEqual(BOLDER_CHARGE);
  });
});
