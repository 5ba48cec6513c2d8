import { installChromiumIfMissing } from './browsers.js';
import { buildIfStale, installIfMissing, runTool } from './setup.js';

installIfMissing();
buildIfStale();
runTool('vitest/vitest.mjs', ['run']);
installChromiumIfMissing();
runTool('@playwright/test/cli.js', ['test']);
