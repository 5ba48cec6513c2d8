/** Dice notation restated as the steps that one would take at the table. */
import { fixedDice, fixedValue } from '../dice/bounds.ts';
import {
  D66_FACES,
  FUDGE_FACES,
  partsOf,
  type Counting,
  type Notation,
  type NotationOf,
  type Picks,
} from '../dice/notation.ts';
import { passes, PICKS, type FaceTest, type Sign } from '../dice/pool.ts';
import type { DiceExpression } from '../figures/dice-expression.ts';
import { writeNumber } from '../probability/exact-number.ts';
import { capitalised, joinWords, uncapitalised, withCommas } from '../problems/phrases.ts';
import { withMinus } from './format.ts';

type Term = NotationOf<'dice'>;

const SMALL_NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
);
const MAX_FACES_NAMED = 3;
const MAX_FACES_LISTED = 12;
const MAX_SIDES_TRIED = 1000;

const TESTS: Record<Sign, (value: string) => string> = {
  '=': (value) => value,
  '<>': (value) => `anything but ${value}`,
  '<': (value) => `less than ${value}`,
  '<=': (value) => `${value} or less`,
  '>': (value) => `more than ${value}`,
  '>=': (value) => `${value} or more`,
};
const OPERATIONS = { add: 'Add', sub: 'Take away', mul: 'Multiply by', div: 'Divide by' };
const FINISHES = {
  negative: 'Change the sign.',
  floor: 'Round down.',
  ceil: 'Round up.',
  round: 'Round to the nearest whole number, with halves away from 0.',
  abs: 'Drop any minus sign.',
};

export function writeTotal(value: number): string {
  return withMinus(Number.isInteger(value) ? withCommas(value) : writeNumber(value));
}

function listedFaces(values: number[]): string {
  const runs = [...new Set(values)].slice(0, MAX_FACES_LISTED + 1);
  if (values.length <= MAX_FACES_LISTED) return joinWords(values.map(writeTotal));
  if (values.every((value, at) => value === values[0]! + at))
    return `${writeTotal(values[0]!)} to ${writeTotal(values.at(-1)!)}`;
  if (runs.length > MAX_FACES_LISTED) return 'as listed';
  return joinWords(
    runs.map((face) => `${writeTotal(face)} (×${values.filter((value) => value === face).length})`),
  );
}

/** As the dice of `{4d6}kh3` are, so their own text does not say all that is done to them. */
function isKeptFromOutside(notation: Notation): boolean {
  return notation.kind === 'dice' && partsOf(notation).some(({ end }) => end > notation.end);
}

class Restatement {
  readonly #text: string;
  /** The parts that a sentence named as they were typed, and that are explained after it. */
  readonly asides = new Map<string, Notation>();

  constructor(text: string) {
    this.#text = text;
  }

  steps(notation: Notation): string[] {
    switch (notation.kind) {
      case 'number':
        return [`Start with ${writeTotal(notation.value)}.`];
      case 'dice':
        return this.#term(notation);
      case 'group': {
        const [only, second] = notation.members;
        if (!second && isKeptFromOutside(only!))
          return [...this.steps(only!), ...this.#scoring(notation, false)];
        const members = joinWords(notation.members.map((member) => this.#named(member)));
        const several = notation.members.length > 1;
        return [
          `Work out ${members}${several ? ' separately' : ''}.`,
          ...this.#picks(notation.picks),
          ...this.#scoring(notation, several),
        ];
      }
      case 'arithmetic':
        return [
          ...this.steps(notation.a),
          `${OPERATIONS[notation.operator]} ${this.#named(notation.b)}${notation.operator === 'div' ? ', keeping any fraction' : ''}.`,
        ];
      case 'min':
      case 'max': {
        const members = joinWords(notation.members.map((member) => this.#named(member)));
        return [`Take the ${notation.kind === 'min' ? 'lowest' : 'highest'} of ${members}.`];
      }
      default: {
        const steps = this.steps(notation.a);
        const isRounding = notation.kind !== 'negative' && notation.kind !== 'abs';
        const last = isRounding ? steps.pop()!.replace(', keeping any fraction', '') : steps.pop()!;
        return [...steps, last, FINISHES[notation.kind]];
      }
    }
  }

  #named(notation: Notation): string {
    if (notation.kind === 'number') return writeTotal(notation.value);
    if (notation.kind === 'dice' && Object.keys(notation.pool).length === 2 && !notation.successes)
      return `${fixedValue(notation.pool.count) === 1 ? 'a roll' : 'the total'} of ${this.#dice(notation)}`;
    const name = this.#text.slice(notation.start, notation.end);
    this.asides.set(name, notation);
    return name;
  }

  #number(notation: Notation): string {
    const value = notation.kind === 'number' ? notation.value : NaN;
    return SMALL_NUMBERS[value] ?? this.#named(notation);
  }

  #dice({ pool: { count, faces } }: Term): string {
    const isOne = count.kind === 'number' && count.value === 1;
    const die = isOne ? 'die' : 'dice';
    const kind =
      'values' in faces
        ? faces.values === D66_FACES
          ? 'd66 (two 6-sided dice, read as tens and units)'
          : `${faces.values === FUDGE_FACES ? 'Fudge ' : ''}${die} with faces ${listedFaces(faces.values)}`
        : faces.sides.kind === 'number'
          ? `${writeTotal(faces.sides.value)}-sided ${die}`
          : `${die} with as many sides as ${this.#named(faces.sides)}`;
    return count.kind === 'number'
      ? `${this.#number(count)} ${kind}`
      : `as many ${kind} as ${this.#named(count)}`;
  }

  /** The faces by name, where they are few. That leaves no doubt whether `<` takes in its number. */
  #faces({ sign, value }: FaceTest<Notation>, term: Term): number[] | undefined {
    const dice = fixedDice(term);
    if (!dice || term.pool.explode?.compounds) return undefined;
    const { faces, min = -Infinity, max = Infinity } = dice.pool;
    if ('sides' in faces && faces.sides > MAX_SIDES_TRIED) return undefined;
    const all =
      'sides' in faces ? Array.from({ length: faces.sides }, (_, at) => at + 1) : faces.values;
    const test = { sign, value: fixedValue(value)! };
    const passing = [...new Set(all.map((face) => Math.min(max, Math.max(min, face))))].filter(
      (face) => passes(test, face),
    );
    return passing.length > 0 && passing.length <= MAX_FACES_NAMED
      ? passing.sort((a, b) => a - b)
      : undefined;
  }

  /** Such as "1s and 2s", or "dice that show 5 or more". */
  #passing(test: FaceTest<Notation>, term?: Term): string {
    const faces = term && this.#faces(test, term);
    const value = this.#named(test.value);
    const subject = !term
      ? 'totals of'
      : term.pool.explode?.compounds && test !== term.pool.explode.test
        ? 'dice that come to'
        : 'dice that show';
    const which = faces
      ? joinWords(faces.map((face) => `${writeTotal(face)}s`))
      : `${subject} ${TESTS[test.sign](value)}`;
    const isStrict = test.sign === '<' || test.sign === '>';
    return isStrict ? `${which} (“${test.sign}” leaves out ${value} itself)` : which;
  }

