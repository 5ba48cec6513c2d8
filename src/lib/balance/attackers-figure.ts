/** What an attacker hopes for, as far as the rules tell. The user can say otherwise. */
import { defaultFigure, figuresOffered, programsOf } from '../figures/figure.ts';
import type { Figure } from '../figures/results.ts';
import type { Library } from '../rules/library.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import { orderOf } from './result-order.ts';

const HARMS_ATTACKER = /^attackers? (is |are )?(eliminated|destroyed|retreat|rout|repulsed|los)/i;

/** The results of the first table that holds this one, from its weakest column's to its strongest's. */
function ladderWith(library: Library, file: RuleFile, result: Figure['value']): string[] {
  const hints = { ordered: file.ordered, results: [...file.results.keys()] };
  for (const { tables, words } of programsOf(library, file))
    for (const table of tables.filter(({ type }) => type === 'word')) {
      const ladder = orderOf(table, words, hints)?.ladder.map((value) => words[value]!);
      if (ladder?.some((one) => one === result)) return ladder;
    }
  return [];
}

export function seemsBadForAttacker(
  library: Library,
  file: RuleFile,
  { measure, value }: Figure,
): boolean {
  const ladder = ladderWith(library, file, value);
  if (ladder.length > 1) return ladder.indexOf(value as string) < (ladder.length - 1) / 2;
  const [subject, isNegated] =
    typeof value === 'string' ? [value, false] : [measure, value === false];
  const label = typeof value === 'string' ? file.results.get(value)?.label : undefined;
  const isBad =
    HARMS_ATTACKER.test(label ?? '') ||
    subject === 'defender' ||
    subject === 'holds' ||
    /^attacker[-_](?!wins|left)/.test(subject);
  return isBad !== isNegated;
}

/** Where the rules name no figure, it is what the verdict leads with if that sums a combat up, and else the table's best result. */
export function attackersFigure(library: Library, file: RuleFile): Figure {
  const figure = defaultFigure(library, file);
  const isNamed = file.headline.value !== undefined || file.targets.length > 0;
  if (isNamed) return figure;
  const { measure } = file.headline;
  const [lead] = figuresOffered(library, file, []).filter((one) => one.measure === measure);
  const sumsUp = lead?.value === true || file.measures.get(measure)!.results.size > 0;
  return lead && sumsUp && figure.measure !== measure
    ? lead
    : { ...figure, value: ladderWith(library, file, figure.value).at(-1) ?? figure.value };
}
