/** What the player could change, found by working each change out. */
import { largestSaving, smallestNudge, type Nudge } from './nudges.ts';
import { capitalised, joinWords } from '$lib/problems/phrases.ts';
import type { Situation, Value } from '$lib/rules/rule-file.ts';
import type { Tip } from '$lib/components/calculator/shown.ts';
import { inPlainWords } from '$lib/wording/format.ts';
import type { Charge, Charger } from './charge-odds.ts';

export const WEIGHTS = ['heavy', 'medium', 'light'];

const SMALL_NUMBERS = [
  'no',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
];
const inWords = (count: number): string => SMALL_NUMBERS[count] ?? String(count);
const points = (count: number): string => `point${count === 1 ? '' : 's'}`;

/** What can be put right without more strength. */
const CONDITIONS: [input: string, best: Value, words: string][] = [
  ['obstacle', 'none', 'a way clear of the obstacle'],
  ['supported', true, 'a supporting attack'],
  ['bad_weather', false, 'fair weather'],
];

/** A player can seldom choose it, so it is listed last. */
const THEIR_INITIATIVE = 'defender_initiative';

const LEVERS: [input: string, direction: 1 | -1, words: (nudge: Nudge) => string][] = [
  ...WEIGHTS.map((weight): (typeof LEVERS)[number] => [
    weight,
    1,
    ({ amount }) => `${inWords(amount)} more ${points(amount)} of ${weight} cavalry`,
  ]),
  [
    'attacker_initiative',
    1,
    ({ situation, input }) => `chargers with initiative ${situation.get(input)}`,
  ],
  ['defence', -1, ({ amount }) => `a target ${inWords(amount)} ${points(amount)} weaker`],
  [
    THEIR_INITIATIVE,
    -1,
    ({ situation, input }) => `a target with initiative ${situation.get(input)}`,
  ],
];

/** The smallest first. Where no one change helps, the conditions are put right as well. */
export function whatWouldHelp(charger: Charger, here: Situation): Tip[] {
  const now = charger.resolve(here);
  const isBetter = ({ overrun, reason }: Charge): boolean =>
    overrun > now.overrun || (now.reason !== undefined && reason === undefined);
  const wrong = CONDITIONS.filter(([input, best]) => here.get(input) !== best);

  function tipsFrom(mended: typeof CONDITIONS, usesLevers: boolean): (Tip & { size: number })[] {
    const base = new Map([...here, ...mended.map(([input, best]) => [input, best] as const)]);
    const tip = (
      words: string[],
      size: number,
      situation: Situation,
      { column, overrun }: Charge,
    ): Tip & { size: number } => {
      const changes = [...mended.map(([, , text]) => text), ...words];
      const verb =
        changes.length > 1 || /^chargers|more points/.test(changes[0]!) ? 'make' : 'makes';
      const lead = `${capitalised(joinWords(changes))} ${verb} it ${column && column !== now.column ? `${column}, and ` : ''}`;
      return {
        lead,
        odds: overrun === 0 ? 'allowed, with no chance to overrun' : inPlainWords(overrun),
        situation,
        size,
      };
    };
    if (!usesLevers)
      return mended.length > 0 && isBetter(charger.resolve(base))
        ? [tip([], 0, base, charger.resolve(base))]
        : [];
    return LEVERS.flatMap(([name, direction, words]) => {
      const nudge = smallestNudge(charger, base, name, direction, isBetter);
      if (!nudge) return [];
      const size = name === THEIR_INITIATIVE ? Infinity : nudge.amount;
      return [tip([words(nudge)], size, nudge.situation, nudge.outcome)];
    });
  }

  const attempts = [
    () => [...wrong.flatMap((one) => tipsFrom([one], false)), ...tipsFrom([], true)],
    () => tipsFrom(wrong, false),
    ...wrong.map((one) => () => tipsFrom([one], true)),
    () => (wrong.length > 1 ? tipsFrom(wrong, true) : []),
  ];
  for (const attempt of attempts) {
    const tips = attempt();
    if (tips.length > 0) return tips.sort((a, b) => a.size - b.size);
  }
  return [];
}

/** How much strength could stay out of the charge without dropping a column. */
export function whatIsSpare(charger: Charger, here: Situation): string | undefined {
  const { column, overrun } = charger.resolve(here);
  if (column === undefined) return undefined;
  const spare = WEIGHTS.flatMap((weight) => {
    const saving = largestSaving(
      charger,
      here,
      weight,
      (other) => other.column === column && other.overrun >= overrun,
    );
    return saving ? [`${saving.amount} ${weight}`] : [];
  });
  return spare.length > 0
    ? `You could hold back ${joinWords(spare, 'or')} and stay at ${column}.`
    : `Every point is needed to stay at ${column}.`;
}
