<script lang="ts">
  import { untrack } from 'svelte';
  import { Address } from '../../workspace/address.svelte.ts';
  import { searchWithId } from '../../workspace/edit-target.ts';
  import type { SavedRules } from '../../storing/saved-rules.ts';
  import { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import RuleText from '../editing/RuleText.svelte';
  import RulesLayout from './RulesLayout.svelte';
  import RulesPage from './RulesPage.svelte';
  import EditingNotices from '../own/EditingNotices.svelte';

  /** `onmoved` is told when the rules go on under a new id. */
  const { savedRules, onmoved }: { savedRules: SavedRules; onmoved: (id: string) => void } =
    $props();

  const editor = new RulesEditor(
    untrack(() => savedRules),
    (search) => address.change(search, 'edit'),
  );
  const address: Address = new Address({
    read: () => location.search.replace(/(?<=[?&])id=[^&]*&?/, '').replace(/[?&]$/, ''),
    write: (search) => searchWithId(editor.id, search),
  });
  // Rules that never worked open on their text, and stay there once it is mended.
  if (!editor.opened) address.search = '?tab=text';

  $effect(() => {
    if (editor.id === savedRules.id) return;
    onmoved(editor.id);
    untrack(() => address.write(true));
  });
</script>

<svelte:head><title>{editor.title} · Grapeshot</title></svelte:head>

{#if editor.opened}
  <RulesPage
    library={editor.opened.library}
    file={editor.opened.file}
    draft={editor.opened.draft}
    {address}
    editTarget={editor}
    {editor}
  />
{:else}
  <RulesLayout file={{ title: editor.title }}>
    {#snippet lead()}<EditingNotices {editor} />{/snippet}
    <RuleText
      text={editor.draft.text}
      problem={editor.problem}
      ontype={(text) => editor.type(text)}
    />
  </RulesLayout>
{/if}
