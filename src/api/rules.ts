/** Rules as a program sees them: a plain description. What runs them stays private. */
import type { OpenedRules } from '../lib/answers/opened-rules.ts';
import { openDraft } from '../lib/authoring/draft.ts';
import { fail } from '../lib/problems/problem.ts';
import { openInputs, type Input as InnerInput, type VariantKind } from '../lib/rules/rule-file.ts';
import type { Platform } from './platform.ts';

export type Input = { name: string; label: string } & (
  | { kind: 'number'; default: number; from: number; to: number; step: number; fractions: boolean }
  | { kind: 'switch'; default: boolean }
  | { kind: 'choice'; default: string; options: string[] }
);

/** Pass it on as it came: a copy describes the rules, but cannot run them. */
export interface Rules {
  readonly name: string;
  readonly title: string;
  readonly inputs: readonly Input[];
  readonly variants: readonly { id: string; name: string; kind: VariantKind }[];
  readonly measures: readonly { name: string; label: string }[];
  /** How table files were read, and what was repaired in them. */
  readonly notes: readonly string[];
}

type Behind = OpenedRules & { platform: Platform };

const openedRules = new WeakMap<Rules, Behind>();

function describeInput(input: InnerInput): Input {
  const { name, label } = input;
  if (input.kind === 'switch') return { name, label, kind: input.kind, default: input.default };
  if (input.kind === 'choice') {
    const options = [...input.options.keys()];
    return { name, label, kind: input.kind, default: input.default, options };
  }
  const { kind, from, to, step, fractions } = input;
  return { name, label, kind, default: input.default, from, to, step, fractions };
}

export function describe(platform: Platform, opened: OpenedRules): Rules {
  const { name, file, notes } = opened;
  const rules: Rules = {
    name,
    title: file.title,
    inputs: openInputs(file).map(describeInput),
    variants: [...file.variants.values()].map(({ id, name, kind }) => ({ id, name, kind })),
    measures: [...file.measures.values()].map(({ name, label }) => ({ name, label })),
    notes: [...notes],
  };
  openedRules.set(rules, { ...opened, platform });
  return rules;
}

export function openedBehind(rules: Rules): Behind {
  return (
    openedRules.get(rules) ??
    fail(undefined, 'These are not rules.', 'Pass what loadRules or parseRules returned.')
  );
}

export function parseRulesOn(platform: Platform, text: string, name: string = 'rules.yaml'): Rules {
  if (typeof text !== 'string' || typeof name !== 'string')
    fail(undefined, 'parseRules needs the text of a rule file, and perhaps a name, as strings.');
  // Its id is not its name, which may also be that of the rules that it extends.
  const { library, file } = openDraft(
    { text, snapshots: {} },
    platform.finder(),
    `The text of ${name}`,
    name,
  );
  return describe(platform, { name, library, file, notes: [] });
}
