import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diskFinder } from '../../src/node/disk-finder.ts';
import { prepareStudy } from '../../src/lib/figures/study.ts';
import { isAt, tablesReached } from '../../src/lib/figures/tables-in-play.ts';
import { withProposal } from '../../src/lib/authoring/balance.ts';
import { extending, openDraft } from '../../src/lib/authoring/draft.ts';
import { tuningVerdict } from '../../src/lib/balance/tune/tune-words.ts';
import { tableFile, tuned } from '../support/balance.js';
import { resultOf, studyOf, studyOfText } from '../support/rules.js';

const RESULTS = ['A', 'B', 'C'];
const [ROWS, COLUMNS] = [3, 3];
const verdictOf = (tuning) => tuningVerdict(tuning.request, tuning);

test('one cell of the house charge table makes an overrun even money at 1:2', () => {
  const tuning = tuned(studyOf('tlnb/charge', { heavy: 2, defence: 8 }), 'house', [
    'result=OR:0.45..0.55',
  ]);
  expect(tuning.proposals[0].edits).toMatchObject([
    { row: '3', column: '1:2', from: 'Sq', to: 'OR' },
  ]);
  // Any other row would beat the same row at 1:1, which must then change too.
  expect(tuning.proposals.slice(1).map(({ edits }) => edits.length)).toEqual([2, 2, 2]);
  expect(verdictOf(tuning)).toBe(
    'Changing 1 cell meets every target, and no smaller change does without adding a fault.',
  );
});

test('it tunes the assault through a call, and the proposal makes a variant with those odds', () => {
  const finder = diskFinder();
  const opened = openDraft(extending('tlnb/assault', 'Mine'), finder);
  const { situation } = studyOf('tlnb/assault');
  const [{ edits }] = tuned({ ...opened, situation }, 'house', [
    'outcome=holds:0.15..0.25',
  ]).proposals;
  expect(edits).toHaveLength(1);
  expect(edits[0].ref.rules).toMatch(/^tlnb\/(charge|bombardment)/);

  const position = tablesReached(opened.library, {
    file: opened.file,
    variant: opened.file.variants.get('house'),
  }).findIndex((table) => isAt(table, edits[0].ref));
  const { library, file } = openDraft(
    { ...opened.draft, text: withProposal(opened, finder, 'house', [{ position, edits }]) },
    finder,
  );
  const holds = (id) =>
    resultOf(prepareStudy(library, file, situation), id)
      .measures.get('outcome')
      .values.get('holds').exact;
  expect(holds('house-rules-tuned')).toBeGreaterThanOrEqual(0.15);
  expect(holds('house-rules-tuned')).toBeLessThanOrEqual(0.25);
  expect(holds('house')).toBe(
    resultOf(studyOf('tlnb/assault'), 'house').measures.get('outcome').values.get('holds').exact,
  );
});

/** Cells hold 0 for the best result to 2 for the worst, row by row. */
const columnOf = (cells, column) => cells.filter((_, cell) => cell % COLUMNS === column);

/** Whether a step down a column newly goes against four in five of those of the table, or else of the column. */
function breaksOrder(start, cells) {
  const downs = (values) => values.slice(COLUMNS).map((value, at) => Math.sign(value - values[at]));
  const wayOf = (signs) =>
    [1, -1].find((way) => {
      const count = (wanted) => signs.filter((sign) => sign === wanted).length;
      return count(way) > 0 && count(way) >= 4 * count(-way);
    });
  const before = downs(start);
  return downs(cells).some((sign, at) => {
    const way = wayOf(before) ?? wayOf(columnOf(before, at % COLUMNS));
    return sign === -way && before[at] !== sign;
  });
}

function faultsOf(cells) {
  const worse = cells.flatMap((value, cell) =>
    cell % COLUMNS > 0 && value > cells[cell - 1] ? [`worse ${cell}`] : [],
  );
  const twins = [1, 2].flatMap((column) => {
    const twin = [column - 1, column - 2].find(
      (other) => other >= 0 && String(columnOf(cells, other)) === String(columnOf(cells, column)),
    );
    return twin === undefined ? [] : [`twins ${twin} ${column}`];
  });
  return [...worse, ...twins];
}

