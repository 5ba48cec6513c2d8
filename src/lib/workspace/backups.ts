/** Takes everything out of this browser, and brings it back. */
import { counted, joinWords } from '../problems/phrases.ts';
import { isLoadable, writeBackups, type Backup } from '../storing/backup.ts';
import { readLogs } from '../storing/stored-log.ts';
import { asRemoved, randomId } from '../storing/saved-rules.ts';
import { isSameDraft } from '../storing/versions.ts';
import { download } from './download.ts';
import { CALCULATOR_KEY, readSetting, situationKey, writeSetting } from './local-settings.ts';
import { addLogs, logStore } from './log-store.ts';
import { persistence } from './persistence.svelte.ts';
import {
  asStored,
  listSavedRules,
  putBackRules,
  rawOf,
  rulesStore,
  type Stored,
} from './rules-store.ts';

async function everything(): Promise<Backup> {
  const { stored, removed } = await listSavedRules();
  const situations = [...stored, ...removed].map(({ key }) => [
    key,
    readSetting(situationKey(key)),
  ]);
  return {
    works: stored.map(rawOf),
    removed: removed.map((item) => ({ removedAt: item.removedAt, removed: rawOf(item) })),
    logs: [...(await logStore.list()).records].flatMap(([rules, record]) => {
      const { current, earlier } = readLogs(record);
      return [...(current ? [current] : []), ...earlier.toReversed()].map((log) => ({
        rules,
        isEarlier: log !== current,
        log,
      }));
    }),
    situations: Object.fromEntries(situations.filter(([, search]) => search)),
    calculator: readSetting(CALCULATOR_KEY) || undefined,
  };
}

/** Gives what to tell the user. */
export async function backUp(): Promise<string> {
  const backup = await everything();
  const parts = writeBackups(backup);
  const nameOf = (at: number): string =>
    `grapeshot backup${parts.length > 1 ? ` ${at + 1} of ${parts.length}` : ''}`;
  parts.forEach((text, at) => download(nameOf(at), 'json', text));
  persistence.noteBackup();
  const tooLarge = parts.flatMap((text, at) => (isLoadable(text) ? [] : String(at + 1)));
  return [
    `Backed up ${counted(backup.works.length + backup.removed.length, 'set')} of rules and ${counted(backup.logs.length, 'log')}.`,
    parts.length > 1 &&
      `The backup is in ${parts.length} files. Keep them all, and load each in turn.`,
    tooLarge.length > 0 &&
      `File ${joinWords(tooLarge)} holds one thing that is too large to load again, so keep the file that it came from.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Two copies of one text are two sets of rules, unless they have one id or were saved at one moment. */
function isSameItem(a: Stored, b: Stored): boolean {
  if (!('savedRules' in a && 'savedRules' in b))
    return JSON.stringify(rawOf(a)) === JSON.stringify(rawOf(b));
  return (
    (a.key === b.key || a.savedRules.savedAt === b.savedRules.savedAt) &&
    isSameDraft(a.savedRules.draft, b.savedRules.draft)
  );
}

/** By its id in a backup: the id that some rules have here. A later file of that backup may hold their logs. */
const idsHere = new Map<string, string>();

/** Adds to what is here, with its own dates, and replaces nothing. Gives what to tell the user. */
export async function restore(backup: Backup): Promise<{ news: string; failure?: string }> {
  const { stored, removed } = await listSavedRules();
  const here = [...stored, ...removed];
  const taken = new Set(here.map(({ key }) => key));
  const records = [...backup.works, ...backup.removed];
  const failures: (string | undefined)[] = [];
  for (const record of records) {
    const { id } = Object(asRemoved(record)?.removed ?? record) as { id?: unknown };
    const item = asStored(typeof id === 'string' && id ? id : randomId(), record);
    const twin = here.find((other) => isSameItem(other, item));
    const key = twin?.key ?? (taken.has(item.key) ? randomId() : item.key);
    idsHere.set(item.key, key);
    taken.add(key);
    if (!twin) failures.push(await rulesStore.write(key, () => record));
    else if (twin.removedAt && !item.removedAt) failures.push(await putBackRules(key));
    const situation = backup.situations[item.key];
    if (typeof situation === 'string' && !readSetting(situationKey(key)))
      writeSetting(situationKey(key), situation);
  }
  const added = failures.length;
  for (const { rules, isEarlier, log } of backup.logs) {
    const logs = isEarlier ? { earlier: [log] } : { current: log, earlier: [] };
    failures.push(await addLogs(idsHere.get(rules) ?? rules, logs));
  }
  if (!readSetting(CALCULATOR_KEY)) writeSetting(CALCULATOR_KEY, backup.calculator ?? '');

  const failure = failures.find(Boolean);
  const whole = `of the backup's ${counted(records.length, 'set')} of rules`;
  const logs =
    backup.logs.length > 0
      ? ` Its ${counted(backup.logs.length, 'log')} ${backup.logs.length > 1 ? 'are' : 'is'} here.`
      : '';
  const old = records.length - added;
  return failure
    ? {
        news: '',
        failure: `${failure} What the backup adds is not all saved, and some of it lasts only until this page is closed. Keep the backup file.`,
      }
    : {
        news: `Added ${added} ${whole}.${old > 0 ? ` ${old} ${old > 1 ? 'were' : 'was'} here already.` : ''}${logs} Nothing here was replaced.`,
      };
}
