import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [sveltekit()],
  server: { fs: { allow: ['workers', 'tables'] } },
  optimizeDeps: { entries: ['workers/engine.browser.ts'] },
  worker: { format: 'es' },
  // An inlined font or worker would break the page's Content-Security-Policy.
  build: {
    assetsInlineLimit: 0,
    license: { fileName: 'third-party-licences.md' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
