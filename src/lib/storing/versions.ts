/** Which earlier versions of some rules are worth their room. */
import type { Draft } from '../authoring/draft.ts';
import type { Version } from './saved-rules.ts';

const MAX_VERSIONS = 30;
const ALWAYS_KEPT = 10;
const MAX_CHARACTERS = 1_500_000;

export function isSameDraft(a: Draft, b: Draft): boolean {
  return a.text === b.text && JSON.stringify(a.snapshots) === JSON.stringify(b.snapshots);
}

function sizeOf({ draft }: Version): number {
  return [draft.text, ...Object.values(draft.snapshots)].reduce(
    (sum, { length }) => sum + length,
    0,
  );
}

/** Past the limits, the version that lasted least goes first, so a burst of edits cannot push out last week's. */
export function withVersion(versions: Version[], added: Version): Version[] {
  const kept = [...versions.filter(({ draft }) => !isSameDraft(draft, added.draft)), added];
  const lasted = (at: number): number =>
    at === 0 ? Infinity : Date.parse(kept[at]!.replacedAt) - Date.parse(kept[at - 1]!.replacedAt);
  const isOver = (): boolean =>
    kept.length > MAX_VERSIONS || kept.reduce((sum, one) => sum + sizeOf(one), 0) > MAX_CHARACTERS;
  while (kept.length > 1 && isOver()) {
    const older = [...kept.keys()].slice(0, -Math.min(ALWAYS_KEPT, Math.floor(kept.length / 2)));
    kept.splice(
      older.reduce((least, at) => (lasted(at) < lasted(least) ? at : least)),
      1,
    );
  }
  return kept;
}
