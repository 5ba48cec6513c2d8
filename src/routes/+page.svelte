<script lang="ts">
  import { browser } from '$app/environment';
  import { resolve } from '$app/paths';
  import Catalogue from '$lib/components/pages/Catalogue.svelte';
  import FeaturedComparison from '$lib/components/pages/FeaturedComparison.svelte';
  import Terms from '$lib/components/help/Terms.svelte';
  import OwnRules from '$lib/components/own/OwnRules.svelte';
  import { featured, library } from '$lib/workspace/built-in.ts';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<svelte:head>
  <title>Grapeshot: what a rule change does to a wargame</title>
  <meta
    name="description"
    content="Compare original, errata and house-rule wargame tables, with exact odds and simulation."
  />
</svelte:head>

<div class="home stack">
  <header>
    <h1 class="display">What does the rule change do to the game?</h1>
    <p>
      Grapeshot works out the exact odds of a wargame’s combat under the original rules, the errata
      and your house rule, and says what has changed. If you are new here, see
      <a href={resolve('/help/getting-started/')}>Getting started</a>.
    </p>
    <nav aria-label="Ways in">
      <a href="#own"><b>Your own game</b> Paste its table, or build its combat step by step.</a>
      <a href="#games">
        <b>A built-in game</b> Compare published rules, or get the odds at the table.
      </a>
      <a href={resolve('/dice/')}><b>Some dice</b> Type 3d6 or 4d6kh3, and see the odds at once.</a>
    </nav>
  </header>

  <div class="featured">
    {#if browser}
      <FeaturedComparison {library} file={library.open(featured.id)} inputs={featured.inputs} />
    {:else}
      <noscript>Grapeshot needs JavaScript to work out the odds.</noscript>
    {/if}
  </div>

  <div class="own" id="own"><OwnRules brief /></div>

  <section id="games" aria-labelledby="games-heading">
    <h2 id="games-heading" class="eyebrow">Games</h2>
    <p class="quiet key">
      Each variant is marked: <b><Terms text="printed" /></b> in its source,
      <b><Terms text="derived" /></b>
      from it, or
      <b><Terms text="assumed" /></b> where the source is silent. A missing table is never guessed.
    </p>
    <Catalogue listed={data.listed} />
  </section>
</div>

<style>
  .home {
    gap: 1.75rem;
    margin-top: 0.75rem;
  }

  h1 {
    margin-bottom: 0.35rem;
    font-size: clamp(2rem, 1.5rem + 2vw, 2.9rem);
  }

  header p {
    color: var(--quiet);
    font-size: 1.0625rem;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: 0.5rem 1rem;
    margin-top: 1rem;
  }

  nav a {
    padding: 0.55rem 0.9rem;
    border: 1px solid var(--edge);
    border-radius: 0.5rem;
    background: var(--card);
    color: var(--quiet);
    font-size: 0.875rem;
    text-decoration: none;
  }

  nav a:hover {
    border-color: var(--link);
  }

  nav b {
    display: block;
    color: var(--link);
    font-size: 1rem;
  }

  .featured {
    min-height: 24rem;
  }

  .featured,
  .own,
  section {
    padding-top: 1.5rem;
    border-top: 1px solid var(--rule);
  }

  .key {
    margin: 0.2rem 0 1.25rem;
  }
</style>
