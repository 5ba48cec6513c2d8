<script lang="ts">
  import { browser } from '$app/environment';
  import { page } from '$app/state';
  import Notice from '$lib/components/Notice.svelte';
  import OwnRules from '$lib/components/own/OwnRules.svelte';
  import WorkPage from '$lib/components/pages/WorkPage.svelte';
  import { loadWork } from '$lib/workspace/work-store.ts';

  const id = $derived(browser ? page.url.searchParams.get('id') : null);
  /** When open rules go on as a copy, the address changes but the page must not start again. */
  let movedTo: string | undefined;
  let loaded: { id: string; found: Awaited<ReturnType<typeof loadWork>> } | undefined =
    $state.raw();

  $effect(() => {
    const wanted = id;
    if (wanted === movedTo) return;
    [loaded, movedTo] = [undefined, undefined];
    if (wanted !== null)
      void loadWork(wanted).then((found) => wanted === id && (loaded = { id: wanted, found }));
  });
  const found = $derived(loaded?.found);
</script>

<svelte:head><title>My rules · Grapeshot</title></svelte:head>

{#if found && 'work' in found && !found.removedAt}
  {#key found}<WorkPage work={found.work} onmoved={(copy) => (movedTo = copy)} />{/key}
{:else if id === null || loaded}
  <div>
    <h1 class="display">My rules</h1>
    {#if loaded && !found}
      <Notice>
        These rules are not saved in this browser. This address works only where they were made: to
        send rules to someone, use “Copy link”.
      </Notice>
    {:else if found && 'work' in found}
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
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
  }

  h1 {
    font-size: 2.2rem;
  }
</style>
