import { createContext } from 'svelte';
import type { Study } from '../analysis/study.ts';
import { describeValue } from '../rules/situation.ts';

/** Lets any card on a page say, in an export, what its numbers are for. */
export const [getStudy, setStudy] = createContext<() => Study>();

export function describeSituation({ file, situation }: Study): string {
  const settings = [...file.inputs.values()]
    .filter(
      ({ name, kind, default: usual }) =>
        kind === 'number' || situation.get(name) !== usual || usual === true,
    )
    .map(
      (input) =>
        `${input.group ? `${input.group}: ` : ''}${input.label} ${describeValue(input, situation.get(input.name)!)}`,
    );
  return `${file.title}. ${settings.join('; ')}${settings.length > 0 ? '.' : ''}`;
}
