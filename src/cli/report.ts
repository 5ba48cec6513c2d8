import type { Figure } from '../lib/figures/results.ts';
import { readFigure } from '../lib/figures/figure.ts';
import { gatherNote } from '../lib/answers/gather-note.ts';
import { attempt, describeProblem, fail } from '../lib/problems/problem.ts';
import { quote } from '../lib/problems/phrases.ts';
import { errataNote, type NoteFacts } from '../lib/report/errata-note.ts';
import { writeLink } from '../lib/storing/share-link.ts';
import { openingView, writeView } from '../lib/storing/view.ts';
import { draftOf } from '../lib/answers/opened-rules.ts';
import { diskFinder } from '../node/disk-finder.ts';
import { saverFor } from './out-file.ts';
import { watching, type Answer, type Setting } from './setting.ts';
import { targetsFor, type TargetOptions } from './targets.ts';
import { DEFAULT_SITE } from './options.ts';

export interface ReportOptions extends TargetOptions {
  out: string;
  site: string;
  measure?: string;
}

function linkTo(
  { rules, study }: Setting,
  { site, trials, seed }: ReportOptions,
  selected?: Figure,
): NoteFacts['link'] {
  const { library, file, situation, variantPlans } = study;
  if (!/^https?:\/\//i.test(site) || !URL.canParse(site))
    fail(
      undefined,
      `--site cannot be ${quote(site)}.`,
      'Give the address of the app, starting with https://.',
    );
  const search = writeView(file, {
    ...openingView(file),
    situation,
    selected,
    trials,
    seed,
    variants: variantPlans.map(({ variant }) => variant.id),
  });
  const path = attempt(() =>
    library.ids.includes(file.id)
      ? `rules/${file.id}/${search}`
      : `open/#${writeLink({ draft: draftOf(rules, diskFinder()), search })}`,
  );
  return path.ok
    ? { url: new URL(path.value, site.replace(/\/?$/, '/')).href }
    : { obstacle: describeProblem(path.problem) };
}

export async function report(setting: Setting, options: ReportOptions): Promise<Answer> {
  const { study, workerPool } = setting;
  const { out, site, measure, trials, seed } = options;
  const save = saverFor(out);
  const figure = measure === undefined ? undefined : readFigure(study.library, study.file, measure);
  const facts = await gatherNote(
    workerPool,
    study,
    {
      figure,
      targets: targetsFor(setting, options),
      link: linkTo(setting, options, figure),
      trials,
      seed,
    },
    watching('Searching'),
  );
  save(errataNote(facts));
  const notes =
    site === DEFAULT_SITE
      ? [
          'The link works while "grapeshot serve" runs here. For a note to post, name a public copy of the app with --site.',
        ]
      : [];
  return { output: '', notes: [`The report is in ${out}.`, ...notes] };
}
