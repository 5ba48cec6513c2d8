import { WorkerPool, type Spawn } from './worker-pool.ts';

/** One can solve a large plan while another simulates it. */
const MIN_WORKERS = 2;
const MAX_WORKERS = 8;

const spawnWebWorker: Spawn = (onCrash) => {
  const worker = new Worker(new URL('../../../workers/engine.browser.ts', import.meta.url), {
    type: 'module',
  });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onCrash(event.message || 'it could not be loaded');
  });
  worker.addEventListener('messageerror', () => onCrash('its answer could not be read'));
  return { endpoint: worker, terminate: () => worker.terminate(), mayEndSilently: true };
};

let shared: WorkerPool | undefined;

export function browserWorkers(): WorkerPool {
  shared ??= new WorkerPool(
    spawnWebWorker,
    Math.max(MIN_WORKERS, Math.min(MAX_WORKERS, navigator.hardwareConcurrency || 0)),
  );
  return shared;
}
