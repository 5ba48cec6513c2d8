/** The playtest logs in this browser, by the id of their rules. */
import { joinLogs, logRecord, readLogs, type Logs } from '../storing/stored-log.ts';
import type { Library } from '../rules/library.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import { BrowserStore } from './browser-store.ts';

export const logStore = new BrowserStore('grapeshot-logs', 'logs');

/** Rules that share a key share a log. So a log follows built-in rules into the user's variants of them. */
export function logKeyOf(library: Library, file: RuleFile, rulesId?: string): string {
  return (
    file.extends ?? (library.ids.includes(file.id) ? file.id : (rulesId ?? `shared ${file.title}`))
  );
}

/** Puts logs beside any that the rules have. Gives why they are not saved, if they are not. */
export function addLogs(key: string, added: Logs): Promise<string | undefined> {
  return logStore.write(key, (record, theirs) =>
    logRecord([readLogs(theirs?.record), added].reduce(joinLogs, readLogs(record))),
  );
}

/** For rules that go on under another id. */
export async function copyLogs(from: string, to: string): Promise<void> {
  const record = (await logStore.list()).records.get(from);
  if (record !== undefined) await addLogs(to, readLogs(record));
}
