import { cautionsFor } from '../lib/wording/assumptions.ts';
import { compiledVariantOf } from '../lib/figures/odds.ts';
import { variantData } from '../lib/wording/result-data.ts';
import { readFigure, defaultFigure } from '../lib/figures/figure.ts';
import { differWords } from '../lib/balance/differ-words.ts';
import type { DifferRequest } from '../lib/balance/differ.ts';
import { heldByDefault } from '../lib/balance/explore.ts';
import type { Gap } from '../lib/balance/gap.ts';
import { toCsv } from '../lib/grids/export-lines.ts';
import { runJob } from '../lib/workers/run-job.ts';
import { fail } from '../lib/problems/problem.ts';
import { readPairs } from '../node/pairs.ts';
import { titleLines, watching, type Answer, type Setting, type StudyOptions } from './setting.ts';
import { written } from './text-layout.ts';

export async function differ(
  setting: Setting,
  options: StudyOptions & { measure?: string },
): Promise<Answer> {
  const { rules, study, workerPool } = setting;
  const { library, file, situation, variantPlans } = study;
  const [before, after, ...others] = variantPlans
    .filter(({ plan }) => plan)
    .map(({ variant }) => compiledVariantOf(library, file, variant));
  if (!before || !after)
    fail(
      undefined,
      'Two variants that have their tables are needed.',
      'Name them with --variant, or give two table files.',
    );
  const request: DifferRequest = {
    inputs: file.inputs,
    here: situation,
    held: [
      ...heldByDefault(file.inputs, situation),
      ...readPairs('--set', options.set, 'NAME=VALUE').map(([name]) => name),
    ],
    figure:
      options.measure === undefined
        ? defaultFigure(library, file)
        : readFigure(library, file, options.measure),
    pair: [before, after],
    seed: options.seed,
  };
  const found = await runJob(workerPool, 'differ', request, watching('Searching'));
  const words = differWords(file, request, found);
  const notes = [
    ...(others.length > 0
      ? [
          `${before.variant.id} and ${after.variant.id} are compared. Choose another two with --variant.`,
        ]
      : []),
    ...cautionsFor(study),
  ];
  const gapData = (gap: Gap): object => ({
    situation: Object.fromEntries(gap.situation),
    kind: gap.kind,
    ...gap.moved?.figure,
    difference: gap.moved?.difference.size ?? null,
    variants: [gap.before, gap.after].map((odds) => variantData(file, odds)),
  });
  const output = written(options.format, {
    table: () => [
      titleLines(setting),
      `${words.headline}\n${words.coverage}`,
      words.largest.map(({ where, what }) => `${where}\n  ${what}`).join('\n'),
      [...words.turns.map(({ text }) => text), words.direction].filter(Boolean).join('\n'),
      words.assumptions.join('\n'),
    ],
    csv: () =>
      toCsv([
        [...file.inputs.keys(), 'kind', 'measure', 'value', 'difference'],
        ...found.largest.map(({ situation: where, kind, moved }) => [
          ...where.values(),
          kind,
          moved?.figure.measure,
          moved?.figure.value,
          moved?.difference.size,
        ]),
      ]),
    json: () => ({
      rules: rules.name,
      variants: [before.variant.id, after.variant.id],
      ...request.figure,
      verdict: `${words.headline} ${words.coverage}`,
      coverage: found.coverage,
      share: found.region?.share ?? null,
      only: found.region
        ? Object.fromEntries([...found.region.only].map(([name, values]) => [name, [...values]]))
        : null,
      largest: found.largest.map(gapData),
      turns: found.turns.map(({ input, situation: where, lowers, raises }) => ({
        input,
        situation: Object.fromEntries(where),
        lowers,
        raises,
      })),
      readings: found.readings.map(gapData),
      notes,
    }),
  });
  return { output, notes };
}
