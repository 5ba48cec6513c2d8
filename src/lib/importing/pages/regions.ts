/** Cuts a page into the parts that may each be a table, apart from its prose and from one another. */
import { isLabel } from '../cells.ts';
import { boxAround, grown, middleOf, overlapAcross, widthOf } from './box.ts';
import { covers, guttersOf, sizeOf, stripsOf, type Span } from './gutters.ts';
import { isLong, levelOf, linesOf, phraseOf, textOf, type Phrase } from './phrases.ts';
import { takeRuledTables } from './ruled-tables.ts';
import { isUpright, type Rule } from './rules.ts';

/** A justified line may fall into short phrases, but its words give it away. */
function isSentence(line: Phrase[]): boolean {
  const words = line.flatMap((phrase) => phrase.words);
  const small = words.filter(({ text }) => /^\p{Ll}{2}/u.test(text)).length;
  return line.some(isLong) || (small > 4 && small > 0.7 * words.length);
}

function isProse(phrases: Phrase[]): boolean {
  const long = phrases.filter(isLong).length;
  return long >= 2 && long >= 0.3 * linesOf(phrases).length;
}

/** Whether what is left of a gutter and what is right of it are two things, and not columns of one table. */
function areApart(phrases: Phrase[], gutters: Span[], at: number, rules: Rule[]): boolean {
  const [gutter, size, box] = [gutters[at]!, sizeOf(phrases), boxAround(phrases)];
  const left = phrases.filter(({ right }) => right <= gutter.left);
  const right = phrases.filter(({ left }) => left >= gutter.right);
  const inner = rules.filter(
    (rule) =>
      !isUpright(rule) &&
      widthOf(rule) > 6 * size &&
      middleOf(rule) > box.top &&
      middleOf(rule) < box.bottom &&
      overlapAcross(rule, box) > 0,
  );
  if (inner.some((rule) => covers(rule, gutter))) return false;

  const [first, second] = [left, right].map((side) => linesOf(side).map(levelOf)) as [
    number[],
    number[],
  ];
  const partnered = (some: number[], others: number[]): number =>
    some.filter((level) => others.some((other) => Math.abs(level - other) < 0.45 * size)).length /
    some.length;
  const nextRight = right.filter((one) => one.right <= (gutters[at + 1]?.left ?? Infinity));
  if (at === 0 && isProse(left)) return true;
  if (at > 0 && isProse(nextRight) && linesOf(nextRight)[0]!.some(isLong))
    // Sentences beside names are a column of the table where each row starts one.
    return partnered(first, second) < 0.9 || second[0]! < first[0]! - size || at > 1;
  if (at === 0 && isProse(nextRight)) return second[0]! < first[0]! - 6 * size && first.length < 3;

  const areBothWide = [left, right].every(
    (side) => linesOf(side).filter(({ length }) => length > 1).length > 1,
  );
  const shared = [partnered(first, second), partnered(second, first)];
  const [overLeft, overRight] = [left, right].map((side) =>
    inner.filter((rule) => covers(grown(rule, size), boxAround(side))),
  ) as [Rule[], Rule[]];
  const isDrawn = [...overLeft, ...overRight].some(({ isEdge }) => !isEdge);
  const isRuledApart =
    Math.min(overLeft.length, overRight.length) > Number(!isDrawn) ||
    (isDrawn && Math.min(...shared) < 0.9);
  const widest = Math.max(
    ...gutters.map((other) => (other === gutter ? 0 : other.right - other.left)),
  );
  const isWide = gutter.right - gutter.left > 1.5 * widest;
  if (areBothWide)
    return isRuledApart || Math.max(...shared) < 0.6 || (isWide && Math.min(...shared) < 1);
  // A heading in the margin, such as "Die roll", is no column.
  const few = at === 0 ? first : second;
  const isCorner = at === 0 && first.at(-1)! < second[0]! + 2 * size;
  return (
    !isCorner &&
    (at === 0) !== (at === gutters.length - 1) &&
    few.length <= 2 &&
    shared[Number(at > 0)]! < 0.6
  );
}

