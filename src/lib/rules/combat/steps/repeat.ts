import { stepNumber, stepTitle, type Amount, type CombatStep, type Condition } from '../combat.ts';
import { block } from '../formula-text.ts';
import type { StepKind } from '../step-kind.ts';
import { lack, type Writer } from '../writer.ts';

export interface RepeatStep extends CombatStep {
  from?: string;
  times?: Amount;
  until?: Condition[];
}

/** Plays `lines` up to `times` times, and counts them in `counter`. */
export function writeRounds(
  writer: Writer,
  counter: string,
  times: Amount | undefined,
  lines: string[],
  until: string,
): string[] {
  const body = until === 'false' ? lines : [...lines, `break if ${until}`];
  if (times !== undefined) return block(`repeat ${writer.amount(times)} as ${counter}`, body);
  if (!writer.isRead(counter)) return block('while true', body);
  return [`${counter} = 0`, ...block('while true', [`${counter} += 1`, ...body])];
}

export const repeat: StepKind<RepeatStep> = {
  title: 'Repeat',
  about: 'Go back to an earlier step, for some rounds or shots, or until something happens.',
  id: 'round',
  isAlways: true,
  fields: {
    from: {
      type: 'choice',
      label: 'The step to go back to',
      empty: 'the first step',
      choices: ({ id, combat }) =>
        Object.fromEntries(
          Object.keys(combat.steps)
            .slice(0, stepNumber(combat, id) - 1)
            .map((other) => [other, stepTitle(combat, other)]),
        ),
    },
    times: { type: 'amount', label: 'Times', empty: 'any number of', range: [1, 20] },
    until: { type: 'conditions', label: 'Until', empty: 'they are all played' },
  },
  fresh({ steps }) {
    const beaten = [{ value: 'attacker_beaten' }, { or: true, value: 'defender_beaten' }];
    return {
      times: 3,
      until: Object.values(steps).some(({ step }) => step === 'sides') ? beaten : undefined,
    };
  },
  lines: () => [
    'Play the steps from {from} to here up to {times} times in all.',
    'Stop once {until}',
  ],
  gives: (id, { label = 'Rounds played' }) => [{ name: id, label, type: 'number', kind: 'result' }],
  write(id, { from, times, until = [] }, writer) {
    if (times === undefined && until.length === 0)
      lack('It needs a number of times, or something that stops it.');
    const { runs } = writer;
    if (runs.length === 0) lack('No step comes before it, so there is nothing to repeat.');
    const start = from === undefined ? 0 : runs.findIndex((run) => run.from === from);
    if (start < 0)
      lack(
        'It goes back into the middle of other steps that repeat. Go back to their first step, or to one after them.',
      );
    const repeated = runs.splice(start);
    const lines = writeRounds(
      writer,
      id,
      times,
      repeated.flatMap((run) => run.lines),
      until.length > 0 ? writer.test(until) : 'false',
    );
    runs.push({ from: repeated[0]!.from, lines });
    return [];
  },
};
