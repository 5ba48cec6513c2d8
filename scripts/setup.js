/** Installs and builds only what is missing. It runs before any dependency exists. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BRIEF_RUN_FLAGS } from './v8-flags.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const CLI = join(ROOT, 'dist/src/cli/main.js');
const STAMP = join(ROOT, 'dist/built-from');
const SOURCES = [
  'src',
  'workers',
  'tables',
  'static',
  'docs',
  'README.md',
  'scripts',
  'package-lock.json',
  'svelte.config.js',
  'vite.config.ts',
  'tsconfig.node.json',
];

/**
 * Runs a command in the project, and ends this script if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @param {'inherit' | 'ignore'} [output]
 * @returns {void}
 */
export function run(command, args, env = {}, output = 'inherit') {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: ['inherit', output, 'inherit'],
    env: { ...process.env, ...env },
    // npm is a batch file on Windows.
    shell: process.platform === 'win32' && command === 'npm',
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a script from an installed package.
 * @param {string} script
 * @param {string[]} args
 * @param {'inherit' | 'ignore'} [output]
 * @returns {void}
 */
export function runTool(script, args, output) {
  run(
    process.execPath,
    [...BRIEF_RUN_FLAGS, join(ROOT, 'node_modules', script), ...args],
    {},
    output,
  );
}

/**
 * @param {string} path
 * @returns {any}
 */
function readJson(path) {
  return existsSync(join(ROOT, path))
    ? JSON.parse(readFileSync(join(ROOT, path), 'utf8'))
    : undefined;
}

/** @returns {void} */
export function installIfMissing() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Grapeshot needs Node 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json').packages;
  const isInstalled = Object.keys({ ...dependencies, ...devDependencies }).every(
    (name) =>
      readJson(`node_modules/${name}/package.json`)?.version ===
      locked[`node_modules/${name}`].version,
  );
  if (isInstalled) return;
  console.log('Installing dependencies…');
  // Without --ignore-scripts, `prepare` would start a second build.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund']);
}

/** @returns {string} */
function sourceDigest() {
  const hash = createHash('sha256');
  /** @type {(path: string) => void} */
  const add = (path) => {
    const full = join(ROOT, path);
    if (!existsSync(full)) return;
    if (statSync(full).isFile()) hash.update(path).update(readFileSync(full));
    else for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
  };
  SOURCES.forEach(add);
  return hash.digest('hex');
}

/** @returns {void} */
export function build() {
  const digest = sourceDigest();
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  runTool('@sveltejs/kit/svelte-kit.js', ['sync']);
  runTool('typescript/bin/tsc', ['--project', 'tsconfig.node.json']);
  run(process.execPath, ['scripts/bundle-command.js']);
  chmodSync(CLI, 0o755);
  run(process.execPath, ['scripts/write-built-in-rules.js']);
  // Faults go to standard error. Standard output only advertises a preview command that we lack.
  runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn'], 'ignore');
  writeFileSync(STAMP, digest);
}

/** @returns {void} */
export function buildIfStale() {
  const isBuilt = existsSync(STAMP) && existsSync(join(ROOT, 'build/index.html'));
  if (isBuilt && readFileSync(STAMP, 'utf8') === sourceDigest()) return;
  // Standard output is left to `npm pack`, which prints its file's name there.
  console.error('Building…');
  build();
}
