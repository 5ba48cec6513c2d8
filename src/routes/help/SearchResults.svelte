<script lang="ts" module>
  import { resolve } from '$app/paths';
  import { searchOf, type Passage } from '$lib/help/search.ts';

  let loaded: ReturnType<typeof searchOf> | undefined;

  async function loadSearch(): Promise<ReturnType<typeof searchOf>> {
    loaded ??= searchOf((await (await fetch(resolve('/help/search.json'))).json()) as Passage[]);
    return loaded;
  }
</script>

<script lang="ts">
  import Notice from '$lib/components/Notice.svelte';
  import { counted, quote } from '$lib/problems/phrases.ts';

  const { query }: { query: string } = $props();
  let loading = $state.raw(loadSearch());
</script>

<h1 class="display">Search the help</h1>
{#await loading}
  <p class="quiet">Searching…</p>
{:then search}
  {const matches = $derived(search(query))}
  <p class="quiet" role="status">
    {matches.length > 0
      ? `The ${counted(matches.length, 'best place')} for ${quote(query)}.`
      : `Nothing was found for ${quote(query)}. Try another word, or choose a page from the contents.`}
  </p>
  <ol class="stack" aria-label="Places found">
    {#each matches as { path, page, heading, excerpt } (path)}
      <li>
        <a href={resolve(`/help/${path}`)}>{heading}</a>
        {#if heading !== page}<span class="quiet">in {page}</span>{/if}
        <p>
          {#each excerpt as piece, at (at)}{#if at % 2}<mark>
                {piece}
              </mark>{:else}{piece}{/if}{/each}
        </p>
      </li>
    {/each}
  </ol>
{:catch}
  <Notice>
    The search could not be loaded. Check your connection.
    <button type="button" class="button" onclick={() => (loading = loadSearch())}>Try again</button>
  </Notice>
{/await}

<style>
  h1 {
    font-size: 2.2rem;
  }

  ol {
    gap: 1rem;
    margin-block: 1em;
    list-style: none;
  }

  a {
    font-size: 1.0625rem;
    font-weight: 600;
  }

  mark {
    background: color-mix(in srgb, var(--lit) 55%, transparent);
    color: inherit;
  }
</style>
