import { offlineAdapter } from './scripts/offline-adapter.js';

/** @type {import('@sveltejs/kit').Config} */
export default {
  // SvelteKit's own generated code must not warn our users.
  vitePlugin: {
    onwarn(warning, report) {
      if (!warning.filename?.includes('.svelte-kit')) report(warning);
    },
  },
  kit: {
    adapter: offlineAdapter(),
    // Otherwise a page waits for some thirty small style sheets before it is drawn.
    inlineStyleThreshold: Infinity,
    // The layout registers it, so as to offer each new version.
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self'],
        // Charts are coloured and sized through style attributes.
        'style-src': ['self', 'unsafe-inline'],
        // A chart becomes a PNG by way of an image made on the page.
        'img-src': ['self', 'blob:', 'data:'],
        'object-src': ['none'],
        'base-uri': ['self'],
      },
    },
    typescript: {
      config(generated) {
        // The type checker sees the source and the workers, and not the tests.
        generated.include = generated.include.filter((path) => !/^\.\.\/tests?\//.test(path));
        generated.include.push(
          '../workers/**/*.ts',
          '../scripts/**/*.js',
          '../bench/**/*.js',
          '../bench/**/*.ts',
        );
      },
    },
  },
};
