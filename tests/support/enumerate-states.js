/**
 * The odds of rules whose dice are too many to follow one by one. Each step, and each pass of a
 * loop, is enumerated from every state that it can start in, and an open loop is solved as a set of
 * linear equations in fractions. It shares no code with the product.
 */
import Fraction from 'fraction.js';
import { player } from './enumerate.js';
import { credit, everyWay, TooLarge } from './every-way.js';

const MAX_PATHS = 5000;
const NAMES = ['x', 'y', 'z'];
const ONE = new Fraction(1);

/** A state is the three values, and how the procedure has ended if it has. */
const stateOf = (values, ending = '') =>
  [...NAMES.map((name) => values[name].toFraction()), ending].join();
const endingOf = (state) => state.split(',')[3];
const withEnding = (state, ending) => state.replace(/[a-z]*$/, ending);

function stepper(file, step) {
  const known = new Map();
  return (state) => {
    if (endingOf(state)) return new Map([[state, ONE]]);
    if (known.has(state)) return known.get(state);
    const next = new Map();
    const play = (roll) => {
      const game = player(file, undefined, new Fraction(file.input), roll);
      NAMES.forEach((name, at) => (game.values[name] = new Fraction(state.split(',')[at])));
      const ending = step(game);
      return stateOf(game.values, ending);
    };
    for (const [after, chance] of everyWay(play, MAX_PATHS)) credit(next, after, chance);
    return known.set(state, next).get(state);
  };
}

function advance(chances, from) {
  const next = new Map();
  for (const [state, chance] of chances)
    for (const [after, share] of from(state)) credit(next, after, chance.mul(share));
  return next;
}

/** Gaussian elimination: each state's equation in turn is solved, and put into all the others. */
function absorb(start, from) {
  const equations = new Map([['start', new Map(start)]]);
  for (const row of equations.values()) {
    for (const state of row.keys())
      if (!endingOf(state) && !equations.has(state)) equations.set(state, new Map(from(state)));
  }
  for (const [state, row] of [...equations].slice(1).reverse()) {
    equations.delete(state);
    const leaves = ONE.sub(row.get(state) ?? 0);
    if (leaves.equals(0)) throw new TooLarge();
    row.delete(state);
    for (const other of equations.values()) {
      const arrives = other.get(state)?.div(leaves);
      other.delete(state);
      if (arrives) for (const [after, share] of row) credit(other, after, arrives.mul(share));
    }
  }
  return equations.get('start');
}

function through(file, tree, chances) {
  if (tree.kind === 'long-sum') {
    const adding = (b) => ({ kind: 'add', name: tree.name, value: b });
    const first = { kind: 'assign', name: tree.name, value: tree.terms[0] };
    const steps = [first, ...tree.terms.slice(1).map(adding)];
    return steps.reduce((sofar, step) => through(file, step, sofar), chances);
  }
  if (tree.kind === 'trials' && typeof tree.times === 'number') {
    const pass = stepper(file, (game) => game.run(tree.body));
    for (let done = 0; done < tree.times; done++) chances = advance(chances, pass);
    return chances;
  }
  if (tree.kind !== 'open-loop')
    return advance(
      chances,
      stepper(file, (game) => game.run([tree])),
    );
  const pass = stepper(file, (game) => (game.holds(tree.test) ? game.run(tree.body) : 'break'));
  return advance(
    absorb(chances, pass),
    (state) => new Map([[endingOf(state) === 'break' ? withEnding(state, '') : state, ONE]]),
  );
}

export function enumerateByStates({ main }) {
  const start = new Map([1, 2, 3].map((x) => [`${x},1,${main.input},`, new Fraction(1, 3)]));
  const totals = { x: new Map(), y: new Map(), refused: new Map(), cutOff: new Fraction(0) };
  const ends = main.body.reduce((chances, tree) => through(main, tree, chances), start);
  for (const [state, chance] of ends) {
    const [x, y] = state.split(',', 2).map((value) => new Fraction(value).valueOf() + 0);
    if (endingOf(state) === 'refuse') credit(totals.refused, 'refused', chance);
    else for (const [name, value] of Object.entries({ x, y })) credit(totals[name], value, chance);
  }
  return totals;
}
