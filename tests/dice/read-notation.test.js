import { describe, expect, test } from 'vitest';
import { mapPool } from '../../src/lib/dice/pool.ts';
import { readNotation } from '../../src/lib/dice/read-notation.ts';
import { readDiceTerm } from '../../src/lib/dice/read-term.ts';
import { attempt } from '../../src/lib/problems/problem.ts';

const sourceOf = (text) => ({ text, placeAt: (at) => ({ file: 'dice', line: 1, column: at + 1 }) });
const read = (text) => readNotation(sourceOf(text));
const withoutOffsets = (text) =>
  JSON.stringify(read(text), (key, value) =>
    ['start', 'end', 'at', 'idle'].includes(key) ? undefined : value,
  );

describe('dice notation', () => {
  test.each([
    ['4d6k3', { count: 4, faces: { sides: 6 }, keepHighest: 3 }],
    ['4d6d1', { count: 4, faces: { sides: 6 }, dropLowest: 1 }],
    ['5d8dh1dl2', { count: 5, faces: { sides: 8 }, dropHighest: 1, dropLowest: 2 }],
    ['d%', { count: 1, faces: { sides: 100 } }],
    ['4dF', { count: 4, faces: { values: [-1, 0, 1] } }],
    ['dF.1', { count: 1, faces: { values: [-1, 0, 0, 0, 0, 1] } }],
    ['d{0:2, -1..1, 4..5:2}', { count: 1, faces: { values: [0, 0, -1, 0, 1, 4, 4, 5, 5] } }],
    ['d(66)', { count: 1, faces: { sides: 66 } }],
    ['d6min2max5', { count: 1, faces: { sides: 6 }, min: 2, max: 5 }],
    ['d6!!', { count: 1, faces: { sides: 6 }, explode: { compounds: true } }],
    [
      'd6!=3ro!=4',
      {
        count: 1,
        faces: { sides: 6 },
        explode: { compounds: false, test: { sign: '=', value: 3 } },
        reroll: { once: true, test: { sign: '<>', value: 4 } },
      },
    ],
  ])('%s is its pool', (text, pool) => {
    expect(mapPool(read(text).pool, (number) => number.value)).toEqual(pool);
  });

  test.each([
    [' 4 D 6 KH 3 ', '4d6kh3'],
    ['2d20kl', '2d20kl1'],
    ['2d6 − 1 × d4 ÷ 2', '2d6-(1*d4)/2'],
    ['3d6x10', '3d6*10'],
    ['8d6 r1 ≥ 4 f2', '8d6r=1>=4f=2'],
    ['/roll 2d6 [fire] + 1 # and more', '2d6+1'],
    ['3d6sdcs>4cf', '3d6'],
    ['{4d6}kh3', '{4d6kh3}'],
    ['[[2d6]]', '2d6'],
    ['/r [[ [[d4]]d6 [fire]]] * [[1+1]]', '(d4)d6*(1+1)'],
    ['4dFr-1', '(4dFr)-1'],
  ])('%s is read as %s', (typed, plain) => {
    expect(withoutOffsets(typed)).toBe(withoutOffsets(plain));
  });

  test('each part knows where it was written', () => {
    const text = '2 + (d4)d6kh1 ';
    const { b } = read(text);
    expect(text.slice(b.start, b.end)).toBe('(d4)d6kh1');
    expect(text.slice(b.pool.count.start, b.pool.count.end)).toBe('(d4)');
  });

  test.each([
    ['', 1, /Expected dice or a number/],
    ['2d', 3, /sides of the die/],
    ['2d6+', 5, /Expected dice or a number/],
    ['d0', 2, /at least 1 side/],
    ['d1000001', 2, /limit of 1,000,000 sides/],
    ['d6.5', 2, /not a whole number/],
    ['3d6!p', 4, /Penetrating/],
    ['3d6u', 4, /Unique/],
    ['sqrt(d6)', 1, /"sqrt" is not supported/],
    ['2^d4', 2, /Powers/],
    ['d6%2', 3, /Remainders/],
    ['d6//2', 3, /floor\(3d6\/2\)/],
    ['{3d6+d8}kh2', 9, /mixed group.*\{d6, d6, d8\}kh2/],
    ['{2d6,d12}!', 10, /only be kept, dropped or counted/],
    ['d20+5>=15', 6, /\{d20\+5\}>=15/],
    ['2d6+1 <= 7', 7, /\{2d6\+1\}<=7/],
    ['7k4', 2, /7d10!!kh4/],
    ['10k3+5', 3, /10d10!!kh3/],
    ['4d6b3', 4, /4d6kh3/],
    ['3d8w2', 4, /3d8kl2/],
    ['2w6', 2, /with a d/],
    ['2d20h', 5, /2d20kh1/],
    ['2d20L', 5, /2d20kl1/],
    ['4d6-L', 5, /4d6dl1/],
    ['5d8 - H', 7, /5d8dh1/],
    ['d20+5 vs 15', 7, /\{d20\+5\}>=15/],
    ['d20+2 vs DC 12', 7, /\{d20\+2\}>=12/],
    ['2d6 vs d12', 5, /apart from the others/],
    ['8d6>=4+', 8, /Leave out the last "\+": 8d6>=4 /],
    ['[[2d6', 1, /not closed/],
    ['6d10! >=8', 5, /when to explode, or what to count/],
    ['3d6 != 3', 5, /3d6<>3/],
    ['2d6 d8', 5, /Put \+ before/],
    ['4d6r1r2', 6, /second of its kind.*r<3/],
    ['6d10f=1', 5, /no test of success/],
    ['4d6 drop lowest', 5, /4d6dl1/],
    ['2d6 slashing', 5, /square brackets/],
    ['(2d6+1', 1, /not closed/],
    ['d{4..1}', 3, /backwards/],
    ['d{hit}', 3, /Expected a face/],
    ['d{1..10001}', 3, /limit of 10,000 faces/],
    [`${'('.repeat(65)}1${')'.repeat(65)}`, 65, /limit of 64 levels/],
    [`d6${'+1'.repeat(500)}`, 1001, /limit of 1,000 characters/],
  ])('%s is refused at column %i', (text, column, message) => {
    const { problem } = attempt(() => read(text));
    expect(`${problem.cause} ${problem.fix}`).toMatch(message);
    expect(problem.place.column).toBe(column);
  });
});

