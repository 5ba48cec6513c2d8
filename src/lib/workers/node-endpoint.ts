import { createRequire } from 'node:module';
import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';

// Comlink's ES module of this adapter has no types of its own, so its CommonJS build is loaded.
export const nodeEndpoint: (port: Worker | MessagePort) => Endpoint = createRequire(
  import.meta.url,
)('comlink/dist/umd/node-adapter.js');
