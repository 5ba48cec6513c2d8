/** What a table's results do to each side, once its symbols have meanings. */
import { readNumber } from '../../probability/exact-number.ts';
import { inQuotes, joinFirst } from '../../problems/phrases.ts';
import { ignored } from './adjustments.ts';
import type { Quantity, Setting } from './combat.ts';
import { addTo, counterQuantities, eliminate, eliminated, sidesIn } from './counters.ts';
import { anyOf, grouped, isAmong, number, onlyIf } from './formula-text.ts';
import {
  ENEMY,
  isExchange,
  NUMBER,
  readCode,
  type CodeEffect,
  type CodeReading,
  type Side,
} from './result-codes.ts';
import type { Field, Lines } from './step-kind.ts';
import { codesOf, type TableRoll } from './table-roll.ts';
import { lack, type Writer } from './writer.ts';

export interface ResultsStep extends TableRoll, CodeReading {}

/** `names` are what the form calls the two sides. */
export function resultFields(names: Record<Side, string>): Record<string, Field<ResultsStep>> {
  return {
    split: {
      type: 'text',
      label: 'The mark between the halves of a result',
      empty: 'nothing',
      example: '/',
    },
    first: { type: 'choice', label: 'Whose half comes first', choices: names },
    side: {
      type: 'choice',
      label: 'Whose a result is',
      choices: { defender: names.defender, attacker: names.attacker },
    },
    symbols: { type: 'meanings', label: 'What the results mean', empty: 'only their codes' },
  };
}

export function hasMeanings({ symbols = {} }: CodeReading): boolean {
  return Object.keys(symbols).length > 0;
}

export function resultLines(step: ResultsStep, setting: Setting): Lines {
  const { codes } = codesOf(step, setting);
  if (codes.length === 0) return [];
  const hasHalves = step.split !== undefined;
  const isAllHalves = hasHalves && codes.every((code) => code.includes(step.split!));
  return [
    hasHalves
      ? 'A result is split at {split}, and the first half is for {first}.'
      : '?A result is split into each side’s half at {split}.',
    !isAllHalves && hasMeanings(step) && 'A result that names no side is for {side}.',
    '{symbols}',
  ];
}

function counterOf({ means, side, name }: CodeEffect): string | undefined {
  return means === 'own' ? name : `${side}_${means === 'retreat' ? 'retreat' : 'losses'}`;
}

function effectsOf(code: string, step: ResultsStep, isSwapped: boolean): CodeEffect[] {
  return readCode(code, step).effects.map((effect) =>
    isSwapped ? { ...effect, side: ENEMY[effect.side] } : effect,
  );
}

/** With `isSwapped`, the defender is the one who rolls. */
export function resultQuantities(
  step: ResultsStep,
  setting: Setting,
  isSwapped: boolean = false,
): Quantity[] {
  const effects = codesOf(step, setting).codes.flatMap((code) => effectsOf(code, step, isSwapped));
  return effects
    .sort((a, b) => b.side.localeCompare(a.side))
    .flatMap((effect) =>
      effect.means === 'eliminated'
        ? [eliminated(effect.side, setting, true)]
        : counterQuantities(counterOf(effect), setting),
    );
}

const MAX_CODES_NAMED = 6;

function describeUnknown(codes: string[], step: ResultsStep): string | undefined {
  const odd = codes.filter((code) => readCode(code, step).unknown.length > 0);
  if (odd.length === 0) return undefined;
  const symbols = [...new Set(odd.flatMap((code) => readCode(code, step).unknown))];
  const listed = (some: string[]): string =>
    joinFirst(some, MAX_CODES_NAMED, (one) => (one === NUMBER ? 'the number' : inQuotes(one)));
  const fault =
    symbols.length > 1
      ? 'have no meaning yet, and count for nothing'
      : 'has no meaning yet, and counts for nothing';
  const results = `result${odd.length > 1 ? 's' : ''} ${listed(odd)}`;
  return String(symbols) === String(odd)
    ? `The ${results} ${fault}.`
    : `In the ${results}, ${listed(symbols)} ${fault}.`;
}

