import { execFileSync } from 'node:child_process';

const LAUNCHER = `require('node:child_process').execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;

/**
 * What Node prints. A process's peak memory starts at its parent's size, so a small one starts it.
 * @param {string[]} args
 * @returns {string}
 */
export function runAfresh(args) {
  return execFileSync(process.execPath, ['--eval', LAUNCHER, '--', ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
}
