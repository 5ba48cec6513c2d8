/** A log or a sweep gives some inputs, and borrows the rest from the situation at hand. */
import {
  inputsWithRole,
  type Input,
  type InputRole,
  type RuleFile,
  type Situation,
} from '../rules/rule-file.ts';
import { listInUse, USES_LIST } from '../rules/situation-list.ts';
import { describeInput } from './situation-words.ts';

type Inputs = Pick<RuleFile, 'inputs' | 'situations'>;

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

/** A list of situations would override any input that it holds. */
function setsListAside(file: Inputs, here: Situation, given: string[]): boolean {
  const listed = listInUse(file, here)?.inputs;
  return (
    listed?.some(
      (name) =>
        given.includes(name) ||
        givesRole(file, [name], 'column') ||
        (givesRole(file, given, 'column') && givesRole(file, [name], 'shift')),
    ) ?? false
  );
}

/** The situation that the `given` inputs are laid over. Nothing in it overrides them. */
export function situationUnder(file: Inputs, here: Situation, given: string[]): Situation {
  return new Map([
    ...here,
    ...(setsListAside(file, here, given) ? [[USES_LIST, false] as const] : []),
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
      (input) => !given.includes(input.name) && !input.fromSheet && isNamed(input),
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
      ({ name }) => name !== USES_LIST && under.get(name) !== here.get(name),
    ),
    ...(setsListAside(file, here, given)
      ? [`The ${giver} gives inputs of its own, so the list of situations is not used.`]
      : []),
  ];
}
