import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { createEngineApi } from '../src/lib/pool/engine-api.ts';
import { nodeEndpoint } from '../src/lib/pool/node-endpoint.ts';

expose(createEngineApi(), nodeEndpoint(parentPort!));
