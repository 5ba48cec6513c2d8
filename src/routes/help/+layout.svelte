<script lang="ts">
  import { browser } from '$app/environment';
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { LayoutProps } from './$types';
  import SearchResults from './SearchResults.svelte';

  const { data, children }: LayoutProps = $props();

  /** It is in the address, so that Back returns from a page to what was found. */
  const query = $derived((browser && page.url.searchParams.get('q')) || '');
  let field: HTMLInputElement;
  let isContentsOpen = $state(false);

  function search(): void {
    const here = page.params.page ? `${page.params.page}/` : '';
    const asked = field.value.trim() && `?${new URLSearchParams({ q: field.value.trim() })}`;
    void goto(resolve(`/help/${here}${asked}`), { replaceState: query !== '', keepFocus: true });
  }

  afterNavigate(({ type }) => {
    isContentsOpen = false;
    // Words that were typed before the page had started are kept.
    if (type === 'enter' && field.value) search();
    else if (type !== 'goto') field.value = query;
  });
</script>

<div class="help stack">
  <div class="side sidebar">
    <search>
      <input
        class="field"
        type="search"
        aria-label="Search the help"
        placeholder="Search the help"
        bind:this={field}
        oninput={search}
      />
    </search>
    <button
      type="button"
      class="button"
      aria-expanded={isContentsOpen}
      onclick={() => (isContentsOpen = !isContentsOpen)}
    >
      Contents
    </button>
    <nav aria-label="Pages of the help" class={{ open: isContentsOpen }}>
      {#each data.contents as { title, pages } (title)}
        <p class="eyebrow">{title}</p>
        <ul>
          {#each pages as { name, title } (name)}
            {const isOpen = $derived(name === page.params.page && !query)}
            <li>
              <a href={resolve(`/help/${name}/`)} aria-current={isOpen ? 'page' : undefined}>
                {title}
              </a>
              {#if isOpen}
                <ul>
                  {#each page.data.headings as { id, heading } (id)}
                    <li><a href="#{id}" onclick={() => (isContentsOpen = false)}>{heading}</a></li>
                  {/each}
                </ul>
              {/if}
            </li>
          {/each}
        </ul>
      {/each}
    </nav>
  </div>
  <div>
    {#if query}<SearchResults {query} />{:else}{@render children()}{/if}
  </div>
</div>

<style>
  .help {
    gap: 1.25rem 3rem;
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-content: start;
  }

  input {
    width: 100%;
  }

  nav {
    display: none;
    grid-column: 1 / -1;
  }

  .open {
    display: block;
  }

  .eyebrow {
    margin-top: 0.9rem;
  }

  ul {
    list-style: none;
  }

  ul ul {
    margin: 0 0 0.3rem 0.1rem;
    padding-left: 0.75rem;
    border-left: 2px solid var(--rule);
    font-size: 0.8125rem;
  }

  a {
    display: block;
    padding-block: 0.2rem;
    color: var(--quiet);
    text-decoration: none;
  }

  a:hover {
    color: var(--link);
  }

  [aria-current] {
    color: var(--ink);
    font-weight: 600;
  }

  @media (min-width: 56rem) {
    .help {
      grid-template-columns: 16rem minmax(0, 50rem);
    }

    .side {
      display: block;
    }

    nav {
      display: block;
    }

    .button {
      display: none;
    }
  }
</style>
