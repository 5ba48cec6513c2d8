/** A variant holds only what it changes in its parent's steps, so the parent's other changes reach it. */
import { own, type Blanks } from './combat.ts';

/** In `after`, for an entry that goes before all the others. */
const START = '';

export function isSection(value: unknown): value is Blanks {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Null removes a key. A section with `after` is added or moved behind the entry that it names. */
export function withDifference(base: Blanks, difference: Blanks): Blanks {
  const entries = Object.entries(base);
  for (const [key, change] of Object.entries(difference)) {
    let at = entries.findIndex(([other]) => other === key);
    const [[, old] = []] = at < 0 ? [] : entries.splice(at, 1);
    if (change === null) continue;
    if (at < 0) at = entries.length;
    if (!isSection(change)) {
      entries.splice(at, 0, [key, change]);
      continue;
    }
    const { after, ...rest } = change;
    const before = entries.findIndex(([other]) => other === after);
    if (after === START || before >= 0) at = before + 1;
    const isPlaced = typeof after === 'string';
    entries.splice(at, 0, [
      key,
      withDifference(isSection(old) ? old : {}, isPlaced ? rest : change),
    ]);
  }
  return Object.fromEntries(entries);
}

/** The least that turns one into the other. */
export function differenceBetween(base: Blanks, wanted: Blanks): Blanks {
  const keys = Object.keys(wanted).filter((key) => wanted[key] !== undefined);
  const removed = Object.keys(base).filter((key) => !keys.includes(key));
  const difference: Blanks = Object.fromEntries(removed.map((key) => [key, null]));
  const staying = inSameOrder(Object.keys(base), keys);
  const isList = keys.every((key) => isSection(wanted[key]));
  keys.forEach((key, index) => {
    const [old, value] = [own(base, key), wanted[key]];
    if (!isSection(value)) {
      if (JSON.stringify(old) !== JSON.stringify(value)) difference[key] = value;
      return;
    }
    const change = differenceBetween(isSection(old) ? old : {}, value);
    const isLast = old === undefined && !keys.slice(index).some((later) => own(base, later));
    if (isList && !staying.has(key) && !isLast) change.after = keys[index - 1] ?? START;
    if (old === undefined || Object.keys(change).length > 0) difference[key] = change;
  });
  return difference;
}

/** The most keys that need not move. */
export function inSameOrder(before: string[], after: string[]): Set<string> {
  const runs: string[][] = [];
  const longest = (some: string[][]): string[] =>
    some.reduce((best, run) => (run.length > best.length ? run : best), []);
  for (const key of after.filter((one) => before.includes(one))) {
    const fitting = runs.filter((run) => before.indexOf(run.at(-1)!) < before.indexOf(key));
    runs.push([...longest(fitting), key]);
  }
  return new Set(longest(runs));
}
