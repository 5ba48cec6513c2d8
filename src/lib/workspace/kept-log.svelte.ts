/** The log in hand for some rules. It is kept in this browser. Every later version must open format 1. */
import { createStore, del, get, set, type UseStore } from 'idb-keyval';
import { SvelteSet } from 'svelte/reactivity';
import * as z from 'zod/mini';

const LOG_FORMAT = 1;

const pairs = z.array(z.tuple([z.string(), z.string()]));
const logShape = z.object({
  format: z.literal(LOG_FORMAT),
  name: z.string(),
  content: z.union([z.string(), z.instanceof(Uint8Array)]),
  /** Where an example comes from. */
  credit: z.optional(z.string()),
  played: z.optional(z.string()),
  by: z.optional(z.string()),
  corrections: pairs,
  meanings: pairs,
});

export type Log = z.output<typeof logShape>;

/** So that a log outlasts its tab where the browser's storage is closed. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read only on loading
const inMemory = new Map<string, Log | undefined>();
const unsaved = new SvelteSet<string>();
let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('grapeshot-logs', 'logs'));

// It outlasts the Log tab, as the log in memory does.
globalThis.addEventListener?.(
  'beforeunload',
  (event) => unsaved.size > 0 && event.preventDefault(),
);

export class KeptLog {
  log: Log | undefined = $state.raw();
  isLoaded = $state(false);
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
    void this.#load();
  }

  get isUnsaved(): boolean {
    return unsaved.has(this.#key);
  }

  start(fields: Pick<Log, 'name' | 'content'> & Partial<Log>): void {
    const { corrections = [], meanings = [], played, by } = this.log ?? {};
    this.replace({ format: LOG_FORMAT, corrections, meanings, played, by, ...fields });
  }

  change(changes: Partial<Log>): void {
    this.replace({ ...this.log!, ...changes });
  }

  replace(log?: Log): void {
    this.log = log;
    inMemory.set(this.#key, log);
    void this.#save(log);
  }

  async #save(log?: Log): Promise<void> {
    try {
      await (log ? set(this.#key, log, store()) : del(this.#key, store()));
      unsaved.delete(this.#key);
    } catch {
      opened = undefined;
      if (log) unsaved.add(this.#key);
      else unsaved.delete(this.#key);
    }
  }

  async #load(): Promise<void> {
    try {
      this.log = inMemory.has(this.#key)
        ? inMemory.get(this.#key)
        : z.safeParse(logShape, await get(this.#key, store())).data;
    } catch {
      opened = undefined;
    }
    this.isLoaded = true;
  }
}
