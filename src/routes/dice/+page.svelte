<script lang="ts">
  import { browser } from '$app/environment';
  import DicePage from './DicePage.svelte';
</script>

<svelte:head>
  <title>Dice odds · Grapeshot</title>
  <meta
    name="description"
    content="The exact odds of any dice: keep the highest, reroll, explode, count successes, and compare one roll with another."
  />
</svelte:head>

<!-- The dice are in the address, so a prerendered page holds no odds. -->
{#if browser}
  <DicePage />
{:else}
  <h1 class="display">Dice odds</h1>
  <noscript>Grapeshot needs JavaScript to work out the odds.</noscript>
{/if}
