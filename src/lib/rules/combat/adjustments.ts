/** How charts, modifiers and limits reach the rolls that they change. */
import { capitalised, inQuotes } from '../../problems/phrases.ts';
import { kindOf, stepNumber, stepTitle, type CombatStep, type Setting } from './combat.ts';
import { TARGETS, type Effect, type Target } from './effects.ts';
import { anyOf, firstOf, grouped, number, sumOf } from './formula-text.ts';
import type { Choices, Field, Placed } from './step-kind.ts';
import { lack, type Writer } from './writer.ts';

export interface Adjuster extends CombatStep {
  /** The steps that it changes. Without this, it is the next that rolls. */
  for?: string[];
  combine?: 'all' | 'best';
}

export type Term = { target: Target; label: string } & (
  | { does: 'add' | 'multiply'; formula: string; isBestOnly?: boolean }
  | { does: 'ignore'; symbol: string; formula: string }
  | { does: 'limit'; least?: string; most?: string; formula: string }
);

function laterRolls(id: string, setting: Setting): string[] {
  const later = Object.keys(setting.steps).slice(stepNumber(setting, id));
  return later.filter((other) => kindOf(setting, other).takes);
}

export function rollsOf(id: string, step: Adjuster, setting: Setting): string[] {
  const rolls = laterRolls(id, setting);
  return step.for?.length ? step.for.filter((one) => rolls.includes(one)) : rolls.slice(0, 1);
}

function takenBy(roll: string, setting: Setting): Partial<Record<Target, string>> {
  return kindOf(setting, roll).takes!(setting.steps[roll] as never, setting);
}

/** What the step's rolls let it change. Until there is a roll, that may be anything. */
export function targetChoices({ id, step, combat }: Placed<Adjuster>): Choices {
  const rolls = rollsOf(id, step, combat).toReversed();
  return rolls.length === 0
    ? TARGETS
    : Object.assign({}, ...rolls.map((roll) => takenBy(roll, combat)));
}

/** Where several rolls follow, it matters which are changed, so that is always said. */
export function forLine({ id, combat }: Placed<Adjuster>, subject: string): string {
  return `${laterRolls(id, combat).length > 1 ? '' : '?'}${subject} {for}`;
}

export const ADJUSTER_FIELDS = {
  for: {
    type: 'picks',
    label: 'The steps that it changes',
    empty: 'only the next roll',
    choices: ({ id, combat }) =>
      Object.fromEntries(laterRolls(id, combat).map((roll) => [roll, stepTitle(combat, roll)])),
  },
  combine: {
    type: 'choice',
    label: 'How they combine',
    choices: {
      all: 'all count',
      best: 'count only if they are the strongest of all that are set like this',
    },
  },
} satisfies Record<string, Field<Adjuster>>;

export function addTerm(writer: Writer, step: Adjuster, term: Term): void {
  const { id, combat, terms } = writer;
  const rolls = rollsOf(id, step, combat);
  if (rolls.length === 0) lack('No roll comes after it, so there is nothing for it to change.');
  const takers = rolls.filter((roll) => term.target in takenBy(roll, combat));
  if (takers.length === 0)
    lack(
      `${inQuotes(term.label)} changes ${TARGETS[term.target]}, which step ${stepNumber(combat, rolls[0]!)} does not use.`,
    );
  for (const roll of takers) terms.set(roll, [...(terms.get(roll) ?? []), term]);
}

