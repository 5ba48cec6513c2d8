/** The terms of art that the pages use, by the id of their heading in docs/glossary.md. */
export const TERMS = {
  assumption: 'assumptions?',
  'at-least-and-at-most': '(?<=chance of )at (?:least|most)',
  baseline: 'baseline',
  'cells-in-play': 'in play|lit cells',
  'exact-odds': 'exact',
  interaction: 'interaction',
  interval: '(?:95% )?intervals?|sampling error',
  mean: '(?<=\\b(?:a|the|its) )mean|means(?= and)|^mean$|on average',
  measure: 'measures?',
  'median-and-percentiles': 'median|percentiles?|10th–90th',
  outcome: 'outcomes?',
  'p-value': 'χ²|p(?= [=<])',
  'percentage-points': 'percentage points|pts',
  'printed-derived-and-assumed': '^(?:printed|derived|assumed)$',
  seed: 'seed',
  simulation: 'simulat(?:ion|ed)',
  situation: 'situations?',
  'standard-deviation': 'st(?:andard|d\\.) deviation',
  trial: 'trials?',
  unfinished: '(?<=are )unfinished',
  variant: 'variants?',
  worker: 'workers?',
  worth: '(?<=\\b(?:the|by) )worth|outclass(?:ed|es)|overpriced|bargains?',
};

export type Term = keyof typeof TERMS;

const IDS = Object.keys(TERMS) as Term[];
const ANY_TERM = new RegExp(
  `(?<![\\p{L}\\d])(?:${IDS.map((id) => `(${TERMS[id]})`).join('|')})(?![\\p{L}\\d])`,
  'giu',
);

/** The text in pieces. Only the first use of each term is marked. */
export function markTerms(text: string): { text: string; term?: Term }[] {
  const pieces: ReturnType<typeof markTerms> = [];
  let from = 0;
  for (const { 0: words, index, ...groups } of text.matchAll(ANY_TERM)) {
    const term = IDS.find((_, at) => groups[at + 1] !== undefined)!;
    if (pieces.some((piece) => piece.term === term)) continue;
    pieces.push({ text: text.slice(from, index) }, { text: words, term });
    from = index + words.length;
  }
  return [...pieces, { text: text.slice(from) }].filter((piece) => piece.text !== '');
}
