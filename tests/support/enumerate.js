/**
 * Plays a generated rule tree through every sequence of dice, in fractions.
 * It shares no code with the product: no parser, no plan and no arithmetic.
 */
import Fraction from 'fraction.js';
import { drawCards, rollPool, rollSymbols } from './enumerate-pool.js';
import { credit, CutOff, everyWay, TooLarge } from './every-way.js';

// A fraction never changes, so the common ones are made once.
const SMALL = Array.from({ length: 64 }, (_, value) => new Fraction(value));
const f = (value) => (typeof value === 'number' && SMALL[value]) || new Fraction(value);
const MAX_EXACT = 10n ** 12n;
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const VARIABLE = /^[xyz]$/;
const COMPARISONS = {
  '==': (c) => c === 0,
  '!=': (c) => c !== 0,
  '<': (c) => c < 0,
  '<=': (c) => c <= 0,
  '>': (c) => c > 0,
  '>=': (c) => c >= 0,
};

/** `again` is called before each roll of a run that has no fixed end. */
export function player(file, called, given, roll, { cellsRead, again } = {}) {
  const values = { x: f(0), y: f(1), z: given };
  const unit = (count, cost) => ({ count: f(count), cost: f(cost) });
  const held = {
    xs: [f(2), given, f(-1)],
    force: [unit(2, 3), unit(given, 5)],
    best: unit(1, 4),
    pile: [1, 1, ...Array(Math.min(2, Math.max(0, given.floor().valueOf()))).fill(2), 5],
    cards: ['sun', 'sun', 'moon+sun', 'star'],
  };
  /** What the names inside a count, a sum or a "for" stand for. */
  const at = {};
  const whole = (tree) => number(tree).floor().valueOf();
  const position = (tree, size) => ((whole(tree) % size) + size) % size;
  const total = (terms) => terms.reduce((a, b) => a.add(b), f(0));
  const sheetRow = (tree) => file.sheet[holds(tree) ? 0 : 2];
  const effectRow = ({ row }) => file.sheet[clamp(whole(row), 1, 3) - 1];

  function rolled(pool) {
    if (pool.draws !== undefined)
      return drawCards(held.pile, pool.draws, roll).sort((a, b) => b - a);
    const count = VARIABLE.test(pool.count)
      ? Math.min(2, values[pool.count].floor().valueOf())
      : pool.count;
    return rollPool(pool, count, roll, again);
  }

  /** Adds up a count or a sum, with `name` standing for each member in turn. */
  function over(members, name, { test, score }) {
    return total(
      members.map((member) => {
        at[name] = member;
        return test ? f(+holds(test)) : number(score);
      }),
    );
  }

  function reading(faces, tree) {
    if (tree.kind === 'total') return sum(faces);
    if (tree.kind !== 'rank') return over(faces, 'die', tree);
    return f((tree.end === 'highest' ? faces : faces.toReversed())[tree.rank - 1] ?? 0);
  }

  function record(tree) {
    if (tree.kind === 'unit') return { ...held.force[position(tree.at, 2)] };
    if (tree.kind === 'either') return record(holds(tree.test) ? tree.a : tree.b);
    if (tree.kind === 'swapped') return { count: held.best.cost, cost: held.best.count };
    return { count: number(tree.count), cost: number(tree.cost) };
  }

  /** The holder of a part, and its key there. */
  function partAt(tree) {
    if (tree.kind === 'item') return [held.xs, position(tree.at, 3)];
    if (tree.kind === 'best-part') return [held.best, tree.part];
    return [tree.kind === 'unit-part' ? held.force[position(tree.at, 2)] : at.unit, tree.part];
  }

  const dice = (count, sides) => Array.from({ length: Math.max(0, count) }, () => roll(sides));
  const sum = (faces) => f(faces.reduce((a, b) => a + b, 0));

  function number(tree) {
    const value = unchecked(tree);
    if (value.n * value.d > MAX_EXACT) throw new TooLarge();
    return value;
  }

  function unchecked(tree) {
    switch (tree.kind) {
      case 'constant':
        return f(tree.value);
      case 'variable':
        return values[tree.name];
      case 'input':
        return given;
      case 'rule':
        return number(file.rule);
      case 'dice':
        return sum(dice(tree.count, tree.sides));
      case 'arithmetic':
        return number(tree.a)[{ '+': 'add', '-': 'sub', '*': 'mul' }[tree.sign]](number(tree.b));
      case 'divide':
        return number(tree.a).div(tree.by);
      case 'function':
        return tree.name === 'round'
          ? number(tree.a).add(1, 2).floor()
          : number(tree.a)[tree.name]();
      case 'pair': {
        const [a, b] = [number(tree.a), number(tree.b)];
        return a.compare(b) < 0 === (tree.name === 'min') ? a : b;
      }
      case 'mod': {
        const a = number(tree.a);
        return a.sub(a.div(tree.by).floor().mul(tree.by));
      }
      case 'choice':
        return number(holds(tree.test) ? tree.a : tree.b);
      case 'keep': {
        const faces = dice(Math.min(3, values[tree.count].floor().valueOf()), 3).sort();
        return sum((tree.end === 'highest' ? faces.reverse() : faces).slice(0, tree.keep));
      }
      case 'sized-die':
        return f(roll(clamp(values[tree.sides].floor().valueOf(), 1, 4)));
      case 'lookup': {
        const row = [0, 1, 1, 2, 3][clamp(number(tree.row).floor().valueOf(), 1, 5) - 1];
        const key = number(tree.column);
        const column = clamp(
          [1, 1.5, 3].filter((start) => key.compare(start) >= 0).length + tree.shift,
          0,
          3,
        );
        cellsRead?.add(row * 4 + column);
        return f(file.cells[row][column]);
      }
      case 'die':
        return f(at.die);
      case 'points':
        return f(tree.points[clamp(at.die, 1, 3) - 1]);
      case 'pool':
        return reading(rolled(tree.pool), tree.reading);
      case 'pairs': {
        const [own, rival] = [rolled(tree.pool), rolled(tree.rival)];
        const margins = own.slice(0, rival.length).map((face, index) => face - rival[index]);
        const sign = { wins: 1, ties: 0, losses: -1 }[tree.part];
        return f(margins.filter((margin) => Math.sign(margin) === sign).length);
      }
      case 'deck-size':
        return f(held.pile.length + held.cards.length);
      case 'item':
      case 'best-part':
      case 'unit-part':
      case 'loop-part': {
        const [holder, key] = partAt(tree);
        return holder[key];
      }
      case 'over-force':
        return over(held.force, 'member', tree);
      case 'member':
        return at.member[tree.part];
      case 'over-sheet':
        return total(file.sheet.map((row, index) => held.xs[index].mul(row[tree.part])));
      case 'sheet-cell':
        return f(sheetRow(tree.test)[tree.part]);
      case 'sheet-against':
        return f(sheetRow(tree.test)[sheetRow(tree.other).kind]);
      case 'effect':
        return f(effectRow(tree)[tree.part]);
    }
  }

  function holds(tree) {
    if (tree.kind === 'compare')
      return COMPARISONS[tree.sign](number(tree.a).compare(number(tree.b)));
    if (tree.kind === 'effect-kind') return effectRow(tree).kind === 'foot';
    if (tree.kind === 'symbol') return at.symbol === tree.symbol;
    if (tree.kind === 'one-face') return tree.faces[roll(tree.faces.length) - 1] === tree.faces[0];
    if (tree.kind === 'not') return !holds(tree.a);
    return tree.word === 'and' ? holds(tree.a) && holds(tree.b) : holds(tree.a) || holds(tree.b);
  }

  /** The steps that hold no others, and never end anything. */
  const SIMPLE_STEPS = {
    add: ({ name, value }) => (values[name] = values[name].add(number(value))),
    'set-part'({ target, sign, value }) {
      const [holder, key] = partAt(target);
      const given = number(value);
      holder[key] = sign === '=' ? given : holder[key][sign === '+=' ? 'add' : 'sub'](given);
    },
    'set-best': ({ value }) => (held.best = record(value)),
    'set-unit': ({ at: index }) => Object.assign(held.force[position(index, 2)], held.best),
    'named-roll'({ pool, test, other, readings }) {
      let faces = rolled(pool);
      if (other && holds(test)) faces = rolled(other);
      ['x', 'y'].forEach((name, index) => (values[name] = reading(faces, readings[index])));
    },
    'roll-until'({ pool, wanted, reading: last }) {
      let faces = rolled(pool);
      for (let pass = 0; pass < 2 && reading(faces, wanted).equals(0); pass++) faces = rolled(pool);
      values.x = reading(faces, last);
    },
    symbols({ pool, readings }) {
      const symbols =
        pool.draws === undefined
          ? rollSymbols(pool, roll, again).flat()
          : drawCards(held.cards, pool.draws, roll).flatMap((card) => card.split('+'));
      ['x', 'y'].forEach(
        (name, index) => (values[name] = over(symbols, 'symbol', readings[index])),
      );
    },
    'for-sheet'({ name }) {
      file.sheet.forEach((row, index) => {
        if (row.kind === 'foot') values[name] = values[name].add(row.horse * (index + 1));
      });
    },
    // Every part of every list and record then bears on a measure.
    'take-stock'() {
      const parts = [
        ...held.xs,
        ...[...held.force, held.best].flatMap(({ count, cost }) => [count, cost]),
      ];
      values.y = values.y.add(total(parts.map((part, index) => part.mul(index + 1))));
    },
  };

  /** Gives 'refuse', 'stop' or 'break' where the steps end early. */
  function run(body) {
    for (const tree of body) {
      let ending;
      if (tree.kind === 'assign') values[tree.name] = number(tree.value);
      else if (SIMPLE_STEPS[tree.kind]) SIMPLE_STEPS[tree.kind](tree);
      else if (tree.kind === 'for-force') {
        for (const item of held.force) {
          at.unit = item;
          ending = run([tree.change, ...tree.body]);
          if (ending || holds(tree.breakIf)) break;
        }
      } else if (tree.kind === 'trials') {
        const times = VARIABLE.test(tree.times) ? values[tree.times].valueOf() : tree.times;
        for (let pass = 0; pass < times; pass++) run(tree.body);
      } else if (tree.kind === 'if') ending = run(holds(tree.test) ? tree.yes : tree.no);
      else if (tree.kind === 'call')
        values[tree.name] =
          play(called, undefined, number(tree.argument), roll, { again })?.x ?? f(-1);
      else if (tree.kind === 'repeat') {
        for (let pass = 0; pass < tree.times; pass++) {
          ending = run(tree.body);
          if (ending || holds(tree.breakIf)) break;
        }
      } else if (tree.kind === 'while') {
        for (let pass = 0; pass < 2 && !ending && holds(tree.test); pass++) ending = run(tree.body);
      } else if (holds(tree.test)) ending = tree.kind;
      if (ending) return ending;
    }
  }

  return { values, run, holds };
}

function play(file, called, given, roll, options) {
  const { values, run } = player(file, called, given, roll, options);
  values.x = f(roll(3));
  return run(file.body) === 'refuse' ? undefined : values;
}

/** A trial with more than `depth` explosions and endless rerolls is cut off, and counted as `cutOff`. */
export function enumerate({ main, called }, maxPaths, depth = 0) {
  const totals = { x: new Map(), y: new Map(), refused: new Map(), cells: new Map(), cutOff: f(0) };
  function trial(roll) {
    const cellsRead = new Set();
    let extra = 0;
    function again() {
      if (++extra > depth) throw new CutOff();
    }
    return { cellsRead, values: play(main, called, f(main.input), roll, { cellsRead, again }) };
  }
  for (const [ending, chance] of everyWay(trial, maxPaths)) {
    if (ending instanceof CutOff) {
      totals.cutOff = totals.cutOff.add(chance);
      continue;
    }
    const { values, cellsRead } = ending;
    if (values)
      for (const name of ['x', 'y']) credit(totals[name], values[name].valueOf() + 0, chance);
    else credit(totals.refused, 'refused', chance);
    for (const cell of cellsRead) credit(totals.cells, cell, chance);
  }
  return totals;
}
