import type { Library } from '../rules/library.ts';
import { bind } from '../rules/plan/bind.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { RuleFile, Situation, Variant } from '../rules/rule-file.ts';

/** One variant in one situation. It has a plan unless a table is missing. */
export interface VariantPlan {
  variant: Variant;
  plan?: Plan;
  missingTable?: string;
  standIns: StandIn[];
}

export interface StandIn {
  /** The title of the called rules. */
  rules: string;
  variant: string;
}

/** Some variants of one rule file, set up for comparing. */
export interface Study {
  library: Library;
  file: RuleFile;
  situation: Situation;
  variantPlans: VariantPlan[];
}

export function standInsOf(library: Library, file: RuleFile, variant: Variant): StandIn[] {
  return [...variant.calls.keys()].flatMap((alias) => {
    const called = library.resolveCall({ file, variant }, alias);
    return called.standsIn ? [{ rules: called.file.title, variant: called.variant.name }] : [];
  });
}

export function prepareStudy(
  library: Library,
  file: RuleFile,
  situation: Situation,
  variants: Variant[] = [...file.variants.values()],
): Study {
  const variantPlans = variants.map((variant): VariantPlan => {
    const compiled = library.compile(file, variant);
    const standIns = standInsOf(library, file, variant);
    return 'program' in compiled
      ? { variant, standIns, plan: bind(compiled.program, situation) }
      : { variant, standIns, missingTable: compiled.missingTable };
  });
  return { library, file, situation, variantPlans };
}

/** The variants that have all their tables. */
export function playable({ variantPlans }: Study): VariantPlan[] {
  return variantPlans.filter(({ plan }) => plan);
}
