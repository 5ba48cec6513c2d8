/** Finds and installs the browsers that the tests drive. */
import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool } from './setup.js';

const CHROMIUM_SETTINGS = ['CHROMIUM_PATH', 'CHROME_PATH', 'CHROME_BIN'];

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

/**
 * @param {string[]} settings Environment variables that may name it.
 * @param {string[]} commands Its names on PATH.
 * @param {string[]} [places] Where it is usually installed.
 * @returns {string | undefined}
 */
function findProgram(settings, commands, places = []) {
  const setting = settings.find((name) => process.env[name]);
  if (setting) {
    const path = process.env[setting] ?? '';
    if (isProgram(path)) return path;
    console.error(`${setting} is "${path}", which is not a program. Correct it or unset it.`);
    process.exit(1);
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...places].find(isProgram);
}

/** @returns {string | undefined} */
export function findChromium() {
  return findProgram(
    CHROMIUM_SETTINGS,
    [
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
      'chrome.exe',
    ],
    [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
  );
}

/**
 * Chromium without its windows and tabs, which runs the tests in little more than half the time.
 * @returns {string | undefined}
 */
function findHeadlessShell() {
  return CHROMIUM_SETTINGS.some((name) => process.env[name])
    ? undefined
    : findProgram([], ['chromium-headless-shell', 'chrome-headless-shell']);
}

/** @returns {string | undefined} */
export function findChromiumForTests() {
  return findHeadlessShell() ?? findChromium();
}

/** @returns {string | undefined} */
export function findFirefox() {
  return findProgram(
    ['FIREFOX_PATH'],
    ['firefox-esr', 'firefox', 'firefox.exe'],
    [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
  );
}

/**
 * WebKitGTK has no headless mode, so it needs a display of its own too.
 * @returns {{ driver: string, display: string } | undefined}
 */
export function findWebKit() {
  const driver = findProgram(['WEBKIT_DRIVER_PATH'], ['WebKitWebDriver']);
  const display = findProgram([], ['Xvfb']);
  return driver && display ? { driver, display } : undefined;
}

/**
 * @param {string[]} packages
 * @returns {void}
 */
function installFromDebian(packages) {
  run('apt-get', ['update', '-qq']);
  run(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', 'fonts-dejavu-core', ...packages],
    { DEBIAN_FRONTEND: 'noninteractive' },
  );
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
  if (isRoot && isDebian) installFromDebian(['chromium', 'chromium-headless-shell']);
  else
    runTool('@playwright/test/cli.js', ['install', ...(isRoot ? ['--with-deps'] : []), 'chromium']);
}

/**
 * It must run as root on Debian.
 * @returns {void}
 */
export function installEveryBrowser() {
  const packages = [
    ...(findChromium() && findHeadlessShell() ? [] : ['chromium', 'chromium-headless-shell']),
    ...(findFirefox() ? [] : ['firefox-esr']),
    ...(findWebKit() ? [] : ['webkit2gtk-driver', 'xvfb']),
  ];
  if (packages.length > 0) installFromDebian(packages);
}
