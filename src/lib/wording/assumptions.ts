/** What a comparison rests on that the sources do not say. */
import type { Solution } from '../engine/solver/solve.ts';
import type { Usage } from '../engine/usage.ts';
import { counted, inQuotes, joinWords, strayByteNotes } from '../problems/phrases.ts';
import type { Input, Situation, Value } from '../rules/rule-file.ts';
import { describeValue, withValue } from '../rules/situation.ts';
import { haveSameOdds } from '../figures/differences.ts';
import { describeOwnPart, ownTables } from './own-tables.ts';
import { variantResult, type VariantResult } from '../figures/results.ts';
import { prepareStudy, type VariantPlan, type Study } from '../figures/study.ts';
import { tableOf, tablesReached, variantsReached } from '../figures/tables-in-play.ts';
import { belowTheTable } from './working.ts';
import { listInUse, wholeWeights, withoutList } from '../rules/situation-list.ts';
import { leftOut } from './no-odds.ts';

/** The same study with one assumption read another way. */
export interface Alternative {
  input: Input;
  value: Value;
  /** Its value in the study that this is an alternative to. */
  current: Value;
  study: Study;
}

export interface Reliance {
  input: Input;
  value: Value;
  /** "The gap between Original and Errata rests on an assumption." */
  finding: string;
  /** The reading that is in force. */
  reading: string;
  /** What the other reading would give, where that is simple to say. */
  otherwise?: string;
}

export interface Explanation {
  reliances: Reliance[];
  /** For each variant. */
  usages: (Usage | undefined)[];
}

export interface AssumedRule {
  text: string;
  variants: string[];
}

function otherReadings(input: Input, current: Value): Value[] {
  if (input.kind === 'switch') return [!current];
  const readings = input.kind === 'choice' ? [...input.options.keys()] : [input.from, input.to];
  return readings.filter((reading) => reading !== current);
}

export function alternativesTo({ library, file, situation, variantPlans }: Study): Alternative[] {
  const variants = variantPlans.map(({ variant }) => variant);
  return [...file.inputs.values()]
    .filter((input) => input.assumption !== undefined)
    .flatMap((input) =>
      otherReadings(input, situation.get(input.name)!).map((value) => ({
        input,
        value,
        current: situation.get(input.name)!,
        study: prepareStudy(library, file, withValue(situation, input.name, value), variants),
      })),
    );
}

/** Says how the comparison depends on one assumption, or gives undefined if it does not. */
export function relianceOn(
  { input, value, current, study }: Alternative,
  solutions: (Solution | undefined)[],
  results: VariantResult[],
): Reliance | undefined {
  const reading = `Here, ${inQuotes(input.label)} is ${describeValue(input, current)}.`;
  const flipped = study.variantPlans.map((variantPlan, index) =>
    variantResult(variantPlan, solutions[index]),
  );
  const indexes = [...results.keys()].filter((index) => results[index]!.status !== 'needs-table');
  const names = (some: number[]): string =>
    joinWords(some.map((index) => results[index]!.variant.name));
  const found = (finding: string, otherwise?: string): Reliance => ({
    input,
    value,
    reading,
    finding,
    otherwise,
  });
  if (indexes.some((index) => !results[index]!.isExact || !flipped[index]!.isExact))
    return found('These odds may rest on an assumption.');
  const moved = indexes.filter((index) => !haveSameOdds(results[index]!, flipped[index]!));
  if (moved.length === 0) return undefined;
  const pairs = indexes.flatMap((a) =>
    indexes.filter((b) => b > a).map((b): [number, number] => [a, b]),
  );
  const alikeOnlyIn = (one: VariantResult[], other: VariantResult[]): number[] | undefined =>
    pairs.find(([a, b]) => haveSameOdds(one[a]!, one[b]!) && !haveSameOdds(other[a]!, other[b]!));
  const closed = alikeOnlyIn(flipped, results);
  if (closed)
    return found(
      `The gap between ${names(closed)} rests on an assumption.`,
      'Read the other way, they give the same odds.',
    );
  const opened = alikeOnlyIn(results, flipped);
  if (opened)
    return found(
      `That ${names(opened)} agree rests on an assumption.`,
      'Read the other way, they differ.',
    );
  return found(`The odds under ${names(moved)} rest on an assumption.`);
}

export function describeReading({ input, reading, otherwise = '' }: Reliance): string {
  return `${input.assumption} ${reading} ${otherwise}`.trim();
}

function assumedCells(study: Study, { plan, variant }: VariantPlan, usage: Usage): string[] {
  return usage.events.flatMap(({ event }) => {
    if (!plan || !('cell' in event)) return [];
    const { ref, columns } = plan.tables[event.table]!;
    const [row, column] = [
      Math.floor(event.cell / columns.labels.length),
      event.cell % columns.labels.length,
    ];
    return tableOf(study, variant, ref)
      .cellMarks.filter(
        (mark) =>
          mark.basis === 'assumed' && mark.row === row && (mark.column ?? column) === column,
      )
      .map(({ note }) => note);
  });
}

