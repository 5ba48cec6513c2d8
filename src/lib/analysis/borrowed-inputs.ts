/** A log or a sweep gives some inputs, and borrows the rest from the situation at hand. */
import { isolated } from '../problems/wording.ts';
import type { Input, RuleFile, Situation } from '../rules/rule-file.ts';
import { inputName, valueLabel } from './situation-words.ts';

type Inputs = Pick<RuleFile, 'inputs'>;

/** The inputs whose settings would make the `given` ones count for nothing, or read another column. */
function overriding({ inputs }: Inputs, given: string[]): Input[] {
  const isColumn = (input?: Input): boolean =>
    input?.kind === 'choice' && input.columns !== undefined;
  const givesStrength = given.some((name) => name === 'attack' || name === 'defence');
  const givesColumn = given.some((name) => isColumn(inputs.get(name)));
  return [...inputs.values()].filter((input) =>
    isColumn(input) ? givesStrength : input.name === 'shift' && givesColumn && !givesStrength,
  );
}

/** The situation that the `given` inputs are laid over. Nothing in it overrides them. */
export function situationUnder(file: Inputs, here: Situation, given: string[]): Situation {
  const defaults = overriding(file, given).map((input) => [input.name, input.default] as const);
  return new Map([...here, ...defaults]);
}

/** What is borrowed where it is not simply a default, and what is set aside. `giver` is "log" or "sweep". */
export function borrowingNotes(
  file: Inputs,
  here: Situation,
  given: string[],
  giver: string,
): string[] {
  const under = situationUnder(file, here, given);
  const others = [...file.inputs.values()].filter(({ name }) => !given.includes(name));
  const settingIn = (situation: Situation) => (input: Input) =>
    `${isolated(inputName(file, input.name))}: ${isolated(valueLabel(input, situation.get(input.name)!))}`;
  const isStrength = ({ name }: Input): boolean => name === 'attack' || name === 'defence';
  const picksByStrength = given.some((name) => isStrength(file.inputs.get(name)!));
  const borrowed = others.filter(
    (input) => under.get(input.name) !== input.default || (picksByStrength && isStrength(input)),
  );
  const setAside = others.filter(({ name }) => under.get(name) !== here.get(name));
  return [
    ...(borrowed.length > 0
      ? [
          `The ${giver} takes from the situation what it does not give itself (${borrowed.map(settingIn(under)).join(', ')}).`,
        ]
      : []),
    ...(setAside.length > 0
      ? [
          `The ${giver} picks the column, so the situation’s setting is not used (${setAside.map(settingIn(here)).join(', ')}).`,
        ]
      : []),
  ];
}
