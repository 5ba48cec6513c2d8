/** Carries the user's changes to some rules into other rules that call them, and keeps them up to date there. */
import { stringify } from 'yaml';
import type { Call, RuleFile, Variant } from '../rules/rule-file.ts';
import type { Draft, Opened } from './draft.ts';
import { isOwnVariant } from './variants.ts';
import { edited, freshId, writtenIn, YamlEdit } from './yaml-edit.ts';

function callTo(variant: Variant, rules?: string): [alias: string, call: Call] | undefined {
  return [...variant.calls].find(([, call]) => call.rules === rules);
}

/** The caller's variant that uses the nearest ancestor of `variant`, or has it as a stand-in. */
export function callerFor(caller: RuleFile, own: RuleFile, variant: Variant): Variant {
  const theirs = [...caller.variants.values()].filter(
    (one) => caller.extends === undefined || !isOwnVariant({ file: caller, variant: one }),
  );
  for (let from: Variant | undefined = variant; from; from = own.variants.get(from.parent ?? '')) {
    const found = theirs.find((one) => {
      const [, call] = callTo(one, own.extends) ?? [];
      return call?.variant === from.id || call?.standIn === from.id;
    });
    if (found) return found;
  }
  return theirs[0]!;
}

/**
 * `base` is `own` as it was last carried. Only what has changed since is carried, and `kept` names
 * the variants that are left alone, having been changed in the caller too.
 */
export function carriedInto(
  caller: Opened,
  own: Opened,
  base: Draft = { text: '', snapshots: {} },
): { draft: Draft; kept: string[] } {
  const [name, now, then] = [own.file.extends!, writtenIn(own.file), new YamlEdit(base.text)];
  const ids = [now, then].flatMap((text) => [
    ...((text.get(['variants']) as Map<unknown, unknown>)?.keys() ?? []),
  ]);
  const taken = [...caller.file.variants.keys()];
  const kept: string[] = [];
  const text = edited(caller.draft.text, (edit) => {
    function carry(path: string[]): boolean {
      const [old, wanted] = [then, now].map((source) => stringify(source.get(path)));
      const here = stringify(edit.get(['amends', name, ...path]));
      if (wanted === old || wanted === here) return false;
      if (here === old) edit.set(['amends', name, ...path], now.get(path));
      else kept.push(own.file.variants.get(path[1]!)?.name ?? path.at(-1)!);
      return here === old;
    }

    carry(['results']);
    for (const id of new Set(ids.map(String))) {
      if (!carry(['variants', id])) continue;
      const variant = own.file.variants.get(id);
      const oldName = then.get(['variants', id, 'name']);
      const user = [...caller.file.variants.values()].find(
        (one) =>
          isOwnVariant({ file: caller.file, variant: one }) &&
          callTo(one, name)?.[1].variant === id,
      );
      if (user && !variant) edit.set(['variants', user.id], undefined);
      else if (user && user.name === oldName)
        edit.set(['variants', user.id, 'name'], variant!.name);
      else if (
        variant &&
        !then.has(['variants', id]) &&
        isOwnVariant({ file: own.file, variant })
      ) {
        const from = callerFor(caller.file, own.file, variant);
        taken.push(freshId(id, taken));
        edit.set(['variants', taken.at(-1)!], {
          name: variant.name,
          kind: variant.kind,
          from: from.id,
          calls: { [callTo(from, name)![0]]: id },
        });
      }
    }
    for (const path of [['amends', name, 'variants'], ['variants']])
      if ((edit.get(path) as Map<unknown, unknown> | undefined)?.size === 0)
        edit.set(path, undefined);
  });
  const updated = Object.entries(own.draft.snapshots).filter(
    ([id, copy]) => base.snapshots[id] !== copy,
  );
  return {
    draft: { text, snapshots: { ...caller.draft.snapshots, ...Object.fromEntries(updated) } },
    kept,
  };
}
