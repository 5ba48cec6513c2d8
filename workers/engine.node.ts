import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { createEngineApi } from '../src/lib/workers/engine-api.ts';
import { nodeEndpoint } from '../src/lib/workers/node-endpoint.ts';

expose(createEngineApi(), nodeEndpoint(parentPort!));
