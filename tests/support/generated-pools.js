/** Random rule files with pools, named faces, decks, lists, records and typed columns. */
import fc from 'fast-check';
import { node, ruleFile, small, variable } from './generated-rules.js';

const oneOf = (...values) => fc.constantFrom(...values);
const record = (fields) => fc.record(fields, { noNullPrototype: true });
/** Present about once in `times`. */
const oneIn = (times, arbitrary) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: times - 1 }, { arbitrary, weight: 1 });
const twoOf = (arbitrary) => fc.tuple(arbitrary, arbitrary);
const sign = oneOf('==', '!=', '<', '<=', '>', '>=');
const constant = node('constant', { value: small(-1, 4) });

/** An endless pool may explode, or be rerolled until it stands. */
function dicePool(isEndless, mostDice) {
  const test = oneIn(
    2,
    record({ sign: oneOf('=', '<>', '<', '<=', '>', '>='), value: small(0, 4) }),
  );
  const pick = oneIn(5, small(0, 2));
  return record({
    count: fc.oneof(small(1, mostDice), small(2, mostDice), small(0, 1), variable),
    faces: fc.oneof(
      small(2, 4),
      small(3, 4),
      oneOf('F'),
      fc.array(small(-2, 5), { minLength: 1, maxLength: 4 }),
    ),
    min: oneIn(5, small(0, 2)),
    max: oneIn(5, small(2, 3)),
    explode: isEndless ? oneIn(2, record({ test, compounds: fc.boolean() })) : oneOf(undefined),
    reroll: oneIn(2, record({ test, once: isEndless ? oneOf(false, false, true) : oneOf(true) })),
    picks: record({ kh: oneIn(3, small(0, 3)), kl: pick, dh: pick, dl: pick }),
    isBracketed: fc.boolean(),
  });
}

const draw = record({ draws: small(0, 3) });
const die = node('die', {});
/** What a score may read: the steps that use a roll change only x and y. */
const steady = fc.oneof(constant, node('input', {}), node('variable', { name: oneOf('z') }));
const oneDie = node('dice', { count: oneOf(1), sides: small(2, 3) });
const dieTest = node('compare', { sign, a: die, b: steady });

/** These name the pool once, so it may be written out in them. */
const inlineReading = fc.oneof(
  node('total', {}),
  node('over', { test: dieTest }),
  node('over', { score: node('arithmetic', { sign: oneOf('*', '-'), a: die, b: steady }) }),
  node('over', { score: node('choice', { test: dieTest, a: steady, b: steady }) }),
  node('over', {
    score: node('points', { points: fc.tuple(small(-1, 3), small(0, 3), small(0, 5)) }),
  }),
);
const namedReading = fc.oneof(
  { arbitrary: inlineReading, weight: 2 },
  node('rank', { end: oneOf('highest', 'lowest'), rank: small(1, 3) }),
  node('over', { test: node('logic', { word: oneOf('and', 'or'), a: dieTest, b: dieTest }) }),
  node('over', {
    score: node('choice', { test: dieTest, a: node('divide', { a: die, by: oneOf(2) }), b: die }),
  }),
);

const face = oneOf('sun', 'moon', 'star', 'sun+sun', 'moon+sun', 'star+moon+moon');
const faces = fc.array(face, { minLength: 2, maxLength: 4 });
const symbol = node('symbol', { symbol: oneOf('sun', 'moon', 'star') });
const symbolReading = fc.oneof(
  node('over', { test: symbol }),
  node('over', { test: node('logic', { word: oneOf('or'), a: symbol, b: symbol }) }),
  node('over', { score: node('choice', { test: symbol, a: steady, b: constant }) }),
);

function symbolPool(isEndless) {
  return faces.chain((listed) =>
    record({
      faces: oneOf(listed),
      count: small(0, isEndless ? 2 : 3),
      reroll: oneIn(3, oneOf(...listed)),
      explode: oneOf(isEndless ? listed[0] : undefined),
    }),
  );
}

