import type { Amount, CombatStep } from '../combat.ts';
import { block, onlyIf } from '../formula-text.ts';
import type { StepKind } from '../step-kind.ts';

interface DamageStep extends CombatStep {
  hits?: Amount;
  damage?: Amount;
  models?: Amount;
  wounds?: Amount;
  excess?: 'lost' | 'carried';
}

export const damage: StepKind<DamageStep> = {
  title: 'Damage to models',
  about:
    'Each hit does its damage to one model of several wounds, and a damaged model is finished first.',
  id: 'slain',
  fields: {
    hits: { type: 'amount', label: 'Hits', range: [0, 200] },
    damage: { type: 'amount', label: 'Damage of each hit', range: [0, 12] },
    models: { type: 'amount', label: 'Models', range: [1, 60] },
    wounds: { type: 'amount', label: 'Wounds of each model', range: [1, 30] },
    excess: {
      type: 'choice',
      label: 'Excess damage',
      choices: { lost: 'is lost', carried: 'carries over' },
    },
  },
  fresh: ({ steps }) => ({
    hits: Object.keys(steps).findLast((id) => steps[id]!.step === 'bucket'),
    damage: 1,
    models: 5,
    wounds: 1,
  }),
  lines: () => [
    'Each of {hits} does {damage} damage.',
    'There are {models} models, each of {wounds} wounds.',
    'Damage beyond what kills a model {excess}.',
  ],
  gives: (id, { label = 'Models slain' }) => [
    { name: id, label, type: 'number', kind: 'total', isReported: true },
    { name: `${id}_wounds`, label: 'Wounds on the damaged model', type: 'number', kind: 'total' },
  ],
  write(id, step, writer) {
    const [taken, models, wounds] = [
      `${id}_wounds`,
      writer.fresh(`${id}_models`),
      writer.fresh(`${id}_each`),
    ];
    const kills =
      step.excess === 'carried'
        ? [
            `${id} = min(${models}, ${id} + floor(${taken} / ${wounds}))`,
            `${taken} = if ${id} < ${models} then mod(${taken}, ${wounds}) else 0`,
          ]
        : onlyIf(`${taken} >= ${wounds}`, [`${id} += 1`, `${taken} = 0`]);
    return [
      `${models} = ${writer.amount(step.models)}`,
      `${wounds} = max(1, ${writer.amount(step.wounds)})`,
      ...block(`repeat ${writer.amount(step.hits)}`, [
        `break if ${id} >= ${models}`,
        `${taken} += max(0, ${writer.amount(step.damage)})`,
        ...kills,
      ]),
    ];
  },
};
