import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.js'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // The files of one process share the source, so it is loaded and warmed up once.
    isolate: false,
    unstubGlobals: true,
    restoreMocks: true,
    execArgv: ['--import', new URL('tests/support/strip-types.js', import.meta.url).href],
    server: { deps: { external: [/\/(src|dist|tests\/support)\//] } },
  },
});
