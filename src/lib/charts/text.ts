/** SVG text neither wraps nor shortens itself, so its width is estimated from its length. */
const CHARACTER_WIDTH = 6.6;

export function widthOf(texts: string[]): number {
  return texts.reduce((longest, text) => Math.max(longest, text.length), 0) * CHARACTER_WIDTH;
}

export function shortened(text: string, width: number): string {
  const room = Math.max(2, Math.floor(width / CHARACTER_WIDTH + 0.01));
  return text.length <= room ? text : `${text.slice(0, room - 1).trimEnd()}…`;
}

/** The positions of evenly spaced labels that do not touch. Whole numbers go before halves. */
export function labelsThatFit(labels: string[], spacing: number, widest: number): number[] {
  const wholes = [...labels.keys()].filter((index) => !/\d[./]\d/.test(labels[index]!));
  const room = (indexes: number[]): number =>
    Math.min(widest, widthOf(indexes.map((index) => labels[index]!))) + 5;
  const all = [...labels.keys()];
  const [first = 0, second = 1] = wholes;
  const offered =
    room(all) <= spacing || wholes.length < 2 || !/^[−\d]/.test(labels[first]!) ? all : wholes;
  const every = Math.ceil(room(offered) / (spacing * (offered === all ? 1 : second - first)));
  return offered.filter((_, at) => at % every === 0);
}

/** Moves labels apart, as little as it can, so that none is nearer to the next than `gap`. */
export function spreadApart(positions: number[], gap: number, lowest: number): number[] {
  const order = positions.map((_, index) => index).sort((a, b) => positions[a]! - positions[b]!);
  const spread = [...positions];
  let last = -Infinity;
  for (const index of order) spread[index] = last = Math.max(positions[index]!, last + gap);
  last = lowest + gap;
  for (const index of order.toReversed())
    spread[index] = last = Math.min(spread[index]!, last - gap);
  return spread;
}
