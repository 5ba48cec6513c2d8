/** Each case marks with ‸ the place that the message must point at. */
import { describe, expect, test } from 'vitest';
import { attempt } from '../../src/lib/problems/problem.ts';
import { exactResults, fileWith, studyOfText } from '../support/rules.js';

const problemIn = (text, others) =>
  attempt(() => exactResults(studyOfText(text, {}, others))).problem;

function expectMistake(marked, cause, fix) {
  const before = marked.slice(0, marked.indexOf('‸')).split('\n');
  const problem = problemIn(marked.replace('‸', ''));
  expect(problem?.cause).toContain(cause);
  expect(problem.fix).toContain(fix);
  expect(problem.place).toEqual({
    file: 'test.yaml',
    line: before.length,
    column: before.at(-1).length + 1,
  });
}

const DECLARATIONS = `inputs:
  strength: { from: 1, to: 9 }
  terrain: { options: [clear, up-slope] }
results: { hit: Hit }
tables:
  chart: |
    Roll | 1 | 2
    1-3  | hit | hit
    3-6  | •   | hit
calls:
  charge: { rules: tlnb/charge, variant: house }`;

test.each([
  ['x = ‸strenght + 1', 'Nothing is called "strenght"', 'Did you mean "strength"?'],
  ['x = 1 +‸', 'Expected a value', 'a number'],
  ['x = (1 + 2‸', 'Expected ")"', 'Close the bracket'],
  ['x = 1 ‸2', 'the end of the line', 'missing'],
  ['x = 1\nif x ‸= 1 { x = 2 }', 'found "="', '=='],
  ['x = 1\nif x == 1 ‸{\n  x = 2', 'never closed', '}'],
  ['x = 1 < 2 ‸&& true', '"&" cannot be read', '"and"'],
  ['x = 1 < 2 ‸< 3', 'cannot be chained', 'and'],
  ['x = ‸1R', '"1R" cannot be read', 'quotation marks'],
  ['‸roll = 3', 'part of the language', 'my_roll'],
  ['repaet ‸3 { x = 1 }', 'Expected =', '"repeat"'],
  ['x = ‸hit + 1', 'a word, where a number is needed', '=='],
  ['x = 1\nif ‸strength { x = 2 }', 'a number, where true or false is needed', 'Compare'],
  ['x = 1\n‸x = hit', 'holds a number', 'another name'],
  ['x = terrain == ‸hit', 'can never be "hit"', 'clear, up-slope'],
  ['x = terrain == ‸up-slope', 'Nothing is called "up"', '"up-slope"'],
  ['if d6 > 3 { y = 1 }\nx = ‸y', 'may have no value', 'starting value'],
  ['‸strength = 2\nx = 1', 'is an input', 'strength_left'],
  ['x = 1\n‸break', 'not inside a loop', 'stop'],
  ['x = ‸chrat[1, 1]', 'no table called', '"chart"'],
  ['x = ‸chart[1]', 'has 2 columns', 'chart[roll, column]'],
  ['x = ‸flor(1)', 'no call or function', '"floor"'],
  ['x = highest 3 of ‸2d6', 'keeps 3 dice out of 2', 'fewer'],
  ['x = ‸d0', 'cannot have 0 sides', '1,000,000'],
  ['c = charge(‸hevy = 1)\nx = 1', 'no input called "hevy"', 'Valid inputs: heavy, medium'],
  ['c = charge()\nx = c.‸reslt', 'gives nothing called', '"result"'],
  ['x = 1 + ‸charge()', 'line of its own', 'answer = charge'],
  ['refuse "No {‸gnus}"\nx = 1', 'Nothing is called', 'inputs'],
  ['x = 6 ‸/ (d6 - 1)', 'divides by zero', 'Test for zero'],
  ['x = 2\nrepeat 9 { x = x ‸* x }', 'limit for exact arithmetic', 'Round'],
  ['x = 0\nrepeat d6 ‸/ 2 { x += 1 }', 'must be a whole number', 'floor'],
  ['x = ‸chart[d6, 1]', 'more than one row covers roll 3', 'Narrow'],
])('in a procedure: %s', (procedure, cause, fix) => {
  expectMistake(fileWith(procedure, DECLARATIONS), cause, fix);
});

