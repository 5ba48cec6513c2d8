/** Where, among all situations, two variants differ. */
import type { Value } from '../rules/rule-file.ts';

export interface Region {
  /** Of all situations. */
  share: number;
  /** By input: the only values at which they ever differ. Other inputs can be anything. */
  only: Map<string, Set<Value>>;
}

export const NOWHERE: Region = { share: 0, only: new Map() };
export const EVERYWHERE: Region = { share: 1, only: new Map() };

export function joinRegions(input: string, parts: [Value, Region][]): Region {
  const differing = parts.filter(([, { share }]) => share > 0);
  if (differing.length === 0) return NOWHERE;
  const regions = [...new Set(differing.map(([, region]) => region))];
  const only = new Map([[input, new Set(differing.map(([value]) => value))]]);
  for (const name of regions[0]!.only.keys()) {
    if (regions.every((region) => region.only.has(name)))
      only.set(name, new Set(regions.flatMap((region) => [...region.only.get(name)!])));
  }
  return { share: differing.reduce((sum, [, { share }]) => sum + share, 0) / parts.length, only };
}
