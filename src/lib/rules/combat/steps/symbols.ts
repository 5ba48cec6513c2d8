import { inQuotes } from '../../../problems/phrases.ts';
import { adjusted } from '../adjustments.ts';
import type { Amount, CombatStep, Condition } from '../combat.ts';
import { addTo, counterQuantities } from '../counters.ts';
import { TARGETS } from '../effects.ts';
import { allOf, isAmong, sumOf, word } from '../formula-text.ts';
import { asChoices, type StepKind } from '../step-kind.ts';
import { lack } from '../writer.ts';

interface Score {
  symbol?: string;
  counts?: string;
  when?: Condition[];
}

interface SymbolsStep extends CombatStep {
  count?: Amount;
  faces?: string;
  scores?: Record<string, Score>;
  reroll?: string;
}

const BLANK = 'blank';

/** Each face's symbols. */
function facesOf({ faces = '' }: SymbolsStep): string[][] {
  return faces
    .replace(/[,;]\s*$/, '')
    .split(/[,;]/)
    .map((face) => face.split('+').map((symbol) => symbol.trim().toLowerCase() || BLANK));
}

export const symbols: StepKind<SymbolsStep> = {
  title: 'Dice with symbols',
  about: 'Dice whose faces show hits, flags or kinds of unit, and what each symbol counts as.',
  id: 'symbols',
  fields: {
    count: { type: 'amount', label: 'Number of dice', range: [0, 20] },
    faces: { type: 'text', label: 'Faces', example: 'hit, hit, hit+hit, flag, blank, blank' },
    reroll: {
      type: 'choice',
      label: 'Reroll',
      empty: 'nothing',
      choices: ({ step }) => asChoices(facesOf(step).map((face) => face.join('+'))),
    },
    scores: {
      type: 'items',
      label: 'What the symbols count as',
      noun: 'symbol that counts',
      fields: {
        symbol: {
          type: 'choice',
          label: 'Symbol',
          canAsk: true,
          choices: ({ step }) => asChoices(facesOf(step).flat()),
        },
        counts: { type: 'counter', label: 'What it adds to' },
        when: { type: 'conditions', label: 'Conditions', empty: 'always' },
      },
      fresh: { counts: 'Hits' },
      lines: () => ['Each {symbol} adds 1 to {counts}.', '?That holds only when {when}'],
    },
  },
  fresh: () => ({ count: 4 }),
  lines: ({ step }) => [
    'Roll {count} dice.',
    'The faces of each are {faces}.',
    !!step.faces && '?Reroll {reroll}, once.',
    !!step.faces && '{scores}',
  ],
  takes: () => ({ dice: TARGETS.dice }),
  gives: (_, { scores = {} }, setting) =>
    Object.values(scores).flatMap(({ counts }) => counterQuantities(counts, setting)),
  write(id, step, writer) {
    const faces = facesOf(step);
    if (faces.length < 2) lack('List every face, with commas between them.');
    const lines: string[] = [];
    const count = adjusted(writer, 'dice', writer.amount(step.count), lines);
    const hand = writer.tell(writer.fresh(`${id}_dice`), undefined, 'the dice');
    const shown = new Map(faces.map((face) => [face.join(' & '), face]));
    const scores = Object.values(step.scores ?? {}).map(({ symbol, counts, when }) => {
      const asked = faces.flat().includes(symbol!)
        ? undefined
        : writer.combat.quantities.get(symbol!)!;
      const words = [...(asked?.words?.keys() ?? [])];
      for (const option of words.filter((one) => !faces.flat().includes(one.toLowerCase())))
        writer.caution(
          `No face shows ${inQuotes(option)}, so with that choice only the step’s other symbols score.`,
        );
      const isWanted = (one: string): string =>
        asked
          ? isAmong(
              asked.name,
              words.filter((option) => option.toLowerCase() === one),
            )
          : String(one === symbol);
      // What each face is worth is settled before the roll, since a count may change what it rests on.
      const terms = [...shown].flatMap(([text, face]) => {
        const tests = face.map(isWanted).filter((test) => test !== 'false');
        if (tests.length === 0) return [];
        const worth = writer.fresh(`${id}_worth`);
        lines.push(
          `${worth} = ${sumOf(tests.map((test) => `1 * (${allOf([writer.test(when), test])})`))}`,
        );
        return `${worth} * (${isAmong(hand, [text])})`;
      });
      return terms.length === 0 ? [] : [addTo(writer, counts!, `sum(${sumOf(terms)})`)];
    });
    const reroll =
      step.reroll === undefined ? '' : `ro(${word(step.reroll.replaceAll('+', ' & '))})`;
    const die = `d{${faces.map((face) => word(face.join(' & '))).join(', ')}}${reroll}`;
    return [...lines, `roll ${hand} = (max(0, floor(${count})))${die}`, ...scores.flat()];
  },
};
