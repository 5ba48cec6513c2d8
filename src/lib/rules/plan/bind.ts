import type { Situation, Value } from '../rule-file.ts';
import { writeValue } from '../situation.ts';
import { foldSteps } from './fold.ts';
import { constant, decode, type Note, type Plan, type Step } from './plan.ts';
import { everyStep } from './traverse.ts';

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

export function codeIn({ words }: Program, value: Value): number {
  return typeof value === 'string' ? words.indexOf(value) : Number(value);
}

/** The program with some inputs folded in. The others are still read from their slots. */
export function bindSome(program: Program, settings: Iterable<readonly [string, Value]>): Program {
  const inputSlots = new Map(program.inputSlots);
  const sets = [...settings].flatMap(([name, value]): Step[] => {
    const slot = inputSlots.get(name);
    inputSlots.delete(name);
    return slot === undefined
      ? []
      : [{ kind: 'set', slot, value: constant(codeIn(program, value)) }];
  });
  return { ...program, inputSlots, steps: foldSteps([...sets, ...program.steps], program) };
}

export function bind(program: Program, situation: Situation): Plan {
  const { steps, slotCount, refusalSlot, measures, tables, words, places } = bindSome(
    program,
    situation,
  );
  const reasons = new Map<number, string>();
  for (const step of everyStep(steps)) {
    if (step.kind !== 'note' || step.note.kind !== 'refusal') continue;
    const values = step.values.map((value) => (value.op === 'const' ? value.value : undefined));
    reasons.set(step.note.reason, fillSentence(step.note, values, program.words));
  }
  return { steps, slotCount, refusalSlot, measures, tables, words, places, reasons };
}
