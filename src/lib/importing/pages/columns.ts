/** Where a table's columns part, from its rules and from the gaps that run down it. */
import { boxAround, centreOf, median, overlapAcross } from './box.ts';
import { isLong, levelOf, phraseOf, type Phrase } from './phrases.ts';
import { guttersOf, sizeOf, stripsOf, type Span } from './gutters.ts';
import { isUpright, type Rule } from './rules.ts';

const crosses = ({ left, right }: Span, at: number): boolean => left < at && right > at;
const holds = (line: Phrase[], strip: Span): boolean =>
  line.some((phrase) => phrase.left >= strip.left && phrase.right <= strip.right);

/** The places across at which rules stand between the phrases of many lines. */
function ruledBounds(lines: Phrase[][], rules: Rule[], size: number): number[] {
  const { left, right } = boxAround(lines.flat());
  const upright = rules.filter(
    (rule) => isUpright(rule) && crosses({ left, right }, centreOf(rule)),
  );
  const places = stripsOf(
    upright.map((rule) => ({
      left: centreOf(rule) - 0.3 * size,
      right: centreOf(rule) + 0.3 * size,
    })),
  );
  return places.flatMap((place) => {
    const own = upright.filter((rule) => !rule.isEdge && crosses(place, centreOf(rule)));
    const ruled = lines.filter((line) =>
      own.some(({ top, bottom }) => top < levelOf(line) && bottom > levelOf(line)),
    );
    return ruled.length >= 0.4 * lines.length ? [centreOf(place)] : [];
  });
}

/** A phrase that stands over two of another line's is a heading or a merged cell, and shows no column. */
function narrowPhrases(lines: Phrase[][]): Phrase[] {
  const sample = lines.slice(0, 60);
  return lines.flatMap((line) =>
    line.filter((phrase) => {
      const counts = sample.map(
        (other) => other.filter((one) => other !== line && overlapAcross(one, phrase) > 0).length,
      );
      const two = counts.filter((count) => count > 1).length;
      return two === 0 || two < counts.filter((count) => count === 1).length / 2;
    }),
  );
}

/** A spreadsheet sets numbers to the right of a column and words to the left. No line has both. */
function withoutFalseGutters(strips: Span[], lines: Phrase[][], ruled: number[]): Span[] {
  const columns: Span[] = [];
  let isPair = false;
  for (const strip of strips) {
    const last = columns.at(-1);
    const isSame: boolean =
      last !== undefined &&
      !isPair &&
      !ruled.some((at) => crosses({ left: last.right, right: strip.left }, at)) &&
      !lines.some((line) => holds(line, last) && holds(line, strip));
    if (isSame) last!.right = strip.right;
    else columns.push({ ...strip });
    isPair = isSame;
  }
  return columns;
}

/** In a typewriter's font a space is wide, and one word of a heading may seem a column of its own. */
function withoutStrayWords(strips: Span[], lines: Phrase[][], ruled: number[]): Span[] {
  const heading = lines.find(({ length }) => length > 1) ?? [];
  const isStray = (word: Phrase): boolean =>
    lines.every(
      (line) => line === heading || line.every((other) => overlapAcross(other, word) < 0),
    );
  const spaces = heading.slice(1).flatMap((word, at) => {
    const before = heading[at]!;
    const gap = { left: before.right, right: word.left };
    const isSpace =
      gap.right - gap.left < 1.35 * word.size && !ruled.some((one) => crosses(gap, one));
    return isSpace &&
      lines.length > 3 &&
      [before, word].some(isStray) &&
      [before, word].every((one) => one.right - one.left > 1.8 * one.size)
      ? [gap]
      : [];
  });
  return stripsOf([...strips, ...spaces]);
}

