/** One IndexedDB store. What cannot be saved in it lasts as long as the page does, and is marked as unsaved. */
import { createStore, entries, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { persistence } from './persistence.svelte.ts';
import { unsaved } from './unsaved.svelte.ts';

/**
 * Gives the record to keep, or undefined for none. `theirs` is what another tab has left in
 * storage since this one opened or saved the record.
 */
export type Rewrite = (record: unknown, theirs?: { record: unknown }) => unknown;

function revisionOf(record: unknown): unknown {
  return record === undefined
    ? undefined
    : ((Object(record) as { revision?: unknown }).revision ?? '');
}

/** Writes go one at a time, since each needs to know what became of the last. */
let lastWrite: Promise<unknown> = Promise.resolve();

/** Waits for the saves that are under way, and for any that follow from them. */
export async function settled(): Promise<void> {
  for (let awaited; awaited !== lastWrite;) {
    await (awaited = lastWrite);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export class BrowserStore {
  readonly #names: [database: string, store: string];
  readonly #unsaved = new Map<string, unknown>();
  readonly #seenRevisions = new Map<string, unknown>();
  #opened?: UseStore;
  #openedChannel?: BroadcastChannel;

  constructor(database: string, store: string) {
    this.#names = [database, store];
  }

  get unsavedKeys(): string[] {
    return [...this.#unsaved.keys()];
  }

  isUnsaved(key: string): boolean {
    return unsaved.records.has(this.#markOf(key));
  }

  /** For a record that is about to be edited. */
  async open(key: string): Promise<{ record?: unknown; failure?: string }> {
    await lastWrite;
    if (this.#unsaved.has(key)) return { record: this.#unsaved.get(key) };
    try {
      const record = await get<unknown>(key, this.#store);
      this.#seenRevisions.set(key, revisionOf(record));
      return { record };
    } catch (error) {
      return { failure: this.#describe(error) };
    }
  }

  async list(): Promise<{ records: Map<string, unknown>; failure?: string }> {
    await lastWrite;
    try {
      return { records: new Map([...(await entries<string>(this.#store)), ...this.#unsaved]) };
    } catch (error) {
      return { records: new Map(this.#unsaved), failure: this.#describe(error) };
    }
  }

  /** Whether another tab has saved the record since this one opened or saved it. */
  async isOvertaken(key: string): Promise<boolean> {
    await settled();
    const record = await get<unknown>(key, this.#store).catch(() => undefined);
    return Boolean(revisionOf(record)) && revisionOf(record) !== this.#seenRevisions.get(key);
  }

  /** Calls `listener` after a write in another tab. Gives the way to stop. */
  watch(listener: (key: string) => void): () => void {
    return on(this.#channel, 'message', (event) => listener((event as MessageEvent<string>).data));
  }

  /** Reads and writes in one transaction. Gives why the record is not saved, if it is not. */
  write(key: string, rewrite: Rewrite): Promise<string | undefined> {
    const mark = {};
    // Saves are started by effects too, which must not depend on what they mark.
    untrack(() => unsaved.pending.add(mark));
    const written = lastWrite
      .then(() => this.#write(key, rewrite))
      .finally(() => unsaved.pending.delete(mark));
    lastWrite = written.catch(() => undefined);
    return written;
  }

  async #write(key: string, rewrite: Rewrite): Promise<string | undefined> {
    let next: { record: unknown } | undefined;
    try {
      await this.#store('readwrite', async (store) => {
        const stored: unknown = await promisifyRequest(store.get(key));
        const isOvertaken = revisionOf(stored) !== this.#seenRevisions.get(key);
        const ours = this.#unsaved.has(key) ? this.#unsaved.get(key) : stored;
        next = { record: rewrite(ours, isOvertaken ? { record: stored } : undefined) };
        if (next.record === undefined) store.delete(key);
        else if (next.record !== stored) store.put(next.record, key);
        await promisifyRequest(store.transaction);
      });
    } catch (error) {
      this.#hold(key, next ? next.record : rewrite(this.#unsaved.get(key)));
      return this.#describe(error);
    }
    this.#seenRevisions.set(key, revisionOf(next!.record));
    this.#hold(key, undefined);
    persistence.ask();
    this.#channel.postMessage(key);
    return undefined;
  }

  get #store(): UseStore {
    return (this.#opened ??= createStore(...this.#names));
  }

  /** A channel does not hear itself, so a tab's own saves cost it no second read. */
  get #channel(): BroadcastChannel {
    return (this.#openedChannel ??= new BroadcastChannel(this.#names[0]));
  }

  #markOf(key: string): string {
    return `${this.#names[0]} ${key}`;
  }

  #hold(key: string, record: unknown): void {
    if (record === undefined) this.#unsaved.delete(key);
    else this.#unsaved.set(key, record);
    unsaved.records[record === undefined ? 'delete' : 'add'](this.#markOf(key));
  }

  #describe(error: unknown): string {
    this.#opened = undefined;
    return (error as Error | undefined)?.name === 'QuotaExceededError'
      ? "This browser's storage is full."
      : "This browser's storage is blocked.";
  }
}
