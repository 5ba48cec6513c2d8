/** What both entries of the library export. Whatever is exported here is a promise: add to it, and never take anything back. */
export type { Input, Rules } from './rules.ts';
export { battle, compare, matchups, simulate, solve } from './odds.ts';
export { log } from './log.ts';
export type { LogSource } from './log.ts';
export type { ChangedRow, LogAnswer } from '../lib/logs/log-types.ts';
export type {
  BattleOptions,
  CompareOptions,
  DiceOptions,
  LogOptions,
  MatchupOptions,
  SimulateOptions,
  SolveOptions,
} from './options.ts';
export { ProblemError } from '../lib/problems/problem.ts';
export type { Place, Problem } from '../lib/problems/problem.ts';
export type {
  BattleLength,
  Comparison,
  ContestOdds,
  DiceComparison,
  MatchupOdds,
  MeasureOdds,
  TotalSpread,
  UnitOdds,
  ValueOdds,
  VariantOdds,
} from '../lib/figures/result-types.ts';
export type { Value, VariantKind } from '../lib/rules/rule-file.ts';
