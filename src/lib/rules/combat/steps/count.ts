import type { Amount, CombatStep } from '../combat.ts';
import { counterQuantities, setCounter } from '../counters.ts';
import { refusal } from '../formula-text.ts';
import type { StepKind } from '../step-kind.ts';

interface CountStep extends CombatStep {
  does?: 'add' | 'remove' | 'set';
  amount?: Amount;
  counter?: string;
  times?: Amount;
  per?: Amount;
  round?: 'down' | 'up';
  most?: Amount;
}

export const count: StepKind<CountStep> = {
  title: 'Count losses or anything else',
  about: 'Add to a side’s losses or retreat, or to a count of your own, or take some away.',
  id: 'count',
  fields: {
    does: {
      type: 'choice',
      label: 'What it does',
      choices: { add: 'Add', remove: 'Take', set: 'Put' },
    },
    amount: { type: 'amount', label: 'How many', range: [0, 20] },
    counter: { type: 'counter', label: 'Count' },
    times: { type: 'amount', label: 'Multiplier', empty: '1', range: [0, 10] },
    per: { type: 'amount', label: 'Divisor', empty: '1', range: [1, 10] },
    round: { type: 'choice', label: 'Rounding', choices: { down: 'down', up: 'up' } },
    most: {
      type: 'amount',
      label: 'The most that it can reach',
      empty: 'any number',
      range: [0, 20],
    },
  },
  fresh: () => ({ amount: 1 }),
  lines: ({ step }) => [
    `{does} {amount} ${{ add: 'to {counter}.', remove: 'from {counter}, down to 0.', set: 'in place of {counter}.' }[step.does ?? 'add']}`,
    '?First multiply it by {times}, divide it by {per}, and round it {round}.',
    '?The count stops at {most}.',
  ],
  gives: (_, { counter }, setting) => counterQuantities(counter, setting),
  write(_, { does = 'add', amount, counter, times, per, round, most }, writer) {
    const scaled = `${round === 'up' ? 'ceil' : 'floor'}(${writer.amount(amount)} * ${writer.amount(times, '1')} / ${writer.amount(per, '1')})`;
    const change = (times ?? per ?? round) === undefined ? writer.amount(amount) : scaled;
    const line = setCounter(writer, counter!, (name) => {
      const value = {
        add: `${name} + ${change}`,
        remove: `max(0, ${name} - ${change})`,
        set: change,
      }[does];
      return most === undefined ? value : `min(${writer.amount(most)}, ${value})`;
    });
    return [
      ...refusal(
        per === undefined ? 'false' : `${writer.amount(per)} == 0`,
        'A count cannot be divided by 0.',
      ),
      line,
    ];
  },
};