test.each([
  ['x = 1 + ‸[1, 2]', 'a list of 2 items, where one value is needed', 'Pick one item'],
  ['c = charge()\nx = 1 + ‸c', 'a record of allowed', 'with a dot'],
  ['x = [1, 2][‸3]', 'not a position in the list, which has 2 items', 'from 1 to 2'],
  ['x = [1, 2][‸d3]', 'not a position in the list', 'from 1 to 2'],
  ['xs = [1, 2]\nxs[d2 ‸- 1] = 0\nx = 1', 'not a position', 'from 1 to 2'],
  ['x = [1, 2][d2 ‸/ 2]', 'not a position', 'whole number'],
  ['x = [1, 2][1, ‸2]', 'takes one position', 'xs[i][j]'],
  ['x = ‸strength[1]', 'a number, where a list is needed', 'square brackets'],
  ['x = ‸strength.part', 'a number, where a record is needed', 'has parts'],
  ['x = {losses: 1}.‸loses', 'gives nothing called "loses"', '"losses"'],
  ['r = {a: 1, ‸a: 2}', 'given twice', 'Remove one'],
  ['r = {a: 1, b ‸2}', 'Expected ":"', '{losses: 1, retreat: true}'],
  [
    'r = ‸if true then {a: 1} else {b: 1}',
    'a record of a and the other is a record of b',
    'same parts',
  ],
  [
    'xs = [1]\n‸xs = [1, 2]',
    'holds a list of 1 item, so it cannot be given a list of 2',
    'another name',
  ],
  ['r = {a: 1}\n‸r.a = hit', 'This part of r holds a number', 'another name'],
  ['x = ‸[[1], [1, 2]][d2][1]', 'lists of different lengths', 'as many items'],
  ['‸chart[1, 1] = hit', 'cannot be changed', 'Copy'],
  ['for n in [1, 2] { ‸n = 0 }', 'cannot be changed', 'Copy'],
  ['for n ‸of [1] { x = n }', 'Expected "in"', 'for unit in force'],
  ['for n in ‸3 { x = n }', 'where a list is needed', '[1, 2, 3]'],
  ['for n in [1] { for ‸n in [2] { x = n } }', 'already in use', 'another name'],
  ['for n in [1] { x = n }\nx = ‸n', 'may have no value', 'inside its "for" loop'],
  ['x = size(‸3)', 'where a list is needed', 'a list or a deck'],
  ['x = sum([1, 2] * ‸[1, 2, 3])', 'has 3 items, and the one beside it has 2', 'as many items'],
])('with lists and records: %s', (procedure, cause, fix) => {
  expectMistake(fileWith(procedure, DECLARATIONS), cause, fix);
});

