import { spawnSync } from 'node:child_process';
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

export function compareJson(...args) {
  const { stdout, stderr, status } = grapeshot(['compare', ...args, '--format', 'json']);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
