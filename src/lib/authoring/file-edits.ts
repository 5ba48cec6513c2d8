/** What the form for the title and the results does to a rule file's text. */
import { type ResultWording, type RuleFile } from '../rules/rule-file.ts';
import { edited } from './yaml-edit.ts';

export function withTitle(text: string, title: string): string {
  return edited(text, (edit) => edit.set(['title'], title));
}

export function withOrdered(text: string, ordered?: boolean): string {
  return edited(text, (edit) => edit.set(['ordered'], ordered));
}

/** Names and orders the results. */
export function withResults(text: string, results: ReadonlyMap<string, ResultWording>): string {
  return edited(text, (edit) =>
    edit.set(
      ['results'],
      new Map(
        [...results].map(([code, wording]) => [
          code,
          (wording.says ?? wording.also) ? wording : wording.label,
        ]),
      ),
    ),
  );
}

/** Says that the results run from best to worst, in the order of `codes`. */
export function withBestFirst({ text, results }: RuleFile, codes: string[]): string {
  const wordings = codes.map((code) => [code, results.get(code) ?? { label: code }] as const);
  return withOrdered(withResults(text, new Map(wordings)), true);
}
