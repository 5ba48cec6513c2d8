<script lang="ts">
  import { untrack } from 'svelte';
  import { Address } from '../../workspace/address.svelte.ts';
  import { searchWithId } from '../../workspace/bench.ts';
  import type { Work } from '../../storing/stored-work.ts';
  import { WorkEditor } from '../../workspace/work-editor.svelte.ts';
  import RuleText from '../editing/RuleText.svelte';
  import RulesLayout from './RulesLayout.svelte';
  import RulesPage from './RulesPage.svelte';
  import WorkNotices from '../own/WorkNotices.svelte';

  /** `onmoved` is told when the rules go on under a new id. */
  const { work, onmoved }: { work: Work; onmoved: (id: string) => void } = $props();

  const editor = new WorkEditor(
    untrack(() => work),
    (search) => address.change(search, 'edit'),
  );
  const address: Address = new Address({
    read: () => location.search.replace(/(?<=[?&])id=[^&]*&?/, '').replace(/[?&]$/, ''),
    write: (search) => searchWithId(editor.id, search),
  });
  // Rules that never worked open on their text, and stay there once it is mended.
  if (!editor.opened) address.search = '?tab=text';

  $effect(() => {
    if (editor.id === work.id) return;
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
    bench={editor}
    {editor}
  />
{:else}
  <RulesLayout file={{ title: editor.title }}>
    {#snippet lead()}<WorkNotices {editor} />{/snippet}
    <RuleText
      text={editor.draft.text}
      problem={editor.problem}
      ontype={(text) => editor.type(text)}
    />
  </RulesLayout>
{/if}
