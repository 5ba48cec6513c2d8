/** Why a variant has no odds in any situation. */
import type { Study } from '../figures/study.ts';
import { isolated } from '../problems/phrases.ts';
import { isUnfinished, type Variant } from '../rules/rule-file.ts';

/** `so` is what follows from it, such as "is not checked". */
export function whyNoOdds(variant: Variant, so: string): string {
  const cause = isUnfinished(variant) ? 'its steps are unfinished' : 'its table is missing';
  return `${isolated(variant.name)} ${so}, because ${cause}.`;
}

export function leftOut({ variantPlans }: Study, so: string): string[] {
  return variantPlans.flatMap(({ plan, variant }) => (plan ? [] : whyNoOdds(variant, so)));
}
