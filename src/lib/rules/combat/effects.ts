/** What a chart's cell or a modifier does, read as rulebooks print it. */
import { cellResult, NO_EFFECT } from '../../grids/grid.ts';
import { divide, readNumber } from '../../probability/exact-number.ts';

/** Where both sides roll, `shift` and `roll` are the attacker's. */
export const TARGETS = {
  roll: 'the roll',
  shift: 'the column',
  attack: 'the attack',
  defence: 'the defence',
  dice: 'the number of dice',
  needs: 'the number needed',
  defender_roll: 'the defender’s roll',
  defender_shift: 'the defender’s column',
  ignore: 'what the defender ignores',
  attacker_ignore: 'what the attacker ignores',
};
export type Target = keyof typeof TARGETS;

export type Effect =
  | { target: Target; does: 'add' | 'multiply'; by: number }
  | { target: Target; does: 'ignore'; symbols: string[] }
  | { does: 'forbid' };

const FACTORS: [RegExp, number][] = [
  [/^(halved?|half)$/, 1 / 2],
  [/^doubled?$/, 2],
  [/^(tripled?|trebled?)$/, 3],
  [/^quadrupled?$/, 4],
  [/^quartered$/, 1 / 4],
];
const NOTHING = /^(none|no effect|no change|normal|0)$/;
const FORBIDS =
  /^(p|prohibited|forbidden|not allowed|not permitted|no attacks?|impassable|(may not|cannot|can[’']t) attack( across| into)?)$/;

function tidy(text: string): string {
  return text
    .replace(
      /(\d)([½¼¾])/g,
      (_, whole, part) => `${whole}${{ '½': '.5', '¼': '.25', '¾': '.75' }[part as '½']}`,
    )
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('⁄', '/')
    .replace(/[−–—‒]/g, '-')
    .replace(/(\d),(\d)/g, '$1.$2')
    .replace(/([+-]) (?=\d)/g, '$1')
    .replace(/(?: in (?:the |this )?hex)?\.?$/, '')
    .trim();
}

function readFactor(text: string): number {
  const named = FACTORS.find(([pattern]) => pattern.test(text));
  if (named) return named[1];
  const [, times] =
    /^[x×*] ?([\d./]+)$/.exec(text) ??
    /^([\d./]+) ?[x×]$/.exec(text) ??
    /^(\d+\/\d+)$/.exec(text) ??
    [];
  if (times) return readNumber(times);
  const [, divisor] = /^[÷/] ?([1-9][\d.]*)$/.exec(text) ?? [];
  if (divisor) return divide(1, readNumber(divisor));
  const [, sign, percent] = /^([+-]?)(\d+) ?%$/.exec(text) ?? [];
  return percent ? divide((sign ? 100 : 0) + Number(sign + percent), 100) : NaN;
}

/** Columns to the right. */
function readShift(text: string): number {
  const bare = text
    .replace(/\b(shifts?|columns?|cols?|to|the)\b| /g, '')
    .replace('one', '1')
    .replace('two', '2');
  const [, before, way, after] = /^(\d*)(l|left|←|r|right|→)(\d*)$/.exec(bare) ?? [];
  if (!way || (before && after)) return NaN;
  return (/^[l←]/.test(way) ? -1 : 1) * Number(before || after || 1);
}

function readChange(target: Target, text: string): Effect | undefined {
  const isShift = target === 'shift' || target === 'defender_shift';
  const factor = readFactor(text);
  const canMultiply = ['attack', 'defence', 'dice'].includes(target);
  if (canMultiply && !Number.isNaN(factor)) return { target, does: 'multiply', by: factor };
  // Beside a strength, a bare 2 may be ×2 or +2.
  if (canMultiply && !/^[+-]/.test(text)) return undefined;
  const by = isShift && !Number.isNaN(readShift(text)) ? readShift(text) : readNumber(text);
  const fits =
    target === 'attack' || target === 'defence' ? !Number.isNaN(by) : Number.isInteger(by);
  return fits ? { target, does: 'add', by } : undefined;
}

const SUBJECTS: [RegExp, Target][] = [
  [/\b(defenders?|defen[cs]e|def)\b('s|’s|\.)?( strength)?( is| are)?/, 'defence'],
  [/\b(attackers?|attack|att|atk)\b('s|’s|\.)?( strength)?( is| are)?/, 'attack'],
  [/\b(to |on )?(the )?(drm|die roll|dice roll|die|roll)\b( modifier)?/, 'roll'],
];

/** A phrase that names what it changes, such as "defender doubled", "1L" or "−1 DRM". */
function readPhrase(text: string): Effect | undefined {
  if (!Number.isNaN(readShift(text))) return readChange('shift', text);
  const [pattern, target] = SUBJECTS.find(([subject]) => subject.test(text)) ?? [];
  return pattern && readChange(target!, text.replace(pattern, '').replace(':', '').trim());
}

/** Undefined where it is not understood. Without a target, the text must say what it changes. */
export function readEffects(printed: string, target?: Target): Effect[] | undefined {
  const text = tidy(printed);
  if (cellResult(printed) === NO_EFFECT || NOTHING.test(text)) return [];
  if (FORBIDS.test(text)) return [{ does: 'forbid' }];
  if (target === 'ignore' || target === 'attacker_ignore')
    return [{ target, does: 'ignore', symbols: printed.split(/[,;]/).map((one) => one.trim()) }];
  const effects = target
    ? [
        readChange(target, text) ??
          [readPhrase(text)].find((one) => one && 'target' in one && one.target === target),
      ]
    : text.split(/[,;&]| and /).map((phrase) => readPhrase(phrase.trim()));
  return effects.every((effect) => effect !== undefined) ? effects : undefined;
}

/** How to write an effect, for a message. */
export function effectExamples(target?: Target): string {
  if (!target) return '“defender ×2”, “attacker halved”, “1L” or “−1 to the roll”';
  if (target.endsWith('shift')) return '1L or 2R';
  return ['attack', 'defence', 'dice'].includes(target) ? '×2, halved or +1' : '+1 or −2';
}
