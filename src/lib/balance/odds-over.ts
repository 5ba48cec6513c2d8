import type { Job, Steps } from '../analysis/job.ts';
import { oddsAt, type Contender, type Odds, type OddsSettings } from '../analysis/odds.ts';
import type { Situation } from '../rules/rule-file.ts';

export interface OddsRequest {
  contenders: Contender[];
  situations: Situation[];
  settings: OddsSettings;
}

/** For each situation, the odds of each contender. */
export function oddsOver({ contenders, situations, settings }: OddsRequest): Job<Odds[][]> {
  const done: Odds[][] = [];
  function* steps(): Steps {
    for (const situation of situations) {
      yield;
      done.push(contenders.map((contender) => oddsAt(contender, situation, settings)));
    }
  }
  return { steps: steps(), share: () => done.length / situations.length, result: () => done };
}
