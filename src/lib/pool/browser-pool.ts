import { Pool, type Spawn } from './pool.ts';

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
  return { endpoint: worker, terminate: () => worker.terminate() };
};

let shared: Pool | undefined;

export function browserPool(): Pool {
  shared ??= new Pool(spawnWebWorker, Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2));
  return shared;
}
