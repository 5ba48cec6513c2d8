import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { openDraft, type Draft, type Opened } from '../authoring/draft.ts';
import { attempt, type Problem } from '../problems/problem.ts';
import { builtInShelf } from './built-in.ts';
import { newWork } from '../storing/stored-work.ts';
import { saveWork } from './work-store.ts';

/** New text for the rules, or a whole new draft. */
export type Edit = (opened: Opened) => string | Draft;

/** Where a page's edits go. */
export interface Bench {
  /** The rules that an edit starts from. */
  open(): Opened;
  /** `search` is the view to show afterwards. An edit that breaks the rules is refused. */
  apply(edit: Edit, search?: string): Problem | undefined;
}

export function applied(opened: Opened, edit: Edit): Opened {
  const next = edit(opened);
  return openDraft(typeof next === 'string' ? { ...opened.draft, text: next } : next, builtInShelf);
}

export function searchWithId(id: string, search: string = ''): `?${string}` {
  return `?id=${encodeURIComponent(id)}${search.replace(/^\?/, '&')}`;
}

/** Saves rules as new ones of the user's own, and goes to them. */
export async function keepAndOpen(title: string, draft: Draft, search?: string): Promise<void> {
  const { work } = await saveWork(newWork(title, draft));
  await goto(resolve(`/mine/${searchWithId(work.id, search)}`));
}

/** For built-in and shared rules, which are never changed: an edit makes the user a copy. */
export function copyingBench(draft: () => Draft, keep: typeof keepAndOpen = keepAndOpen): Bench {
  let cached: Opened | undefined;
  const open = (): Opened => (cached ??= openDraft(draft(), builtInShelf));
  return {
    open,
    apply(edit, search) {
      const next = attempt(() => applied(open(), edit));
      if (!next.ok) return next.problem;
      void keep(next.value.file.title, next.value.draft, search);
      return undefined;
    },
  };
}
