import { stringify } from 'yaml';
import { fractionsOf, resultOf, studyOfText } from './rules.js';

/** A rule file round some steps. `rest` holds its other sections. */
export function combatFile(combat, rest = {}) {
  return stringify({ format: 1, title: 'Test', combat, ...rest });
}

export function played(combat, measure, { settings, ...rest } = {}) {
  const text = combatFile(combat, { measures: { [measure]: null }, ...rest });
  return resultOf(studyOfText(text, settings));
}

/** The fractions of one measure. */
export function chances(combat, measure, rest) {
  const result = played(combat, measure, rest);
  if (!result.measures?.has(measure)) throw new Error(result.reason);
  return fractionsOf(result, measure);
}

export const number = (value, from = 0, to = 100) => ({ from, to, default: value });
