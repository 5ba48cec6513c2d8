import type { Content } from '../lib/importing/sheet.ts';
import type { RuleFinder } from '../lib/rules/library.ts';
import type { WorkerPool } from '../lib/workers/worker-pool.ts';

/** All that the library does in one way in Node, and in another in a browser. */
export interface Platform {
  finder(): RuleFinder;
  /** Without a count, it chooses one. */
  startWorkers(count?: number): WorkerPool;
  readFile(path: string | URL): { name: string; content: Content };
}
