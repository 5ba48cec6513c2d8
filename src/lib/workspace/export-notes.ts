/** What a chart or a file must say of a comparison, to stand without the page. */
import { allCautions } from '../wording/assumptions.ts';
import { hasOdds } from '../figures/results.ts';
import { describeSituation } from '../wording/situation-words.ts';
import { chooseBaseline, missingOdds } from '../wording/verdict.ts';
import { counted, isolated, joinWords } from '../problems/phrases.ts';
import type { LiveComparison } from './live-comparison.svelte.ts';

export function cautionNotes({ study, exactOdds }: LiveComparison): string[] {
  return [
    ...allCautions(study, exactOdds),
    ...(exactOdds.isExplained
      ? []
      : ['The assumptions had not all been checked when this was saved.']),
  ];
}

export function settingNotes(
  { study, results, run }: LiveComparison,
  baselineId?: string,
): string[] {
  const playing = results.filter(hasOdds);
  const trials = Math.min(...playing.map((result) => result.trials));
  const isUneven = playing.some((result) => result.trials > trials);
  return [
    describeSituation(study),
    playing.length > 1 &&
      `The baseline is ${isolated(chooseBaseline(playing, baselineId)!.variant.name)}.`,
    playing.length > 0 &&
      trials > 0 &&
      `Simulated with ${isUneven ? 'at least ' : ''}${counted(trials, 'trial')} and seed ${isolated(run.seed)}.`,
  ].filter((note): note is string => Boolean(note));
}

export function chartNotes(live: LiveComparison, baselineId?: string): string[] {
  const refusing = live.results.filter(({ status }) => status === 'not-allowed');
  return [
    settingNotes(live, baselineId).join(' '),
    [
      ...(refusing.length > 0
        ? [`This is not allowed under ${joinWords(refusing.map(({ variant }) => variant.name))}.`]
        : []),
      ...missingOdds(live.results),
    ].join(' '),
    ...cautionNotes(live),
  ].filter(Boolean);
}
