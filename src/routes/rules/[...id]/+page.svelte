<script lang="ts">
  import { browser } from '$app/environment';
  import BuiltInPage from '$lib/components/pages/BuiltInPage.svelte';
  import RulesLayout from '$lib/components/pages/RulesLayout.svelte';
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
  {#key file}<BuiltInPage {file} />{/key}
{:else}
  <RulesLayout {file}>
    {#snippet lead()}
      <p class="quiet">{file.about}</p>
      <noscript>Grapeshot needs JavaScript to work out the odds.</noscript>
    {/snippet}
  </RulesLayout>
{/if}
