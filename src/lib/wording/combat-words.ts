/** A combat's steps as sentences, with each blank filled in by a label. */
import { capitalised, inQuotes, isolated, joinWords, uncapitalised } from '../problems/phrases.ts';
import {
  choicesOf,
  defaultOf,
  entriesOf,
  isEmpty,
  linesOf,
  type Blank,
  type Line,
} from '../rules/combat/blanks.ts';
import {
  kindOf,
  own,
  stepNumber,
  type Amount,
  type Combat,
  type CombatStep,
  type Condition,
} from '../rules/combat/combat.ts';
import { SIDE_COUNTERS } from '../rules/combat/counters.ts';
import {
  isExchange,
  NUMBER,
  readCode,
  type CodeReading,
  type Meaning,
  type Side,
} from '../rules/combat/result-codes.ts';
import type { Placed } from '../rules/combat/step-kind.ts';
import { labelFrom } from '../rules/file/names.ts';
import { withMinus } from './format.ts';

/** Two steps may each give "Hits", so a label that is shared says whose it is. */
function describeQuantity(combat: Combat, name: string): string {
  const { label = labelFrom(name), step } = combat.quantities.get(name) ?? {};
  const isShared = [...combat.quantities.values()].some(
    (other) => other.label === label && other.name !== name,
  );
  return isShared && step !== undefined
    ? `${inQuotes(label)} of step ${stepNumber(combat, step)}`
    : inQuotes(label);
}

function describeAmount(combat: Combat, amount: Amount): string {
  const text = String(amount);
  const isName = combat.quantities.has(text) || /^(?!d[\d%f]+$)[a-z]\w*$/i.test(text);
  return isName ? describeQuantity(combat, text) : isolated(withMinus(text));
}

function describeCondition(combat: Combat, { value, test = 'is', to }: Condition): string {
  if (value === undefined) return '(a condition is not filled in)';
  const { says, words } = combat.quantities.get(value) ?? {};
  const subject = describeQuantity(combat, value);
  if (to === undefined)
    return test === 'is not' ? `${subject} does not apply` : (says ?? `${subject} applies`);
  const verb = test.startsWith('is') ? test : `is ${test}`;
  if (!Array.isArray(to)) return `${subject} ${verb} ${describeAmount(combat, to)}`;
  const labels = to.map((word) => inQuotes(words?.get(word)?.label ?? word));
  return `${subject} ${verb} ${joinWords(labels, 'or') || '(not filled in)'}`;
}

/** A clause to follow "when", such as "“Terrain” is “Clear”, or the defender retreats". */
function describeConditions(combat: Combat, conditions: Condition[] = []): string {
  const clauses = conditions.map((condition, at) => {
    const joiner = at === 0 ? '' : condition.or ? ', or ' : ' and ';
    return joiner + describeCondition(combat, condition);
  });
  return clauses.join('') || 'always';
}

/** What the step's own form calls the two sides. */
export function sideNames(step: CombatStep, combat: Combat): Record<Side, string> {
  const field = combat.kinds.get(step.step)?.fields.first;
  const { attacker = 'the attacker', defender = 'the defender' } =
    field?.type === 'choice' && typeof field.choices !== 'function' ? field.choices : {};
  return { attacker, defender };
}

function describeEffect({ means, name = 'a count with no name' }: Meaning, amount: string): string {
  if (means === 'own') return `adds ${amount} to ${inQuotes(name)}`;
  if (means === 'eliminated') return 'is eliminated';
  if (means === 'printed-exchange') return 'loses as much as the weaker side’s printed strength';
  if (means === 'exchange')
    return 'loses enough of its printed strength to match the weaker side, after modifiers';
  return `${means === 'loss' ? 'loses' : 'retreats'} ${amount}`;
}

/** What one result does, such as "attacker loses 1, defender retreats 2". */
export function describeCode(code: string, step: CombatStep & CodeReading, combat: Combat): string {
  const { effects, unknown } = readCode(code, step);
  const sides = sideNames(step, combat);
  const bySubject = new Map<string, string[]>();
  for (const effect of effects) {
    const subject = effect.means === 'own' ? '' : `${sides[effect.side].replace(/^the /, '')} `;
    const does = describeEffect(effect, describeAmount(combat, effect.amount));
    bySubject.set(subject, [...(bySubject.get(subject) ?? []), does]);
  }
  const odd = [...new Set(unknown)].map((one) => (one === NUMBER ? 'its number' : inQuotes(one)));
  const clauses = [...bySubject].map(([subject, does]) => subject + joinWords(does));
  if (odd.length > 0)
    clauses.push(`${joinWords(odd)} ${odd.length > 1 ? 'have' : 'has'} no meaning yet`);
  return clauses.join(', ') || 'no effect';
}

