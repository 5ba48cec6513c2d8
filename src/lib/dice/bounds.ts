/** What can be told of an expression's totals without rolling or solving it. */
import { add, divide, multiply } from '../probability/exact-number.ts';
import { partsOf, type DiceTerm, type Notation, type NotationOf } from './notation.ts';
import { keptRange, mapPool, passes, PICKS, picksDice, type FaceTest, type Pool } from './pool.ts';

/** No total lies outside these. Where dice explode, an end may be infinite. */
export interface Bounds {
  low: number;
  high: number;
}

const ANY: Bounds = { low: -Infinity, high: Infinity };
const MAX_EXTRA_DICE_TRIED = 30_000;

function around(values: number[]): Bounds {
  return values.length > 0 ? { low: Math.min(...values), high: Math.max(...values) } : ANY;
}

/** `exact` gives NaN for what is infinite or too large, and then `rough` will do. */
function combined(
  a: Bounds,
  b: Bounds,
  exact: (a: number, b: number) => number,
  rough: (a: number, b: number) => number,
): Bounds {
  const one = (x: number, y: number): number => {
    const result = Number.isFinite(x + y) ? exact(x, y) : NaN;
    return Number.isNaN(result) ? rough(x, y) || 0 : result;
  };
  return around([a.low, a.high].flatMap((x) => [one(x, b.low), one(x, b.high)]));
}

const sum = (a: Bounds, b: Bounds): Bounds => combined(a, b, add, (x, y) => x + y);
const product = (a: Bounds, b: Bounds): Bounds => combined(a, b, multiply, (x, y) => x * y);
const negated = ({ low, high }: Bounds): Bounds => ({ low: 0 - high, high: 0 - low });

/** Undefined where it depends on dice. */
export function fixedValue(notation: Notation): number | undefined {
  const { low, high } = boundsOf(notation);
  return low === high ? low : undefined;
}

/** The dice of a term in which nothing but their number is rolled for. */
export interface FixedDice {
  pool: Pool<number>;
  successes?: FaceTest<number>;
  failures?: FaceTest<number>;
  /** Once bounded. Of a long run of faces, these are only its ends and those beside a test. */
  rolls: number[];
  exploding: number[];
  rerolled: number[];
}

export function fixedDice(term: DiceTerm<Notation>): FixedDice | undefined {
  const numbers: number[] = [];
  const fixed = (value: Notation): number => numbers[numbers.push(fixedValue(value) ?? NaN) - 1]!;
  const { count } = term.pool;
  const pool = mapPool(term.pool, (value) => (value === count ? 1 : fixed(value)));
  const [successes, failures] = [term.successes, term.failures].map(
    (test) => test && { sign: test.sign, value: fixed(test.value) },
  );
  if (numbers.some(Number.isNaN)) return undefined;
  const { faces, min = -Infinity, max = Infinity, explode, reroll } = pool;
  const telling =
    'values' in faces
      ? faces.values
      : [1, ...numbers]
          .flatMap((value) => [-1, 0, 1].map((step) => Math.round(value) + step))
          .filter((face) => face >= 1 && face <= faces.sides);
  const { low, high } = around(telling);
  const rolls = telling.map((face) => Math.min(max, Math.max(min, face)));
  const passing = (part: { test?: FaceTest<number> } | undefined, usual: number): number[] =>
    part ? rolls.filter((roll) => passes(part.test ?? { sign: '=', value: usual }, roll)) : [];
  const [exploding, rerolled] = [passing(explode, high), passing(reroll, low)];
  return { pool, successes, failures, rolls, exploding, rerolled };
}

const scoresOf = ({ failures }: { failures?: unknown }): Bounds => ({
  low: failures ? -1 : 0,
  high: 1,
});

function looseBounds(term: DiceTerm<Notation>, count: Bounds): Bounds {
  const { faces, min, max, explode } = term.pool;
  const ends = [min, max, 'sides' in faces ? faces.sides : undefined].flatMap((value) =>
    value ? Object.values(boundsOf(value)) : [],
  );
  const die = around([...('values' in faces ? faces.values : [1]), ...ends]);
  const dice = { low: picksDice(term.pool) ? 0 : count.low, high: explode ? Infinity : count.high };
  return product(dice, term.successes ? scoresOf(term) : die);
}

function keptOf(pool: Pool<number>, { low, high }: Bounds): Bounds {
  const kept = (dice: number): number => keptRange(pool, dice).reduce((from, to) => to - from);
  const { keepHighest = Infinity, keepLowest = Infinity, dropHighest = 0, dropLowest = 0 } = pool;
  if (low === high) return around([kept(low)]);
  // The highest few and the lowest few overlap less as the dice grow more.
  const mayShrink = Number.isFinite(keepHighest + keepLowest);
  const most = Math.min(keepHighest, keepLowest, high - dropHighest - dropLowest);
  return { low: mayShrink ? 0 : kept(low), high: Math.max(0, most) };
}

