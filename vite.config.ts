import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { readersInDevelopment } from './scripts/reader-files.js';

export default defineConfig({
  plugins: [sveltekit(), readersInDevelopment()],
  server: { fs: { allow: ['workers', 'tables'] } },
  optimizeDeps: { entries: ['workers/engine.browser.ts'] },
  worker: { format: 'es' },
  // An inlined font or worker would break the page's Content-Security-Policy.
  build: {
    assetsInlineLimit: 0,
    // The largest chunk tells a file's encoding, and is loaded only for a file.
    chunkSizeWarningLimit: 1500,
    license: { fileName: 'third-party-licences.md' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