function poolPieces(isEndless, mostDice) {
  const dice = dicePool(isEndless, mostDice);
  const pool = isEndless ? dice : fc.oneof({ arbitrary: dice, weight: 3 }, draw);
  const few = dicePool(isEndless, 2);
  const test = node('compare', { sign, a: node('variable', { name: oneOf('x') }), b: constant });
  const numbers = [
    node('pool', { pool, reading: inlineReading }),
    node('pairs', { pool: dice, rival: few, part: oneOf('wins', 'ties', 'losses') }),
  ];
  const statements = [
    ...numbers.map((value) => node('assign', { name: oneOf('x', 'y'), value })),
    node('named-roll', { pool, test, other: oneIn(4, few), readings: twoOf(namedReading) }),
    node('named-roll', { pool, readings: twoOf(namedReading) }),
    node('symbols', {
      pool: isEndless ? symbolPool(true) : fc.oneof(symbolPool(false), draw),
      readings: twoOf(symbolReading),
    }),
  ];
  const until = node('roll-until', {
    pool: fc.oneof(few, draw),
    wanted: namedReading,
    reading: namedReading,
  });
  return { numbers, statements: isEndless ? statements : [...statements, until] };
}

function listPieces({ number, test, body, leaf }) {
  const part = oneOf('count', 'cost');
  const column = oneOf('foot', 'horse');
  const parts = [
    node('item', { at: leaf }),
    node('unit-part', { at: leaf, part }),
    node('best-part', { part }),
  ];
  const member = node('member', { part });
  const change = (target) =>
    node('set-part', { target, sign: oneOf('=', '+=', '-='), value: leaf });
  const unit = fc.oneof(
    node('unit', { at: leaf }),
    node('swapped', {}),
    node('record', { count: leaf, cost: number }),
  );
  const numbers = [
    ...parts,
    node('over-force', { test: node('compare', { sign, a: member, b: fc.oneof(steady, oneDie) }) }),
    node('over-force', {
      score: node('arithmetic', { sign: oneOf('*', '-'), a: member, b: member }),
    }),
    node('over-sheet', { part: column }),
    node('sheet-cell', { test, part: column }),
    node('sheet-against', { test, other: test }),
    node('effect', { row: leaf, part: column }),
  ];
  return {
    numbers,
    tests: [node('effect-kind', { row: leaf })],
    statements: [
      ...parts.map(change),
      node('add', { name: oneOf('x', 'y'), value: fc.oneof(...numbers) }),
      node('assign', { name: oneOf('x', 'y'), value: fc.oneof(...numbers) }),
      node('set-best', { value: fc.oneof(unit, node('either', { test, a: unit, b: unit })) }),
      node('set-unit', { at: leaf }),
      node('for-force', { change: change(node('loop-part', { part })), body, breakIf: test }),
      node('for-sheet', { name: variable }),
    ],
  };
}

function poolsAmongSteps() {
  const { numbers, statements } = poolPieces(false, 2);
  return {
    numbers: [...numbers, node('deck-size', {})],
    tests: [node('one-face', { faces })],
    statements,
  };
}

const sheetRow = record({ kind: oneOf('foot', 'horse'), foot: small(-1, 5), horse: small(0, 5) });
const sheet = fc.array(sheetRow, { minLength: 3, maxLength: 3 });

function rulesOf(more, body) {
  const main = fc
    .tuple(ruleFile(true, more), sheet, body ?? oneOf(undefined))
    .map(([file, rows, steps]) => ({
      ...file,
      sheet: rows,
      body: steps ?? [...file.body, { kind: 'take-stock' }],
    }));
  return fc.record({ main, called: ruleFile(false) });
}

const alone = (pieces, maxLength) =>
  fc.array(fc.oneof(...pieces.statements), { minLength: 1, maxLength });

export const rulesWithPools = rulesOf(undefined, alone(poolPieces(false, 4), 2));
export const rulesWithEndlessPools = rulesOf(undefined, alone(poolPieces(true, 2), 1));
export const rulesWithPoolsAmongSteps = rulesOf(poolsAmongSteps);
export const rulesWithLists = rulesOf(listPieces);
