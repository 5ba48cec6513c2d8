import { contentOf } from '../../src/lib/importing/file-content.ts';
import { diskFinder } from '../../src/node/disk-finder.ts';
import { variantResult } from '../../src/lib/figures/results.ts';
import { prepareStudy } from '../../src/lib/figures/study.ts';
import { oddsOf as oddsOfPlan } from '../../src/lib/engine/odds.ts';
import { Library } from '../../src/lib/rules/library.ts';
import { situationFrom } from '../../src/lib/rules/situation.ts';
import { expectAgreement, sample } from './sampling.js';

export const builtIn = new Library(diskFinder());

/** A library of files given as text, by name, beside the built-in ones. */
export function libraryOf(texts) {
  const disk = diskFinder();
  const find = (name) =>
    Object.hasOwn(texts, name) ? { id: name, file: name, text: texts[name] } : disk.find(name);
  return new Library({ ids: disk.ids, find });
}

export function studyOf(id, settings = {}, library = builtIn) {
  const file = library.open(id);
  return prepareStudy(library, file, situationFrom(file.inputs, Object.entries(settings)));
}

export function studyOfText(text, settings = {}, others = {}) {
  return studyOf('test.yaml', settings, libraryOf({ 'test.yaml': text, ...others }));
}

export function indented(text, spaces = 2) {
  return text.replace(/^/gm, ' '.repeat(spaces));
}

/** The smallest file round a procedure that sets `x`. */
export function fileWith(procedure, more = '') {
  return `format: 1\ntitle: Test\nmeasures: { x: X }\nprocedure: |\n${indented(procedure)}\n${more}`;
}

export function planOf(procedure, more) {
  return studyOfText(fileWith(procedure, more)).variantPlans[0].plan;
}

export const solve = (plan, budget) => oddsOfPlan(plan, { budget }).solution;

export function exactResults(study) {
  return study.variantPlans.map((variantPlan) =>
    variantResult(variantPlan, variantPlan.plan && solve(variantPlan.plan)),
  );
}

/** The exact result. The sampler must agree with it, so every test of odds tests both engines. */
export function resultOf(study, variantId) {
  const variantPlan =
    study.variantPlans.find(({ variant }) => variant.id === variantId) ?? study.variantPlans[0];
  const solution = variantPlan.plan && solve(variantPlan.plan);
  if (solution) expectAgreement(sample(variantPlan.plan, 2000), solution);
  return variantResult(variantPlan, solution);
}

export function fractionsOf(result, measure) {
  return Object.fromEntries(
    [...result.measures.get(measure).values].map(([value, { fraction }]) => [value, fraction]),
  );
}

/** The fractions for `x` under a procedure. */
export function oddsOf(procedure, more) {
  return fractionsOf(resultOf(studyOfText(fileWith(procedure, more))), 'x');
}

/** Text as it is, and bytes as a file's are read. */
export const asContent = (given) => (typeof given === 'string' ? given : contentOf('t', given));
