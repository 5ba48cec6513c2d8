/** Text whose cells are parted by tabs, commas, semicolons, bars or spaces. */
import Papa from 'papaparse';
import { failTooManyCells, MOST_SHEET_CELLS, type Line, type Sheet } from './sheet.ts';
import { splitOnSpaces } from './split-on-spaces.ts';

const ENTITIES: Record<string, string> = {
  lt: '<',
  gt: '>',
  amp: '&',
  nbsp: ' ',
  le: '≤',
  ge: '≥',
  bull: '•',
  ndash: '–',
  mdash: '—',
  minus: '−',
};

export function splitDelimited(text: string, delimiter: string): Line[] {
  let number = 1;
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data.map((cells) => {
    const line = { number, cells };
    number += cells.join('').split('\n').length;
    return line;
  });
}

function fromMarkdown(cell: string): string {
  return cell
    .trim()
    .replace(/^(\*\*|__|\*|_|`)(?=[^*_`])(.*[^\\])\1$/, '$2')
    .replace(
      /\\([^\w\s]|_)|&(\w+);|<br ?\/?>/g,
      (whole, escaped?: string, entity?: string) =>
        escaped ?? (entity ? (Object.hasOwn(ENTITIES, entity) ? ENTITIES[entity]! : whole) : ' '),
    );
}

function splitOnBars(lines: Line[]): Line[] {
  const isRule = (text: string): boolean => /^[\s|:+=-]+$/.test(text) && /[-=]{2}|:-|-:/.test(text);
  let ruled = 0;
  return lines.flatMap(({ number, cells: [text = ''] }) => {
    if (isRule(text) || /^\s*(```|~~~)/.test(text)) {
      ruled++;
      return [];
    }
    const cells = text
      .trim()
      .match(/(?:\\.|[^|\\]|\\$)*(?:\||$)/g)!
      .map((cell) => cell.replace(/(?<!\\)((?:\\\\)*)\|$/, '$1'));
    // The last match is always empty, and an opening bar leaves an empty first one.
    cells.pop();
    if (text.trimStart().startsWith('|')) cells.shift();
    const line = {
      number,
      follows: number - ruled - 1,
      cells: cells.map((cell) => fromMarkdown(cell.replace(/^#+ /, ''))),
    };
    ruled = 0;
    return [line];
  });
}

/** How many lines agree on a number of cells above one. */
function agreement(lines: Line[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of lines)
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [parted, agreeing] = [
    [...counts.values()].reduce((a, b) => a + b, 0),
    Math.max(0, ...counts.values()),
  ];
  return parted + agreeing / 1000;
}

export function readText(file: string, raw: string): Sheet {
  const text = raw
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]\n?$/u, '')
    .replace(/^"?sep=.?"?(?=\n)/i, '');
  if (text.split(/[\n\t,;|]| +/, 2 * MOST_SHEET_CELLS).length === 2 * MOST_SHEET_CELLS)
    failTooManyCells(file);

  const whole = text.split('\n').map((line, index) => ({ number: index + 1, cells: [line] }));
  // In order of trust: a comma is often only a decimal comma, or part of a list or a sentence.
  const [best] = [
    splitDelimited(text, '\t'),
    splitOnBars(whole),
    splitDelimited(text, ';'),
    splitDelimited(text, ','),
  ]
    .map((lines, rank) => ({ lines, score: agreement(lines) * (1 - rank / 20) }))
    .sort((a, b) => b.score - a.score);
  const spaced = splitOnSpaces(whole);
  const isSpaced = best!.score < 1.5 || best!.score < agreement(spaced) * 0.6;
  return { file, lines: isSpaced ? spaced : best!.lines, isSpaced };
}
