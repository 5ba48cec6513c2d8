import type { Stream } from '../../probability/random-stream.ts';

/** What a run of trials came to. It is plain data, and tallies add up in any grouping. */
export interface Tally {
  trials: number;
  unfinished: number;
  /** By reason. */
  refused: Map<number, number>;
  /** For each measure, by value. */
  counts: Map<number, number>[];
}

export interface Batch {
  trials: number;
  /** The batch ends early after this many unfinished trials, or between trials past about `maxSteps`. */
  maxUnfinished: number;
  maxSteps: number;
}

/** Runs a batch, moves the stream on, and adds the results to the tally. */
export interface Sampler {
  (stream: Stream, batch: Batch, tally: Tally): void;
  /** The short cut that it takes. They all give the same counts, so nothing else would show that one was lost. */
  path:
    'table of dice' | 'table of rounds' | 'code with tables' | 'code' | 'careful code' | 'tracer';
}

export function emptyTally(measureCount: number): Tally {
  const counts = Array.from({ length: measureCount }, () => new Map<number, number>());
  return { trials: 0, unfinished: 0, refused: new Map(), counts };
}

export function addCount(counts: Map<number, number>, key: number, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export function addTally(into: Tally, more: Tally): void {
  into.trials += more.trials;
  into.unfinished += more.unfinished;
  for (const [reason, count] of more.refused) addCount(into.refused, reason, count);
  more.counts.forEach((counts, measure) => {
    for (const [value, count] of counts) addCount(into.counts[measure]!, value, count);
  });
}
