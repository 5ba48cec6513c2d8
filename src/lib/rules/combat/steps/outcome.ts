import { codeFrom, reportedResult, type CombatStep, type Condition } from '../combat.ts';
import { firstOf, word } from '../formula-text.ts';
import type { StepKind } from '../step-kind.ts';

interface OutcomeStep extends CombatStep {
  cases?: Record<string, { label?: string; when?: Condition[] }>;
  otherwise?: string;
}

export const outcome: StepKind<OutcomeStep> = {
  title: 'Name the outcomes',
  about: 'Sort what has happened into named outcomes, such as wrecked, abandoned or fights on.',
  id: 'outcome',
  isAlways: true,
  sumsUp: true,
  fields: {
    cases: {
      type: 'items',
      label: 'Outcomes',
      noun: 'outcome',
      fields: {
        label: { type: 'text', label: 'Outcome', example: 'Wrecked' },
        when: { type: 'conditions', label: 'When it is so' },
      },
      lines: () => ['It is {label} when {when}'],
    },
    otherwise: { type: 'text', label: 'The outcome in any other case', example: 'Fights on' },
  },
  fresh: () => ({ cases: { case: {} } }),
  lines: () => ['{cases}', 'The first that fits is used, and otherwise it is {otherwise}.'],
  gives(id, { label = 'Outcome', cases = {}, otherwise }) {
    const labels = [...Object.values(cases).map((one) => one.label), otherwise].filter(
      (one) => one !== undefined,
    );
    const words = new Map(labels.map((one) => [codeFrom(one), { label: one }]));
    return [reportedResult(id, label, words)];
  },
  write(id, { cases = {}, otherwise }, writer) {
    const tests = Object.values(cases).map(({ label, when }): [string, string] => [
      writer.test(when),
      word(codeFrom(label!)),
    ]);
    return [`${id} = ${firstOf(tests, word(codeFrom(otherwise!)))}`];
  },
};
