import { PLANS_KEPT } from './held-plans.ts';

const FIRST_CHUNK = 100;
const GROWTH = 0.2;
const LARGEST_CHUNK = 2 ** 22;
/** Enough for the first 100,000 trials. */
const CHUNKS_AT_A_TIME = 40;

/**
 * The sizes of a run's chunks. They start small, so that convergence can be drawn, and depend on
 * nothing but their number: neither the workers nor the length of the run can change a chunk's dice.
 */
export function chunkSizes(trials: number): number[] {
  const sizes: number[] = [];
  for (let done = 0; done < trials; done += sizes.at(-1)!) {
    const size = done === 0 ? FIRST_CHUNK : Math.min(LARGEST_CHUNK, Math.ceil(done * GROWTH));
    sizes.push(Math.min(size, trials - done));
  }
  return sizes;
}

/**
 * The order in which to roll the chunks of several runs. They take turns, so that all advance
 * together, but only as many at a time as a worker can hold the plans of.
 */
export function* chunkOrder<Run>(runs: Run[], chunks: number): Generator<[Run, chunk: number]> {
  const together = PLANS_KEPT / 2;
  for (let from = 0; from < chunks; from += CHUNKS_AT_A_TIME)
    for (let first = 0; first < runs.length; first += together)
      for (let chunk = from; chunk < Math.min(chunks, from + CHUNKS_AT_A_TIME); chunk++)
        for (const run of runs.slice(first, first + together)) yield [run, chunk];
}