/** Each text once, with the names of the variants that it is said of. */
function namesByText(
  { variantPlans }: Study,
  textsOf: (variantPlan: VariantPlan, index: number) => string[],
): [text: string, names: string[]][] {
  const names = new Map<string, string[]>();
  variantPlans.forEach((variantPlan, index) => {
    for (const text of new Set(textsOf(variantPlan, index)))
      names.set(text, [...(names.get(text) ?? []), variantPlan.variant.name]);
  });
  return [...names];
}

/** The assumed rules and cells that some trial uses, each with the variants that use it. */
export function assumedRules(study: Study, usages: (Usage | undefined)[]): AssumedRule[] {
  return namesByText(study, (variantPlan, index) => {
    const usage = usages[index];
    return usage ? [...usage.assumptions, ...assumedCells(study, variantPlan, usage)] : [];
  }).map(([text, names]) => ({ text, variants: [...new Set(names)] }));
}

/** Every caution that stands under the page's verdict, as sentences. `hint` says how to try another reading. */
export function allCautions(
  study: Study,
  { usages, reliances }: Explanation,
  hint?: (reliance: Reliance) => string,
): string[] {
  return [
    ...reliances.map((reliance) =>
      [reliance.finding, describeReading(reliance), hint?.(reliance)].join(' ').trim(),
    ),
    ...belowTheTable(study, usages),
    ...cautionsFor(study),
    ...assumedRules(study, usages).map(
      ({ text, variants }) =>
        `Assumed${variants.length < study.variantPlans.length ? ` under ${joinWords(variants)}` : ''}: ${text}`,
    ),
  ];
}

/** What the steps play without understanding it, such as a result that has no meaning yet. */
export function stepCautions(study: Study): string[] {
  const { library, file, variantPlans } = study;
  return namesByText(study, ({ variant, plan }) =>
    (plan ? variantsReached(library, { file, variant }) : []).flatMap(
      (one) => library.compile(one.file, one.variant).cautions,
    ),
  ).map(([text, names]) =>
    names.length < variantPlans.length ? `${joinWords(names)}: ${text}` : text,
  );
}

function listNotes({ file, situation }: Study): string[] {
  const list = listInUse(file, situation);
  if (!list) return [];
  const isRounded = !wholeWeights(list.rows.map(({ weight }) => weight));
  return [
    `This is a weighted average over a list of ${counted(list.rows.length, 'situation')}.`,
    ...(isRounded ? ['Its weights are rounded, to twelve places.'] : []),
  ];
}

/** Cautions that hold whatever the dice do: stand-ins, the user's tables, placeholders and the file's own. */
export function cautionsFor(study: Study): string[] {
  const { library, file, situation, variantPlans } = study;
  const namesByClause = namesByText(study, ({ variant, standIns }) => [
    ...standIns.map(
      (standIn) =>
        `the ${standIn.rules.toLowerCase()} table is missing, and that of ${standIn.variant} stands in.`,
    ),
    ...ownTables(library, { file, variant }).map(describeOwnPart),
  ]);
  const placeholders = [...file.inputs.values()]
    .filter((input) => input.rulebook && situation.get(input.name) === input.default)
    .map(({ label }) => inQuotes(label));
  return [
    ...listNotes(study),
    ...stepCautions(study),
    ...namesByClause.map(([text, names]) => `Under ${joinWords(names)}, ${text}`),
    ...new Set(
      variantPlans.flatMap(({ variant, plan }) =>
        plan
          ? tablesReached(library, { file, variant }).flatMap(({ table }) => table.caution ?? [])
          : [],
      ),
    ),
    ...(placeholders.length > 0
      ? [
          `Take ${joinWords(placeholders)} from your own rulebook: our sources give no value, so the default is only a placeholder.`,
        ]
      : []),
    ...strayByteNotes('rule file', file.text),
    ...(file.caveat ? [file.caveat] : []),
  ];
}

/** For an answer that passes through many situations, on which any assumption may bear. `asked` are those. */
export function generalCautions(
  study: Study,
  usages: (Usage | undefined)[],
  asked: Situation[],
): string[] {
  const { file, situation } = study;
  const isListUsed = asked.every((one) => listInUse(file, one));
  const isListSetAside = listInUse(file, situation) && !asked.some((one) => listInUse(file, one));
  return [
    ...leftOut(study, 'is left out'),
    ...(isListSetAside
      ? ['The list of situations is not used here, since it sets some of the same inputs.']
      : []),
    ...cautionsFor(isListUsed ? study : { ...study, situation: withoutList(situation) }),
    ...[...study.file.inputs.values()].flatMap(({ assumption }) => assumption ?? []),
    ...assumedRules(study, usages).map(({ text }) => `Assumed: ${text}`),
  ];
}
