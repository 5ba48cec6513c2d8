import { Worker } from 'node:worker_threads';
import { nodeEndpoint } from './node-endpoint.ts';
import { Pool } from './pool.ts';

/** `script` is the compiled workers/engine.node.ts. */
export function nodePool(script: URL, size: number): Pool {
  return new Pool((onCrash) => {
    const worker = new Worker(script);
    worker.on('error', (error) => onCrash(error.message));
    worker.on('exit', (code) => onCrash(`exit code ${code}`));
    return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
  }, size);
}
