import type { Situation } from '../rule-file.ts';
import { writeValue } from '../situation.ts';
import { foldSteps } from './fold.ts';
import { constant, decode, everyStep, type Note, type Plan, type Step } from './plan.ts';

/** A checked variant whose inputs have no values yet. */
export interface Program extends Omit<Plan, 'reasons'> {
  inputSlots: Map<string, number>;
}

/** Fills in a sentence. A value that is not known is called by its name. */
export function fillSentence(
  note: Extract<Note, { pieces: string[] }>,
  values: (number | undefined)[],
  words: string[],
): string {
  return note.pieces.reduce((sentence, piece, index) => {
    const value = values[index - 1];
    const shown =
      value === undefined
        ? note.names[index - 1]
        : writeValue(decode(words, note.types[index - 1]!, value));
    return sentence + shown + piece;
  });
}

export function bind({ inputSlots, ...program }: Program, situation: Situation): Plan {
  const settings = [...inputSlots].map(([name, slot]): Step => {
    const value = situation.get(name)!;
    return {
      kind: 'set',
      slot,
      value: constant(typeof value === 'string' ? program.words.indexOf(value) : Number(value)),
    };
  });
  const steps = foldSteps([...settings, ...program.steps], program.places);

  const reasons = new Map<number, string>();
  for (const step of everyStep(steps)) {
    if (step.kind !== 'note' || step.note.kind !== 'refusal') continue;
    const values = step.values.map((value) => (value.op === 'const' ? value.value : undefined));
    reasons.set(step.note.reason, fillSentence(step.note, values, program.words));
  }
  return { ...program, steps, reasons };
}