/** Turns the effects that hold in each of some cases into terms. `times` counts how often each applies. */
export function addEffects(
  writer: Writer,
  step: Adjuster,
  label: string,
  cases: [test: string, effects: Effect[]][],
  times?: string,
): void {
  const groups = new Map<string, [string, Exclude<Effect, { does: 'forbid' }>][]>();
  for (const [test, effects] of cases)
    for (const effect of effects) {
      if (effect.does === 'forbid') continue;
      const key = `${effect.target} ${effect.does}`;
      groups.set(key, [...(groups.get(key) ?? []), [test, effect]]);
    }
  for (const group of groups.values()) {
    for (const [formula, effect] of group)
      if (effect.does === 'ignore')
        for (const symbol of effect.symbols)
          addTerm(writer, step, { target: effect.target, label, does: 'ignore', symbol, formula });
    const { target, does } = group[0]![1];
    if (does === 'ignore') continue;
    const values = group.map(([test, effect]): [string, string] => {
      const by = number((effect as { by: number }).by);
      return [test, !times ? by : by === '1' ? times : `${by} * ${times}`];
    });
    const formula = firstOf(values, does === 'add' ? '0' : '1');
    addTerm(writer, step, { target, label, does, formula, isBestOnly: step.combine === 'best' });
  }
}

/** Of two changes, the one that is further from doing nothing. */
function stronger(does: 'add' | 'multiply', a: string, b: string): string {
  const size = (name: string): string =>
    does === 'add'
      ? `abs(${name})`
      : `(if ${name} == 0 then 1000000 else max(${name}, 1 / ${name}))`;
  return `if ${size(b)} > ${size(a)} then ${b} else ${a}`;
}

/**
 * The value of `base` after every change to `target` in the step being written, in the order of the
 * steps, and then within its limits. `lines` gets what must be worked out first.
 */
export function adjusted(writer: Writer, target: Target, base: string, lines: string[]): string {
  const { id, combat } = writer;
  const terms = (writer.terms.get(id) ?? []).filter((term) => term.target === target);
  const { label: name } = combat.steps[id]!;
  const what = `${takenBy(id, combat)[target]}${name ? ` (${name})` : ''}`;
  const added = target.endsWith('shift') ? 'shift' : 'modifier';
  const stem = `${id}_${target}`;
  const shown = (label: string, does: string, formula: string): string =>
    writer.rule(stem, { label, formula, show: does === 'add' ? added : 'factor' });
  const held = (formula: string): string => {
    const name = writer.fresh(stem);
    lines.push(`${name} = ${formula}`);
    return name;
  };

  let value = base;
  for (const term of terms) {
    if (term.does !== 'add' && term.does !== 'multiply') continue;
    const { does, label, formula } = term;
    const rivals = terms.filter(
      (other) =>
        other.does === does && term.isBestOnly && 'isBestOnly' in other && other.isBestOnly,
    );
    if (rivals.length > 1 && rivals[0] !== term) continue;
    // The working says a line only once, so two changes must not have the same words.
    const again = terms
      .filter((other) => other.label === label && other.does === does)
      .indexOf(term);
    const change =
      rivals.length > 1
        ? shown(
            `The strongest change to ${what}`,
            does,
            rivals.map((rival) => held(rival.formula)).reduce((a, b) => held(stronger(does, a, b))),
          )
        : shown(`${label}${again > 0 ? ` (${again + 1})` : ''}, on ${what}`, does, formula);
    value = does === 'add' ? sumOf([value, change]) : `${grouped(value)} * ${change}`;
  }
  for (const term of terms) {
    if (term.does !== 'limit') continue;
    const free = held(value);
    const raised = term.least === undefined ? free : `max(${term.least}, ${free})`;
    const limited = term.most === undefined ? raised : `min(${term.most}, ${raised})`;
    const formula = firstOf([[term.formula, `${limited} - ${free}`]], '0');
    value = sumOf([free, shown(capitalised(`the limit on ${what}`), 'add', formula)]);
  }
  return target === 'dice' && terms.length > 0
    ? writer.rule(stem, { label: `${capitalised(what)} comes to`, formula: value, show: 'value' })
    : value;
}

/** The symbols and whole results that a side may ignore in the step being written, each with its test. */
export function ignored(writer: Writer, target: Target): Map<string, string> {
  const tests = new Map<string, string>();
  for (const term of writer.terms.get(writer.id) ?? [])
    if (term.does === 'ignore' && term.target === target)
      tests.set(term.symbol, anyOf([tests.get(term.symbol) ?? 'false', term.formula]));
  return tests;
}
