import { expose } from 'comlink';
import { createEngineApi } from '../src/lib/workers/engine-api.ts';

expose(createEngineApi());
