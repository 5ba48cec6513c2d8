/** Works out, in the workers, everything that an errata note says. */
import { allCautions } from '../analysis/assumptions.ts';
import { situationUnder } from '../analysis/borrowed-inputs.ts';
import { singleChanges } from '../analysis/causes.ts';
import { contenderOf, type Contender, type Odds, type OddsSettings } from '../analysis/odds.ts';
import type { Subject } from '../analysis/results.ts';
import { lackingTables, playable, type Study } from '../analysis/study.ts';
import { usualSubject } from '../analysis/subjects.ts';
import type { Differences, DifferRequest } from '../balance/differ.ts';
import { usuallyHeld } from '../balance/explore.ts';
import { gapBetween } from '../balance/gap.ts';
import {
  MOST_TRIALS_A_CELL,
  MOST_VALUES_UNASKED,
  situationsOver,
  usualAxis,
  wholeAxis,
  type SweepAxis,
} from '../balance/sweep.ts';
import { FULL_BUDGET } from '../engine/odds.ts';
import { fail } from '../problems/problem.ts';
import type { Erratum, NoteFacts } from '../report/errata-note.ts';
import type { Situation, Target } from '../rules/rule-file.ts';
import { explainOdds } from './exact.ts';
import { judgeTargets } from './inspect.ts';
import type { Pool } from './pool.ts';
import { oddsInWorkers, runJob, type Watch } from './run-job.ts';

const MOST_SWEPT = 41;

export interface NoteSettings {
  subject?: Subject;
  targets: Target[];
  trials: number;
  seed: string;
  link: NoteFacts['link'];
}

/** The sweep that shows most: where the change turns, or failing that through where it bites. */
function tellingSweep(
  { file }: Study,
  { turns, largest, here }: Differences,
): { axis: SweepAxis; situation: Situation } | undefined {
  const [turn] = turns;
  const biting = here?.kind === 'subject' ? here : largest.find(({ kind }) => kind === 'subject');
  if (!turn && !biting) return undefined;
  const base = (turn ?? biting)!.situation;
  const axis = turn
    ? wholeAxis(file.inputs.get(turn.input)!, base, MOST_SWEPT)
    : usualAxis(file, base, MOST_VALUES_UNASKED);
  return axis && { axis, situation: situationUnder(file, base, [axis.input.name]) };
}

/** One change may hide another, so each is tried by itself: at hand and, if it does nothing there, everywhere. */
async function changesAlone(
  pool: Pool,
  study: Study,
  request: DifferRequest,
  settings: OddsSettings,
  signal: AbortSignal,
): Promise<Erratum['alone']> {
  const { library, file, situation } = study;
  const [before, after] = request.pair;
  const singles = singleChanges(study, before.variant, after.variant);
  return Promise.all(
    (singles.length > 1 ? singles : []).map(async ({ label, entry }) => {
      if (!entry?.plan) return { label, obstacle: 'It cannot be made without the others.' };
      const changed = contenderOf(library, file, entry.variant);
      const pair: [Contender, Contender] = [
        before,
        { ...changed, variant: { ...entry.variant, name: after.variant.name } },
      ];
      const asked = { contenders: pair, situations: [situation], settings };
      const [here] = (await oddsInWorkers(pool, asked, { signal })) as [Odds, Odds][];
      const gap = gapBetween(request.subject, situation, ...here!);
      if (gap.kind !== 'none') return { label, gap };
      const { largest, coverage } = await runJob(pool, 'differ', { ...request, pair }, { signal });
      const searched = coverage === 'complete' ? '' : ' that was searched';
      return {
        label,
        gap: largest[0],
        obstacle: `Alone, it changes the odds in no situation${searched}.`,
      };
    }),
  );
}

/** The baseline is the first variant with odds, and every other that has its tables gets a section. */
export async function gatherNote(
  pool: Pool,
  whole: Study,
  { subject, targets, trials, seed, link }: NoteSettings,
  { signal, onProgress }: Watch<never>,
): Promise<NoteFacts> {
  const study = { ...whole, entries: playable(whole) };
  const { library, file, situation, entries } = study;
  if (entries.length < 2) {
    fail(
      undefined,
      'A report compares two variants that both have their tables.',
      'Add a variant with the change in it, or give the missing table.',
    );
  }
  const contenders = entries.map(({ variant }) => contenderOf(library, file, variant));
  const settings = { trials, seed, budget: FULL_BUDGET };
  const [results = []] = await oddsInWorkers(
    pool,
    { contenders, situations: [situation], settings },
    { signal },
  );
  const fault = results.find(({ isFault }) => isFault);
  if (fault)
    fail(
      undefined,
      `${fault.variant.name} cannot be worked out in this situation. ${fault.reason}`,
    );
  const first = Math.max(
    0,
    results.findIndex(({ status }) => status === 'ok'),
  );
  const rivals = [...entries.keys()].filter((index) => index !== first);
  const shares = rivals.map(() => 0);

  const errata = await Promise.all(
    rivals.map(async (index, at): Promise<Erratum> => {
      const pair: [Contender, Contender] = [contenders[first]!, contenders[index]!];
      const request: DifferRequest = {
        inputs: file.inputs,
        here: situation,
        held: usuallyHeld(file.inputs, situation),
        subject: subject ?? usualSubject(library, file),
        pair,
        seed,
      };
      const differences = await runJob(pool, 'differ', request, {
        signal,
        onProgress(share) {
          shares[at] = share;
          onProgress?.((0.9 * shares.reduce((a, b) => a + b)) / shares.length);
        },
      });
      const telling = tellingSweep(study, differences);
      const sweep = telling && {
        ...telling,
        cells: (await oddsInWorkers(
          pool,
          {
            contenders: pair,
            situations: situationsOver(file, [telling.axis], telling.situation),
            settings: { trials: Math.min(trials, MOST_TRIALS_A_CELL), seed },
          },
          { signal },
        )) as [Odds, Odds][],
      };
      const alone = await changesAlone(pool, study, request, settings, signal);
      return { results: [results[first]!, results[index]!], request, differences, sweep, alone };
    }),
  );
  const standings = await judgeTargets(pool, study, targets, settings, { signal });
  const explanation = await explainOdds(pool, study, undefined, signal);
  const assumptions = [
    ...allCautions(study, explanation),
    ...lackingTables(whole).map((name) => `${name} is left out, because its table is missing.`),
    ...[...file.inputs.values()].flatMap(({ assumption }) => assumption ?? []),
  ];
  return {
    study,
    errata,
    targets: targets.map((target, at) => [target, standings[at]!]),
    assumptions,
    link,
  };
}
