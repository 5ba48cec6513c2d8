import { installIfMissing, runTool } from './setup.js';

installIfMissing();
// Vitest reads tsconfig.json, which extends the one that this writes.
runTool('@sveltejs/kit/svelte-kit.js', ['sync']);
runTool('vitest/vitest.mjs', ['run', '--mode', 'quick']);
