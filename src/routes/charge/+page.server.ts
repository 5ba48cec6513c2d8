import { library } from '$lib/workspace/built-in.ts';
import type { CompiledCharge } from './built-in-charge.ts';
import { CHARGE } from './charge-odds.ts';

/** Runs once, at build time, so that a phone can answer before it has loaded the compiler. */
export function load(): CompiledCharge {
  const file = library.open(CHARGE);
  const variants = [...file.variants.values()];
  return { file, compiled: new Map(variants.map((one) => [one.id, library.compile(file, one)])) };
}
