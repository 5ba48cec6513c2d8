<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
</script>

<svelte:head><title>Not found · Grapeshot</title></svelte:head>

<h1 class="display">{page.error?.message}</h1>
<!-- Every page loads this one, so the rules wait until they are needed. -->
{#await import('$lib/workspace/built-in.ts') then { library }}
  <p>The valid rules are:</p>
  <ul>
    {#each library.ids as id (id)}
      <li><a href={resolve(`/rules/${id}/`)}>{id}</a></li>
    {/each}
  </ul>
{/await}

<style>
  ul {
    margin-block: 1em;
    padding-left: 40px;
  }
</style>
