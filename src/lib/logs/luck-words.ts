/** Was it luck, and were the dice fair? */
import { percent } from '../wording/format.ts';
import type { Figure } from '../figures/results.ts';
import { counted } from '../problems/phrases.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import type { DiceTest } from './dice-test.ts';
import type { LogFindings } from './examine-log.ts';
import {
  tailOf,
  totalLabel,
  writeCount,
  writeMean,
  writeTail,
  writeUsual,
} from './figure-words.ts';
import type { LuckGroup } from './luck.ts';
import type { Placing } from './totals.ts';

export const COLUMNS_KEY =
  'Nine games in ten with these shots fall in the usual range. The last column is the share of them that come out at least as high, or as low, as the real one.';

function figuresOf(
  file: RuleFile,
  totals: Figure[],
  { placings, rolled }: LuckGroup,
): { label: string; placing: Placing }[] {
  return [
    ...placings.map((placing, at) => ({ label: totalLabel(file, totals[at]!), placing })),
    ...(rolled ? [{ label: 'The rolls, added up', placing: rolled }] : []),
  ];
}

export function luckLines(file: RuleFile, totals: Figure[], group: LuckGroup): string[][] {
  const { name, rows } = group;
  return [
    [`${name ?? 'All'}: ${counted(rows, 'row')}`, 'Seen', 'Expected', 'Usual', 'Share of games'],
    ...figuresOf(file, totals, group).map(({ label, placing }) => [
      label,
      placing.seen === undefined ? '' : writeCount(placing.seen),
      writeMean(placing.mean),
      writeUsual(placing),
      writeTail(placing),
    ]),
  ];
}

/** Many figures are looked at, so the oddest must be odd even for the oddest of that many. */
export function luckWords(
  file: RuleFile,
  { luck, totals, simulated }: LogFindings,
): { headline: string; detail: string } {
  const figures = luck.flatMap((group) =>
    figuresOf(file, totals, group)
      .filter(({ placing }) => placing.atMost !== undefined)
      .map((figure) => ({ ...figure, name: group.name })),
  );
  if (luck[0]!.rows === 0)
    return {
      headline: 'There is no shot to judge.',
      detail: 'The variant played allows none of them.',
    };
  if (figures.length === 0)
    return {
      headline: 'The luck is not judged.',
      detail: 'The log has no results or rolls that can be added up.',
    };
  const { name, placing, label } = figures.reduce((a, b) =>
    tailOf(b.placing) < tailOf(a.placing) ? b : a,
  );
  const oddest = `“${label}”${name === undefined ? '' : `, for ${name}`}: ${writeCount(placing.seen!)} seen, and ${writeMean(placing.mean)} expected`;
  if (tailOf(placing) === 0 && simulated === 0)
    return {
      headline: 'Luck cannot explain these results.',
      detail: `${oddest}. These shots cannot give that, so look for rows that were misread.`,
    };
  if (2 * tailOf(placing) * figures.length < 0.05) {
    return {
      headline: 'This is more than ordinary luck.',
      detail: `${oddest}. That is rare${figures.length > 1 ? ` even as the oddest of ${figures.length} figures` : ''}. Misread rows would cause it as well as odd dice.`,
    };
  }
  return {
    headline: 'This is ordinary luck.',
    detail: `The oddest figure is ${oddest}. ${figures.length > 1 ? `Among ${figures.length} figures, one this odd` : 'That'} is no surprise.`,
  };
}

/** Why some dice, or all of them, have no test. */
export function untestedWords({ diceTests, untested, isGuessed, hasDice }: LogFindings): string[] {
  if (isGuessed) return ['The dice are not tested, since the natural rolls are not known.'];
  if (!hasDice) return ['The dice are not tested, since the log has no rolls that the rules use.'];
  return [
    ...untested.map(
      (dice) => `The rolls of ${dice} are not tested, since they have too many faces.`,
    ),
    ...(diceTests.length > 1
      ? [
          `With ${diceTests.length} kinds of dice to test, it is more likely that one fails by chance.`,
        ]
      : []),
  ];
}

export function diceWords({
  rolls,
  chiSquare,
  degrees,
  p,
  simulatedP,
  catchable: { face, fair, loaded },
}: DiceTest): string[] {
  const chance = Math.max(simulatedP ?? p, Number.MIN_VALUE);
  const figures = `χ² = ${chiSquare.toFixed(2)} on ${counted(degrees, 'degree')} of freedom, p ${chance < 0.001 ? '< 0.001' : `= ${chance.toFixed(simulatedP ? 2 + Number(chance < 0.01) : 3)}`}${simulatedP ? ' by simulation, since the log is short' : ''}`;
  const often = percent(Math.min(chance, 1 - Number.EPSILON), chance < 0.01 ? 1 : 0);
  return [
    chance < 0.05
      ? `These rolls are more uneven than fair dice usually are: fair dice do this in ${often} of logs (${figures}). One fair set in twenty fails such a test, so roll them some more before you blame them.`
      : `Nothing suggests unfair dice: fair ones are at least this uneven in ${often} of logs (${figures}).`,
    loaded === undefined
      ? chance >= 0.05 && 'So few rolls can show next to nothing about the dice.'
      : `${counted(rolls, 'roll')} can show only ${loaded > 1.25 * fair ? 'a gross fault' : 'so much'}: to be caught four times in five, the dice would have to give ${face} in ${percent(loaded, loaded > 1.25 * fair ? 0 : 1)} of rolls, and not ${percent(fair, loaded > 1.25 * fair ? 0 : 1)}. Passing does not prove them fair.`,
  ].filter((sentence) => sentence !== false);
}
