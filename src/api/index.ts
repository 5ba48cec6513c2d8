/** The library. Whatever is exported here is a promise: add to it, and never take anything back. */
export { loadRules, parseRules } from './rules.ts';
export type { Input, LoadOptions, Rules } from './rules.ts';
export { compare, dice, simulate, solve } from './odds.ts';
export type { CompareOptions, DiceOptions, SimulateOptions, SolveOptions } from './options.ts';
export { ProblemError } from '../lib/problems/problem.ts';
export type { Place, Problem } from '../lib/problems/problem.ts';
export type {
  Comparison,
  ContestOdds,
  DiceComparison,
  MeasureOdds,
  TotalSpread,
  ValueOdds,
  VariantOdds,
} from '../lib/figures/result-types.ts';
export type { Value, VariantKind } from '../lib/rules/rule-file.ts';