const sidesOf = (phrases: Phrase[], gutter: Span): Phrase[][] => [
  phrases.filter(({ right }) => right <= gutter.left),
  phrases.filter(({ right }) => right > gutter.left),
];

function sideBySide(phrases: Phrase[], rules: Rule[]): Phrase[][] {
  const gutters = guttersOf(phrases);
  const gutter = gutters
    .filter((_, at) => areApart(phrases, gutters, at, rules))
    .sort((a, b) => b.right - b.left - (a.right - a.left))[0];
  if (!gutter) return [phrases];
  return roundWideTable(linesOf(phrases), gutter) ?? sidesOf(phrases, gutter);
}

/** A table across a page of two columns may have a gutter just where they do. This parts it from the prose first. */
function roundWideTable(lines: Phrase[][], gutter: Span): Phrase[][] | undefined {
  const isAcross = (line: Phrase[]): boolean =>
    line.length > 2 && !isSentence(line) && sidesOf(line, gutter).every(({ length }) => length > 0);
  const goesOn = (line: Phrase[] = []): boolean =>
    sidesOf(line, gutter).some((side) => side.length > 1 && !isSentence(side));
  const first = lines.findIndex((_, at) =>
    [0, 1, 2].every((next) => isAcross(lines[at + next] ?? [])),
  );
  if (first < 0) return undefined;
  const start = lines.findLastIndex((line, at) => at < first && isSentence(line)) + 1;
  const after = lines.findIndex((line, at) => at > first && isSentence(line));
  const end = after < 0 ? lines.length : after;
  if (end - start === lines.length || goesOn(lines[start - 1]) || goesOn(lines[end]))
    return undefined;
  return [lines.slice(0, start), lines.slice(start, end), lines.slice(end)].map((part) =>
    part.flat(),
  );
}

/** Runs of lines that some gutter goes right through. */
function byCommonGutter(lines: Phrase[][]): Phrase[][][] {
  const runs: Phrase[][][] = [];
  let strips: Span[] = [];
  for (const line of lines) {
    const joined = stripsOf([...strips, ...line]);
    const isNew =
      runs.length === 0 || (joined.length === 1 && (strips.length > 1 || line.length > 1));
    if (isNew) runs.push([]);
    runs.at(-1)!.push(line);
    strips = isNew ? stripsOf(line) : joined;
  }
  // A run may have taken the first rows of the next, through the last gutter that a title left open.
  for (const [at, run] of runs.entries()) {
    const above = runs[at - 1] ?? [];
    const belongs = (line: Phrase[]): boolean => {
      const gutters = guttersOf(run.flat());
      const gap = boxAround(run[0]!).top - boxAround(line).bottom;
      const crossed = gutters.filter((gutter) => line.some((phrase) => covers(phrase, gutter)));
      return (
        crossed.length < gutters.length / 4 &&
        (crossed.length === 0 || line.length > 2) &&
        gap < (line.length > 1 ? 3 : 0.9) * line[0]!.size &&
        !line.some(isLong)
      );
    };
    while (above.length > 0 && belongs(above.at(-1)!)) run.unshift(above.pop()!);
  }
  return runs;
}

/** Whether a line stands across the columns of the lines near it. */
function crossings(line: Phrase[], near: Phrase[][]): number {
  const rows = near.filter(({ length }) => length > 1);
  const short = rows.filter((other) => !other.some(isLong));
  const gutters = guttersOf((short.length > 0 || line.length > 1 ? short : rows).flat());
  return gutters.filter((gutter) => line.some((phrase) => covers(phrase, gutter))).length;
}

/** As `crossings`, but cells that nearly touch cross nothing. */
function wordCrossings(line: Phrase[], near: Phrase[][]): number {
  const words = line.flatMap((phrase) =>
    isLong(phrase) && /\p{Ll}{3}/u.test(textOf(phrase))
      ? phrase
      : phrase.words.map((word) => phraseOf([word])),
  );
  return crossings(words, near);
}