export function describeSymbol(symbol: string): string {
  return symbol === NUMBER ? 'a number' : inQuotes(symbol);
}

/** What a symbol means, such as "that side retreats 1". */
export function describeMeanings(
  symbol: string,
  meanings: Meaning[],
  { step, combat }: Placed,
): string {
  const sides = sideNames(step, combat);
  const clauses = meanings.map((meaning) => {
    const { means, side, number, amount = 1 } = meaning;
    if (means === 'nothing') return 'nothing happens';
    if (means === 'attacker' || means === 'defender') return `what follows is for ${sides[means]}`;
    const fixed = describeAmount(combat, amount);
    const beside = number ? `the number ${number} it (or else ${fixed})` : fixed;
    if (isExchange(means)) return `each side ${describeEffect(meaning, '')}`;
    const subject = means === 'own' ? 'it' : side ? sides[side] : 'that side';
    return `${subject} ${describeEffect(meaning, symbol === NUMBER ? 'that many' : beside)}`;
  });
  return joinWords(clauses) || 'nothing yet';
}

/** The words in a blank that holds one thing. */
export function describeBlank({ field, value }: Blank, placed: Placed): string {
  const { combat } = placed;
  if (field.type === 'flag')
    return typeof value === 'string'
      ? `when ${describeConditions(combat, [{ value }])}`
      : value
        ? 'yes'
        : 'no';
  const given = isEmpty(value) ? defaultOf(field) : value;
  if (given === undefined) return field.empty ?? '(not filled in)';
  const text = String(given);
  switch (field.type) {
    case 'amount':
      return describeAmount(combat, given as Amount);
    case 'choice':
    case 'picks': {
      const choices = choicesOf(field, placed);
      return joinWords(
        [given]
          .flat()
          .map(String)
          .map((one) => {
            const label = own(choices, one);
            if (label === undefined) return describeQuantity(combat, one);
            // A label from the user's own table is set apart from our words.
            return label === one && typeof field.choices === 'function' ? inQuotes(label) : label;
          }),
      );
    }
    case 'table':
      return inQuotes(combat.tables.get(text)?.title ?? labelFrom(text));
    case 'quantity':
      return describeQuantity(combat, text);
    case 'counter':
      return inQuotes(own(SIDE_COUNTERS, text) ?? text);
    case 'conditions':
      return describeConditions(combat, given as Condition[]);
    default:
      if (field.type === 'text' && /^\p{Lu}\p{Ll}/u.test(text)) return inQuotes(text);
      return isolated(text.replace(/^-(?=\d)/, withMinus));
  }
}

/** The sentences of a blank that stands for whole sentences, and not for words in one. */
function sentencesOf(blank: Blank, placed: Placed): string[] | undefined {
  const { field, value } = blank;
  if (field.type === 'meanings')
    return Object.entries((value ?? {}) as Record<string, Meaning[]>).map(
      ([symbol, meanings]) =>
        `${capitalised(describeSymbol(symbol))} means: ${describeMeanings(symbol, meanings, placed)}.`,
    );
  if (field.type !== 'items' && field.type !== 'each') return undefined;
  if (field.type === 'items' && isEmpty(value) && field.empty === undefined)
    return [`There are no ${uncapitalised(field.label)} yet.`];
  return entriesOf(blank, placed).flatMap(({ lines }) => describeLines(lines, placed));
}

function fill(blank: Blank, placed: Placed): string {
  const { field, value } = blank;
  const words = describeBlank(blank, placed);
  if (field.type !== 'flag') return words;
  return value === true ? field.label : `${field.label}${value ? ',' : ':'} ${words}`;
}

export function describeLines(lines: Line[], placed: Placed): string[] {
  return lines.flatMap(({ parts, isSpare }) => {
    if (isSpare) return [];
    const further: string[] = [];
    const words = parts.map((part) => {
      if (typeof part === 'string') return part;
      const sentences = sentencesOf(part, placed);
      further.push(...(sentences ?? []));
      return sentences ? '' : fill(part, placed);
    });
    const text = capitalised(words.join('').trim());
    return [...(text ? [/[.!?:]$/.test(text) ? text : `${text}.`] : []), ...further];
  });
}

/** Its sentences, without the options that it does not use. */
export function describeStep(placed: Placed): string[] {
  return describeLines(linesOf(placed), placed);
}

export interface StepInWords {
  id: string;
  title: string;
  sentences: string[];
}

export function describeSteps(combat: Combat): StepInWords[] {
  return Object.entries(combat.steps).map(([id, step]) => ({
    id,
    title: step.label ?? kindOf(combat, id).title,
    sentences: describeStep({ id, combat, step: step as Placed['step'] }),
  }));
}
