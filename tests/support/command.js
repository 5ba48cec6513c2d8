import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = `${ROOT}dist/src/cli/main.js`;

/** Runs the command in a process of its own. */
export function spawnGrapeshot(args, cwd = ROOT) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

const HANG_MILLISECONDS = 120_000;
let thread;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL('command-thread.js', import.meta.url), {
    workerData: { script: CLI, port: port2, done },
    transferList: [port2],
    execArgv: [],
  });
  worker.unref();
  return { worker, port: port1, done };
}

/** As `spawnGrapeshot`, and several times quicker. */
export function grapeshot(args, cwd = ROOT) {
  const { worker, port, done } = (thread ??= startThread());
  Atomics.store(done, 0, 0);
  // A thread has no folder of its own.
  const home = process.cwd();
  process.chdir(cwd);
  port.postMessage(args.map(String));
  const waited = Atomics.wait(done, 0, 0, HANG_MILLISECONDS);
  process.chdir(home);
  if (waited === 'timed-out') {
    thread = void worker.terminate();
    throw new Error(`grapeshot ${args.join(' ')} did not end.`);
  }
  const { crash, ...ran } = receiveMessageOnPort(port).message;
  if (crash) throw crash;
  return ran;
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