test.each([
  ['x = ‸d6r<3', 'Nothing is called "d6r"', '1d6r'],
  ['x = d6r<3 ‸>= 4', 'cannot be chained', '1d6r'],
  ['x = d6r<‸3kh1', 'cannot be read', '1d6r'],
  ['x = ‸d20kh(strength)', 'no call or function', '1d20kh'],
  ['x = ‸count(d6ro=1 >= 4)', 'cannot take these values', '1d6ro'],
  ['x = 6d10>=‸8f=1', '"8f" cannot be read', 'count(dice >= 8) - count(dice == 1)'],
  ['x = ‸8d6ro=1>=4', 'could compare their total, or count them', 'count(8d6ro=1 >= 4)'],
  ['x = 4d6 ‸kh3', 'Expected the end of the line', 'no spaces'],
  ['x = 3d6 ‸!', 'cannot be read', 'no spaces'],
  ['x = ‸{2d6, d12}kh1', 'Expected a value', 'dice("{2d6, d12}kh1")'],
  ['x = d{1..9000} + d{‸1..9000}', 'limit of 10,000 listed faces', 'in a rule'],
  ['x = ‸4d6xyz', 'cannot be read', 'Write dice as 2d6'],
  ['x = ‸10001d6kh1', 'limit of 10,000 dice', 'fewer'],
  ['x = ‸(10000 + strength)dF', 'limit of 10,000 dice', 'fewer'],
  ['x = 4d6kh(1 ‸/ 2)', 'must be a whole number', 'floor'],
  ['x = ‸1d6r<7', 'never end', 'stands'],
  ['x = highest of ‸4d6kl2', 'picks from dice', 'highest 2 of 3d6'],
  ['x = d{1, ‸hit}', 'mix words and numbers', 'one kind'],
  ['x = d{hit, ‸strength}', 'strength is a name', '"strength"'],
  ['x = count(‸3d{hit, miss}kh1 == hit)', 'have no order', 'ro(blank)'],
  ['x = 1 + ‸2d{hit, miss}', 'several named faces', 'count(dice == hit)'],
  ['roll a = 2d{hit, miss}\n‸b = a', 'cannot be copied', 'Count them'],
  ['x = ‸count(strength > 1)', 'needs dice or a list', 'count(8d6 >= 4)'],
  ['x = count(‸3d6)', 'a number, where true or false is needed', 'Compare'],
  ['x = count(3d6 > ‸2d6)', 'not clear which dice', 'copy their total'],
  ['x = ‸count(3d6 > d6)', 'cannot roll other dice', 'before the roll'],
  ['x = ‸count(chart[3d6, 1] == hit)', 'look up a table', 'use a list'],
  ['roll a = 2d6\nx = count(‸[1, 2] > a)', 'a list of 2 items', 'Pick one'],
  [
    'roll a = 3d6\nneed = 4\nx = ‸count(a >= need)',
    'need may be set after that',
    'before the roll',
  ],
  [
    'n = 4\nroll a = 3d6\nif d2 == 1 { n = 5 }\nx = ‸count(a >= n)',
    'n may be set after',
    'before the roll',
  ],
  [
    'n = 4\nx = 0\nroll a = 3d6\nrepeat 2 { x += ‸count(a >= n); n += 1 }',
    'n may be set after',
    'before the roll',
  ],
  ['roll a = 3d6\nroll b = 3d6\nx = ‸count(a > highest(b))', 'when a is rolled', 'before the roll'],
  [
    'roll a = 3d6\nif d2 == 1 { a += 1 }\nx = ‸count(a > 3)',
    'something other than a roll',
    'name of its own',
  ],
  ['if d2 == 1 { roll a = 3d6 }\nx = count(‸a > 3)', 'may have no value', 'starting value'],
  ['x = highest(‸strength)', 'picks from a named roll', 'use max or min'],
  ['roll a = 3d6\nx = highest(a, ‸0)', 'must be written out', 'highest(dice, 2)'],
  ['x = pairs(2d6, ‸3).wins', 'rolls its own dice', 'pairs(3d6kh2, 2d6)'],
  ['x = count(8d6>=5‸!)', '"!" cannot be read', 'count(8d6! >= 5)'],
  ['x = count(8d6>=‸5ro=1)', '"5ro" cannot be read', 'count(8d6ro=1 >= 5)'],
  ['x = count(‸8d6!>=5)', 'which dice explode', 'count(8d6! >= 5)'],
  ['x = count(‸8d6kh3)', 'a number, where true or false', 'count(8d6kh3 >= 4)'],
  ['roll h = 3d6\nx = ‸count(h == highest(h))', 'from the same roll', '[highest(h)]'],
  ['roll h = 3d6\ntop = highest(h)\nx = ‸count(h == top)', 'from the same roll', '[highest(h)]'],
  ['roll h = 3d6\nneed = d6\nx = ‸count(h >= need)', 'need may be set after', 'Set it before'],
  ['roll h = 3d6\nx = ‸max(h)', 'several numbers, or a list', 'highest(dice)'],
  ['pile = deck(‸10..1)', 'goes up from one whole number', '4 of 1..13'],
  ['x = 3 in (1‸..5)', 'A run of numbers', 'x in (1-10)'],
  ['pile = deck(‸4)', 'how many of which card', '4 of ace'],
  ['pile = deck(4 of ‸1.5)', 'Expected a card', 'whole number'],
  ['pile = deck(4 of ace, ‸4 of 2)', 'mix words and numbers', 'one kind'],
  ['x = abs(‸4 of ace)', 'belong in a deck', 'deck(4 of ace'],
  ['x = draw(‸strength)', 'one deck that the procedure has named', 'pile = deck'],
  ['n = 3\nx = draw(‸n)', 'a number, where a deck is needed', 'pile = deck'],
  ['pile = deck(1 of 1)\nx = ‸pile + 1', 'a deck of 1', 'draw or size'],
  ['pile = deck(1 of 1)\nx = draw(pile) + ‸draw(pile)', 'has 0 left', 'size'],
])('with pools and decks: %s', (procedure, cause, fix) => {
  expectMistake(fileWith(procedure, DECLARATIONS), cause, fix);
});

const sheet = (columns = 'kind: words, attack: numbers', more = '', heading = 'attack') => `tables:
  units:
    columns: { ${columns} }
    grid: |
      Unit | kind | ${heading}
      pikes | foot | 3
      ${more}`;

