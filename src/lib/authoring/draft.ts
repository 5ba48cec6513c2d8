/** A user's rules: one rule file's text, with copies of the built-in rules that it stands on. */
import { stringify } from 'yaml';
import { Library, type RuleFinder } from '../rules/library.ts';
import { FORMAT, type RuleFile } from '../rules/rule-file.ts';
import { YamlEdit } from './yaml-edit.ts';

export interface Draft {
  text: string;
  /** By id. A later change to a built-in does not reach the draft until the user takes it. */
  snapshots: Record<string, string>;
}

export interface Opened {
  library: Library;
  file: RuleFile;
  /** With a snapshot of everything that it turned out to need. */
  draft: Draft;
}

export const DRAFT_FILE = 'Rule text';

export function openDraft(
  draft: Draft,
  finder: RuleFinder,
  id: string = DRAFT_FILE,
  fileName: string = id,
): Opened {
  const snapshots = { ...draft.snapshots };
  const library = new Library({
    ids: finder.ids,
    find(name, caller) {
      if (caller === undefined && name === id) return { id, file: fileName, ...draft };
      const source = finder.find(name, caller === id ? undefined : caller);
      if (source && finder.ids.includes(name)) snapshots[name] ??= source.text;
      return source;
    },
  });
  const file = library.open(id);
  return { library, file, draft: { text: draft.text, snapshots } };
}

/** A draft that adds nothing yet to some other rules. */
export function extending(name: string, title: string): Draft {
  return { text: stringify({ format: FORMAT, title, extends: name }), snapshots: {} };
}

/** The built-in rules that have changed since the draft took its copy. */
export function outdated({ snapshots }: Draft, finder: RuleFinder): string[] {
  // A checkout on Windows may have other line ends, which change no rule.
  const linesOf = (text: string): string => text.replaceAll('\r\n', '\n');
  return Object.keys(snapshots).filter(
    (id) => finder.ids.includes(id) && linesOf(finder.find(id)!.text) !== linesOf(snapshots[id]!),
  );
}

export function updated(draft: Draft, finder: RuleFinder): Draft {
  const fresh = outdated(draft, finder).map((id) => [id, finder.find(id)!.text]);
  return { ...draft, snapshots: { ...draft.snapshots, ...Object.fromEntries(fresh) } };
}

const SNAPSHOTS_START = '\n# Copies of the rules that this file stands on.\n';

/** One file that needs no other. It is joined as text, so that broken text can be saved too. */
export function toRuleFile({ text, snapshots }: Draft): string {
  if (Object.keys(snapshots).length === 0) return text;
  const edit = new YamlEdit(text);
  // Nothing can simply be added after JSON, after YAML's end mark, or after snapshots of its own.
  if (edit.isSound && (edit.has(['snapshots']) || !edit.isOpenEnded)) {
    for (const [id, copy] of Object.entries(snapshots))
      if (!edit.has(['snapshots', id])) edit.set(['snapshots', id], copy);
    return edit.text;
  }
  return `${text.replace(/\n?$/, '\n')}${SNAPSHOTS_START}${stringify({ snapshots }, { lineWidth: 0 })}`;
}

/** Snapshots that were edited by hand stay in the text, where they work all the same. */
export function fromRuleFile(file: string): Draft {
  const text = file.replaceAll('\r\n', '\n');
  const start = text.lastIndexOf(SNAPSHOTS_START);
  const tail = new YamlEdit(start < 0 ? '' : text.slice(start));
  const copies = String(tail.keys) === 'snapshots' && tail.isPlain && tail.get(['snapshots']);
  const isSplit =
    copies instanceof Map && [...copies].flat().every((item) => typeof item === 'string');
  return isSplit
    ? { text: text.slice(0, start), snapshots: Object.fromEntries(copies) }
    : { text, snapshots: {} };
}