/** Cells may stand as close as words do. A gap that every line keeps, and that parts the heading too, is a gutter. */
function tightBounds(lines: Phrase[][], size: number): number[] {
  const full = lines.filter(({ length }) => length > 1);
  if (full.length < 4) return [];
  return guttersOf(full.flatMap((line) => line.flatMap(({ words }) => words)))
    .filter(({ left, right }) => right - left > 0.15 * size)
    .map(centreOf)
    .filter((at) => {
      const parted = full.flat().filter((phrase) => crosses(phrase, at));
      const { left, right } = boxAround(parted);
      const below = full.slice(1).flatMap((line) => line.flatMap(({ words }) => words));
      const hasCells = (side: Span): boolean => below.some((word) => overlapAcross(word, side) > 0);
      return (
        parted.length > Number(parted.some(isLong)) &&
        [
          { left, right: at },
          { left: at, right },
        ].every(hasCells) &&
        isBetweenLabels(full[0]!, parted, at)
      );
    });
}

/** Whether the heading has a label over each of the two parts of some phrases. */
function isBetweenLabels(heading: Phrase[], parted: Phrase[], at: number): boolean {
  const { left, right } = boxAround(parted);
  const words = heading.flatMap((phrase) => phrase.words);
  const inPhrase = heading.find((phrase) => crosses(phrase, at));
  const gap = inPhrase && guttersOf(inPhrase.words).find((one) => crosses(one, at));
  const reach = 4 * parted[0]!.size;
  return (
    words.some((word) => word.right <= at && word.right > left - reach) &&
    words.some((word) => word.left >= at && word.left < right) &&
    (!gap || gap.right - gap.left > 0.55 * inPhrase.size)
  );
}

function partedAt(phrase: Phrase, bounds: number[]): Phrase[] {
  const parts = [[phrase.words[0]!]];
  for (const word of phrase.words.slice(1)) {
    const gap = { left: parts.at(-1)!.at(-1)!.right, right: word.left };
    if (bounds.some((at) => crosses(gap, at))) parts.push([]);
    parts.at(-1)!.push(word);
  }
  return parts.length > 1 ? parts.map(phraseOf) : [phrase];
}

/** The stretch that each column's own phrases cover, and the lines with no phrase in two by mistake. */
export function columnsOf(
  given: Phrase[][],
  rules: Rule[],
): { columns: Span[]; lines: Phrase[][] } {
  const size = sizeOf(given.flat());
  const ruled = ruledBounds(given, rules, size);
  const isRuled =
    ruled.length >= Math.max(1, 0.7 * (median(given.map(({ length }) => length)) - 1));
  const tight = isRuled ? [] : tightBounds(given, size);
  const lines = given.map((line) => line.flatMap((phrase) => partedAt(phrase, tight)));
  const narrow = narrowPhrases(
    lines.filter((line) => line.length > 1 || !isAtEnd(line, lines)),
  ).filter((phrase) => !ruled.some((at) => crosses(phrase, at)));
  const strips = withoutStrayWords(stripsOf(narrow), lines, ruled);
  if (!isRuled) return { columns: withoutFalseGutters(strips, lines, ruled), lines };

  // Between two rules there is one column, unless the heading has two labels there.
  const heading = lines.find(({ length }) => length >= ruled.length) ?? [];
  const columns: Span[] = [];
  for (const strip of strips) {
    const last = columns.at(-1);
    const isParted =
      !last ||
      ruled.some((at) => crosses({ left: last.right - 1e-6, right: strip.left + 1e-6 }, at)) ||
      [last, strip].every((one) => holds(heading, one));
    if (isParted) columns.push({ ...strip });
    else last.right = strip.right;
  }
  return { columns, lines };
}

/** A title above the table, or a note below, is in no column. */
function isAtEnd(line: Phrase[], lines: Phrase[][]): boolean {
  const at = lines.indexOf(line);
  const isFull = ({ length }: Phrase[]): boolean => length > 1;
  return at < lines.findIndex(isFull) || at > lines.findLastIndex(isFull);
}
