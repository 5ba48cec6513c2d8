/** How far apart two variants are in one situation. */
import { chanceDifference, differenceIn, type Difference } from '../figures/differences.ts';
import type { Odds } from '../figures/odds.ts';
import { estimateOf, hasOdds, type Figure } from '../figures/results.ts';
import { jointZ } from '../probability/bonferroni.ts';
import type { Situation } from '../rules/rule-file.ts';

/** A search makes many comparisons, so a simulated gap must clear a bar for all of them. */
const SEARCH_Z = jointZ(10_000);

export interface Gap {
  situation: Situation;
  before: Odds;
  after: Odds;
  /** As `differ` prints it. `subject`: the figure asked about moves. `other`: only something else does. */
  kind: 'refusal' | 'subject' | 'other' | 'none';
  /** The figure that moves, and by how much. */
  moved?: { figure: Figure; difference: Difference };
}

const RANKS = { refusal: 3, subject: 2, other: 1, none: 0 };

function largestMove(before: Odds, after: Odds): Gap['moved'] {
  let moved: Gap['moved'];
  for (const [measure, { values }] of before.measures) {
    for (const value of new Set([
      ...values.keys(),
      ...after.measures.get(measure)!.values.keys(),
    ])) {
      const [old, changed] = [
        estimateOf(before, measure, value),
        estimateOf(after, measure, value),
      ];
      const difference = chanceDifference(changed, old, SEARCH_Z);
      if (
        difference.isReal &&
        Math.abs(difference.size) > Math.abs(moved?.difference.size ?? 0) + 1e-12
      )
        moved = { figure: { measure, value }, difference };
    }
  }
  return moved;
}

export function gapBetween(figure: Figure, situation: Situation, before: Odds, after: Odds): Gap {
  const gap = { situation, before, after };
  if (before.status !== after.status) return { ...gap, kind: 'refusal' };
  if (!hasOdds(before) || !hasOdds(after)) return { ...gap, kind: 'none' };
  const difference = differenceIn(figure, after, before, SEARCH_Z);
  if (difference?.isReal) return { ...gap, kind: 'subject', moved: { figure, difference } };
  const moved = largestMove(before, after);
  return { ...gap, kind: moved ? 'other' : 'none', moved };
}

/** Whether the figure asked about goes up, goes down or stays. */
export function signOf({ kind, moved }: Gap): number {
  return kind === 'subject' ? Math.sign(moved!.difference.size) : 0;
}

/** Below 0 where `a` is the larger. A refusal in one variant alone ranks first. */
export function largerFirst(a: Gap, b: Gap): number {
  const size = ({ moved }: Gap): number => Math.abs(moved?.difference.size ?? 0);
  const lead = size(b) - size(a);
  return RANKS[b.kind] - RANKS[a.kind] || (Math.abs(lead) < 1e-10 ? 0 : lead);
}

/** Gaps of one sort tell the same story: the same refusal, or the same figure moving one way. */
export function sortOf(gap: Gap): string {
  if (gap.kind !== 'refusal') return `${gap.kind} ${signOf(gap)}`;
  return gap.before.status === 'ok' ? 'refused after' : 'refused before';
}