const PROCEDURES = {
  'one roll': ['result = t[d3, strength]', (share) => share],
  // A is rolled again, and the second roll stands.
  'two rolls': [
    'result = t[d3, strength]\nif result == A { result = t[d3, strength] }',
    (share, value, shareOfA) => (value === 0 ? 0 : share) + shareOfA * share,
  ],
};

const EVERY_TABLE = Array.from({ length: 3 ** (ROWS * COLUMNS) }, (_, code) =>
  Array.from({ length: ROWS * COLUMNS }, (_, cell) => Math.floor(code / 3 ** cell) % 3),
);

/** Tries every table there is. Gives the fewest edits, and the fewest steps among those. */
function bruteForce(start, aims, chanceFrom) {
  const allowed = new Set([...start, ...aims.map(({ value }) => value)]);
  const oldFaults = faultsOf(start);
  let best = [Infinity, Infinity];
  for (const cells of EVERY_TABLE) {
    const edits = cells.filter((value, cell) => value !== start[cell]).length;
    if (edits > best[0] || !cells.every((value) => allowed.has(value))) continue;
    const meets = aims.every(({ column, value, from, to }) => {
      const share = (wanted) =>
        columnOf(cells, column).filter((other) => other === wanted).length / ROWS;
      const chance = chanceFrom(share(value), value, share(0));
      return chance >= from - 1e-9 && chance <= to + 1e-9;
    });
    if (!meets || !faultsOf(cells).every((fault) => oldFaults.includes(fault))) continue;
    const ladder = [...allowed].sort();
    const steps = cells.reduce(
      (sum, value, cell) => sum + Math.abs(ladder.indexOf(value) - ladder.indexOf(start[cell])),
      0,
    );
    const uneven = Number(breaksOrder(start, cells));
    if ((edits - best[0] || uneven - best[2] || steps - best[1]) < 0) best = [edits, steps, uneven];
  }
  return best;
}

test.each(Object.keys(PROCEDURES))(
  'on small random tables, with %s, it needs as few edits and steps as brute force',
  (name) => {
    const [procedure, chanceFrom] = PROCEDURES[name];
    const aim = fc
      .record({ column: fc.nat(COLUMNS - 1), value: fc.nat(2), low: fc.nat(9), width: fc.nat(3) })
      .map(({ low, width, ...rest }) => ({
        ...rest,
        from: low / 9,
        to: Math.min(1, (low + width) / 9),
      }));
    const sizes = new Set();
    fc.assert(
      fc.property(
        fc.array(fc.nat(2), { minLength: 9, maxLength: 9 }),
        fc.array(aim, { minLength: 1, maxLength: 2 }),
        (cells, aims) => {
          const rows = [1, 2, 3].map((roll) => [
            roll,
            ...cells.slice((roll - 1) * COLUMNS, roll * COLUMNS).map((value) => RESULTS[value]),
          ]);
          const study = studyOfText(
            tableFile([['Roll', 1, 2, 3], ...rows], { procedure, more: 'ordered: true' }),
          );
          const targets = aims.map(({ column, value, from, to }) => ({
            measure: 'result',
            value: RESULTS[value],
            from,
            to,
            situation: new Map([['strength', column + 1]]),
          }));
          const {
            proposals: [first],
            fewestPossible,
          } = tuned(study, undefined, targets);
          const [edits, steps, uneven] = bruteForce(cells, aims, chanceFrom);
          expect([
            first?.edits.length ?? Infinity,
            first?.steps ?? Infinity,
            fewestPossible,
            first && Math.sign(first.unevenColumns.length),
          ]).toEqual([edits, steps, edits, uneven]);
          sizes.add(edits);
        },
      ),
      {
        seed: Number(process.env.PROPERTY_SEED ?? 5),
        numRuns: Number(process.env.PROPERTY_RUNS ?? 120),
      },
    );
    expect([...sizes]).toEqual(expect.arrayContaining([0, 1, 2, 3, 4, Infinity]));
  },
);

