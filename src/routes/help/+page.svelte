<script lang="ts">
  import { resolve } from '$app/paths';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<svelte:head>
  <title>Help · Grapeshot</title>
  <meta name="description" content="How to enter a wargame's combat, and read its odds." />
</svelte:head>

<h1 class="display">Help</h1>
<p>
  If you are new here, follow <a href={resolve('/help/getting-started/')}>Getting started</a>. On
  any screen, a round <b>?</b> opens the page that explains it, and a word with a dotted line under it
  opens the glossary.
</p>
{#each data.contents as { title, pages } (title)}
  <h2 class="eyebrow">{title}</h2>
  <dl>
    {#each pages as { name, title, covers } (name)}
      <div>
        <dt><a href={resolve(`/help/${name}/`)}>{title}</a></dt>
        <dd>{covers}</dd>
      </div>
    {/each}
  </dl>
{/each}

<style>
  h1 {
    margin-bottom: 0.5rem;
    font-size: 2.2rem;
  }

  h2 {
    margin-top: 1.75rem;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.9rem 2rem;
    margin: 0.6rem 0 0;
  }

  dt {
    font-weight: 600;
  }

  dd {
    margin: 0;
    color: var(--quiet);
  }

  b {
    font-weight: 700;
  }
</style>
