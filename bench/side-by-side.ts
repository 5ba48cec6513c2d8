export interface Figure {
  what: string;
  value: number;
  unit: '' | '×' | '%' | ' ms' | ' kB' | ' MB';
  /** The least that will do, or the most. */
  target?: { least: number } | { most: number };
  detail: string;
}

interface Round {
  times: [first: number, second: number];
  ratio: number;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** Takes turns, so that both meet the same machine. Gives the round whose first ÷ second is the median. */
export async function sideBySide(
  first: () => unknown,
  second: () => unknown,
  rounds: number = 11,
  warmUps: number = 3,
): Promise<Round> {
  const measured: Round[] = [];
  for (let round = -warmUps; round < rounds; round++) {
    const times: Round['times'] = [0, 0];
    for (const side of round % 2 === 0 ? [0, 1] : [1, 0]) {
      const start = performance.now();
      await [first, second][side]!();
      times[side] = performance.now() - start;
    }
    if (round >= 0) measured.push({ times, ratio: times[0] / times[1] });
  }
  const middle = median(measured.map(({ ratio }) => ratio));
  return measured.find(({ ratio }) => ratio === middle)!;
}
