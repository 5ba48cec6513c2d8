/** A variant is its difference from its parent, so a change to the parent reaches it wherever it has made none. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeTableChange } from '../../src/lib/wording/table-changes.ts';
import { carriedInto } from '../../src/lib/authoring/carry.ts';
import { openDraft } from '../../src/lib/authoring/draft.ts';
import { describeReach, withoutVariant, withSettings } from '../../src/lib/authoring/variants.ts';
import { compareGrids } from '../../src/lib/grids/compare-grids.ts';
import { insertColumn, insertRow, removeColumn, removeRow } from '../../src/lib/grids/edit-grid.ts';
import { printedLines } from '../../src/lib/grids/grid.ts';
import {
  variantIn,
  editing,
  fromTable,
  mine,
  odds,
  reopened,
  setting,
  finder,
  withChild,
} from '../support/authoring.js';
import { fileWith, studyOfText } from '../support/rules.js';

const family = () =>
  withChild(
    withChild(
      fromTable('Roll,1:2,1:1,2:1\n1-2,Ar,Ar,Dr\n3-4,Ar,Dr,Dr\n5-6,Dr,De,De'),
      'original',
      'Errata',
    ),
    'errata',
    'House',
  );
const gridOf = ({ file }, id) => file.variants.get(id).tables.get('table').content.grid;
const textOf = (opened, id) =>
  printedLines(gridOf(opened, id))
    .map((line) => line.join(' '))
    .join(' / ');
const after = (opened, ...steps) =>
  steps.reduce((sofar, [id, change]) => editing(sofar, id, 'table', change), opened);
const wholeTables = ({ file }) => file.text.match(/grid:/g).length;

describe('rows and columns are kept as edits', () => {
  test('a cell of the parent reaches a variant that has added a column', () => {
    const opened = after(
      family(),
      ['errata', (grid) => insertColumn(grid, 4)],
      ['errata', setting(1, 4, 'De')],
      ['original', setting(1, 2, 'De')],
      ['original', setting(2, 3, 'Ar')],
    );
    expect(textOf(opened, 'house')).toBe(
      'Roll 1:2 1:1 2:1 3:1 / 1-2 Ar De Dr De / 3-4 Ar Dr Ar Dr / 5-6 Dr De De De',
    );
    expect(odds(opened, 'errata', { column: '3:1' })).toEqual({ Dr: '1/3', De: '2/3' });
    expect(odds(opened, 'errata', { attack: 12 })).toEqual({ Dr: '1/3', De: '2/3' });
    expect(wholeTables(opened)).toBe(1);
  });

  test('a row that the parent relabels, and one that it adds, reach a variant that has edits', () => {
    const opened = after(
      family(),
      ['house', setting(3, 1, 'Ar')],
      ['original', setting(3, 0, '5')],
      ['original', (grid) => insertRow(grid, 4)],
      ['original', setting(4, 1, 'De')],
    );
    expect(textOf(opened, 'house')).toBe(
      'Roll 1:2 1:1 2:1 / 1-2 Ar Ar Dr / 3-4 Ar Dr Dr / 5 Ar De De / 6 De De De',
    );
    expect(wholeTables(opened)).toBe(1);
  });

  test('a column that the parent removes stays only where it was changed', () => {
    const opened = after(
      family(),
      ['house', setting(1, 3, 'De')],
      ['original', (grid) => removeColumn(grid, 3)],
    );
    expect(gridOf(opened, 'errata').columns).toEqual(['1:2', '1:1']);
    expect(textOf(opened, 'house')).toBe(
      'Roll 1:2 1:1 2:1 / 1-2 Ar Ar De / 3-4 Ar Dr Dr / 5-6 Dr De De',
    );
  });

  test('a column that is added and removed again leaves no edit', () => {
    const opened = after(
      family(),
      ['errata', (grid) => insertColumn(grid, 2)],
      ['errata', (grid) => removeColumn(grid, 2)],
    );
    expect(opened.file.text).not.toContain('edits');
  });

  test('the page says what changed, and where a change does not reach', () => {
    const summary = (change) =>
      describeTableChange(
        'Original',
        compareGrids(gridOf(family(), 'original'), change(gridOf(family(), 'original'))),
      );
    expect(summary((grid) => removeColumn(grid, 1))).toBe('Column 1:2 removed, against Original.');
    expect(summary((grid) => setting(1, 1, 'De')(insertRow(grid, 4)))).toBe(
      'Row 7 added and 1 cell changed from Original.',
    );
    expect(describeReach(variantIn(family(), 'original'))).toMatch(
      /^Changes here also reach Errata/,
    );
    const apart = after(family(), ['errata', setting(0, 0, 'Die')]);
    expect(describeReach(variantIn(apart, 'original'))).toMatch(
      /^Changes to the cells here do not reach.*Errata\.$/,
    );
  });

  test.each([
    ['{ do: add, row: 3, column: B }', 'name either a row or a column'],
    ['{ do: add, row: 3, after: 9 }', 'There is no row "9"'],
    ['{ do: rename, row: 1 }', '"to" is missing'],
    ['{ do: remove, column: A }', 'at least one row and one column'],
    ['{ to: 4 }', '"row" is missing'],
  ])('%s is refused at its place', (edit, message) => {
    const text = fileWith(
      'x = t[d2]',
      `tables: { t: "Roll | A\\n1 | 1\\n2 | 2" }\nvariants: { a: {}, b: { from: a, edits: [${edit}] } }`,
    );
    expect(() => studyOfText(text)).toThrow(new RegExp(`^test.yaml:7:\\d+: .*${message}`));
  });

  test('whatever is done to a family, each edit is kept, and a change of shape changes no descendant’s cell', () => {
    const IDS = ['original', 'errata', 'house'];
    const untouched = family();
    const step = fc.tuple(fc.nat(2), fc.nat(6), fc.nat(9), fc.nat(9));
    const cellsOf = ({ rows, columns, cells }) =>
      new Map(
        rows.flatMap((row, r) => columns.map((column, c) => [`${row} ${column}`, cells[r][c]])),
      );
    fc.assert(
      fc.property(fc.array(step, { minLength: 4, maxLength: 9 }), (steps) => {
        let opened = untouched;
        const typed = IDS.map(() => new Set());
        steps.forEach(([who, action, down, across], turn) => {
          const grid = gridOf(opened, IDS[who]);
          const [line, position] = [
            1 + (down % grid.rows.length),
            1 + (across % grid.columns.length),
          ];
          const [row, column] = [
            setting(line, 0, String(20 + turn)),
            setting(0, position, `${20 + turn}:1`),
          ];
          const wanted = [
            () => setting(line, position, `X${turn}`)(grid),
            () => row(grid),
            () => column(grid),
            () => row(insertRow(grid, line)),
            () => column(insertColumn(grid, position)),
            () => (grid.rows.length > 2 ? removeRow(grid, line) : grid),
            () => (grid.columns.length > 2 ? removeColumn(grid, position) : grid),
          ][action]();
          const before = IDS.map((id) => gridOf(opened, id));
          opened = after(opened, [IDS[who], () => wanted]);
          expect(gridOf(opened, IDS[who])).toEqual(wanted);
          expect(wholeTables(opened)).toBe(1);
          typed[who] = new Set(
            [...typed[who], `X${turn}`].filter((text) => wanted.cells.flat().includes(text)),
          );
          IDS.forEach((id, at) => {
            const now = gridOf(opened, id);
            expect(now.cells.flat()).toEqual(expect.arrayContaining([...typed[at]]));
            if (at < who) expect(now).toEqual(before[at]);
            if (at <= who || action === 0) return;
            const cells = cellsOf(now);
            for (const [place, text] of cellsOf(before[at]))
              expect(cells.get(place) ?? text).toBe(text);
          });
        });
      }),
      {
        seed: Number(process.env.PROPERTY_SEED ?? 1),
        numRuns: Number(process.env.PROPERTY_RUNS ?? 100),
      },
    );
  });
});

describe('the assault follows the user’s charge', () => {
  // One charge at 1:2, where the house table reads OR OR Sq B B Br.
  const overrun = (assault) => odds(assault, 'mine', { guns: 0, turns: 1 }).overrun;
  const charge = editing(
    withChild(mine('tlnb/charge'), 'house'),
    'mine',
    'charge',
    setting(3, 2, 'OR'),
  );
  const bolder = editing(charge, 'mine', 'charge', setting(4, 2, 'OR'));
  const assault = openDraft(carriedInto(mine('tlnb/assault'), charge).draft, finder);
  const following = (caller, own) => {
    const { draft, kept } = carriedInto(caller, own, charge.draft);
    return { ...openDraft(draft, finder), kept };
  };

  test('with a variant of the one that it came from', () => {
    expect([assault.file.variants.get('mine').parent, overrun(assault)]).toEqual(['house', '1/2']);
  });

  test('as it is edited, renamed and removed', () => {
    expect(overrun(following(assault, bolder))).toBe('2/3');
    const renamed = reopened(charge, withSettings(variantIn(charge, 'mine'), { name: 'Bold' }));
    expect(following(assault, renamed).file.variants.get('mine').name).toBe('Bold');
    const without = reopened(charge, withoutVariant(variantIn(charge, 'mine')));
    expect([...following(assault, without).file.variants.keys()]).toEqual([
      'original',
      'errata',
      'house',
    ]);
  });

  test('but never over a change that was made in the assault', () => {
    const followed = following(editing(assault, 'mine', 'charge', setting(1, 2, 'B')), bolder);
    expect([overrun(followed), followed.kept]).toEqual(['1/3', ['Mine']]);
  });
});