  /** With no test, dice explode on their highest face, and are rerolled on their lowest. */
  #triggers(test: FaceTest<Notation> | undefined, term: Term, end: 'highest' | 'lowest'): string {
    if (test) return this.#passing(test, term);
    const { faces } = term.pool;
    const face =
      'values' in faces
        ? Math[end === 'highest' ? 'max' : 'min'](...faces.values)
        : end === 'lowest'
          ? 1
          : fixedValue(faces.sides);
    return face === undefined ? 'dice that show their highest face' : `${writeTotal(face)}s`;
  }

  #term(term: Term): string[] {
    const { count, min, max, explode, reroll } = term.pool;
    const steps = [`Roll ${this.#dice(term)}.`];
    if (min) steps.push(`Count any roll under ${this.#named(min)} as ${this.#named(min)}.`);
    if (max) steps.push(`Count any roll over ${this.#named(max)} as ${this.#named(max)}.`);
    if (explode) {
      const more = explode.compounds
        ? 'each is rolled again and added to the same die, as often as that happens'
        : 'each brings one more die, which can explode too';
      steps.push(`Explode ${this.#triggers(explode.test, term, 'highest')}: ${more}.`);
    }
    if (reroll) {
      const howOften = reroll.once ? 'once, and keep the new roll' : 'until none is left';
      const which = this.#triggers(reroll.test, term, 'lowest');
      steps.push(`${explode ? 'Then reroll' : 'Reroll'} ${which} ${howOften}.`);
      if (explode) steps.push('A rerolled die does not explode.');
    }
    const isSeveral = fixedValue(count) !== 1 || explode?.compounds === false;
    return [...steps, ...this.#picks(term.pool), ...this.#scoring(term, isSeveral, term)];
  }

  #picks(picks: Picks<Notation>): string[] {
    const clauses = PICKS.flatMap((pick) => {
      const number = picks[pick];
      if (!number) return [];
      const [verb, end] = [pick.slice(0, 4), pick.slice(4).toLowerCase()];
      if (number.kind !== 'number')
        return `${verb} as many of the ${end} as ${this.#named(number)}`;
      if (number.value === 0) return `${verb} none of the ${end}`;
      return `${verb} the ${end}${number.value === 1 ? '' : ` ${this.#number(number)}`}`;
    });
    if (clauses.length === 0) return [];
    const judged = clauses.length > 1 ? ', each judged among all that were rolled' : '';
    return [`${capitalised(joinWords(clauses))}${judged}.`];
  }

  #scoring(counting: Term | NotationOf<'group'>, isSeveral: boolean, term?: Term): string[] {
    const { successes, failures }: Counting<Notation> = counting;
    const { keepHighest, keepLowest } = 'pool' in counting ? counting.pool : counting.picks;
    const keepsOne = [keepHighest, keepLowest].some((kept) => kept && fixedValue(kept) === 1);
    if (!successes) return isSeveral && !keepsOne ? ['Add them up.'] : [];
    const steps =
      term || isSeveral
        ? [`Count the ${this.#passing(successes, term)}.`]
        : [`Score 1 for ${this.#passing(successes)}, and otherwise 0.`];
    if (!failures) return steps;
    return [
      ...steps,
      `Of the rest, take away one for each of the ${this.#passing(failures, term)}.`,
    ];
  }
}

/** Its steps as one paragraph, and then one for each part that those name but do not explain. */
export function restate({ text, notation }: Pick<DiceExpression, 'text' | 'notation'>): string[] {
  const restatement = new Restatement(text);
  const paragraphs = [restatement.steps(notation).join(' ')];
  for (const [name, part] of restatement.asides)
    paragraphs.push(`For ${name}: ${uncapitalised(restatement.steps(part).join(' '))}`);
  return paragraphs;
}
