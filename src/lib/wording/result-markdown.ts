import { escapeMarkdown, toMarkdown } from '../grids/export-lines.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import { figureHeadings, figuresOf, numberGroups } from './number-rows.ts';
import { hasOdds, type Figure, type VariantResult } from '../figures/results.ts';
import { describeRules } from './situation-words.ts';
import { verdictOn } from './verdict.ts';

/** The verdict and every measure's numbers, ready to post. `notes` go under the verdict. */
export function resultsMarkdown(
  file: RuleFile,
  results: VariantResult[],
  baseline: VariantResult,
  notes: string[],
  selected?: Figure,
): string {
  const { headline, details } = verdictOn(file, results, baseline.variant.id, selected);
  const tables = [...file.measures.values()].map((measure) => {
    const { groups, tail } = numberGroups(
      file,
      measure,
      results.filter(hasOdds),
      baseline,
      Infinity,
    );
    const lines = groups.flatMap(({ label, rows }) =>
      rows.map((row) => [label, row.result.variant.name, ...figuresOf(row)]),
    );
    const table = toMarkdown([
      [measure.label, 'Variant', ...figureHeadings(baseline.variant.name)],
      ...lines,
    ]);
    return tail ? `${table}\n\n${escapeMarkdown(tail)}` : table;
  });
  const words = [
    `**${escapeMarkdown(headline)}** ${escapeMarkdown(details.join(' '))}`,
    ...notes.map(escapeMarkdown),
  ];
  return `${[`## ${escapeMarkdown(describeRules(file))}`, ...words, ...tables].join('\n\n')}\n`;
}