test('a mean is tuned by the smallest steps', () => {
  const text = tableFile(
    [
      ['Roll', 'X'],
      [1, 0],
      [2, 0],
      [3, 1],
      [4, 2],
      [5, 3],
      [6, 3],
    ],
    { procedure: 'result = t[d6]' },
  );
  // The cells add up to 9, and must add up to 13: a 0 becomes 3 and one more step, or two steps twice.
  const [first] = tuned(studyOfText(text), undefined, ['result:13/6..13/6']).proposals;
  expect([first.edits.length, first.steps]).toEqual([2, 4]);
});

test('a table of a hundred rows is tuned by twenty edits, and that is proved the fewest', () => {
  const rows = Array.from({ length: 100 }, (_, row) => [row + 1, RESULTS[Math.floor(row / 40)]]);
  const tuning = tuned(
    studyOfText(tableFile([['Roll', 'X'], ...rows], { procedure: 'result = t[d100]' })),
    undefined,
    ['result=A:0.6..0.7'],
  );
  expect([
    tuning.proposals[0].edits.length,
    tuning.proposals[0].steps,
    tuning.fewestPossible,
  ]).toEqual([20, 20, 20]);
});

test('it says when there is no proposal, and when none is needed', () => {
  const study = studyOf('tlnb/charge');
  expect(verdictOf(tuned(study, 'house', ['result=OR:0.4..0.45']))).toContain(
    'There is no proposal',
  );
  expect(verdictOf(tuned(study, 'house', ['result=OR:0.3..0.4']))).toContain('met already');
  expect(verdictOf(tuned(studyOf('grande-armee/artillery'), 'errata', ['hits:5..6']))).toContain(
    'reads no table',
  );
});

test('out of budget, it claims no proof', () => {
  const tuning = tuned(studyOf('tlnb/assault'), 'house', ['outcome=holds:0.01..0.02'], 3_000_000);
  expect(verdictOf(tuning)).toContain('stopped before');
  expect(tuning.fewestPossible).toBeLessThan(tuning.proposals[0]?.edits.length ?? Infinity);
});

/** A table whose results are the rows of another. */
const withCosts = (die, rows) =>
  tableFile([['Roll', 'X'], ...rows], {
    procedure: `result = t[${die}]\ncost = costs[result]`,
    more: '  costs: "Result | Cost\\nA | 0\\nB | 1\\nC | 2"',
  });

test('it will not leave a row of another table that can never come up', () => {
  const text = withCosts('d6', [
    ['1-3', 'A'],
    ['4-5', 'B'],
    [6, 'C'],
  ]);
  // Turning the only C into A is the one single edit that gives 4 in 6, and no more edits can.
  const none = tuned(studyOfText(text), undefined, ['result=A:2/3..2/3']);
  expect(none.proposals).toEqual([]);
  expect(verdictOf(none)).toContain('There is no proposal: no change to the cells meets');
  expect(
    tuned(studyOfText(text.replace('cost = costs[result]', '')), undefined, ['result=A:2/3..2/3'])
      .proposals[0].edits,
  ).toHaveLength(1);
});

test('it changes a second cell to keep a row of another table in use', () => {
  const text = withCosts('d8', [
    ['1-3', 'A'],
    ['4-5', 'B'],
    [6, 'C'],
    ['7-8', 'B'],
  ]);
  // Only turning the C into A gives 4 in 8 with one edit, and then one of the two B must become C.
  const tuning = tuned(studyOfText(text), undefined, ['result=A:1/2..1/2']);
  expect(tuning.proposals[0].edits.map(({ from, to }) => from + to).sort()).toEqual(['BC', 'CA']);
  expect(verdictOf(tuning)).toContain('Changing 2 cells meets every target, and no smaller');
});
