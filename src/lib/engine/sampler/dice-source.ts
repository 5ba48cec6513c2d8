/** The generator and the rejection rule of `diceFrom`, as code, so that both roll the same faces. */
import { MAX_SMALL_SIDES } from '../../probability/random-stream.ts';

const DRAW = `word = (a + b + n) | 0; n = (n + 1) | 0; a = b ^ (b >>> 9); b = (c + (c << 3)) | 0;
  c = (((c << 21) | (c >>> 11)) + word) | 0;`;

export const OPEN_STREAM =
  'let a = stream[0], b = stream[1], c = stream[2], n = stream[3], word = 0, face = 0, way = 0;';
export const CLOSE_STREAM = 'stream[0] = a; stream[1] = b; stream[2] = c; stream[3] = n;';

const EMPTY_RUNS = 200;

/**
 * Runs generated code for no trials. V8 may otherwise optimise it in the middle of its first batch,
 * before it has seen the function end, and then fall back to slow code at the end of every batch.
 */
export function prime(runEmpty: (stream: Int32Array) => void): void {
  const stream = new Int32Array(4);
  for (let run = 0; run < EMPTY_RUNS; run++) runEmpty(stream);
}

/** Leaves a face, counted from 0, in `face`. `sides` is a number, or the name of a variable. */
export function rollSource(sides: number | 'sides'): string {
  // A remainder that is not known ahead is slow, and is seldom needed.
  const mayBeUnfair = sides === 'sides' ? '(face & 0xffffff) < sides && ' : '';
  const small = `do { ${DRAW} face = Math.imul(word >>> 8, ${sides}); } while (${mayBeUnfair}(face & 0xffffff) < 0x1000000 % ${sides});
    face >>= 24;`;
  const large = `do { ${DRAW} } while (Math.imul(word, ${sides}) >>> 0 < ${2 ** 32} % ${sides});
    face = ((word >>> 0) * ${sides} / ${2 ** 32}) | 0;`;
  if (sides === 'sides') return `if (sides <= ${MAX_SMALL_SIDES}) { ${small} } else { ${large} }`;
  return sides <= MAX_SMALL_SIDES ? small : large;
}

/** Leaves in `way` the faces of some dice, read as the digits of one number. */
export function waySource(sides: number, dice: number): string {
  return `way = 0; ${`${rollSource(sides)} way = (Math.imul(way, ${sides}) + face) | 0;`.repeat(dice)}`;
}
