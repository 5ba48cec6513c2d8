import { expose } from 'comlink';
import { createEngineApi } from './engine-api.ts';
import { WorkerPool } from './worker-pool.ts';

/** Each slice of work is a message, so the page can draw, and an abort can arrive, between two of them. */
export function workerOnThisThread(): WorkerPool {
  return new WorkerPool(() => {
    const { port1, port2 } = new MessageChannel();
    expose(createEngineApi(), port1);
    return { endpoint: port2, terminate: () => port1.close() };
  }, 1);
}
