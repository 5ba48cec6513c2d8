/** Rolls a generated pool as players would, stage by stage. It shares no code with the product. */
import { TooLarge } from './every-way.js';

const TESTS = {
  '=': (face, value) => face === value,
  '<>': (face, value) => face !== value,
  '<': (face, value) => face < value,
  '<=': (face, value) => face <= value,
  '>': (face, value) => face > value,
  '>=': (face, value) => face >= value,
};

function facesOf({ faces }) {
  if (faces === 'F') return [-1, 0, 1];
  return Array.isArray(faces) ? faces : Array.from({ length: faces }, (_, index) => index + 1);
}

/** The dice that count, highest first. `again` is called before each roll that could go on for ever. */
export function rollPool(pool, count, roll, again) {
  const faces = facesOf(pool);
  const bound = (face) => Math.min(pool.max ?? Infinity, Math.max(pool.min ?? -Infinity, face));
  const one = () => bound(faces[roll(faces.length) - 1]);
  const testOf = (modifier, end) => {
    const { sign, value } = modifier?.test ?? { sign: '=', value: end(...faces) };
    return (face) => modifier !== undefined && TESTS[sign](face, value);
  };
  const [explodes, rerolls] = [testOf(pool.explode, Math.max), testOf(pool.reroll, Math.min)];
  const isEndless = (test) => faces.map(bound).every(test);
  if (isEndless(explodes) || (!pool.reroll?.once && isEndless(rerolls))) throw new TooLarge();

  const chains = Array.from({ length: Math.max(0, count) }, () => [one()]);
  for (const chain of chains) {
    while (explodes(chain.at(-1))) {
      again();
      chain.push(one());
    }
  }
  const exploded = pool.explode?.compounds
    ? chains.map((chain) => chain.reduce((a, b) => a + b))
    : chains.flat();
  const sorted = exploded
    .map((face) => {
      if (pool.reroll?.once) return rerolls(face) ? one() : face;
      while (rerolls(face)) {
        again();
        face = one();
      }
      return face;
    })
    .sort((a, b) => b - a);
  const { kh = Infinity, kl = Infinity, dh = 0, dl = 0 } = pool.picks;
  return sorted.filter((_, above) => {
    const below = sorted.length - 1 - above;
    return above < kh && below < kl && above >= dh && below >= dl;
  });
}

/** The symbols on each die that stands. A face is its symbols joined by +. */
export function rollSymbols({ faces, count, reroll, explode }, roll, again) {
  if (faces.every((face) => face === explode)) throw new TooLarge();
  const one = () => faces[roll(faces.length) - 1];
  const dice = Array.from({ length: count }, one);
  for (const face of dice) {
    if (face !== explode) continue;
    again();
    dice.push(one());
  }
  return dice.map((face) => (face === reroll ? one() : face).split('+'));
}

/** Takes cards out of `pile`, which lists every card. */
export function drawCards(pile, count, roll) {
  const drawn = Math.min(count, pile.length);
  return Array.from({ length: drawn }, () => pile.splice(roll(pile.length) - 1, 1)[0]);
}
