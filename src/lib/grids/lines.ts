/** A table's rows or columns, each traced to the one that it was in the table before. */

export interface Line {
  label: string;
  /** Its label before. Absent for one that was added. */
  from?: string;
}

/** `was` is its label in the variant before the parent changed. */
export type FollowedLine = Line & { was?: string };

export const DIRECTIONS = [
  ['rows', 'row'],
  ['columns', 'column'],
] as const;

export type Shape = Record<'rows' | 'columns', Line[]>;

export function unchangedShape({ rows, columns }: { rows: string[]; columns: string[] }): Shape {
  const lines = (labels: string[]): Line[] => labels.map((label) => ({ label, from: label }));
  return { rows: lines(rows), columns: lines(columns) };
}

/** A new label in the place of one that is gone is a new name for it. Undefined where labels repeat or change places. */
export function traceLines(before: string[], after: string[]): Line[] | undefined {
  const [old, now] = [new Set(before), new Set(after)];
  const isInOrder =
    String(before.filter((label) => now.has(label))) ===
    String(after.filter((label) => old.has(label)));
  if (old.size < before.length || now.size < after.length || !isInOrder) return undefined;
  let next = 0;
  return after.map((label) => {
    if (old.has(label)) next = before.indexOf(label, next);
    else if (next === before.length || now.has(before[next]!)) return { label };
    return { label, from: before[next++] };
  });
}

/** For each line, the position that it is filled from. One that was added starts as a copy of its neighbour. */
export function sourcePositions(before: string[], lines: Line[]): number[] {
  const positions = new Map(before.map((label, at) => [label, at]));
  let last = positions.get(lines.find(({ from }) => from !== undefined)?.from ?? '') ?? 0;
  return lines.map(({ from }) => (last = from === undefined ? last : positions.get(from)!));
}

/**
 * A variant's lines, once those of its parent have changed to `parent`. A line that the
 * parent drops stays where the variant has made it its own.
 */
export function followParent(
  lines: Line[],
  parent: Line[],
  isOwn: (line: Line) => boolean,
): FollowedLine[] {
  const followed = lines.flatMap((line): FollowedLine[] => {
    const [{ label, from }, was] = [line, line.label];
    const now = parent.find((other) => from !== undefined && other.from === from)?.label;
    if (now === undefined)
      return from === undefined || label !== from || isOwn(line) ? [{ label, was }] : [];
    const isFree = label === from && !lines.some((other) => other.label === now);
    return [{ label: isFree ? now : label, from: now, was }];
  });
  let next = 0;
  for (const { label, from } of parent) {
    const at = followed.findIndex(
      (line) => (from === undefined ? line.label : line.from) === label,
    );
    if (at >= 0) next = at + 1;
    else if (from === undefined) followed.splice(next++, 0, { label, from: label });
  }
  return followed;
}
