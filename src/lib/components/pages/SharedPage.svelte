<script lang="ts">
  import type { Opened } from '../../authoring/draft.ts';
  import { attempt } from '../../problems/problem.ts';
  import { Address } from '../../workspace/address.svelte.ts';
  import { copyOnEdit, keepAndOpen } from '../../workspace/edit-target.ts';
  import { readLink, writeLink } from '../../storing/share-link.ts';
  import { logKeyOf } from '../../workspace/log-store.ts';
  import RulesPage from './RulesPage.svelte';

  const { opened }: { opened: Opened } = $props();
  const { library, file, draft } = $derived(opened);

  const editTarget = copyOnEdit(
    () => draft,
    // A log of built-in rules is shared by all who extend them, and needs no copy.
    (rules, search) =>
      keepAndOpen(rules, search, file.extends === undefined ? logKeyOf(library, file) : undefined),
  );
  const address = new Address({
    read() {
      const shared = attempt(() => readLink(location.hash));
      return shared.ok ? shared.value.search : '';
    },
    write(search) {
      const link = attempt(() => writeLink({ draft, search }));
      return link.ok ? `#${link.value}` : location.hash;
    },
  });
</script>

<svelte:head><title>{file.title} · Grapeshot</title></svelte:head>

<RulesPage {library} {file} {draft} {address} {editTarget}>
  {#snippet notice()}
    <p class="row quiet">
      These rules came in a link, and their marks and sources are the sender's. Nothing of yours has
      been changed.
      <button
        type="button"
        class="button"
        onclick={() => editTarget.apply(() => draft, address.search)}
      >
        Keep a copy
      </button>
    </p>
  {/snippet}
</RulesPage>
