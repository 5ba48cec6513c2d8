import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = `${ROOT}dist/src/cli/main.js`;

export function grapeshot(args, cwd = ROOT) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** The answer of any command, as data, with its exit status. */
export function commandJson(...args) {
  const { status, stdout, stderr } = grapeshot([...args, '--format', 'json']);
  if (status > 1) throw new Error(stderr);
  return { status, ...JSON.parse(stdout) };
}

export function compareJson(...args) {
  const { stdout, stderr, status } = grapeshot(['compare', ...args, '--format', 'json']);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Gives a function that saves a file and returns its path. `afterAll` is the runner's hook. */
export function scratchFiles(afterAll) {
  const folder = mkdtempSync(join(tmpdir(), 'grapeshot-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
}
