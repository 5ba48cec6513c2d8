/** Words gathered into phrases and lines, by where they stand and not by the order in which they came. */
import { boxAround, heightOf, middleOf, overlapDown, widthOf, type Box } from './box.ts';
import { hasRuleBetween, type Rule } from './rules.ts';

export interface Word extends Box {
  /** Empty in a picture, until it is read. */
  text: string;
  /** The height of its capitals. Distances on a page are judged against this. */
  size: number;
  /** A typed space stands before it, however wide. */
  followsSpace?: boolean;
  /** It was printed apart from what stands before it, and so starts a cell however close it is. */
  isSetApart?: boolean;
  isDoubtful?: boolean;
  /** How it reads in a picture if a slash has run into its letters. */
  slashed?: string;
}

/** Words that stand too close to be in different cells. */
export interface Phrase extends Box {
  words: Word[];
  size: number;
  /** The height at which its line runs. */
  middle: number;
}

/** A dash or a dot counts as the height of a letter. */
function lineBox(word: Word): Box {
  const reach = Math.max(word.size, heightOf(word)) / 2;
  return { ...word, top: middleOf(word) - reach, bottom: middleOf(word) + reach };
}

export function phraseOf(words: Word[]): Phrase {
  const tallest = words.reduce((a, b) => (heightOf(b) > heightOf(a) ? b : a));
  return { ...boxAround(words), words, size: tallest.size, middle: middleOf(tallest) };
}

/** `gap` is the most that parts two words of one phrase, in heights of a capital. */
export function phrasesOf(words: Word[], gap: number, rules: Rule[]): Phrase[] {
  const groups: { words: Word[]; right: number; line: Box; height: number }[] = [];
  let open: typeof groups = [];
  for (const word of words.toSorted((a, b) => a.left - b.left)) {
    const line = lineBox(word);
    const reach =
      word.size * (word.followsSpace ? Math.max(gap, 1.3) : word.isSetApart ? 0.1 : gap);
    open = open.filter(({ right, height }) => word.left - right < 4 * Math.max(height, word.size));
    let [best, most] = [undefined as (typeof groups)[number] | undefined, 0.3];
    for (const group of open) {
      if (word.left - group.right > reach) continue;
      const share = overlapDown(group.line, line) / Math.min(heightOf(group.line), heightOf(line));
      if (share > most && !hasRuleBetween(rules, group.right, word.left, middleOf(word)))
        [best, most] = [group, share];
    }
    if (!best) {
      open.push((best = { words: [], right: word.right, line, height: 0 }));
      groups.push(best);
    }
    best.words.push(word);
    best.right = Math.max(best.right, word.right);
    if (heightOf(word) > 0.8 * best.height) [best.line, best.height] = [line, heightOf(word)];
  }
  return groups.map(({ words }) => phraseOf(words));
}

/** From the top down, each from left to right. */
export function linesOf(phrases: Phrase[]): Phrase[][] {
  const lines: Phrase[][] = [];
  for (const phrase of phrases.toSorted((a, b) => a.middle - b.middle)) {
    const line = lines.at(-1);
    const level = line?.[line.length >> 1];
    if (level && phrase.middle - level.middle < 0.5 * Math.max(phrase.size, level.size))
      line!.push(phrase);
    else lines.push([phrase]);
  }
  return lines.map((line) => line.sort((a, b) => a.left - b.left));
}

export const levelOf = (line: Phrase[]): number =>
  line.reduce((sum, { middle }) => sum + middle, 0) / line.length;

export const isLong = (phrase: Phrase): boolean =>
  phrase.words.length >= 4 && widthOf(phrase) > 14 * phrase.size;

export function textOf({ words }: Phrase): string {
  return words
    .map(({ text, left, size, followsSpace }, at) =>
      at > 0 && (followsSpace || left - words[at - 1]!.right > 0.18 * size) ? ` ${text}` : text,
    )
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}
