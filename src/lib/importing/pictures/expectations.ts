/** Holds a table that was read from a picture to what tables are like: labels in order, and few codes. */
import { distance } from 'fastest-levenshtein';
import { isD66Code } from '../../grids/dice.ts';
import { readLabels, usesHyphenOdds, type Range } from '../../grids/labels.ts';
import { isLabel } from '../cells.ts';
import type { PageCell } from '../pages/page-tables.ts';
import { skeletonOf } from './read-cutting.ts';

const CORNER_WORDS = ['Die', 'Dice', 'Roll'];
const DIGITS: [RegExp, string][] = [
  [/[lI|i\][!]/g, '1'],
  [/[OoQ]/g, '0'],
  [/[Ss§$]/g, '5'],
  [/B/g, '8'],
  [/T/g, '7'],
  [/[Zz]/g, '2'],
  [/;/g, ':'],
];

/** As it would be if it were a label, in which a stroke is a 1 and a ring is a 0. */
function asLabel(text: string): string {
  const spaced = text
    .replace(/(?<=[\d:+-])[lt](?= ?or )/, '1')
    .replace(/(?<=\d) ?o?0r(?= ?(?:more|less|fewer))/, ' or')
    .replace(/(?<=\d)(?=(?:or|and) ?(?:more|less|fewer))|(?<=\d ?or)(?=more|less)/g, ' ');
  return spaced
    .split(' ')
    .map((word) =>
      /^\p{L}{3,}$|^(?:or|to|up)$/u.test(word)
        ? word
        : DIGITS.reduce((sofar, [twins, digit]) => sofar.replace(twins, digit), word),
    )
    .join(' ')
    .replace(/(?<=[\d+:<>≤≥-]) (?=[\d+:-])/g, '');
}

function mend(cell: PageCell, text: string): void {
  if (text !== cell.text) [cell.text, cell.isDoubtful] = [text, true];
}

/** Whole numbers that go up or down by one, as rolls do. A label that breaks the order takes the place that is left for it. */
function holdToCount(cells: PageCell[]): boolean {
  restoreBars(cells);
  restoreHyphens(cells);
  const ranges = readLabels(
    cells.map(({ text }) => text),
    'rows',
  ).map((one) => one?.[0]);
  const links = ranges.slice(1).map((range, at) => follows(ranges[at], range));
  if (links.filter(Boolean).length < Math.max(2, links.length / 2)) return false;
  const arePlain = cells.slice(1, -1).every(({ text }, at) => /^-?\d+$/.test(text) || !links[at]);
  cells.forEach((cell, at) => {
    const [isAfter, isBefore] = [links[at - 1], links[at]];
    if (isAfter && isBefore) cell.isDoubtful = false;
    else if (isAfter || isBefore) {
      // Where two sound stretches do not meet, a row may have been missed.
      if ((isAfter === false && links[at - 2]) || (isBefore === false && links[at + 1]))
        cell.isDoubtful = true;
    } else {
      cell.isDoubtful = true;
      const [low, high] = [
        Math.floor(ranges[at - 1]?.high ?? NaN) + 1,
        Math.ceil(ranges[at + 1]?.low ?? NaN) - 1,
      ];
      const isShort = arePlain && cell.text.length <= String(at === 0 ? high : low).length;
      if (low === high || (low < high && !arePlain))
        mend(cell, [...new Set([low, high])].join('-'));
      else if (at === 0 && links[1] && isShort) mend(cell, String(high));
      else if (at === cells.length - 1 && links[at - 2] && isShort) mend(cell, String(low));
    }
  });
  return true;
}

function follows(a?: Range, b?: Range): boolean {
  if (!a || !b) return false;
  return b.low === a.high + 1 || (isD66Code(a.high) && a.high % 10 === 6 && b.low === a.high + 5);
}

