/** Sends a backup or a rule file to its own reader, whichever box it was dropped on. */
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { page } from '$app/state';
import { fromRuleFile, openDraft } from '../authoring/draft.ts';
import { YamlEdit } from '../authoring/yaml-edit.ts';
import { attempt } from '../problems/problem.ts';
import { isBackup, readBackup } from '../storing/backup.ts';
import { restore } from './backups.ts';
import { keepAndOpen } from './edit-target.ts';
import { builtInFinder } from './built-in.ts';
import { loadContent } from './read-file.ts';

/** What came of the last backup that was loaded, for My rules to show. */
export const restored: { outcome?: Awaited<ReturnType<typeof restore>> } = $state({});

/** False for any other file, which may be a table or a log. */
export async function loadOwnFile(name: string, bytes: Uint8Array): Promise<boolean> {
  const content = await loadContent(name, bytes);
  if (typeof content === 'string' || !('text' in content)) return false;
  const { text } = content;
  if (isBackup(text)) {
    restored.outcome = await restore(readBackup(name, text));
    if (page.route.id !== '/mine' || page.url.search) await goto(resolve('/mine/'));
    return true;
  }
  if (!/\.(ya?ml|json)$/i.test(name) && !new YamlEdit(text).has(['format'])) return false;
  // A file with a mistake is kept too, and opens in the editor at that mistake.
  const draft = fromRuleFile(text);
  const opened = attempt(() => openDraft(draft, builtInFinder));
  await keepAndOpen(opened.ok ? opened.value : { title: name, draft });
  return true;
}
