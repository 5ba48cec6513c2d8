import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 60;
const LONGEST_LISTING = 40;

export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

export function joinWords(words: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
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