/** Parted at wide gaps, at titles and notes, and where the columns change. */
function byShape(lines: Phrase[][], rules: Rule[]): Phrase[][][] {
  const size = sizeOf(lines.flat());
  const boxes = lines.map(boxAround);
  const gaps = boxes.slice(1).map(({ top }, at) => top - boxes[at]!.bottom);
  const isRuledThrough = (at: number): boolean =>
    rules.some(
      (rule) =>
        isUpright(rule) &&
        rule.top < levelOf(lines[at - 1]!) &&
        rule.bottom > levelOf(lines[at]!) &&
        rule.left > Math.max(boxes[at]!.left, boxes[at - 1]!.left) &&
        rule.right < Math.min(boxes[at]!.right, boxes[at - 1]!.right),
    );
  const isAlone = (at: number): boolean => {
    const line = lines[at]!;
    const [above, below] = [lines.slice(Math.max(0, at - 3), at), lines.slice(at + 1, at + 4)];
    const leadsOn = line.length === 1 && gaps[at]! < 0.3 * size;
    const crossed = Math.max(leadsOn ? 0 : crossings(line, above), crossings(line, below));
    if (line.length === 2 && isLabel(textOf(line[0]!)) && at > 0) return false;
    const isTitle = (phrase: Phrase): boolean =>
      crossings([phrase], below) > 0 || overlapAcross(phrase, boxAround(below.flat())) < 0;
    const areTitles = at === 0 && crossed > 0 && line.every(isTitle);
    return crossed >= (line.length === 1 ? 1 : line.some(isLong) ? 2 : Infinity) || areTitles;
  };
  const alone = lines.map((_, at) => isAlone(at));
  const runs: Phrase[][][] = [[lines[0]!]];
  for (let at = 1; at < lines.length; at++) {
    const run = runs.at(-1)!;
    const others = [...gaps.slice(Math.max(0, at - 5), at - 1), ...gaps.slice(at, at + 4)];
    const usual =
      others.toSorted((a, b) => a - b)[Math.floor(0.75 * (others.length - 1))] ?? Infinity;
    const isGap = gaps[at - 1]! > Math.max(2 * size, 1.5 * usual + 0.7 * size);
    const own = guttersOf(run.slice(-3).flat()).length;
    const isChange =
      run.length > 2 &&
      own > 0 &&
      [at, at + 1].every(
        (next) => lines[next] && wordCrossings(lines[next], run.slice(-3)) > own / 3,
      );
    if ((isGap && !isRuledThrough(at)) || alone[at] || alone[at - 1] || isChange) runs.push([]);
    runs.at(-1)!.push(lines[at]!);
  }
  return rejoined(runs);
}

/** A caption or a wide cell between two sets of rows with the same columns does not end the table. */
function rejoined(runs: Phrase[][][]): Phrase[][][] {
  const joined: Phrase[][][] = [];
  for (const run of runs) {
    const [before, caption] = joined.slice(-2);
    const isSame = (): boolean => {
      const counts = [before!, run, [...before!, ...run]].map(
        (one) => guttersOf(one.flat()).length,
      );
      const pitch = levelOf(before!.at(-1)!) - levelOf(before!.at(-2)!);
      const leap = levelOf(run[0]!) - levelOf(before!.at(-1)!);
      return counts[0]! > 0 && new Set(counts).size === 1 && leap < 2.2 * pitch;
    };
    if (caption?.length === 1 && before!.length > 1 && isSame())
      joined.splice(-2, 2, [...before!, ...caption, ...run]);
    else joined.push(run);
  }
  return joined;
}

function cut(phrases: Phrase[], rules: Rule[]): Phrase[][] {
  const lines = linesOf(phrases);
  if (lines.length < 2 || lines.every(({ length }) => length === 1)) return [];
  const ways = [
    () => sideBySide(phrases, rules),
    () => byCommonGutter(lines).map((run) => run.flat()),
    () => byShape(lines, rules).map((run) => run.flat()),
  ];
  for (const way of ways) {
    const parts = way().filter(({ length }) => length > 0);
    if (parts.length > 1) return parts.flatMap((part) => cut(part, rules));
  }
  return [phrases];
}

export function regionsOf(phrases: Phrase[], rules: Rule[]): Phrase[][] {
  const left = new Set(phrases);
  return [...takeRuledTables(left, rules), ...cut([...left], rules)];
}
