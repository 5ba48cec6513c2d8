import type { RemoteEngine } from './worker-pool.ts';

/** A slice of a simulation takes a fiftieth of a second. Any other call may hold a whole solve, or the worker's start. */
const SECONDS_OF_SILENCE = { slice: 10, other: 120 };

/** The same calls, with `onSilence` told of one that gets no answer. */
export function watched(api: RemoteEngine, onSilence: () => void): RemoteEngine {
  let hasAnswered = false;
  return new Proxy(api, {
    get:
      (_, name: keyof RemoteEngine) =>
      async (...args: never[]) => {
        let left = SECONDS_OF_SILENCE[name === 'sample' && hasAnswered ? 'slice' : 'other'];
        // Ticks are counted and not the clock, so a laptop that sleeps does not run out the time.
        const timer = setInterval(() => {
          if (--left > 0) return;
          clearInterval(timer);
          onSilence();
        }, 1000);
        try {
          return await (api[name] as (...args: never[]) => Promise<unknown>)(...args);
        } finally {
          hasAnswered = true;
          clearInterval(timer);
        }
      },
  });
}
