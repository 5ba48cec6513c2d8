import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool } from './setup.js';

const SETTINGS = ['CHROMIUM_PATH', 'CHROME_PATH', 'CHROME_BIN'];
const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const COMMON_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * @param {string} path
 * @returns {boolean}
 */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @returns {string | undefined} */
export function findChromium() {
  const setting = SETTINGS.find((name) => process.env[name]);
  if (setting) {
    const path = process.env[setting] ?? '';
    if (isProgram(path)) return path;
    console.error(`${setting} is "${path}", which is not a program. Correct it or unset it.`);
    process.exit(1);
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...COMMON_PLACES].find(isProgram);
}

/**
 * Where this installs Playwright's own build, Playwright finds it without being told.
 * @returns {void}
 */
export function installChromiumIfMissing() {
  if (findChromium()) return;
  console.log('Installing Chromium for the browser tests…');
  const isRoot = process.getuid?.() === 0;
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (isRoot && isDebian) {
    run('apt-get', ['update', '-qq']);
    run(
      'apt-get',
      ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'],
      { DEBIAN_FRONTEND: 'noninteractive' },
    );
  } else {
    runTool('@playwright/test/cli.js', ['install', ...(isRoot ? ['--with-deps'] : []), 'chromium']);
  }
}
