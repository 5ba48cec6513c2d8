/** Finds the sections of the manual that answer a few typed words. */
import MiniSearch from 'minisearch';
import type { HelpPage } from './render-page.ts';

export interface Passage {
  /** Under /help/. */
  path: string;
  page: string;
  heading: string;
  text: string;
  /** It is about code, which most readers have not come for. */
  isReference: boolean;
}

export interface Match extends Omit<Passage, 'text'> {
  /** Some of the text. Every second piece is a word that was asked for. */
  excerpt: string[];
}

const MAX_MATCHES = 15;
const EXCERPT_WORDS = { before: 10, all: 36 };
const MIN_LETTERS_TO_COMPLETE = 3;
const MIN_LETTERS_TO_CORRECT = 5;
const REFERENCE_WEIGHT = 0.4;
/** A question may be typed whole. */
const FILLERS = new Set(
  'a an and are can do does for how i in is it me mean my of on or the to what with'.split(' '),
);
const WORD = /([\p{L}\p{N}]+)/u;

export function passagesOf({ name, title, sections }: HelpPage, isReference: boolean): Passage[] {
  return sections.map(({ id, heading, text }) => ({
    path: `${name}/${id && `#${id}`}`,
    page: title,
    heading,
    text,
    isReference,
  }));
}

/** Singular and plural are one word. */
const stem = (word: string): string => word.toLowerCase().replace(/(?<=...)(?<!s)s$/, '');

function excerptOf(text: string, terms: string[]): string[] {
  const isAsked = (word: string): boolean => terms.includes(stem(word));
  const words = text.split(/\s+/);
  const first = words.findIndex((word) => word.split(WORD).some(isAsked));
  const start = Math.max(0, first - EXCERPT_WORDS.before);
  const end = start + EXCERPT_WORDS.all;
  const shown = `${start > 0 ? '… ' : ''}${words.slice(start, end).join(' ')}${end < words.length ? ' …' : ''}`;
  const pieces = [''];
  for (const piece of shown.split(WORD))
    if (isAsked(piece)) pieces.push(piece, '');
    else pieces[pieces.length - 1] += piece;
  return pieces;
}

export function searchOf(passages: Passage[]): (query: string) => Match[] {
  const index = new MiniSearch({
    fields: ['heading', 'page', 'text'],
    tokenize: (text) => text.split(WORD).filter((_, at) => at % 2 === 1),
    processTerm: (word) => (FILLERS.has(word.toLowerCase()) ? null : stem(word)),
    searchOptions: {
      boost: { heading: 3 },
      boostDocument: (id: number) => (passages[id]!.isReference ? REFERENCE_WEIGHT : 1),
      prefix: (term) => term.length >= MIN_LETTERS_TO_COMPLETE,
      fuzzy: (term) => (term.length >= MIN_LETTERS_TO_CORRECT ? 1 : false),
    },
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  return (query) =>
    index
      .search(query)
      .slice(0, MAX_MATCHES)
      .map(({ id, terms }) => {
        const { text, ...passage } = passages[id as number]!;
        return { ...passage, excerpt: excerptOf(text, terms) };
      });
}
