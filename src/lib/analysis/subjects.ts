/** The single figures that can be asked of some rules: chances of outcomes, and means. */
import { readNumber } from '../probability/exact-number.ts';
import { inQuotes, isolated } from '../problems/wording.ts';
import { checkSubject } from '../rules/check-variants.ts';
import { checkMeasureName } from '../rules/file/read-targets.ts';
import type { Library } from '../rules/library.ts';
import type { Program } from '../rules/plan/bind.ts';
import type { ValueType } from '../rules/plan/plan.ts';
import { resultWording, type RuleFile, type Value } from '../rules/rule-file.ts';
import { bestMean, bestPercent, type Unit } from './format.ts';
import { outcomeLabel } from './number-rows.ts';
import {
  chanceOf,
  estimateOf,
  hasOdds,
  meanOf,
  valuesOf,
  type Subject,
  type VariantResult,
} from './results.ts';

const MOST_NUMBERS_OFFERED = 40;

function programsOf(library: Library, file: RuleFile): Program[] {
  return [...file.variants.values()]
    .map((variant) => library.compile(file, variant))
    .flatMap((compiled) => ('program' in compiled ? [compiled.program] : []));
}

function typeOf(library: Library, file: RuleFile, measure: string): ValueType | undefined {
  return programsOf(library, file)[0]?.measures.find(({ name }) => name === measure)?.type;
}

/** NaN for text that is no number, where the measure is one. */
function readOutcome(type: ValueType | undefined, text: string): Value {
  if (type === 'number') return readNumber(text);
  return type === 'switch' && /^(true|false)$/i.test(text) ? /^t/i.test(text) : text;
}

/** With no outcome, the figure is the measure's mean. */
export function subjectFrom(
  library: Library,
  file: RuleFile,
  measure: string,
  outcome?: string,
): Subject {
  checkMeasureName(file.measures, measure);
  const value =
    outcome === undefined ? undefined : readOutcome(typeOf(library, file, measure), outcome);
  const subject = { measure, value: Number.isNaN(value) ? outcome : value };
  checkSubject(file, subject, programsOf(library, file));
  return subject;
}

/** Reads `result=OR` for a chance, or `steps` for a mean. */
export function readSubject(library: Library, file: RuleFile, text: string): Subject {
  const [, measure = '', outcome] = /^([^=]*)(?:=(.*))?$/s.exec(text)!;
  return subjectFrom(library, file, measure.trim(), outcome?.trim());
}

/** Every mean and declared outcome, and any other outcome that `results` have. */
export function subjectsOf(library: Library, file: RuleFile, results: VariantResult[]): Subject[] {
  return [...file.measures.values()].flatMap((measure): Subject[] => {
    const { name } = measure;
    const type = typeOf(library, file, name);
    const seen = valuesOf(file, measure, results);
    const declared = [...(measure.results.size > 0 ? measure.results : file.results).keys()];
    const values = {
      number: seen.slice(0, MOST_NUMBERS_OFFERED),
      switch: [true, false],
      word: [...new Set([...declared, ...seen])],
    }[type ?? 'word'];
    return [
      ...(type === 'number' ? [{ measure: name }] : []),
      ...values.map((value) => ({ measure: name, value })),
    ];
  });
}

/** How many more or fewer cells hold a result in the last variant than in the first. */
function cellsMoved(programs: Program[], result?: Value): number {
  const [first = 0, last = 0] = [programs[0], programs.at(-1)].map(
    (program) =>
      program?.tables
        .flatMap(({ type, cells }) => (type === 'word' ? cells : []))
        .filter((cell) => program.words[cell] === result).length,
  );
  return Math.abs(last - first);
}

/** The first that there is of: the headline figure, the latest target's, a mean, and the outcome whose cells change most. */
export function usualSubject(library: Library, file: RuleFile): Subject {
  const { measure, value } = file.headline;
  if (value !== undefined) return { measure, value };
  const target = file.targets.at(-1);
  if (target) return { measure: target.measure, value: target.value };
  const all = subjectsOf(library, file, []);
  const means = all.filter(
    (one) => one.value === undefined && file.measures.get(one.measure)!.isQuantity,
  );
  return (
    means.find((one) => one.measure === measure) ??
    means[0] ??
    all
      .filter((one) => one.measure === measure)
      .map((one) => ({ one, moved: cellsMoved(programsOf(library, file), one.value) }))
      .sort((a, b) => b.moved - a.moved)[0]?.one ?? { measure, value: '' }
  );
}

export function isSameSubject(a: Subject | undefined, b: Subject): boolean {
  return a?.measure === b.measure && a.value === b.value;
}

export function unitOf({ value }: Subject): Unit {
  return value === undefined ? 'mean' : 'points';
}

/** Such as "the chance that the stack holds", to stand in a sentence. */
export function describeSubject(file: RuleFile, { measure: name, value }: Subject): string {
  const measure = file.measures.get(name)!;
  if (value === undefined) return `the mean of ${inQuotes(measure.label)}`;
  const says = resultWording(file, measure, value).says ?? (value === true && measure.says);
  if (says) return `the chance that ${isolated(says)}`;
  const outcome = outcomeLabel(file, measure, value);
  return file.measures.size === 1 && typeof value === 'string'
    ? `the chance of ${inQuotes(outcome)}`
    : `the chance that ${inQuotes(measure.label)} is ${typeof value === 'number' ? outcome : inQuotes(outcome)}`;
}

/** Undefined where the variant has no odds. */
export function figureOf({ measure, value }: Subject, result: VariantResult): number | undefined {
  if (!hasOdds(result)) return undefined;
  return value === undefined
    ? meanOf(result, measure)
    : chanceOf(estimateOf(result, measure, value));
}

/** The figure as text, or in a few words why there is none. */
export function writeFigure(
  subject: Subject,
  result: VariantResult & { isFault?: boolean },
): string {
  if (result.status === 'needs-table') return 'needs a table';
  if (result.status === 'not-allowed')
    return result.isFault ? 'a fault in the rules' : 'not allowed';
  if (figureOf(subject, result) === undefined) return 'no odds';
  const text =
    subject.value === undefined
      ? bestMean(result.measures.get(subject.measure)!)
      : bestPercent(estimateOf(result, subject.measure, subject.value));
  return result.isExact || /^[<>]/.test(text) ? text : `about ${text}`;
}
