import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromiumForTests } from './scripts/browsers.js';

// A test's page is gone before its optimised code pays off, so only what runs long is optimised.
const V8_FLAGS = [
  '--invocation-count-for-maglev=5000',
  '--invocation-count-for-turbofan=30000',
  '--no-profile-guided-optimization',
  // Every core has its tests already, so the collector gets more room and no threads.
  '--min-semi-space-size=32',
  '--single-threaded-gc',
  '--no-concurrent-sparkplug',
];

export default defineConfig({
  testDir: 'tests/browser',
  // A test often waits for its page, so one more than the cores keeps them busy.
  workers: availableParallelism() + 1,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    // Only the tests of working offline let it in, since it would hide a host's changes.
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
    viewport: { width: 1400, height: 900 },
    launchOptions: {
      executablePath: findChromiumForTests(),
      args: [`--js-flags=${V8_FLAGS.join(' ')}`],
    },
  },
});
