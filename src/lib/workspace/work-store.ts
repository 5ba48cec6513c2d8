/** The user's rules, in IndexedDB. What cannot be saved there lasts as long as the page does. */
import { createStore, del, entries, get, update, type UseStore } from 'idb-keyval';
import { randomId, readWork, type Unreadable, type Work } from '../storing/stored-work.ts';

export type Stored = { key: string } & ({ work: Work } | Unreadable);

export interface Saved {
  work: Work;
  /** Another tab had saved first, so this went into a copy. */
  wasForked: boolean;
  /** Why it is not saved. */
  failure?: string;
}

const unsaved = new Map<string, Work>();
const saving = new Set<Promise<Saved>>();
let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('grapeshot', 'works'));

function describeFailure(error: unknown): string {
  opened = undefined;
  return (error as Error | undefined)?.name === 'QuotaExceededError'
    ? "This browser's storage is full."
    : "This browser's storage is blocked.";
}

function asStored(key: string, raw: unknown): Stored {
  const read = readWork(raw);
  return 'reason' in read ? { key, ...read } : { key, work: { ...read, id: key } };
}

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

export async function listWorks(): Promise<{ stored: Stored[]; failure?: string }> {
  let [pairs, failure]: [[IDBValidKey, unknown][], string | undefined] = [[], undefined];
  try {
    pairs = await entries(store());
  } catch (error) {
    failure = describeFailure(error);
  }
  const all = new Map([...pairs.map(([key, raw]) => [String(key), raw] as const), ...unsaved]);
  const savedAt = (item: Stored): string => ('work' in item ? item.work.savedAt : '');
  return {
    stored: [...all]
      .map(([key, raw]) => asStored(key, raw))
      .sort((a, b) => savedAt(b).localeCompare(savedAt(a))),
    failure,
  };
}

export async function loadWork(id: string): Promise<Stored | { failure: string } | undefined> {
  try {
    const raw = unsaved.get(id) ?? (await get<unknown>(id, store()));
    return raw === undefined ? undefined : asStored(id, raw);
  } catch (error) {
    return { failure: describeFailure(error) };
  }
}

/** `work.revision` must be the one that was loaded. The check and the write are one transaction. */
export function saveWork(work: Work): Promise<Saved> {
  const save = write(work).finally(() => saving.delete(save));
  saving.add(save);
  return save;
}

/** Waits for the saves that are under way, and for any that follow from them. */
export async function isEverythingSaved(): Promise<boolean> {
  while (saving.size > 0) {
    await Promise.all(saving);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return unsaved.size === 0;
}

async function write(work: Work): Promise<Saved> {
  const next = { ...work, revision: randomId(), savedAt: new Date().toISOString() };
  let isOvertaken = false;
  try {
    await update<unknown>(
      work.id,
      (old) => {
        isOvertaken =
          old !== undefined && (Object(old) as Partial<Work>).revision !== work.revision;
        return isOvertaken ? old : next;
      },
      store(),
    );
  } catch (error) {
    unsaved.set(work.id, work);
    return { work, wasForked: false, failure: describeFailure(error) };
  }
  unsaved.delete(work.id);
  return isOvertaken
    ? { ...(await saveWork({ ...work, id: randomId() })), wasForked: true }
    : { work: next, wasForked: false };
}

export async function removeWork(key: string): Promise<void> {
  const wasUnsaved = unsaved.delete(key);
  try {
    // An earlier save of the same rules may have got through.
    await del(key, store());
  } catch (error) {
    if (!wasUnsaved) throw error;
  }
}

export function rawOf(stored: Stored): unknown {
  return 'work' in stored ? stored.work : stored.raw;
}

/** Adds works beside those that are here, and replaces none. Gives how many were new. */
export async function addWorks(raws: unknown[]): Promise<{ added: number; failure?: string }> {
  const essence = (raw: unknown): string =>
    JSON.stringify((readWork(raw) as Partial<Work>).draft ?? raw);
  const { stored } = await listWorks();
  const [here, keys] = [
    new Set(stored.map((item) => essence(rawOf(item)))),
    new Set(stored.map(({ key }) => key)),
  ];
  const fresh = raws.filter((raw) => !here.has(essence(raw)));
  let failure: string | undefined;
  for (const raw of fresh) {
    const read = readWork(raw);
    if ('reason' in read) {
      await update(randomId(), () => raw, store()).catch(
        (error: unknown) => (failure = describeFailure(error)),
      );
    } else {
      const saved = await saveWork({ ...read, id: keys.has(read.id) ? randomId() : read.id });
      keys.add(saved.work.id);
      failure ??= saved.failure;
    }
  }
  return { added: fresh.length, failure };
}
