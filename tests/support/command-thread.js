/** Runs the built command again and again in one thread, which spares each run Node's start and a cold compiler. */
import { pathToFileURL } from 'node:url';
import { workerData } from 'node:worker_threads';

const { script, port, done } = workerData;
let runs = 0;
let printed;

for (const name of ['stdout', 'stderr']) {
  process[name].setMaxListeners(0);
  process[name].write = (text, ...rest) => {
    printed[name] += text;
    rest.find((one) => typeof one === 'function')?.();
    return true;
  };
}

port.on('message', async (args) => {
  printed = { stdout: '', stderr: '' };
  process.argv = [process.execPath, script, ...args];
  process.exitCode = 0;
  try {
    await import(`${pathToFileURL(script)}?run=${runs++}`);
    port.postMessage({ status: process.exitCode, ...printed });
  } catch (error) {
    port.postMessage({ crash: error });
  }
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
