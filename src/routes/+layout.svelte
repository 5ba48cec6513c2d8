<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import '../app.css';

  const { children }: { children: Snippet } = $props();
</script>

<header>
  <nav aria-label="Site">
    <a class="display brand" href={resolve('/')}>Grapeshot</a>
    <a href={resolve('/#games')}>Games</a>
    <a href={resolve('/mine/')}>My rules</a>
  </nav>
</header>
<main>{@render children()}</main>
<footer class="quiet">
  Everything is worked out in your browser. The games' tables belong to their publishers and
  authors.
</footer>

<style>
  header {
    background: var(--navy);
  }

  nav,
  main,
  footer {
    max-width: 92rem;
    margin-inline: auto;
    padding-inline: clamp(0.875rem, 2.2vw, 1.75rem);
  }

  nav {
    display: flex;
    gap: 1.75rem;
    align-items: baseline;
    padding-block: 0.8rem;
  }

  a {
    color: var(--on-navy);
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  a:focus-visible {
    outline-color: var(--on-navy);
  }

  .brand {
    font-size: 1.65rem;
  }

  main {
    min-height: 85vh;
    padding-block: 1.25rem 2rem;
  }

  footer {
    padding-bottom: 1.5rem;
  }
</style>
