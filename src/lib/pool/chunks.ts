const FIRST_CHUNK = 100;
const GROWTH = 0.2;
const LARGEST_CHUNK = 2 ** 22;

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
