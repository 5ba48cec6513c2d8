import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
} from 'd3';
import type { RuleFile, Variant, VariantKind } from '../rules/rule-file.ts';

/** How a variant is drawn everywhere. Its shape repeats its colour for those who cannot see it. */
export interface Series {
  name: string;
  colour: string;
  /** A path centred on the origin. */
  marker: string;
}

const SHAPES = [symbolCircle, symbolSquare, symbolDiamond, symbolTriangle, symbolCross, symbolStar];
const USUAL: Partial<Record<VariantKind, number>> = { original: 0, errata: 1, 'house-rule': 2 };
const SPARE = [3, 4, 5, 2, 1, 0];

/** The first original is grey, the first errata blue and the first house rule orange, in any file. */
export function seriesOf(file: RuleFile, variant: Variant): Series {
  const variants = [...file.variants.values()];
  if (!file.variants.has(variant.id)) variants.push(variant);
  const usual = variants.map(({ kind }, index) =>
    variants.findIndex((other) => other.kind === kind) === index ? USUAL[kind] : undefined,
  );
  const free = SPARE.filter((slot) => !usual.includes(slot));
  let taken = 0;
  const slots = usual.map((slot) => slot ?? free[taken++ % free.length]!);
  const slot = slots[variants.findIndex(({ id }) => id === variant.id)]!;
  return {
    name: variant.name,
    colour: `var(--series-${slot})`,
    marker: symbol(SHAPES[slot], slot === 2 ? 34 : 44)()!,
  };
}
