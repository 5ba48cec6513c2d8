import { createContext } from 'svelte';
import type { Study } from '../analysis/study.ts';
import { describeValue } from '../rules/situation.ts';

/** Lets any card on a page say, in an export, what its numbers are for. */
export const [getStudy, setStudy] = createContext<() => Study>();

export function describeSituation({ file, situation }: Study): string {
  const inputs = [...file.inputs.values()].filter(
    (input) => situation.get(input.name) !== false || input.default === true,
  );
  const groups = [...new Set(inputs.map(({ group }) => group))].map((group) => {
    const settings = inputs
      .filter((input) => input.group === group)
      .map(
        (input) =>
          `${input.label.toLowerCase()} ${describeValue(input, situation.get(input.name)!)}`,
      );
    return `${group ?? 'Situation'}: ${settings.join(', ')}.`;
  });
  return [`${file.title}.`, ...groups].join(' ');
}
