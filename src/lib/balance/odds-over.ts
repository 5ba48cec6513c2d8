import type { Job, Steps } from '../figures/job.ts';
import { oddsAt, type CompiledVariant, type Odds, type OddsSettings } from '../figures/odds.ts';
import type { Situation } from '../rules/rule-file.ts';

export interface OddsRequest {
  compiledVariants: CompiledVariant[];
  situations: Situation[];
  settings: OddsSettings;
}

/** For each situation, the odds of each variant. */
export function oddsOver({ compiledVariants, situations, settings }: OddsRequest): Job<Odds[][]> {
  const done: Odds[][] = [];
  function* steps(): Steps {
    for (const situation of situations) {
      yield;
      done.push(
        compiledVariants.map((compiledVariant) => oddsAt(compiledVariant, situation, settings)),
      );
    }
  }
  return { steps: steps(), share: () => done.length / situations.length, result: () => done };
}
