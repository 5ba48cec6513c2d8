/**
 * Builds and tests run a great deal of code briefly, and Node 20 spends a quarter of their time
 * optimising it. Later releases have a cheaper compiler, and do not take the same flags.
 */
export const BRIEF_RUN_FLAGS = process.version.startsWith('v20.')
  ? [
      '--interrupt-budget=300000',
      '--max-inlined-bytecode-size-cumulative=300',
      '--no-turbo-loop-peeling',
    ]
  : [];
