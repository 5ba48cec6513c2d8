import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 60;
const LONGEST_LISTING = 40;

export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const ISOLATED = /\u2068[^\u202a-\u202e\u2066-\u2069]*\u2069/g;

/** A user's text, made safe to put in a sentence: right-to-left letters cannot reorder the words round it. */
export function isolated(text: string): string {
  const loose = text.replace(ISOLATED, '');
  if (!RIGHT_TO_LEFT.test(loose) && loose.search(DIRECTION_CONTROLS) < 0) return text;
  return `\u2068${text.replace(DIRECTION_CONTROLS, '')}\u2069`;
}

/** A label, as a sentence on the page quotes it. */
export function inQuotes(label: string): string {
  return `“${isolated(label)}”`;
}

export function joinWords(given: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  const words = given.map(isolated);
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** Such as "A, B and 5 more". */
export function joinFirst<Item>(
  items: readonly Item[],
  most: number,
  describe: (item: Item) => string = String,
): string {
  const rest = items.length > most ? [`${withCommas(items.length - most)} more`] : [];
  return joinWords([...items.slice(0, most).map((item) => describe(item)), ...rest]);
}

/** The name itself, or failing that the first of "Name 2", "Name 3" and so on that is free. */
export function freshName(wanted: string, taken: Iterable<string>): string {
  const used = new Set(taken);
  let name = wanted;
  for (let copy = 2; used.has(name); copy++) name = `${wanted} ${copy}`;
  return name;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function withCommas(whole: number): string {
  return whole.toLocaleString('en-US');
}

export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Two letters swapped are one slip, though they are two edits. */
function slips(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}

/** A question naming the nearest candidate, if one is near enough to be a slip. */
export function didYouMean(given: string, candidates: Iterable<string>): string | undefined {
  if (given.length > LONGEST_QUOTE) return undefined;
  let best: string | undefined;
  let bestDistance = Math.floor(given.length / 3) + 1;
  for (const candidate of candidates) {
    const gap = slips(given.toLowerCase(), candidate.toLowerCase());
    if (gap < bestDistance) [best, bestDistance] = [candidate, gap];
  }
  return best === undefined ? undefined : `Did you mean ${quote(best)}?`;
}

/** The fix for an unknown name: the nearest valid one, then all of them. */
export function offerValid(given: string, candidates: Iterable<string>, plural: string): string {
  const valid = [...candidates];
  if (valid.length === 0) return `There are no ${plural}.`;
  const more = valid.length > LONGEST_LISTING ? ` and ${valid.length - LONGEST_LISTING} more` : '';
  const listing = `Valid ${plural}: ${valid.slice(0, LONGEST_LISTING).join(', ')}${more}.`;
  return [didYouMean(given, valid), listing].filter(Boolean).join(' ');
}

/** Says where a text has U+FFFD, which stands for a byte that was no character. */
export function strayByteNotes(noun: string, text: string): string[] {
  const at = text.indexOf('\ufffd');
  if (at < 0) return [];
  return [
    `Line ${text.slice(0, at).split('\n').length} of the ${noun} has a damaged character, which is read as \ufffd.`,
  ];
}
