import type { CombatStep, Condition } from '../combat.ts';
import { refusal } from '../formula-text.ts';
import type { StepKind } from '../step-kind.ts';

interface ForbidStep extends CombatStep {
  if?: Condition[];
  reason?: string;
}

export const forbid: StepKind<ForbidStep> = {
  title: 'Not allowed',
  about: 'A case that the rules forbid. It gets its reason in place of odds.',
  id: 'forbidden',
  isAlways: true,
  fields: {
    if: { type: 'conditions', label: 'When it is not allowed' },
    reason: { type: 'text', label: 'Reason', example: 'Cavalry may not charge into woods.' },
  },
  lines: () => ['It is not allowed when {if}', 'The reason is {reason}'],
  write: (_, step, writer) => refusal(writer.test(step.if), step.reason!),
};
