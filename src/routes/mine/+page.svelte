<script lang="ts">
  import { browser } from '$app/environment';
  import { page } from '$app/state';
  import HelpLink from '$lib/components/help/HelpLink.svelte';
  import Notice from '$lib/components/Notice.svelte';
  import OwnRules from '$lib/components/own/OwnRules.svelte';
  import OwnRulesPage from '$lib/components/pages/OwnRulesPage.svelte';
  import { loadSavedRules } from '$lib/workspace/rules-store.ts';

  const id = $derived(browser ? page.url.searchParams.get('id') : null);
  /** When open rules go on as a copy, the address changes but the page must not start again. */
  let movedTo: string | undefined;
  let loaded: { id: string; found: Awaited<ReturnType<typeof loadSavedRules>> } | undefined =
    $state.raw();

  $effect(() => {
    const wanted = id;
    if (wanted === movedTo) return;
    [loaded, movedTo] = [undefined, undefined];
    if (wanted !== null)
      void loadSavedRules(wanted).then(
        (found) => wanted === id && (loaded = { id: wanted, found }),
      );
  });
  const found = $derived(loaded?.found);
</script>

<svelte:head><title>My rules · Grapeshot</title></svelte:head>

{#if found && 'savedRules' in found && !found.removedAt}
  {#key found}<OwnRulesPage
      savedRules={found.savedRules}
      onmoved={(copy) => (movedTo = copy)}
    />{/key}
{:else if id === null || loaded}
  <div class="stack">
    <header class="row">
      <h1 class="display">My rules</h1>
      <HelpLink topic="ownRules" />
    </header>
    {#if loaded && !found}
      <Notice>
        These rules are not saved in this browser. This address works only where they were made: to
        send rules to someone, use “Copy link”.
      </Notice>
    {:else if found && 'savedRules' in found}
      <Notice>These rules were removed. You can put them back, under “Recently removed”.</Notice>
    {:else if found}
      <Notice>
        These rules cannot be opened. {'reason' in found ? found.reason : found.failure}
      </Notice>
    {/if}
    <OwnRules />
  </div>
{/if}

<style>
  div {
    gap: 1.25rem;
  }

  header {
    justify-content: space-between;
  }

  h1 {
    font-size: 2.2rem;
  }
</style>
