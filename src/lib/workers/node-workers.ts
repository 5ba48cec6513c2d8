import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { nodeEndpoint } from './node-endpoint.ts';
import { WorkerPool } from './worker-pool.ts';

export const DEFAULT_WORKERS = Math.min(8, availableParallelism());

/** `script` is the compiled workers/engine.node.ts. */
export function nodeWorkers(script: URL, size: number): WorkerPool {
  return new WorkerPool((onCrash) => {
    // Some of a program's own flags, such as --input-type, would stop a worker from starting.
    const worker = new Worker(script, { execArgv: [] });
    worker.on('error', (error) => onCrash(error.message));
    worker.on('exit', (code) => onCrash(`exit code ${code}`));
    return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
  }, size);
}
