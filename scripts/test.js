import { installChromiumIfMissing } from './browsers.js';
import { buildIfStale, installIfMissing, runTool } from './setup.js';

installIfMissing();
buildIfStale();
installChromiumIfMissing();
runTool('vitest/vitest.mjs', ['run']);
runTool('@playwright/test/cli.js', ['test']);
