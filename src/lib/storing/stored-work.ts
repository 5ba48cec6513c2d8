/** What is kept in the browser and in a backup. Every later version must open format 1. */
import * as z from 'zod/mini';
import type { Draft } from '../authoring/draft.ts';
import { checkFileSize } from '../importing/sheet.ts';
import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';

const WORK_FORMAT = 1;
const BACKUP_MARK = 'grapeshot-backup';

export const draftShape = z.object({
  text: z.string(),
  snapshots: z.record(z.string(), z.string()),
});
const workShape = z.object({
  format: z.literal(WORK_FORMAT),
  id: z.string(),
  /** Changes with every save, so that a tab can tell when another has saved since it loaded. */
  revision: z.string(),
  savedAt: z.string(),
  title: z.string(),
  draft: draftShape,
  /** While the text is broken: the last draft that was not. */
  lastGood: z.optional(draftShape),
});

export type Work = z.output<typeof workShape>;

/** Something stored that this version cannot open. It is never changed or dropped. */
export interface Unreadable {
  reason: string;
  raw: unknown;
}

export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

export function newWork(title: string, draft: Draft): Work {
  return {
    format: WORK_FORMAT,
    id: randomId(),
    revision: '',
    savedAt: new Date().toISOString(),
    title,
    draft,
  };
}

export function readWork(raw: unknown): Work | Unreadable {
  const read = z.safeParse(workShape, raw);
  if (read.success) return read.data;
  const { format } = Object(raw) as { format?: unknown };
  const isNewer = typeof format === 'number' && format > WORK_FORMAT;
  return {
    raw,
    reason: isNewer
      ? `It was saved by a newer version of Grapeshot, in format ${format}.`
      : 'It is damaged.',
  };
}

/** One file, or as many as it takes for each to be small enough to load again. */
export function writeBackups(works: unknown[]): string[] {
  const text = JSON.stringify({ kind: BACKUP_MARK, format: WORK_FORMAT, works }, null, 1);
  if (works.length < 2 || new TextEncoder().encode(text).length <= LIMITS.fileBytes) return [text];
  const half = Math.ceil(works.length / 2);
  return [works.slice(0, half), works.slice(half)].flatMap(writeBackups);
}

export function isBackup(text: string): boolean {
  return /^\s*\{/.test(text) && text.slice(0, 200).includes(BACKUP_MARK);
}

/** The works in a backup, unread. A backup from a newer version is kept whole, as one. */
export function readBackup(file: string, text: string): unknown[] {
  checkFileSize(file, text.length);
  let backup: { format?: unknown; works?: unknown };
  try {
    backup = JSON.parse(text) as typeof backup;
  } catch {
    return fail(
      undefined,
      `The backup ${file} is damaged or cut short.`,
      'Nothing was changed. Try another copy of it.',
    );
  }
  return backup.format === WORK_FORMAT && Array.isArray(backup.works) ? backup.works : [backup];
}
