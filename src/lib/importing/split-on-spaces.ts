/** Text copied from a PDF or a forum, in which only spaces part the cells. */
import { isLabel, ROLL_WORD } from './cells.ts';
import type { Line } from './sheet.ts';

const KEPT_SPACE = '\u0001';
const LABELS_WITH_SPACES = [
  /\d (?:or|and|&) (?:less|fewer|lower|below|under|worse|more|greater|higher|above|over|up|better)\b/gi,
  /\b(?:(?:less|fewer|worse|more|greater|better) than|up to|at least|at most|under|over) (?=[+\-−–]?\d)/gi,
  /(?<=\d) (?:to|or|:|\.\.\.?) (?=[+\-−–]?\d)/gi,
  /(?<=\d), (?=[+\-−–]?\d)/g,
  /(?<=^|\s)[<>≤≥]=? (?=[+\-−–]?\d)/g,
  /^(?:die|dice|modified) roll/gi,
];

export function splitWords(text: string): string[] {
  const joined = LABELS_WITH_SPACES.reduce(
    (sofar, shape) => sofar.replace(shape, (label) => label.replaceAll(' ', KEPT_SPACE)),
    text,
  );
  return (joined.match(/[^ ]+/g) ?? []).map((word) => word.replaceAll(KEPT_SPACE, ' '));
}

function commonest(counts: number[]): number {
  const tally = new Map<number, number>();
  for (const count of counts) tally.set(count, (tally.get(count) ?? 0) + 1);
  return [...tally].sort(([a, timesA], [b, timesB]) => timesB - timesA || b - a)[0]?.[0] ?? 0;
}

/** A line that is not part of a table is left whole, as one cell. */
export function splitOnSpaces(whole: Line[]): Line[] {
  const texts = whole.map(({ cells: [text = ''] }) =>
    text
      .replace(/[^\S\t]/g, ' ')
      .replaceAll('\t', '  ')
      .trim(),
  );
  const isRule = (text: string): boolean =>
    (/^[-=_ ]*$/.test(text) && /[-=_]{3}/.test(text)) || text.startsWith('```');
  const wordsByLine = texts.map(splitWords);
  // A list of rolls and results has one column, however many words a result has.
  const isList = wordsByLine.some(
    (words) =>
      words.length === 2 &&
      ROLL_WORD.test(words[0]!) &&
      !words.some(isLabel) &&
      /^(result|effect|outcome|event|weather)s?$/i.test(words[1]!),
  );
  const byWords = wordsByLine.map(([first = '', ...rest]) => {
    const isItem =
      (isList || first.endsWith(':')) && rest.length > 0 && isLabel(first.replace(/:$/, ''));
    return isItem ? [first.replace(/:$/, ''), rest.join(' ')] : [first, ...rest].filter(Boolean);
  });
  const startsRow = (words: string[] = []): boolean =>
    words.length > 1 && isLabel(words[0]!) && words[1] !== '=';
  const rows = byWords.flatMap((words, index) => (startsRow(words) ? [index] : []));

  // Where wide gaps part the columns evenly, a cell may hold several words.
  const byGaps = texts.map((text) => text.split(/ {2,}/));
  const gapped =
    rows.length > 0 ? rows : byGaps.flatMap(({ length }, index) => (length > 1 ? index : []));
  const gapWidth = commonest(gapped.map((index) => byGaps[index]!.length));
  const usesGaps =
    gapWidth > 1 &&
    gapped.length > Number(rows.length === 0) &&
    gapped.filter((index) => byGaps[index]!.length < gapWidth).length <= gapped.length / 3 &&
    (gapWidth > 2 || !byWords.some((words) => words.length > 2 && words.slice(1).every(isLabel)));
  const split = usesGaps ? byGaps : byWords;
  const commonWidth = commonest(
    split.filter((cells) => cells.length > 1).map((cells) => cells.length),
  );

  return whole.flatMap(({ number }, index) => {
    if (isRule(texts[index]!)) return [];
    let cells = split[index]!;
    const follows = number - (isRule(texts[index - 1] ?? '') ? 2 : 1);
    if (startsRow(byWords[index])) return [{ number, follows, cells }];

    const next = split
      .slice(index + 1, index + 4)
      .find((_, ahead) => texts[index + 1 + ahead] && !isRule(texts[index + 1 + ahead]!));
    const width = startsRow(next) ? next!.length : commonWidth;
    const labelled =
      byWords[index]!.length - byWords[index]!.findLastIndex((word) => !isLabel(word)) - 1;
    // A heading such as "Roll of one die 1:1 1:2" has a corner of several words.
    if (labelled > 1 && startsRow(next) && !(usesGaps && cells.length === width))
      cells = [byWords[index]!.slice(0, -labelled).join(' '), ...byWords[index]!.slice(-labelled)];
    const fits =
      cells.length === width || (startsRow(next) && (labelled > 1 || cells.length === width - 1));
    return [{ number, follows, cells: fits ? cells : [texts[index]!] }];
  });
}
