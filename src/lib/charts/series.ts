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
const MARKERS = SHAPES.map((shape) => symbol(shape, shape === symbolDiamond ? 34 : 44)()!);
const DEFAULT_STYLES: Partial<Record<VariantKind, number>> = {
  original: 0,
  errata: 1,
  'house-rule': 2,
};
const SPARE = [3, 4, 5, 2, 1, 0];

/** The first original is grey, the first errata blue and the first house rule orange, in any file. */
function seriesFor(variants: Variant[]): Map<string, Series> {
  const firsts = new Map(variants.toReversed().map((variant) => [variant.kind, variant]));
  const usual = variants.map((variant) =>
    firsts.get(variant.kind) === variant ? DEFAULT_STYLES[variant.kind] : undefined,
  );
  const free = SPARE.filter((slot) => !usual.includes(slot));
  let taken = 0;
  return new Map(
    variants.map(({ id, name }, index) => {
      const slot = usual[index] ?? free[taken++ % free.length]!;
      return [id, { name, colour: `var(--series-${slot})`, marker: MARKERS[slot]! }];
    }),
  );
}

const IN_TURN = [1, 2, 3, 4, 5, 0];

/** For things that are no variants of a rule file. After six the colours repeat, with other shapes. */
export function seriesAt(position: number, name: string): Series {
  const slot = IN_TURN[position % IN_TURN.length]!;
  const shape = (position + Math.floor(position / IN_TURN.length)) % MARKERS.length;
  return { name, colour: `var(--series-${slot})`, marker: MARKERS[shape]! };
}

/** Every mark of every chart asks, so a file's are worked out once. */
const seriesByFile = new WeakMap<RuleFile, Map<string, Series>>();

export function seriesOf(file: RuleFile, variant: Variant): Series {
  if (!seriesByFile.has(file)) seriesByFile.set(file, seriesFor([...file.variants.values()]));
  return (
    seriesByFile.get(file)!.get(variant.id) ??
    seriesFor([...file.variants.values(), variant]).get(variant.id)!
  );
}
