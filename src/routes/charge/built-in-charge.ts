/** The built-in charge, which comes with the page already compiled. */
import { page } from '$app/state';
import type { Compiled } from '$lib/rules/compile/procedure.ts';
import type { Library } from '$lib/rules/library.ts';
import type { RuleFile } from '$lib/rules/rule-file.ts';
import { chargerOf, type Charger } from './charge-odds.ts';

export interface CompiledCharge {
  file: RuleFile;
  /** By variant. */
  compiled: Map<string, Compiled>;
}

let charge: { file: RuleFile; chargers: Charger[] } | undefined;

export function builtInCharge(): NonNullable<typeof charge> {
  if (charge) return charge;
  const { file, compiled } = page.data as CompiledCharge;
  // The charge calls no other rules, so this is all that is asked of its library.
  const library = { compile: (_, { id }) => compiled.get(id)! } as Library;
  // The house rules are for this game, so they come before the earlier game's table.
  const chargers = [...file.variants.values()]
    .toReversed()
    .flatMap((variant) => chargerOf(library, file, variant) ?? []);
  return (charge = { file, chargers });
}
