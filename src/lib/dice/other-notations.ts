/** Rolls as other games and rollers write them, put in this notation with the user's own numbers. */

/** `before` must end where reading stopped, and `after` start there. */
type Habit = [before: RegExp, after: RegExp, advise: (before: string[], after: string[]) => string];

const DICE = /(?<![\w)])\d*d(?:\d+|%|f)!{0,2}(?=\s*$)/i;
/** A whole roll with no open bracket, less any chat command. */
const TOTAL = /^\s*(?:(?:[/!]r(?:oll)?|roll|output)\s+)?((?:[^(){}[\]]|\([^()]*\))+?)\s*$/i;

const HABITS: Habit[] = [
  [
    /(?<![\w.!<>=])\d+(?=\s*$)/,
    /^k\s*(\d+)/i,
    ([rolled], [, kept]) =>
      `Name the dice. To roll ${rolled} exploding d10 and keep the highest ${kept}, write ${rolled}d10!!kh${kept}.`,
  ],
  [
    DICE,
    /^([bhwl])(\d*)(?![a-z])/i,
    ([dice], [, letter, kept]) => {
      const end = /[bh]/i.test(letter!) ? 'highest' : 'lowest';
      return `To keep the ${end}${kept && ` ${kept}`}, write ${dice}k${end[0]}${kept || 1}.`;
    },
  ],
  [
    /(?<![\w)])(\d*d(?:\d+|%|f)!{0,2})\s*[-−–]\s*$/i,
    /^([lh])(\d*)(?![a-z])/i,
    ([, dice], [, letter, dropped]) => {
      const end = /h/i.test(letter!) ? 'highest' : 'lowest';
      return `To drop the ${end}${dropped && ` ${dropped}`}, write ${dice}d${end[0]}${dropped || 1}.`;
    },
  ],
  [
    TOTAL,
    /^(?:vs\b\.?|versus|against|(?=dc|tn))\s*(?:dc|ac|tn)?\s*(\d+)\+?\s*$/i,
    ([, total], [, target]) =>
      `For the chance of ${target} or more, write {${total}}>=${target}. For ${target} or less, write {${total}}<=${target}.`,
  ],
  [
    TOTAL,
    /^([<>=≠≤≥]+|!=)\s*(-?\d+)\s*$/,
    ([, total], [, sign, target]) =>
      `To test a total, put it in braces: {${total}}${sign}${target}.`,
  ],
  [
    /([^\s<>=≥]+?)\s*(?:>=?|=>?|≥)\s*(\d+)\+\s*$/,
    /^$/,
    ([, dice, target]) => `Leave out the last "+": ${dice}>=${target} means ${target} or more.`,
  ],
];

/** What to write instead, where the text either side of `offset` is a known habit. */
export function adviceAt(text: string, offset: number): string | undefined {
  for (const [before, after, advise] of HABITS) {
    const next = after.exec(text.slice(offset));
    const last = next && before.exec(text.slice(0, offset));
    if (last) return advise(last, next);
  }
  return undefined;
}
