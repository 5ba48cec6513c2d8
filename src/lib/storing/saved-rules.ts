/** A user's rules, as the browser and a backup keep them. Every later version must open format 1. */
import * as z from 'zod/mini';
import type { Draft } from '../authoring/draft.ts';

const SAVED_RULES_FORMAT = 1;

export const draftShape = z.object({
  text: z.string(),
  snapshots: z.record(z.string(), z.string()),
});
const versionShape = z.object({
  /** When something else took its place. */
  replacedAt: z.string(),
  variants: z.array(z.string()),
  draft: draftShape,
});
const savedRulesShape = z.object({
  format: z.literal(SAVED_RULES_FORMAT),
  id: z.string(),
  /** Changes with every save, so that a tab can tell when another has saved since it loaded. */
  revision: z.string(),
  savedAt: z.string(),
  title: z.string(),
  draft: draftShape,
  /** While the text is broken: the last draft that was not. */
  lastGood: z.optional(draftShape),
  /** The variants' names, by which a list tells one copy from another. */
  variants: z.optional(z.array(z.string())),
  /** Earlier drafts that worked, oldest first. */
  versions: z.optional(z.array(versionShape)),
  /** The user's rules that these call and keep up with, as they were when last carried in. */
  follows: z.optional(z.object({ id: z.string(), draft: draftShape })),
});
const removedShape = z.object({ removedAt: z.string(), removed: z.unknown() });

export type SavedRules = z.output<typeof savedRulesShape>;
export type Version = z.output<typeof versionShape>;
/** Stands in the place of a record that the user has removed, and holds it. */
export type Removed = z.output<typeof removedShape>;

/** Something stored that this version cannot open. It is never changed or dropped. */
export interface Unreadable {
  reason: string;
  raw: unknown;
}

export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

export function newSavedRules(title: string, draft: Draft): SavedRules {
  return {
    format: SAVED_RULES_FORMAT,
    id: randomId(),
    revision: '',
    savedAt: new Date().toISOString(),
    title,
    draft,
  };
}

export function readSavedRules(raw: unknown): SavedRules | Unreadable {
  const read = z.safeParse(savedRulesShape, raw);
  if (read.success) return read.data;
  const { format } = Object(raw) as { format?: unknown };
  const isNewer = typeof format === 'number' && format > SAVED_RULES_FORMAT;
  return {
    raw,
    reason: isNewer
      ? `It was saved by a newer version of Grapeshot, in format ${format}.`
      : 'It is damaged.',
  };
}

export function asRemoved(raw: unknown): Removed | undefined {
  return z.safeParse(removedShape, raw).data;
}
