<script lang="ts">
  import { browser } from '$app/environment';
  import RulesLayout from '$lib/components/RulesLayout.svelte';
  import RulesPage from '$lib/components/RulesPage.svelte';
  import { library } from '$lib/workspace/built-in.ts';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const file = $derived(data.file);
</script>

<svelte:head>
  <title>{file.title} · {file.game} · Grapeshot</title>
  <meta name="description" content={file.about} />
</svelte:head>

<!-- The situation is in the address, so a prerendered page holds no odds: they might be wrong. -->
{#if browser}
  {#key file}<RulesPage {library} {file} />{/key}
{:else}
  <RulesLayout {file}>
    {#snippet lead()}
      <p class="quiet">{file.about}</p>
      <noscript>Grapeshot needs JavaScript to work out the odds.</noscript>
    {/snippet}
  </RulesLayout>
{/if}
