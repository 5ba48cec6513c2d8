import { expose } from 'comlink';
import { createEngineApi } from '../src/lib/pool/engine-api.ts';

expose(createEngineApi());