/** Between 4 and 7, "56" is 5-6. */
function restoreHyphens(cells: PageCell[]): void {
  cells.forEach((cell, at) => {
    const [, low, high] =
      /^(\d)(\d{1,2})$/.exec(cell.text) ?? /^(\d\d)(\d\d)$/.exec(cell.text) ?? [];
    const before = Number(/\d+$/.exec(cells[at - 1]?.text ?? '')?.[0]);
    const after = Number(/^\d+/.exec(cells[at + 1]?.text ?? '')?.[0]);
    if (Number(low) < Number(high) && before + 1 === Number(low) && after !== Number(cell.text) + 1)
      mend(cell, `${low}-${high}`);
  });
}

/** The bar under ≤ or ≥ is easily lost. Without it, the next roll would not follow. */
function restoreBars(cells: PageCell[]): void {
  const ends = [
    [cells[0]!, cells[1]!, /^[<=](-?\d+)$/, '≤', 1],
    [cells.at(-1)!, cells.at(-2)!, /^[>=](\d+)$/, '≥', -1],
  ] as const;
  for (const [cell, next, shape, sign, step] of ends) {
    const [, edge] = shape.exec(cell.text) ?? [];
    const numbers = (next.text.match(/(?<!\d)-?\d+/g) ?? []).map(Number);
    if (numbers.includes(Number(edge) + step)) mend(cell, sign + edge);
  }
}

/** Odds and strengths go up or down all the way. */
function holdToOrder(cells: PageCell[]): void {
  const texts = cells.map(({ text }) => text);
  const mark = usesHyphenOdds(texts) && !texts.some((text) => text.includes(':')) ? '-' : ':';
  const marked = texts.filter((text) => text.includes(mark));
  const areRunTogether = texts.every((text) => text.includes(mark) || /^\d\d?1$|^1\d$/.test(text));
  if (marked.length > cells.length / 2 || (marked.length > 0 && areRunTogether))
    for (const cell of cells)
      if (!cell.text.includes(mark)) {
        cell.isDoubtful = true;
        mend(cell, cell.text.replace(/^(\d+)[.,-]?(\d)$/, `$1${mark}$2`));
      }
  const starts = readLabels(
    cells.map(({ text }) => text),
    'columns',
  ).map((one) => one?.[0]?.low ?? NaN);
  const steps = starts.slice(1).map((start, at) => Math.sign(start - starts[at]!));
  const way = Math.sign(steps.reduce((sum, step) => sum + (step || 0), 0));
  if (steps.filter((step) => step === way).length < 0.7 * steps.length) return;
  cells.forEach((cell, at) => {
    if ([steps[at - 1], steps[at]].some((step) => step !== undefined && step !== way))
      cell.isDoubtful = true;
  });
}

function holdLabels(all: PageCell[]): boolean {
  const cells = all.filter(({ text }) => text !== '');
  const hasDigits = cells.filter(({ text }) => /\d/.test(text)).length > cells.length / 3;
  if (
    !hasDigits ||
    cells.filter(({ text }) => isLabel(asLabel(text))).length < Math.max(2, 0.6 * cells.length)
  )
    return false;
  for (const cell of cells)
    if (isLabel(asLabel(cell.text))) cell.text = asLabel(cell.text);
    else cell.isDoubtful ||= /\d/.test(cell.text);
  if (!holdToCount(cells)) holdToOrder(cells);
  return true;
}

