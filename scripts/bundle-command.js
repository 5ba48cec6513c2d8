/** Node takes longer to load the command's thousand small modules than to run most commands, so they are joined. */
import { build } from 'vite';

await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  // These find files of their own, or are native.
  ssr: { noExternal: true, external: ['pdfjs-dist', 'tesseract.js', '@napi-rs/canvas'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    emptyOutDir: false,
    license: { fileName: 'chunks/third-party-licences.md' },
    rolldownOptions: {
      input: { 'src/cli/main': 'src/cli/main.ts', 'workers/engine.node': 'workers/engine.node.ts' },
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
      checks: { bundlerTimings: false },
    },
  },
});
