import seedrandom from 'seedrandom';
import { digest } from './digest.ts';

/** The four words of an sfc32 generator. It is plain data, so a run can pause and move. */
export type Stream = Int32Array;

/** Gives a face from 1 to `sides`. */
export type Dice = (sides: number) => number;

const TWO_TO_32 = 2 ** 32;

/** Such a die is drawn from the top 24 bits of a word, so that its sums fit in 32. */
export const MAX_SMALL_SIDES = 128;

/** An independent stream for each seed, name and chunk. */
export function openStream(seed: string, name: string, chunk: number): Stream {
  // seedrandom cycles its key and keeps 8 bits of a character, so it is given a digest instead.
  const source = seedrandom(`${digest(JSON.stringify([seed, name]))}:${chunk}\0`);
  return Int32Array.from({ length: 4 }, () => source.int32());
}

function nextWord(stream: Stream): number {
  const [a, b, c, counter] = [stream[0]!, stream[1]!, stream[2]!, stream[3]!];
  const word = (a + b + counter) | 0;
  stream[0] = b ^ (b >>> 9);
  stream[1] = c + (c << 3);
  stream[2] = ((c << 21) | (c >>> 11)) + word;
  stream[3] = counter + 1;
  return word >>> 0;
}

/** Numbers from 0 up to 1. */
export function uniformFrom(stream: Stream): () => number {
  return () => nextWord(stream) / TWO_TO_32;
}

/** Lemire's method: the few words that would favour some faces are drawn again. */
export function diceFrom(stream: Stream): Dice {
  return (sides) => {
    for (;;) {
      const range = sides <= MAX_SMALL_SIDES ? 2 ** 24 : TWO_TO_32;
      const product = (nextWord(stream) >>> (range === TWO_TO_32 ? 0 : 8)) * sides;
      if (product % range >= range % sides) return Math.floor(product / range) + 1;
    }
  };
}
