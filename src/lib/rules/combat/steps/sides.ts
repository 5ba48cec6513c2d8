import { capitalised } from '../../../problems/phrases.ts';
import { SIDES } from '../../rule-file.ts';
import type { Quantity } from '../combat.ts';
import { beaten, counterQuantities, eliminated, sidesIn, type SidesStep } from '../counters.ts';
import { firstOf, word } from '../formula-text.ts';
import type { Side } from '../result-codes.ts';
import type { Field, StepKind } from '../step-kind.ts';
import { lack } from '../writer.ts';

export const WINNERS = new Map([
  ['attacker', { label: 'Attacker', says: 'the attacker wins' }],
  ['undecided', { label: 'Undecided', says: 'the fight is undecided' }],
  ['neither', { label: 'Neither', says: 'both sides are beaten' }],
  ['defender', { label: 'Defender', says: 'the defender wins' }],
]);

/** Who wins once a side is beaten. */
export const BEATEN_CASES: [string, string][] = [
  ['attacker_beaten and defender_beaten', word('neither')],
  ['attacker_beaten', word('defender')],
  ['defender_beaten', word('attacker')],
];

function size(side: Side): Field<SidesStep> {
  const label = capitalised(`${side}’s steps`);
  return {
    type: 'amount',
    label,
    empty: 'any number',
    range: [1, 30],
    starts: () => ({ name: `${side}_steps`, input: { label, from: 1, to: 30, default: 4 } }),
  };
}

export const sides: StepKind<SidesStep> = {
  title: 'What each side can lose',
  about: 'The steps or strength that each side has, and the losses at which it breaks.',
  id: 'winner',
  isAlways: true,
  comesFirst: true,
  fields: {
    attacker: size('attacker'),
    defender: size('defender'),
    otherwise: {
      type: 'choice',
      label: 'Where neither side is beaten',
      choices: { undecided: 'it is undecided', losses: 'the side that has lost less wins' },
    },
    attacker_breaks: { type: 'amount', label: 'Attacker breaks at', empty: 'all', range: [1, 30] },
    defender_breaks: { type: 'amount', label: 'Defender breaks at', empty: 'all', range: [1, 30] },
  },
  lines: ({ step }) => [
    'The attacker has {attacker} to lose, and the defender {defender}.',
    '?The attacker breaks once it has lost {attacker_breaks}, and the defender {defender_breaks}.',
    'Where neither side is beaten, {otherwise}.',
    step.otherwise === 'losses' &&
      (step.attacker ?? step.defender) !== undefined &&
      'Losses stop at what a side has. If the higher score always wins, leave those two blanks empty.',
  ],
  gives(id, step, setting) {
    const isReported =
      step.otherwise === 'losses' ||
      Object.values(setting.steps).some(({ step }) => step === 'fire' || step === 'repeat');
    const left = (side: string): Quantity => ({
      name: `${side}_left`,
      label: capitalised(`what the ${side} has left`),
      type: 'number',
      kind: 'derived',
    });
    return [
      {
        name: id,
        label: step.label ?? 'Winner',
        type: 'word',
        kind: 'derived',
        words: WINNERS,
        isReported,
      },
      ...SIDES.toReversed().flatMap((side) => [
        ...counterQuantities(`${side}_losses`, setting).map((losses) => ({
          ...losses,
          isReported: false,
        })),
        ...(step[side] === undefined ? [] : [left(side)]),
        eliminated(side, setting, false),
        beaten(side),
      ]),
    ];
  },
  write(id, step, writer) {
    if (sidesIn(writer.combat) !== step)
      lack('An earlier step says this already. Remove one of them.');
    for (const amount of [
      step.attacker,
      step.defender,
      step.attacker_breaks,
      step.defender_breaks,
    ]) {
      const kind = writer.combat.quantities.get(String(amount))?.kind;
      if (
        kind === 'total' ||
        /^(attacker|defender)_(left|eliminated|beaten)$/.test(String(amount)) ||
        (!kind && /d/i.test(String(amount ?? '')))
      )
        lack(
          'What a side can lose must be known before the fight, so it cannot be dice or a running total.',
        );
    }
    const cases = [...BEATEN_CASES];
    if (step.otherwise === 'losses')
      cases.push(
        ['attacker_losses > defender_losses', word('defender')],
        ['defender_losses > attacker_losses', word('attacker')],
      );
    writer.define(id, firstOf(cases, word('undecided')));
    return [];
  },
};
