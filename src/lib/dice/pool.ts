/**
 * Some dice that are rolled together, or cards that are drawn together. `V` is how its numbers are
 * held: as notation, as formulas, as a plan's expressions, or worked out.
 */

export type Sign = '=' | '<>' | '<' | '<=' | '>' | '>=';

export interface FaceTest<V> {
  sign: Sign;
  value: V;
}

export type Faces<V> =
  /** From 1 up. */
  | { sides: V }
  /** With `cards` it is a deck, which holds so many of each value. A deck's values all differ. */
  | { values: number[]; cards?: V[] };

/** Whatever the order in which they are written, its parts apply in the order given here. */
export interface Pool<V> {
  count: V;
  faces: Faces<V>;
  /** They bound every roll, of an extra die and a reroll too. */
  min?: V;
  max?: V;
  /** With no test, on the highest face. A die that compounds adds its further rolls to itself. */
  explode?: { test?: FaceTest<V>; compounds: boolean };
  /** With no test, on the lowest face. What is rolled in a die's place does not explode. */
  reroll?: { test?: FaceTest<V>; once: boolean };
  /** Each is judged among all the dice. A die counts if none of them puts it aside. */
  keepHighest?: V;
  keepLowest?: V;
  dropHighest?: V;
  dropLowest?: V;
}

export const PICKS = ['keepHighest', 'keepLowest', 'dropHighest', 'dropLowest'] as const;
const OPTIONAL_NUMBERS = ['min', 'max', ...PICKS] as const;

export function mapPool<A, B>(pool: Pool<A>, change: (value: A) => B): Pool<B> {
  const { faces, explode, reroll } = pool;
  const changeTest = (test?: FaceTest<A>): FaceTest<B> | undefined =>
    test && { sign: test.sign, value: change(test.value) };
  const changed: Pool<B> = {
    count: change(pool.count),
    faces:
      'sides' in faces
        ? { sides: change(faces.sides) }
        : { values: faces.values, cards: faces.cards?.map((cards) => change(cards)) },
    explode: explode && { ...explode, test: changeTest(explode.test) },
    reroll: reroll && { ...reroll, test: changeTest(reroll.test) },
  };
  for (const key of OPTIONAL_NUMBERS) if (pool[key] !== undefined) changed[key] = change(pool[key]);
  return changed;
}

export function passes({ sign, value }: FaceTest<number>, face: number): boolean {
  if (sign === '<>') return face !== value;
  return sign.includes(face === value ? '=' : face < value ? '<' : '>');
}

export function cardsOf<V>({ faces }: Pool<V>): V[] | undefined {
  return 'cards' in faces ? faces.cards : undefined;
}

export function picksDice(pool: Pool<unknown>): boolean {
  return PICKS.some((pick) => pool[pick] !== undefined);
}

/** Of so many dice sorted from the highest, the first that counts and the one after the last. */
export function keptRange(pool: Pool<number>, dice: number): [from: number, to: number] {
  const { keepHighest = dice, keepLowest = dice, dropHighest = 0, dropLowest = 0 } = pool;
  const from = Math.max(0, dropHighest, dice - keepLowest);
  return [from, Math.max(from, Math.min(dice, keepHighest, dice - dropLowest))];
}
