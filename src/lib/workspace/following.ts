/** Rules such as the assault, kept in step with the user's own version of the rules that they call. */
import { callerFor, carriedInto } from '../authoring/carry.ts';
import { extending, openDraft, type Opened } from '../authoring/draft.ts';
import { isOwnVariant } from '../authoring/variants.ts';
import { describeCause, fail } from '../problems/problem.ts';
import { joinWords } from '../problems/phrases.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import { isSameDraft } from '../storing/versions.ts';
import { goToRules, keepAndOpen } from './edit-target.ts';
import { builtInFinder } from './built-in.ts';
import type { RulesEditor } from './rules-editor.svelte.ts';
import { listSavedRules } from './rules-store.ts';

/** Opens the user's `caller` that follows these rules, and makes it if there is none. */
export async function useIn(caller: RuleFile, editor: RulesEditor): Promise<void> {
  const own = editor.open();
  const newest = [...own.file.variants.values()].findLast((variant) =>
    isOwnVariant({ file: own.file, variant }),
  );
  const search =
    newest && `?baseline=${encodeURIComponent(callerFor(caller, own.file, newest).id)}`;
  const follower = (await listSavedRules()).stored.find(
    (item) =>
      'savedRules' in item &&
      item.savedRules.follows?.id === editor.id &&
      caller.id in item.savedRules.draft.snapshots,
  );
  if (follower) return goToRules(follower.key, search);
  const empty = openDraft(extending(caller.id, `${caller.title} (mine)`), builtInFinder);
  const opened = openDraft(carriedInto(empty, own).draft, builtInFinder);
  await keepAndOpen({ ...opened, follows: { id: editor.id, draft: own.draft } }, search);
}

/** Takes up what has changed in the rules that the editor's follow. Gives those, if they are still here, and anything that was not taken. */
export async function catchUp(editor: RulesEditor): Promise<{ title?: string; trouble?: string }> {
  const source = (await listSavedRules()).stored.find(({ key }) => key === editor.follows?.id);
  if (!source || !('savedRules' in source)) return {};
  const { title, draft, lastGood = draft } = source.savedRules;
  const { id, draft: base } = editor.follows!;
  if (isSameDraft(lastGood, base)) return { title };
  let kept: string[] = [];
  const carry = (opened: Opened): Opened['draft'] => {
    const own = openDraft(lastGood, builtInFinder);
    if (!opened.file.called.has(own.file.extends ?? ''))
      fail(undefined, 'They are no longer rules that these call.');
    const carried = carriedInto(opened, own, base);
    kept = carried.kept;
    return carried.draft;
  };
  const refusal = editor.apply(carry);
  if (refusal)
    return {
      title,
      trouble: `Their latest changes could not be taken up. ${describeCause(refusal)}`,
    };
  editor.follow({ id, draft: lastGood });
  return {
    title,
    trouble:
      kept.length > 0
        ? `The latest changes to ${joinWords(kept)} were left out, because of changes made here.`
        : undefined,
  };
}
