import { cautionsFor } from '../lib/wording/assumptions.ts';
import { figureValue } from '../lib/figures/figure.ts';
import { isAt, tablesReached } from '../lib/figures/tables-in-play.ts';
import { describeTarget, intervalOf } from '../lib/balance/targets.ts';
import {
  sizeOf,
  tuneRequest,
  type CellEdit,
  type NumberChange,
} from '../lib/balance/tune/request.ts';
import {
  describeChange,
  describeClash,
  describeEdit,
  effectsOf,
  isProved,
  numberNotes,
  tuningCautions,
  tuningVerdict,
} from '../lib/balance/tune/tune-words.ts';
import { draftOf, rulesName } from '../lib/answers/opened-rules.ts';
import { diskFinder } from '../node/disk-finder.ts';
import { toCsv } from '../lib/grids/export-lines.ts';
import { rowsBehindProposal } from '../lib/answers/rows-behind.ts';
import { tuneAll } from '../lib/answers/tune-all.ts';
import { fail } from '../lib/problems/problem.ts';
import { offerValid } from '../lib/problems/phrases.ts';
import { QUIETLY, titleLines, watching, type Answer, type Setting } from './setting.ts';
import { targetsFor, type TargetOptions } from './targets.ts';
import { written } from './text-layout.ts';

export interface TuneOptions extends TargetOptions {
  numbers?: boolean;
}

export async function tune(setting: Setting, options: TuneOptions): Promise<Answer> {
  const { rules, study, workerPool } = setting;
  const { library, file, situation, variantPlans } = study;
  if (variantPlans.length !== 1)
    fail(
      undefined,
      'Name one variant to tune, as --variant ID.',
      offerValid('', file.variants.keys(), 'variants'),
    );
  const targets = targetsFor(setting, options);
  if (targets.length === 0)
    fail(
      undefined,
      'There is no target to meet.',
      'Give one, as --target result=OR:0.3..0.4 or --target steps:0.2..0.3.',
    );
  const owner = { file, variant: variantPlans[0]!.variant };
  const request = tuneRequest(library, owner, targets, situation);
  const { trials, seed } = options;
  const numbers = options.numbers
    ? { draft: draftOf(rules, diskFinder()), trials, seed }
    : undefined;
  const tuning = await tuneAll(workerPool, request, numbers, watching('Tuning'));
  const { proposals } = tuning;
  const verdict = tuningVerdict(request, tuning);
  const cautions = [
    describeClash(file, request) ?? [],
    numberNotes(file, request, tuning),
    tuningCautions(request, options.numbers),
  ].flat();
  const rows = await Promise.all(
    proposals.map((one) => rowsBehindProposal(workerPool, study, request, one, options, QUIETLY)),
  );
  const reached = tablesReached(library, owner);
  /** These names are a promise: add to them, and never change them. */
  const editData = ({ ref, row, column, from, to }: CellEdit): Record<string, string> => ({
    rules: rulesName(rules, reached.find((table) => isAt(table, ref))!.file),
    table: ref.table,
    row,
    column,
    from,
    to,
  });
  const changeData = (change: NumberChange): object => ({ ...change, position: undefined });
  const output = written(options.format, {
    table: () => [
      titleLines(setting),
      [...targets.map((target) => describeTarget(file, target)), verdict, ...cautions].join('\n'),
      ...proposals
        .filter((proposal) => sizeOf(proposal) > 0)
        .map((proposal, at) => {
          const effects = effectsOf(file, request, tuning, proposal);
          const lines = [
            ...proposal.edits.map(describeEdit),
            ...proposal.changes.map(describeChange),
            ...effects.targets,
            ...rows[at]!,
            ...effects.sideEffects.map((text) => `Side effect: ${text}`),
          ];
          return [`Proposal ${at + 1}`, ...lines].join('\n  ');
        }),
    ],
    csv: () =>
      toCsv([
        ['proposal', 'rules', 'table', 'row', 'column', 'from', 'to'],
        ...proposals.flatMap(({ edits, changes }, at) => [
          ...edits.map((edit) => [at + 1, ...Object.values(editData(edit))]),
          ...changes.map(({ label, from, to }) => [at + 1, rules.name, label, '', '', from, to]),
        ]),
      ]),
    json: () => ({
      rules: rules.name,
      variant: owner.variant.id,
      verdict,
      cautions,
      proved: isProved(tuning),
      proposals: proposals.map((proposal, index) => ({
        edits: proposal.edits.map(editData),
        changes: proposal.changes.map(changeData),
        solved: proposal.odds.every(({ isExact }) => isExact),
        intervals: targets.map((target, at) =>
          proposal.odds[at]!.isExact ? null : intervalOf(target, proposal.odds[at]!),
        ),
        ...(rows[index]!.length > 0 && { rows: rows[index] }),
        steps: proposal.steps,
        figures: targets.map((target, at) => figureValue(target, proposal.odds[at]!) ?? null),
        sideEffects: effectsOf(file, request, tuning, proposal).sideEffects,
      })),
    }),
  });
  return {
    output,
    notes: [...(options.format === 'csv' ? [verdict, ...cautions] : []), ...cautionsFor(study)],
    isNegative: proposals.length === 0,
  };
}