test.each([
  ['x = 1', sheet('‸atack: numbers'), 'no column "atack"', '"attack"'],
  ['x = 1', sheet('attack: ‸number'), 'cannot have this value', 'numbers, words'],
  [
    'x = 1',
    sheet(undefined, 'guns | train | ‸lots'),
    '"attack" holds numbers, so a cell cannot be "lots"',
    'holds words',
  ],
  ['x = 1', sheet(undefined, '‸pikes | foot | 4'), '"pikes" is given twice', 'Rename'],
  ['x = 1', sheet('kind: words', '', '‸Kind'), '"kind" is given twice', 'Rename'],
  ['x = units[‸foot].attack', sheet(), 'has no row for "foot"', 'Valid rows: pikes'],
  ['x = units[‸d{pikes, foot}].attack', sheet(), 'has no row for this word', 'Valid rows: pikes'],
  ['x = units[‸1].attack', sheet(), 'a number, where a word is needed', 'quotation marks'],
  ['x = units[pikes, ‸foot]', sheet(), 'has no column for "foot"', 'kind, attack'],
  ['x = units[pikes, attack, ‸1]', sheet(), 'takes no shift', 'units[row, column]'],
  ['x = units[pikes].‸atack', sheet(), 'units gives nothing called', '"attack"'],
  ['for unit in units { ‸unit.attack = 1 }', sheet(), 'cannot be changed', 'Copy'],
  ['x = 1', 'inputs:\n  unit: { rows_of: ‸units }', 'no table called', '"tables"'],
])('with typed columns: %s %j', (procedure, more, cause, fix) => {
  expectMistake(fileWith(procedure, more), cause, fix);
});

const GRID = 'tables:\n  t: |\n    Roll | 1 | 2\n    1 | 0 | 1';

test.each([
  ['‸varients: {}', 'not a key that belongs here', 'Did you mean "variants"?'],
  ['‸title: Again', 'given twice', 'Remove one'],
  ['‸__proto__: 1', 'cannot be a key', 'quotation'],
  ['rules:\n  a: ‸b: c', 'not valid YAML', 'quotation marks'],
  ['rules:\n  unused: 1 + ‸nothing', 'Nothing is called', 'inputs'],
  ['rules:\n  a: "1 + ‸nothing"', 'Nothing is called', 'inputs'],
  ['rules:\n  a:\n    formula: >-\n      1 + 2\n      + ‸nothing', 'Nothing is called', 'inputs'],
  ['rules:\n  a: b + 1\n  b: ‸a + 1', 'a → b → a', 'without the other'],
  ['inputs:\n  ‸to-hit: {}', 'cannot be a name', 'letters, digits and _'],
  ['inputs:\n  n: { from: 1, to: 5, default: ‸9 }', 'cannot be "9"', 'a whole number from 1 to 5'],
  ['inputs:\n  n: { from: 5, to: ‸1 }', 'ends before it starts', 'Swap'],
  ['inputs:\n  ‸n: { default: 3 }', '"from" is missing', 'from: 0'],
  ['variants:\n  a: { kind: ‸house }', '"kind" cannot have this value', 'house-rule'],
  ['variants:\n  a: { from: ‸b }', 'no variant called "b"', 'Valid variants: a'],
  ['variants:\n  a: { from: b }\n  b: { from: ‸a }', 'in a circle', 'Remove'],
  [`${GRID}\n    ‸2 | 1`, 'has 1 cell, but the table has 2 columns', 'one cell for each column'],
  [`${GRID}\n    ‸2 or so | 1 | 1`, 'not a number, a range or odds', '2-3'],
  [
    'results: { Dr: Retreat }\ntables:\n  t: |\n    Roll | A\n    1 | ‸DR',
    '"DR" is not a known result',
    '"Dr"',
  ],
  [
    `${GRID}\nvariants:\n  a: { edits: [{ row: 1, column: ‸3, to: 2 }] }`,
    'no column "3"',
    'Valid columns: 1, 2',
  ],
  ['calls:\n  ‸c: { rules: tlnb/chrage, variant: house }', 'no rules called', '"tlnb/charge"'],
  [
    'calls:\n  ‸c: { rules: tlnb/charge, variant: mine }',
    'no variant called',
    'original, predecessor, house',
  ],
  ['calls:\n  ‸c: { rules: test.yaml, variant: original }', 'in a circle', 'Remove'],
  [
    'rules: { bonus: 0 }\nvariants:\n  a: { rules: { ‸bonsu: 2 } }',
    'Nothing uses bonsu',
    '"bonus"',
  ],
  [
    `${GRID}\nvariants:\n  a: { tables: { ‸tt: "Roll | 1\\n1 | 2" } }`,
    'Nothing uses tt',
    'remove it',
  ],
  ['parts:\n  p: { rules: [‸nothing] }', 'not among the rules', 'no rules'],
  ['headline: { measure: x, value: ‸hit }', 'never be "hit"', 'number'],
])('in the file: %s', (more, cause, fix) => {
  expectMistake(fileWith('x = 1', more), cause, fix);
});

