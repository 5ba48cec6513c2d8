import { quote } from '../problems/phrases.ts';
import type { Cursor } from './cursor.ts';
import { adviceAt } from './other-notations.ts';
import { ANY_SIGN } from './read-modifiers.ts';

/** What people write that is not notation. With no cause, it "cannot be read here". */
const STRAYS: [pattern: RegExp, fix: string, cause?: string][] = [
  [/\^|\*\*|pow\b/iy, 'Multiply instead, as in d6*4.', 'Powers are not supported.'],
  [
    /%/y,
    'Write d% for a roll from 1 to 100. For a remainder, use mod(a, b) in a procedure.',
    'Remainders ("%") are not supported.',
  ],
  [/\/\//y, 'Write floor(3d6/2) to divide and round down, or # before a comment.'],
  [
    ANY_SIGN,
    'To test a total, put it in braces: {d20+5}>=15.',
    'A test must come straight after dice, or after a group in braces.',
  ],
  [
    /(?:drop|keep|highest|lowest|best|worst)\b/iy,
    'Write 4d6kh3 to keep the highest 3, or 4d6dl1 to drop the lowest.',
  ],
  [
    /(?:dis)?adv(?:antage)?\b|dis\b/iy,
    'Write 2d20kh1 for advantage, and 2d20kl1 for disadvantage.',
  ],
  [
    /re-?roll\w*/iy,
    'Write 2d6r=1 to reroll 1s until they are gone, or 2d6ro=1 to reroll them once.',
  ],
  [/explod\w*|e(?=\d|\b)/iy, 'Write 3d6! to explode on a 6, or 3d6!>=5 on a 5 or 6.'],
  [
    /vs\b\.?|[,;]/iy,
    'Give each expression apart from the others, and write numbers with no commas.',
  ],
  [/[)}\]]/y, 'Remove it, or open the bracket before it.'],
  [
    /\[/y,
    'A label in square brackets follows its dice: 2d6 [fire]. For the highest 3 of 4d6, write 4d6kh3.',
  ],
  [/\d+\+(?!\s*[\dd({])/iy, 'Write 8d6>=4 to count the dice that show 4 or more.'],
  [/[wt]\d+/iy, 'Write dice with a d, as in 2d6.'],
];

/** Refuses what is next, with its own fix if it is a known slip. */
export function refuseStray(cursor: Cursor, wanted: string, usualFix: string): never {
  const advice = adviceAt(cursor.source.text, cursor.next);
  for (const [pattern, fix, cause] of STRAYS) {
    const found = cursor.peek(pattern);
    if (found)
      cursor.fail(cursor.next, cause ?? `${quote(found)} cannot be read here.`, advice ?? fix);
  }
  const stray = cursor.peek(/\w+/y);
  if (advice && stray) cursor.fail(cursor.next, `${quote(stray)} cannot be read here.`, advice);
  const word = cursor.peek(/\p{L}{2,}/uy);
  if (word) {
    cursor.fail(
      cursor.next,
      `${quote(word)} is not dice notation.`,
      'Write dice as in 2d6+1 or 4d6kh3. A label goes in square brackets: 2d6 [fire].',
    );
  }
  cursor.expected(wanted, advice ?? usualFix);
}
