/**
 * Plays a generated rule tree through every sequence of dice, in fractions.
 * It shares no code with the product: no parser, no plan and no arithmetic.
 */
import Fraction from 'fraction.js';

const f = (value) => new Fraction(value);
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const COMPARISONS = {
  '==': (c) => c === 0,
  '!=': (c) => c !== 0,
  '<': (c) => c < 0,
  '<=': (c) => c <= 0,
  '>': (c) => c > 0,
  '>=': (c) => c >= 0,
};

export class TooLarge extends Error {}

function play(file, called, given, roll, cellsRead) {
  const values = { x: f(roll(3)), y: f(1), z: given };
  const dice = (count, sides) => Array.from({ length: Math.max(0, count) }, () => roll(sides));
  const sum = (faces) => f(faces.reduce((a, b) => a + b, 0));

  function number(tree) {
    const value = unchecked(tree);
    if (value.n * value.d > 10n ** 12n) throw new TooLarge();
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
    }
  }

  function holds(tree) {
    if (tree.kind === 'compare')
      return COMPARISONS[tree.sign](number(tree.a).compare(number(tree.b)));
    if (tree.kind === 'not') return !holds(tree.a);
    return tree.word === 'and' ? holds(tree.a) && holds(tree.b) : holds(tree.a) || holds(tree.b);
  }

  /** Gives 'refuse' or 'stop' where the procedure ends early. */
  function run(body) {
    for (const tree of body) {
      let ending;
      if (tree.kind === 'assign') values[tree.name] = number(tree.value);
      else if (tree.kind === 'if') ending = run(holds(tree.test) ? tree.yes : tree.no);
      else if (tree.kind === 'call')
        values[tree.name] = play(called, undefined, number(tree.argument), roll)?.x ?? f(-1);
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

  return run(file.body) === 'refuse' ? undefined : values;
}

export function enumerate({ main, called }, maxPaths) {
  const totals = { x: new Map(), y: new Map(), refused: new Map(), cells: new Map() };
  const credit = (sums, key, chance) => sums.set(key, chance.add(sums.get(key) ?? 0));
  // An odometer: the faces of the last path, with the last one that can still turn moved on.
  let path = [];
  for (let paths = 1; ; paths++) {
    if (paths > maxPaths) throw new TooLarge();
    let position = 0;
    const cellsRead = new Set();
    const values = play(
      main,
      called,
      f(main.input),
      (sides) => (path[position++] ??= { face: 1, sides }).face,
      cellsRead,
    );
    const chance = path.reduce((product, { sides }) => product.div(sides), f(1));
    if (values)
      for (const name of ['x', 'y']) credit(totals[name], values[name].valueOf() + 0, chance);
    else credit(totals.refused, 'refused', chance);
    for (const cell of cellsRead) credit(totals.cells, cell, chance);

    path = path.slice(0, path.findLastIndex(({ face, sides }) => face < sides) + 1);
    if (path.length === 0) return totals;
    path.at(-1).face++;
  }
}