/** The sum of those kept among so many `last` dice and any number of `extra` ones. */
function keptSum(
  pool: Pool<number>,
  count: number,
  last: Bounds,
  extra: Bounds,
): Bounds | undefined {
  // Past this many, each further die changes the sum as the one before it did.
  const most = PICKS.reduce((sofar, pick) => sofar + Math.abs(pool[pick] ?? 0), count + 1);
  if (most > MAX_EXTRA_DICE_TRIED) return undefined;
  const furthest = (end: keyof Bounds, further: (a: number, b: number) => number): number => {
    const [upper, lower] = [Math.max(last[end], extra[end]), Math.min(last[end], extra[end])];
    const total = (extras: number): number => {
      const [from, to] = keptRange(pool, count + extras);
      const uppers = Math.max(0, Math.min(to, last[end] === upper ? count : extras) - from);
      return uppers * upper + (to - from - uppers) * lower;
    };
    let found = total(0);
    for (let extras = 1; extras <= most; extras++) found = further(found, total(extras));
    const trend = total(most + 1) - total(most);
    return (trend === 0 ? found : further(found, trend * Infinity)) + 0;
  };
  return { low: furthest('low', Math.min), high: furthest('high', Math.max) };
}

function termBounds(term: DiceTerm<Notation>): Bounds {
  const { low, high } = boundsOf(term.pool.count);
  const count = { low: Math.max(0, low), high: Math.max(0, high) };
  const dice = fixedDice(term);
  if (!dice) return looseBounds(term, count);
  const { pool, successes, failures, rolls, exploding, rerolled } = dice;
  const score = (roll: number): number =>
    !successes ? roll : passes(successes, roll) ? 1 : failures && passes(failures, roll) ? -1 : 0;
  const endless = { low: 0, high: Infinity };
  // A run of explosions ends only on a roll that does not explode.
  const explodes = new Set(exploding);
  const ending = rolls.filter((roll) => !explodes.has(roll));
  if (exploding.length > 0 && pool.explode!.compounds) {
    const die = sum(around(pool.reroll ? rolls : ending), product(endless, around(exploding)));
    return product(keptOf(pool, count), successes ? scoresOf(dice) : die);
  }
  const gone = new Set(pool.reroll?.once ? [] : rerolled);
  const die = around(rolls.filter((roll) => !gone.has(roll)).map(score));
  if (exploding.length === 0) return product(keptOf(pool, count), die);
  const isRerolled = new Set(rerolled);
  const [last, extra] = [ending, exploding].map((some) =>
    some.some((roll) => isRerolled.has(roll)) ? die : around(some.map(score)),
  ) as [Bounds, Bounds];
  if (!picksDice(pool)) return sum(product(count, last), product(endless, extra));
  const isPlain = !successes && count.low === count.high && count.low > 0 && ending.length > 0;
  return (
    (isPlain ? keptSum(pool, count.low, last, extra) : undefined) ??
    product(keptOf(pool, { ...count, high: Infinity }), die)
  );
}

function groupBounds(group: NotationOf<'group'>): Bounds {
  const members = group.members.map(boundsOf);
  const picks = mapPool({ count: group, faces: { values: [] }, ...group.picks }, (value) =>
    value === group ? 0 : (fixedValue(value) ?? NaN),
  );
  const [from, to] = keptRange(picks, members.length);
  const isRolled = Number.isNaN(from + to);
  if (isRolled || group.successes) {
    const kept = isRolled ? around([0, members.length]) : around([to - from]);
    return product(
      kept,
      group.successes ? scoresOf(group) : around(members.flatMap(Object.values)),
    );
  }
  const [lows, highs] = (['low', 'high'] as const).map((end) =>
    members.map((member) => member[end]).sort((a, b) => b - a || 0),
  );
  return lows!
    .map((low, at) => ({ low, high: highs![at]! }))
    .slice(from, to)
    .reduce(sum, around([0]));
}

function arithmeticBounds({ operator, a, b }: NotationOf<'arithmetic'>): Bounds {
  const [left, right] = [boundsOf(a), boundsOf(b)];
  if (operator === 'mul') return product(left, right);
  if (operator !== 'div') return sum(left, operator === 'add' ? right : negated(right));
  return right.low > 0 || right.high < 0 ? combined(left, right, divide, (x, y) => x / y) : ANY;
}

const ROUNDINGS = {
  floor: Math.floor,
  ceil: Math.ceil,
  round: (value: number): number => Math.sign(value) * Math.round(Math.abs(value)),
};

function findBounds(notation: Notation): Bounds {
  switch (notation.kind) {
    case 'number':
      return around([notation.value]);
    case 'dice':
      return termBounds(notation);
    case 'group':
      return groupBounds(notation);
    case 'arithmetic':
      return arithmeticBounds(notation);
    case 'negative':
      return negated(boundsOf(notation.a));
    case 'abs': {
      const { low, high } = boundsOf(notation.a);
      return { low: Math.max(0, low, -high), high: Math.max(high, 0 - low) };
    }
    case 'min':
    case 'max': {
      const members = notation.members.map(boundsOf);
      const end = (which: keyof Bounds): number =>
        Math[notation.kind](...members.map((member) => member[which]));
      return { low: end('low'), high: end('high') };
    }
    default: {
      const rounded = ROUNDINGS[notation.kind];
      return around(Object.values(boundsOf(notation.a)).map((end) => rounded(end) + 0));
    }
  }
}

/** A part is asked about more than once, which would double the work at each level of brackets. */
const known = new WeakMap<Notation, Bounds>();

export function boundsOf(notation: Notation): Bounds {
  if (!known.has(notation)) known.set(notation, findBounds(notation));
  return known.get(notation)!;
}

/** False where some total might not be a whole number. */
export function isWhole(notation: Notation): boolean {
  const value = fixedValue(notation);
  if (value !== undefined) return Number.isInteger(value);
  if (notation.kind in ROUNDINGS || ('successes' in notation && notation.successes)) return true;
  if (notation.kind === 'arithmetic' && notation.operator === 'div') return false;
  return partsOf(notation).every(isWhole);
}
