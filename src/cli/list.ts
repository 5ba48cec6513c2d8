import { byGame, listRules } from '../lib/wording/catalogue.ts';
import { toCsv } from '../lib/grids/export-lines.ts';
import { Library } from '../lib/rules/library.ts';
import { describeValid, writeValue } from '../lib/rules/situation.ts';
import type { RuleFile } from '../lib/rules/rule-file.ts';
import { builtInFinder } from '../node/built-in-finder.ts';
import { listing, toJson, toText, type Format, type Sections } from './text-layout.ts';

function inputsOf(file: RuleFile): {
  name: string;
  label: string;
  default: unknown;
  valid: string;
  assumption?: string;
  rulebook: boolean;
}[] {
  return [...file.inputs.values()].map((input) => {
    const { name, label, assumption, rulebook } = input;
    return {
      name,
      label,
      default: input.default,
      valid: describeValid(input),
      assumption,
      rulebook,
    };
  });
}

function describeRules(file: RuleFile): Sections {
  const inputs = [...file.inputs.values()].map((input) => [
    input.name,
    writeValue(input.default),
    describeValid(input) +
      (input.assumption ? ' (an assumption)' : '') +
      (input.rulebook ? ' (from your rulebook)' : ''),
  ]);
  return [
    `${file.title} (${file.id})`,
    listing('Inputs, with their defaults', inputs),
    listing(
      'Variants',
      [...file.variants.values()].map(({ id, name }) => [id, name]),
    ),
    listing(
      'Measures',
      [...file.measures.values()].map(({ name, label }) => [name, label]),
    ),
    file.parts.size > 0 &&
      listing(
        'Parts',
        [...file.parts.values()].map(({ id, label }) => [id, label]),
      ),
  ];
}

/** Every built-in rule, or with `name` the one that it names. */
export function list(name: string | undefined, format: Format): string {
  const library = new Library(builtInFinder());
  const listed = listRules(library, name === undefined ? library.ids : [name]);
  if (format === 'json') {
    return toJson({
      rules: listed.map(({ id, title, game, source, variants }) => ({
        id,
        title,
        game,
        source,
        variants: variants.map(({ badges, ...variant }) => ({
          ...variant,
          marks: badges.map(({ text }) => text),
        })),
        inputs: inputsOf(library.open(id)),
        measures: [...library.open(id).measures.keys()],
      })),
    });
  }
  if (format === 'csv') {
    const rows = listed.flatMap(({ id, title, game, variants }) =>
      variants.map((variant) => [id, title, game, variant.id, variant.kind, variant.status]),
    );
    return toCsv([['rules', 'title', 'game', 'variant', 'kind', 'status'], ...rows]);
  }
  if (name !== undefined) return toText(describeRules(library.open(name)));
  return byGame(listed)
    .map(([game, rules]) => {
      const rows = rules.map(({ id, title, variants }) => [
        id,
        title,
        variants
          .map(
            (variant) => variant.id + (variant.status === 'needs-table' ? ' (needs a table)' : ''),
          )
          .join(', '),
      ]);
      return listing(game, rows);
    })
    .join('\n\n');
}
