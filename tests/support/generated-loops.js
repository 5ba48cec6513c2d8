/** Random rule files of the shapes that the solver rewrites. Their dice are too many to follow one by one. */
import fc from 'fast-check';
import { node, ruleFile, small } from './generated-rules.js';

const oneOf = (...values) => fc.constantFrom(...values);
const some = (arbitrary, minLength, maxLength) => fc.array(arbitrary, { minLength, maxLength });
const constant = (value) => ({ kind: 'constant', value });
const named = (name) => ({ kind: 'variable', name });
const dice = (count, sides) => ({ kind: 'dice', count, sides });
const compare = (a, sign, b) => ({ kind: 'compare', sign, a, b });
const both = (a, b) => ({ kind: 'logic', word: 'and', a, b });
const assign = (name, value) => ({ kind: 'assign', name, value });
const add = (name, value) => ({ kind: 'add', name, value });
const minus = (a, b) => ({ kind: 'arithmetic', sign: '-', a, b });
const pair = (name, a, b) => ({ kind: 'pair', name, a, b });
const when = (test, yes, no = [add('z', constant(0))]) => ({ kind: 'if', test, yes, no });

const die = node('dice', { count: oneOf(1), sides: small(2, 4) });
const number = small(-2, 3).map(constant);
const chance = fc
  .tuple(small(2, 6), small(1, 3))
  .map(([sides, most]) => compare(dice(1, sides), '<=', constant(Math.min(most, sides - 1))));
const term = fc.oneof(
  die,
  die,
  number,
  node('dice', { count: oneOf(2), sides: small(2, 3) }),
  node('arithmetic', { sign: oneOf('*', '-'), a: number, b: die }),
  node('divide', { a: die, by: oneOf(2) }),
  node('pair', { name: oneOf('min', 'max'), a: die, b: die }),
  node('choice', { test: chance, a: die, b: number }),
  node('lookup', { row: die, column: number, shift: oneOf(0) }),
);

function adding(...names) {
  const step = node('add', { name: oneOf(...names), value: term });
  return fc.oneof(
    step,
    fc.tuple(chance, step, step).map(([test, yes, no]) => when(test, [yes], [no])),
  );
}

/** A pass that reads a total is not an independent trial, and must not be taken for one. */
const readingTotal = fc
  .tuple(small(2, 6), adding('x'))
  .map(([most, step]) => when(compare(named('x'), '<', constant(most)), [step]));
const trials = fc.oneof(
  node('trials', { times: small(0, 16), body: some(adding('x'), 1, 1) }),
  node('trials', { times: small(2, 4), body: some(adding('x', 'y'), 2, 2) }),
  node('trials', { times: oneOf('x'), body: some(adding('y'), 1, 2) }),
  node('trials', { times: small(2, 6), body: fc.tuple(readingTotal, adding('x')) }),
);

const longSum = (name, most) => node('long-sum', { name: oneOf(name), terms: some(term, 3, most) });
const ending = node('refuse', {
  test: small(0, 12).map((at) => compare(named('x'), '==', constant(at))),
});
const unrelated = fc
  .tuple(
    longSum('x', 4),
    longSum('y', 4),
    some(fc.oneof(ending, oneOf(add('y', named('x')))), 0, 1),
  )
  .map(([x, y, after]) => [x, y, ...after]);

const walk = fc
  .tuple(
    small(4, 8),
    chance,
    small(1, 2),
    small(-2, -1),
    some(chance, 0, 1),
    oneOf('break', 'stop', 'refuse'),
  )
  .map(([top, test, up, down, quits, kind]) => [
    {
      kind: 'open-loop',
      test: both(compare(named('x'), '>', constant(0)), compare(named('x'), '<', constant(top))),
      body: [
        when(test, [add('x', constant(up))], [add('x', constant(down)), assign('y', named('x'))]),
        ...quits.map((quit) => ({
          kind,
          test: both(compare(named('x'), '==', constant(2)), quit),
        })),
      ],
    },
    add('y', constant(1)),
  ]);

/** Each of a side's units hits on a roll, which is written as a loop or as a count. */
function volley(side, test, isCounted, then) {
  const pool = { count: side, faces: test.a.sides, picks: {} };
  const reading = { kind: 'over', test: { ...test, a: { kind: 'die' } } };
  const passes = { kind: 'trials', times: side, body: [when(test, then(constant(1)))] };
  return isCounted ? then({ kind: 'pool', pool, reading }) : [passes];
}

const battle = fc
  .tuple(small(1, 3), chance, chance, fc.boolean(), fc.boolean(), some(chance, 0, 1))
  .map(([defenders, attack, defence, isCounted, isAtOnce, rallies]) => {
    const lose = (side) => (hits) => [
      assign(side, pair('max', constant(0), minus(named(side), hits))),
    ];
    const fire = volley('x', attack, isCounted, isAtOnce ? (hits) => [add('z', hits)] : lose('y'));
    return [
      assign('y', constant(defenders)),
      {
        kind: 'open-loop',
        test: both(compare(named('x'), '>', constant(0)), compare(named('y'), '>', constant(0))),
        body: [
          assign('z', constant(0)),
          ...fire,
          ...volley('y', defence, isCounted, lose('x')),
          ...lose('y')(named('z')),
          // With a rally the loop can come back to a state by way of others.
          ...rallies.map((test) =>
            when(both(compare(named('x'), '==', constant(1)), test), [add('x', constant(1))]),
          ),
        ],
      },
    ];
  });

const rulesOf = (body) =>
  fc.tuple(ruleFile(false), body).map(([file, steps]) => ({ main: { ...file, body: steps } }));

export const rulesWithTrials = rulesOf(
  fc.tuple(trials, some(ending, 0, 1)).map((steps) => steps.flat()),
);
export const rulesWithLongSums = rulesOf(some(longSum('x', 12), 1, 1));
export const rulesWithUnrelatedMeasures = rulesOf(unrelated);
export const rulesWithOpenLoops = rulesOf(fc.oneof(walk, battle));
