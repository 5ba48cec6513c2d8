import { compiledVariantOf } from '../../src/lib/figures/odds.ts';
import { defaultFigure } from '../../src/lib/figures/figure.ts';
import { check, checkRequest } from '../../src/lib/balance/check.ts';
import { differ } from '../../src/lib/balance/differ.ts';
import { readTarget } from '../../src/lib/balance/targets.ts';
import { tuneRequest } from '../../src/lib/balance/tune/request.ts';
import { tune } from '../../src/lib/balance/tune/tune.ts';
import { finish } from './jobs.js';
import { indented } from './rules.js';

const variantIn = ({ file }, id) => ({
  file,
  variant: file.variants.get(id ?? [...file.variants.keys()][0]),
});

/** A rule file with one table `t`, whose columns are picked by `strength`. */
export function tableFile(
  lines,
  { procedure = 'result = t[d6, strength]', more = '', dice = '' } = {},
) {
  return `format: 1
title: Test
inputs:
  strength: { from: 1, to: ${lines[0].length - 1}, default: 1 }
  bonus: { from: 0, to: 1, default: 0 }
results: { A: A, B: B, C: C }
measures: { result: Result }
procedure: |
${indented(procedure)}
tables:
  t:
    ${dice && `dice: ${dice}`}
    grid: |
${indented(lines.map((line) => line.join(' | ')).join('\n'), 6)}
${more}`;
}

export function findingsOf(study, id) {
  return finish(check(checkRequest(study.library, variantIn(study, id), study.situation))).findings;
}

export function tuned(study, id, targets, budget) {
  const { library, file, situation } = study;
  const read = targets.map((target) =>
    typeof target === 'string' ? readTarget(library, file, target) : target,
  );
  const request = { ...tuneRequest(library, variantIn(study, id), read, situation), budget };
  return { request, ...finish(tune(request)) };
}

export function differences({ library, file, situation }, ids, held = []) {
  const pair = ids.map((id) => compiledVariantOf(library, file, file.variants.get(id)));
  const request = {
    inputs: file.inputs,
    here: situation,
    held,
    figure: defaultFigure(library, file),
    pair,
    seed: '1',
  };
  return { request, ...finish(differ(request)) };
}