describe('one term, in a formula', () => {
  function term(text) {
    const names = [];
    const { pool, end } = readDiceTerm(sourceOf(text), 0, 'n', {
      inFormula: true,
      number: (value) => value,
      bracketed: (offset) => {
        const close = text.indexOf(')', offset);
        return { value: text.slice(offset + 1, close), end: close + 1 };
      },
      namedFace: (name) => names.push(name) - 1,
    });
    return { pool, names, rest: text.slice(end) };
  }

  test('its values may be anything in brackets', () => {
    expect(term('d6ro<(skill)kh(k) + 1').pool).toEqual({
      count: 'n',
      faces: { sides: 6 },
      reroll: { once: true, test: { sign: '<', value: 'skill' } },
      keepHighest: 'k',
    });
  });

  test('its faces may be names', () => {
    const { pool, names } = term('d{hit:2, "near miss"}');
    expect([pool.faces.values, names]).toEqual([
      [0, 0, 1],
      ['hit', '"near miss"'],
    ]);
  });

  test.each([
    ['d6>=5', '>=5'],
    ['d6!=5', '!=5'],
    ['d6!==5', '==5'],
    ['d6! >= 5', ' >= 5'],
    ['d6!>=5', ''],
    ['d6 kh1', ' kh1'],
    ['d(6)and x', 'and x'],
  ])('%s leaves "%s" unread', (text, rest) => {
    expect(term(text).rest).toBe(rest);
  });
});
