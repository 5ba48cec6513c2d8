import type { Meter, Steps } from '../../figures/job.ts';
import { shortfall } from '../targets.ts';
import type { TargetFigure } from './target-figure.ts';

const MAX_SUMS = 20_000;

/**
 * Where edits add up, the fewest that could meet one target if faults did not matter, or Infinity.
 * It lists every figure that the cells can add up to, which is far fewer than the ways to edit them.
 */
export function* fewestForOne(targetFigure: TargetFigure, meter: Meter): Steps<number> {
  const keyOf = (figure: number): number => Math.round(figure * 1e11);
  const first = targetFigure.figure();
  const sums = new Map([[keyOf(first), { figure: first, edits: 0 }]]);
  for (const byValue of targetFigure.effects!.values()) {
    yield;
    if (sums.size > MAX_SUMS) return 0;
    const effects = [...new Set(byValue.values())];
    meter.spend(4 * sums.size * effects.length);
    for (const { figure, edits } of [...sums.values()]) {
      for (const effect of effects) {
        const key = keyOf(figure + effect);
        if ((sums.get(key)?.edits ?? Infinity) > edits + 1)
          sums.set(key, { figure: figure + effect, edits: edits + 1 });
      }
    }
  }
  return [...sums.values()].reduce(
    (fewest, { figure, edits }) =>
      shortfall(targetFigure.target, figure) === 0 ? Math.min(fewest, edits) : fewest,
    Infinity,
  );
}
