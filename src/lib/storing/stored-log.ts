/** Playtest logs, as the browser keeps them. Every later version must open format 1. */
import * as z from 'zod/mini';
import { randomId } from './saved-rules.ts';

export const LOG_FORMAT = 1;

const pairs = z.array(z.tuple([z.string(), z.string()]));
export const logShape = z.object({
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

/** All the logs of one set of rules. */
export interface Logs {
  current?: Log;
  /** Those that were replaced or removed, the latest first. */
  earlier: Log[];
}

export function readLogs(record: unknown): Logs {
  const { earlier } = Object(record) as { earlier?: unknown };
  return {
    current: z.safeParse(logShape, record).data,
    earlier: z.safeParse(z.array(logShape), earlier).data ?? [],
  };
}

/** Undefined where there is nothing to keep. */
export function logRecord({ current, earlier }: Logs): unknown {
  return current || earlier.length > 0 ? { ...current, earlier, revision: randomId() } : undefined;
}

export function hasSameRows({ content: a }: Log, { content: b }: Log): boolean {
  return typeof a === 'string' || typeof b === 'string'
    ? a === b
    : a.length === b.length && a.every((byte, at) => byte === b[at]);
}

/** Keeps `log` among the earlier ones. It takes the place of any that it only adds rows to. */
export function withEarlier({ current, earlier }: Logs, log?: Log): Logs {
  if (!log || (current && hasSameRows(current, log))) return { current, earlier };
  const isPartOfIt = (other: Log): boolean =>
    typeof log.content === 'string' && typeof other.content === 'string'
      ? log.content.startsWith(other.content)
      : hasSameRows(log, other);
  return { current, earlier: [log, ...earlier.filter((other) => !isPartOfIt(other))] };
}

export function withoutEarlier({ current, earlier }: Logs, log: Log): Logs {
  return { current, earlier: earlier.filter((other) => !hasSameRows(other, log)) };
}

/** Adds logs from elsewhere beside those that are here, and replaces none. */
export function joinLogs(here: Logs, { current, earlier }: Logs): Logs {
  const isNew = (log: Log): boolean => !here.earlier.some((other) => hasSameRows(other, log));
  const joined = { ...here, current: here.current ?? current };
  return [...earlier.toReversed(), ...(current ? [current] : [])]
    .filter(isNew)
    .reduce(withEarlier, joined);
}
