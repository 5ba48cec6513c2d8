import { Pool, type Spawn } from './pool.ts';

/** One can solve a large plan while another simulates it. */
const FEWEST_WORKERS = 2;
const MOST_WORKERS = 8;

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

let shared: Pool | undefined;

export function browserPool(): Pool {
  shared ??= new Pool(
    spawnWebWorker,
    Math.max(FEWEST_WORKERS, Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 0)),
  );
  return shared;
}