/** Results that differ only in letters that are drawn alike are one result. */
function holdCodes(cells: PageCell[]): void {
  const filled = cells.filter(({ text }) => text !== '');
  // Dust reads as a dot or a dash beside the text.
  for (const cell of filled)
    mend(cell, cell.text.replace(/^[•.] (?=\S)|(?<=\w) [•.,-]$|(?<=\w)[:,]$/g, ''));
  const halved = filled
    .map(({ text, slashed = text }) => slashed)
    .filter((text) => text.includes('/'));
  if (new Set(halved).size > 2) for (const cell of filled) mend(cell, cell.slashed ?? cell.text);
  const counts = new Map<string, number>();
  for (const { text } of filled) counts.set(text, (counts.get(text) ?? 0) + 1);
  const codes = [...counts.keys()];
  const hasOnes = codes.some((code) => /\d/.test(code));
  const shapeOf = (text: string): string => text.replace(/\d/g, '#').replace(/\p{Lu}/gu, 'A');
  const shapes = (text: string): number =>
    codes.filter((code) => skeletonOf(code) !== skeletonOf(text) && shapeOf(code) === shapeOf(text))
      .length;
  const spellings = (text: string): string[] => {
    const isShort = skeletonOf(text).length <= 5 && !/\p{Ll}{2}/u.test(text.replace(/[li]/g, '1'));
    const closed = text.replaceAll(' ', '');
    const strokes = closed.replace(/[l|i\][!I]/g, '1').replace(/[§$]/g, 'S');
    const guesses = isShort
      ? [
          strokes,
          strokes.replace(/[Oo]/g, '0'),
          strokes.replace(/[ckpsuvwxz]/g, (one) => one.toUpperCase()),
        ]
      : [];
    return [
      ...new Set([...codes.filter((code) => skeletonOf(code) === skeletonOf(text)), ...guesses]),
    ];
  };
  const merit = (text: string): number =>
    (/[|\][!§$;]|^l|l$/.test(text) && !/\p{Ll}{3}/u.test(text) ? -1000 : 0) +
    100 * Math.min(1, shapes(text)) +
    (counts.get(text) ?? 0);
  const spelt = new Map(
    codes.map((code) => [code, spellings(code).reduce((a, b) => (merit(b) > merit(a) ? b : a))]),
  );
  for (const cell of filled) {
    const text = spelt.get(cell.text)!;
    // 5 and S, or 8 and B, may both be results.
    const isRival =
      /[5S8B2Z]/.test(text + cell.text) &&
      text.toUpperCase() !== cell.text.toUpperCase() &&
      [...text].some((one, at) => /[5S8B2Z]/.test(one) && one !== cell.text[at]?.toUpperCase());
    if (isRival) cell.isDoubtful = true;
    else cell.text = text;
    // Among results with digits, a stroke in a short code is more often a 1 than an I.
    if (
      hasOnes &&
      /^[^\p{Ll}]{1,5}$/u.test(cell.text) &&
      !/^[IVX]{2,}$|\p{L}I\p{L}/u.test(cell.text)
    )
      mend(cell, cell.text.replaceAll('I', '1'));
  }

  const now = new Map<string, PageCell[]>();
  for (const cell of filled) now.set(cell.text, [...(now.get(cell.text) ?? []), cell]);
  const common = [...now].filter(([, some]) => some.length >= 3).map(([code]) => code);
  const hasFewCodes = now.size < filled.length / 3;
  for (const [code, some] of now) {
    const isNearMiss =
      some.length === 1 &&
      hasFewCodes &&
      shapes(code) === 0 &&
      common.some((other) => distance(code, other) === 1);
    const isOddPercent = code.includes('%') && codes.filter((one) => one.includes('%')).length < 2;
    const sure = some.filter(({ isDoubtful }) => !isDoubtful).length;
    for (const cell of some)
      cell.isDoubtful =
        isNearMiss ||
        isOddPercent ||
        /[?|~=«»_"'`§$£€¢¥©®\\{}]/.test(code) ||
        (cell.isDoubtful && sure < 2);
  }
}

/** Mends and marks the cells in place. */
export function holdToExpectations(rows: PageCell[][]): void {
  for (const [corner] of rows.slice(0, 2))
    corner!.text = corner!.text.replace(
      /\S+/g,
      (word) =>
        CORNER_WORDS.find(
          (one) => skeletonOf(one) === skeletonOf(word) && word !== word.toUpperCase(),
        ) ?? word,
    );
  const heading = rows
    .slice(0, 3)
    .findIndex((cells, at) => (at === 0 || !isLabel(cells[0]!.text)) && holdLabels(cells.slice(1)));
  const body = rows.slice(Math.max(0, heading) + 1);
  const first = body.findIndex(([cell]) => /\d/.test(cell!.text) || isLabel(asLabel(cell!.text)));
  holdLabels(body.slice(first > 2 ? 0 : Math.max(0, first)).map(([cell]) => cell!));
  holdCodes(body.flatMap((cells) => cells.slice(1)));
}