export function hasExchange({ symbols = {} }: CodeReading): boolean {
  return Object.values(symbols)
    .flat()
    .some(({ means }) => isExchange(means));
}

/** Formulas for the two sides, before and after any modifiers. */
type Strengths = Record<'printed' | 'used', { attack: string; defence: string }>;

/** The weaker side loses all, and the other as much. Losses are counted at printed strength. */
function exchanged({ means, side, symbol }: CodeEffect, strengths?: Strengths): string {
  if (!strengths)
    lack(
      `${inQuotes(symbol)} is an exchange, which needs columns that set an attack against a defence.`,
    );
  const { printed, used } = strengths;
  if (means === 'printed-exchange') return `min(${printed.attack}, ${printed.defence})`;
  const which = side === 'attacker' ? 'attack' : 'defence';
  const share = `min(${used.attack}, ${used.defence}) / ${used[which]}`;
  return `(if ${used[which]} > 0 then min(${printed[which]}, ceil(${printed[which]} * ${share})) else ${printed[which]})`;
}

/** Without each side's size, the chance of an elimination cannot take in an exchange. */
function exchangesThatSpare({ combat }: Writer, codes: string[], step: ResultsStep): string[] {
  const has = (code: string, isMeant: (means: string) => boolean): boolean =>
    readCode(code, step).effects.some(({ means }) => isMeant(means));
  const eliminates = (code: string): boolean => has(code, (means) => means === 'eliminated');
  return sidesIn(combat) || !codes.some(eliminates)
    ? []
    : codes.filter((code) => has(code, isExchange) && !eliminates(code));
}

function whatIgnores({ terms, id }: Writer, symbol: string): string {
  return terms.get(id)!.find((term) => term.does === 'ignore' && term.symbol === symbol)!.label;
}

/** The lines that carry out the result in `cell`. */
export function applyResults(
  writer: Writer,
  step: ResultsStep,
  cell: string,
  isSwapped: boolean = false,
  strengths?: Strengths,
): string[] {
  const { codes, areWords } = codesOf(step, writer.combat);
  const ignores = {
    attacker: ignored(writer, 'attacker_ignore'),
    defender: ignored(writer, 'ignore'),
  };
  const printed = new Set(codes.flatMap((code) => [code, ...readCode(code, step).symbols]));
  for (const symbol of [...ignores.attacker.keys(), ...ignores.defender.keys()]) {
    if (!hasMeanings(step))
      lack(`Say what the results mean, so that ${inQuotes(symbol)} can be ignored.`);
    if (!printed.has(symbol))
      lack(
        `${inQuotes(whatIgnores(writer, symbol))} lets a side ignore ${inQuotes(symbol)}, which is neither a result nor a symbol here. Change that in its chart or modifier.`,
      );
  }
  if (!hasMeanings(step)) return [];
  const unknown = describeUnknown(codes, step);
  if (unknown) writer.caution(unknown);
  for (const code of exchangesThatSpare(writer, codes, step))
    writer.caution(
      `The exchange ${inQuotes(code)} counts as losses only, even where it takes all that a side has. If it eliminates a side, give it that meaning too, or add the step “What each side can lose”.`,
    );

  return codes.flatMap((code) => {
    const lines = effectsOf(code, step, isSwapped).flatMap((effect) => {
      const tests = [...new Set([code, effect.symbol])].map(
        (key) => ignores[effect.side].get(key) ?? 'false',
      );
      const isIgnored = anyOf(tests);
      const counter =
        counterOf(effect) ?? lack(`The meaning of ${inQuotes(effect.symbol)} needs a name.`);
      const does =
        effect.means === 'eliminated'
          ? eliminate(writer, effect.side)
          : [
              addTo(
                writer,
                counter,
                isExchange(effect.means)
                  ? exchanged(effect, strengths)
                  : writer.amount(effect.amount),
              ),
            ];
      return onlyIf(isIgnored === 'false' ? 'true' : `not ${grouped(isIgnored)}`, does);
    });
    return onlyIf(
      areWords ? isAmong(cell, [code]) : `${cell} == ${number(readNumber(code))}`,
      lines,
    );
  });
}
