/** A log or a sweep gives some inputs, and borrows the rest from the situation at hand. */
import {
  inputsWithRole,
  type Input,
  type InputRole,
  type RuleFile,
  type Situation,
} from '../rules/rule-file.ts';
import { describeInput } from './situation-words.ts';

type Inputs = Pick<RuleFile, 'inputs'>;

export function givesRole({ inputs }: Inputs, given: string[], role: InputRole): boolean {
  return given.some((name) => inputs.get(name)!.role === role);
}

/** The inputs whose settings would make the `given` ones count for nothing, or read another column. */
function overriding(file: Inputs, given: string[]): Input[] {
  if (!givesRole(file, given, 'strength'))
    return givesRole(file, given, 'column') ? inputsWithRole(file, 'shift') : [];
  // Only a default that is no column, such as "By strength", leaves the choice to the strengths.
  return inputsWithRole(file, 'column').filter(
    (input) => input.kind === 'choice' && input.columns?.includes(input.default) === false,
  );
}

/** The situation that the `given` inputs are laid over. Nothing in it overrides them. */
export function situationUnder(file: Inputs, here: Situation, given: string[]): Situation {
  return new Map([
    ...here,
    ...overriding(file, given).map((input) => [input.name, input.default] as const),
  ]);
}

/** What is borrowed where it is not simply a default, and what is set aside. `giver` is "log" or "sweep". */
export function borrowingNotes(
  file: Inputs,
  here: Situation,
  given: string[],
  giver: string,
): string[] {
  const under = situationUnder(file, here, given);
  const note = (start: string, isNamed: (input: Input) => boolean): string[] => {
    const named = [...file.inputs.values()].filter(
      (input) => !given.includes(input.name) && isNamed(input),
    );
    const settings = named.map((input) => describeInput(file, here, input)).join(', ');
    return settings ? [`The ${giver} ${start} (${settings}).`] : [];
  };
  return [
    ...note(
      'takes from the situation what it does not give itself',
      ({ name, role, default: usual }) =>
        under.get(name) !== usual || (role === 'strength' && givesRole(file, given, role)),
    ),
    ...note(
      'picks the column, so the situation’s setting is not used',
      ({ name }) => under.get(name) !== here.get(name),
    ),
  ];
}
