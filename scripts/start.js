import { buildIfStale, CLI, installIfMissing, run } from './setup.js';

installIfMissing();
buildIfStale();
run(process.execPath, [CLI, 'serve', ...process.argv.slice(2)]);
