import { readFileSync, readdirSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { BRIEF_RUN_FLAGS } from './scripts/v8-flags.js';

/** Longest first, so that no core is left to finish one of them alone. */
const SLOW = [
  'product/package',
  'cli/limits',
  'engine/generated-rules',
  'product/fuzz',
  'authoring/variant-differences',
  'importing/import-round-trip',
  'rules/built-in-rules',
  'engine/fast-paths',
  'balance/differ',
  'probability/intervals',
  'authoring/step-edits-fuzz',
  'dice/against-roller',
  'probability/random-stream',
].map((name) => `tests/${name}.test.js`);

const NEEDS_THE_BUILD = /support\/command\.js|\/dist\/|api\/index|node-workers|cli\/serve/;

const needingTheBuild = () =>
  readdirSync('tests', { recursive: true })
    .map((path) => `tests/${path.replaceAll('\\', '/')}`)
    .filter(
      (path) => path.endsWith('.test.js') && NEEDS_THE_BUILD.test(readFileSync(path, 'utf8')),
    );

class SlowFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => SLOW.toReversed().findIndex((path) => moduleId.endsWith(path));
    return (await super.sort(files)).toSorted((a, b) => rank(b) - rank(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    include: ['tests/**/*.test.js'],
    exclude: mode === 'quick' ? [...SLOW, ...needingTheBuild()] : [],
    sequence: { sequencer: SlowFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // The files of one process share the source, so it is loaded and warmed up once.
    isolate: false,
    unstubGlobals: true,
    restoreMocks: true,
    execArgv: [
      ...['--import', new URL('tests/support/strip-types.js', import.meta.url).href],
      // Every core has its tests already, so the collector gets more room and no threads.
      ...['--min-semi-space-size=64', '--max-semi-space-size=64', '--single-threaded-gc'],
      ...BRIEF_RUN_FLAGS,
    ],
    server: { deps: { external: [/\/(src|dist|tests\/support)\//] } },
  },
}));
