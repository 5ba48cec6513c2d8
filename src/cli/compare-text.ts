/** A comparison for people. */
import { figureHeadings, figuresOf, numberGroups } from '../lib/wording/number-rows.ts';
import { drivingRows } from '../lib/balance/driving-rows.ts';
import { hasOdds, type Figure } from '../lib/figures/results.ts';
import { battleLines, describeLuck } from '../lib/wording/battle-words.ts';
import { chooseBaseline, verdictOn } from '../lib/wording/verdict.ts';
import { counted } from '../lib/problems/phrases.ts';
import type { Compared } from '../lib/answers/comparison.ts';
import { titleLines } from './setting.ts';
import { alignColumns, type Sections } from './text-layout.ts';

const MAX_VALUES = 200;
const LONGEST_FRACTION = 25;

function measureTables({ study: { file }, results }: Compared): string[] {
  const playing = results.filter(hasOdds);
  const baseline = chooseBaseline(playing);
  if (!baseline) return [];
  return [...file.measures.values()].map((measure) => {
    const { groups, leftOut, tail } = numberGroups(file, measure, playing, baseline, MAX_VALUES);
    const rows = groups.flatMap(({ label, rows: variants }) =>
      variants.map((row, index) => [
        index === 0 ? label : '',
        row.result.variant.id,
        ...figuresOf(row.fraction.length > LONGEST_FRACTION ? { ...row, fraction: '(long)' } : row),
      ]),
    );
    const headings = [measure.label, 'Variant', ...figureHeadings(baseline.variant.id)];
    const header = headings.map((heading, column) =>
      rows.some((row) => row[column]) ? heading : '',
    );
    const more =
      leftOut > 0
        ? `\n… and ${counted(leftOut, 'more value')}. Use --format csv to see them all.`
        : '';
    return (
      alignColumns([header, ...rows], 2) +
      more +
      (tail && `\n${tail} Use --format csv to see each one.`)
    );
  });
}

function rowTables({ study, results, listed }: Compared, figure?: Figure): string[] {
  const playing = [...results.keys()].filter((at) => hasOdds(results[at]!));
  if (!listed || !figure) return [];
  const pairs = playing.length > 1 ? playing.slice(1).map((at) => [playing[0]!, at]) : [playing];
  return pairs.map((pair) => {
    const cells = listed.cells.map((cell) => pair.map((at) => cell[at]!));
    const { caption, lines } = drivingRows(study.file, listed.rows, cells, figure);
    return `${caption}\n${lines.length > 1 ? alignColumns(lines, 2) : ''}`.trim();
  });
}

export function comparisonText(comparison: Compared): Sections {
  const { study, trials, seed, results, working, lengths } = comparison;
  const { headline, details, figure } = verdictOn(study.file, results);

  const arithmetic = results.flatMap(({ variant, status, reason }, index) => {
    const lines = status === 'needs-table' ? [reason!] : working[index]!;
    return lines.map((line, at) => [at === 0 ? variant.id : '', line]);
  });
  return [
    [
      titleLines(comparison),
      trials > 0 ? `${counted(trials, 'trial')} each, seed ${seed}` : 'Exact odds only',
    ].join('\n'),
    [headline, ...details].join('\n'),
    ...(lengths && results.some(hasOdds)
      ? [
          results.filter(hasOdds).map(describeLuck).join('\n'),
          alignColumns(battleLines(results, lengths), 1),
        ]
      : []),
    ...measureTables(comparison),
    ...rowTables(comparison, figure),
    alignColumns(arithmetic, 2),
  ];
}
