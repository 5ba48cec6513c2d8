/** The user's rules in this browser, and those that were removed. */
import {
  asRemoved,
  randomId,
  readSavedRules,
  type Removed,
  type Unreadable,
  type SavedRules,
} from '../storing/saved-rules.ts';
import { BrowserStore } from './browser-store.ts';
import { situationKey, writeSetting } from './local-settings.ts';
import { addLogs, copyLogs, logStore } from './log-store.ts';

export type Stored = { key: string; removedAt?: string } & (
  { savedRules: SavedRules } | Unreadable
);

export interface SaveResult {
  savedRules: SavedRules;
  /** What another tab had done. Its changes stand, and this is a copy; its removal is undone. */
  otherTab?: 'changed' | 'removed';
  /** Why it is not saved. */
  failure?: string;
}

export const rulesStore = new BrowserStore('grapeshot', 'works');

export function asStored(key: string, record: unknown): Stored {
  const { removed = record, removedAt } = asRemoved(record) ?? {};
  const read = readSavedRules(removed);
  return { key, removedAt, ...('reason' in read ? read : { savedRules: { ...read, id: key } }) };
}

export function rawOf(stored: Stored): unknown {
  return 'savedRules' in stored ? stored.savedRules : stored.raw;
}

/** Each list has the latest first. */
export async function listSavedRules(): Promise<{
  stored: Stored[];
  removed: Stored[];
  failure?: string;
}> {
  const { records, failure } = await rulesStore.list();
  const dateOf = (item: Stored): string =>
    item.removedAt ?? ('savedRules' in item ? item.savedRules.savedAt : '');
  const all = [...records]
    .map(([key, record]) => asStored(key, record))
    .sort((a, b) => dateOf(b).localeCompare(dateOf(a)));
  return {
    stored: all.filter(({ removedAt }) => !removedAt),
    removed: all.filter(({ removedAt }) => removedAt),
    failure,
  };
}

export async function loadSavedRules(
  id: string,
): Promise<Stored | { failure: string } | undefined> {
  const { record, failure } = await rulesStore.open(id);
  if (failure) return { failure };
  return record === undefined ? undefined : asStored(id, record);
}

export async function saveRules(savedRules: SavedRules): Promise<SaveResult> {
  const next = { ...savedRules, revision: randomId(), savedAt: new Date().toISOString() };
  let otherTab: SaveResult['otherTab'];
  const failure = await rulesStore.write(savedRules.id, (_, theirs) => {
    if (!theirs) return next;
    const removed = asRemoved(theirs.record);
    // Rules that were changed there before they were removed must not be written over.
    const isAsOpened =
      removed && (Object(removed.removed) as Partial<SavedRules>).revision === savedRules.revision;
    otherTab = theirs.record === undefined || isAsOpened ? 'removed' : 'changed';
    return otherTab === 'changed' ? theirs.record : next;
  });
  if (otherTab !== 'changed') return { savedRules: next, otherTab, failure };
  const copy = await saveRules({ ...savedRules, id: randomId() });
  await copyLogs(savedRules.id, copy.savedRules.id);
  return { ...copy, otherTab };
}

/** Their log and situation stay, for when they are put back. */
export function removeRules(key: string): Promise<string | undefined> {
  const removedAt = new Date().toISOString();
  return rulesStore.write(key, (record) =>
    record === undefined || asRemoved(record)
      ? record
      : ({ removedAt, removed: record } satisfies Removed),
  );
}

export function putBackRules(key: string): Promise<string | undefined> {
  return rulesStore.write(key, (record) => asRemoved(record)?.removed ?? record);
}

/** Rules that another tab has put back in the meantime are left alone. */
export async function deleteRules(key: string): Promise<void> {
  let isGone = true;
  await rulesStore.write(key, (record) => {
    isGone = asRemoved(record) !== undefined;
    return isGone ? undefined : record;
  });
  if (!isGone) return;
  await logStore.write(key, () => undefined);
  writeSetting(situationKey(key), '');
}

/** Tries again to save what the browser has refused. */
export async function saveUnsaved(): Promise<void> {
  const { stored } = await listSavedRules();
  for (const key of rulesStore.unsavedKeys) {
    const item = stored.find((other) => other.key === key);
    await (item && 'savedRules' in item
      ? saveRules(item.savedRules)
      : rulesStore.write(key, (record) => record));
  }
  for (const key of logStore.unsavedKeys) await addLogs(key, { earlier: [] });
}