test.each([
  ['‸', 'not a rule file', 'format, title'],
  [
    'format: 1\ntitle: T\nprocedure: x = [1]\nmeasures: { ‸x: X }',
    'one value is needed',
    'Pick one',
  ],
  ['format: ‸2\ntitle: Later', 'has format 2', 'newer version'],
  [
    'format: 1\ntitle: T\nprocedure: y = 1\nmeasures: { ‸x: X }',
    'never gives the measure x a value',
    'x = …',
  ],
  [
    'format: 1\r\ntitle: T\r\nmeasures: { x: X }\r\nprocedure: |\r\n  y = 1\r\n  x = ‸z\r\n',
    'Nothing is called',
    'inputs',
  ],
])('in a whole file: %j', expectMistake);

test('a mistake in a called file is placed in that file', () => {
  const caller = fileWith('x = 1', 'calls:\n  c: { rules: other.yaml, variant: original }');
  expect(problemIn(caller, { 'other.yaml': fileWith('x = oops') }).place).toEqual({
    file: 'other.yaml',
    line: 5,
    column: 7,
  });
});

describe('past a limit, the message names it', () => {
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const chain = (count, link) =>
    `rules:\n${times(count, (n) => `  r${n}: ${link(`r${n + 1}`)}`).join('\n')}\n  r${count}: 1`;
  const line = (first) => `    ${first} | ${times(150, (n) => n).join(' | ')}`;

  test.each([
    ['a large file', fileWith('x = 1', `# ${'x'.repeat(10_000_000)}`), '10 MB'],
    [
      'a large table',
      fileWith('x = 1', `tables:\n  t: |\n${times(150, line).join('\n')}`),
      '20,000 cells',
    ],
    ['deep brackets', fileWith(`x = ${'('.repeat(5000)}1${')'.repeat(5000)}`), '64 levels'],
    ['deep blocks', fileWith(`${'if true { '.repeat(65)}x = 1${' }'.repeat(65)}`), '64 levels'],
    [
      'deep YAML',
      fileWith('x = 1', `about: ${'['.repeat(20_000)}${']'.repeat(20_000)}`),
      '64 levels',
    ],
    ['a long sum', fileWith(`x = 1${' + 1'.repeat(5000)}`), '400 terms'],
    [
      'deep rules',
      fileWith(
        'x = r0',
        chain(70, (next) => next),
      ),
      '64 levels',
    ],
    [
      'rules that double',
      fileWith(
        'x = r0',
        chain(40, (next) => `${next} + ${next}`),
      ),
      '100,000 terms',
    ],
    [
      'lists that double',
      fileWith(`a0 = [1]\n${times(40, (n) => `a${n + 1} = [a${n}, a${n}]`).join('\n')}`),
      '100,000 terms',
    ],
    [
      'loops that double',
      fileWith(`${times(40, (n) => `for n${n} in [1, 2] { `).join('')}${'}'.repeat(40)}`),
      '100,000 terms',
    ],
    [
      'sums that double',
      fileWith(`x = ${'sum([1, 2] + '.repeat(30)}1${')'.repeat(30)}`),
      '100,000 terms',
    ],
    [
      'a score that doubles',
      fileWith(
        'roll r40 = 2d6\nx = sum(r0)',
        chain(40, (next) => `${next} in (1, 2)`).replace(/\n.*$/, ''),
      ),
      '100,000 terms',
    ],
    ['many counts', fileWith(`roll a = 2d6\n${'x = count(a > 1)\n'.repeat(1001)}`), '1,000 counts'],
    [
      'aliases that double',
      fileWith(
        'x = 1',
        `a0: &a0 [1]\n${times(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`,
      ),
      'aliases',
    ],
  ])('%s', (_, text, limit) => {
    expect(problemIn(text).cause).toContain(limit);
  });

  test('calls go 64 deep, and no deeper', () => {
    const link = (n) =>
      fileWith('a = next()\nx = a.x', `calls:\n  next: { rules: f${n + 1}, variant: original }`);
    const files = (depth) =>
      Object.fromEntries(
        times(depth + 1, (n) => [`f${n}`, n === depth ? fileWith('x = d2') : link(n)]),
      );
    expect(problemIn(link(0), files(64))).toBeUndefined();
    expect(problemIn(link(0), files(65)).cause).toContain('64 levels');
  });
});
