import { readNumber } from '../../probability/exact-number.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { quote } from '../../problems/phrases.ts';
import type { RuleFile, Target } from '../rule-file.ts';
import { failUnknown } from './names.ts';
import { readSettings } from './read-inputs.ts';
import type { WrittenFile } from './schema.ts';
import type { YamlSource } from './yaml-source.ts';

function readBound(text: string, place?: Place): number {
  const digits = text.trim().replace(/ ?%$/, '');
  // A bound is only compared, so it may have more digits than a number in a rule.
  const number = /^-?\d*\.\d+$/.test(digits) ? Number(digits) : readNumber(digits);
  if (Number.isNaN(number))
    fail(
      place,
      `A target cannot end at ${quote(text)}.`,
      'Write a number such as 0.3, 1/3 or 30%.',
    );
  return digits === text.trim() ? number : Number((number / 100).toPrecision(15));
}

export function readBand(
  ends: { from: string; to: string },
  isChance: boolean,
  place?: Place,
): Pick<Target, 'from' | 'to'> {
  const [from, to] = [readBound(ends.from, place), readBound(ends.to, place)];
  if (to < from) fail(place, 'The target ends before it starts.', 'Put the lower end first.');
  if (isChance && (from < 0 || to > 1)) {
    fail(
      place,
      `A chance cannot be ${quote(from < 0 ? ends.from : ends.to)}.`,
      'It runs from 0 to 1, or from 0% to 100%.',
    );
  }
  return { from, to };
}

export function checkMeasureName(
  measures: RuleFile['measures'],
  name: string,
  place?: Place,
): void {
  if (!measures.has(name)) failUnknown(place, 'measure', name, measures.keys());
}

export function readTargets(
  source: YamlSource,
  { targets = [] }: WrittenFile,
  { inputs, measures }: Pick<RuleFile, 'inputs' | 'measures'>,
): Target[] {
  return targets.map((written, index) => {
    const path = ['targets', index];
    const place = source.place(path);
    checkMeasureName(measures, written.measure, source.place([...path, 'measure']));
    return {
      ...written,
      ...readBand(written, written.value !== undefined, place),
      situation:
        written.situation &&
        readSettings(source, [...path, 'situation'], inputs, written.situation),
      place,
    };
  });
}
