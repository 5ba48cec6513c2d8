/** The user's rules in this browser, and those that were removed. */
import {
  asRemoved,
  randomId,
  readWork,
  type Removed,
  type Unreadable,
  type Work,
} from '../storing/stored-work.ts';
import { BrowserStore } from './browser-store.ts';
import { situationKey, writeSetting } from './local-settings.ts';
import { addLogs, copyLogs, logStore } from './log-store.ts';

export type Stored = { key: string; removedAt?: string } & ({ work: Work } | Unreadable);

export interface Saved {
  work: Work;
  /** What another tab had done. Its changes stand, and this is a copy; its removal is undone. */
  otherTab?: 'changed' | 'removed';
  /** Why it is not saved. */
  failure?: string;
}

export const workStore = new BrowserStore('grapeshot', 'works');

export function asStored(key: string, record: unknown): Stored {
  const { removed = record, removedAt } = asRemoved(record) ?? {};
  const read = readWork(removed);
  return { key, removedAt, ...('reason' in read ? read : { work: { ...read, id: key } }) };
}

export function rawOf(stored: Stored): unknown {
  return 'work' in stored ? stored.work : stored.raw;
}

/** Each list has the latest first. */
export async function listWorks(): Promise<{
  stored: Stored[];
  removed: Stored[];
  failure?: string;
}> {
  const { records, failure } = await workStore.list();
  const dateOf = (item: Stored): string =>
    item.removedAt ?? ('work' in item ? item.work.savedAt : '');
  const all = [...records]
    .map(([key, record]) => asStored(key, record))
    .sort((a, b) => dateOf(b).localeCompare(dateOf(a)));
  return {
    stored: all.filter(({ removedAt }) => !removedAt),
    removed: all.filter(({ removedAt }) => removedAt),
    failure,
  };
}

export async function loadWork(id: string): Promise<Stored | { failure: string } | undefined> {
  const { record, failure } = await workStore.open(id);
  if (failure) return { failure };
  return record === undefined ? undefined : asStored(id, record);
}

export async function saveWork(work: Work): Promise<Saved> {
  const next = { ...work, revision: randomId(), savedAt: new Date().toISOString() };
  let otherTab: Saved['otherTab'];
  const failure = await workStore.write(work.id, (_, theirs) => {
    if (!theirs) return next;
    const removed = asRemoved(theirs.record);
    // Rules that were changed there before they were removed must not be written over.
    const isAsOpened =
      removed && (Object(removed.removed) as Partial<Work>).revision === work.revision;
    otherTab = theirs.record === undefined || isAsOpened ? 'removed' : 'changed';
    return otherTab === 'changed' ? theirs.record : next;
  });
  if (otherTab !== 'changed') return { work: next, otherTab, failure };
  const copy = await saveWork({ ...work, id: randomId() });
  await copyLogs(work.id, copy.work.id);
  return { ...copy, otherTab };
}

/** Their log and situation stay, for when they are put back. */
export function removeWork(key: string): Promise<string | undefined> {
  const removedAt = new Date().toISOString();
  return workStore.write(key, (record) =>
    record === undefined || asRemoved(record)
      ? record
      : ({ removedAt, removed: record } satisfies Removed),
  );
}

export function putBackWork(key: string): Promise<string | undefined> {
  return workStore.write(key, (record) => asRemoved(record)?.removed ?? record);
}

/** Rules that another tab has put back in the meantime are left alone. */
export async function deleteWork(key: string): Promise<void> {
  let isGone = true;
  await workStore.write(key, (record) => {
    isGone = asRemoved(record) !== undefined;
    return isGone ? undefined : record;
  });
  if (!isGone) return;
  await logStore.write(key, () => undefined);
  writeSetting(situationKey(key), '');
}

/** Tries again to save what the browser has refused. */
export async function saveUnsaved(): Promise<void> {
  const { stored } = await listWorks();
  for (const key of workStore.unsavedKeys) {
    const item = stored.find((other) => other.key === key);
    await (item && 'work' in item ? saveWork(item.work) : workStore.write(key, (record) => record));
  }
  for (const key of logStore.unsavedKeys) await addLogs(key, { earlier: [] });
}
