<script lang="ts">
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<svelte:head><title>{data.title} · Help · Grapeshot</title></svelte:head>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- It is the project's own manual, rendered as the site is built. -->
<article>{@html data.html}</article>

<style>
  article {
    font-size: 1rem;
    line-height: 1.6;
  }

  article :global {
    :is(h1, h2, h3) {
      font-family: var(--serif);
      font-weight: 500;
      line-height: 1.15;
    }

    :is(h2, h3, h4) {
      margin-top: 1.8rem;
      outline: none;
      scroll-margin-top: 1rem;
    }

    h1 {
      font-size: 2.2rem;
    }

    h2 {
      font-size: 1.7rem;
    }

    h3 {
      font-size: 1.35rem;
    }

    :target {
      margin-inline: -0.4rem;
      padding-inline: 0.4rem;
      border-radius: 0.3rem;
      background: color-mix(in srgb, var(--lit) 30%, transparent);
    }

    :is(p, ul, ol, blockquote, .scrolls) {
      margin: 0.7rem 0 0;
    }

    :is(ul, ol) {
      padding-left: 1.5rem;
    }

    li + li {
      margin-top: 0.3rem;
    }

    strong {
      font-weight: 600;
    }

    blockquote {
      padding-left: 0.8rem;
      border-left: 3px solid var(--lit);
      color: var(--quiet);
    }

    code {
      font-size: 0.875em;
    }

    :not(pre) > code {
      padding: 0.05em 0.25em;
      border-radius: 0.25rem;
      background: var(--faint);
    }

    :is(pre, img) {
      max-width: 100%;
      border: 1px solid var(--rule);
      border-radius: 0.5rem;
    }

    pre {
      padding: 0.7rem 0.9rem;
      background: var(--card);
      line-height: 1.45;
    }

    table {
      font-size: 0.875rem;
      line-height: 1.45;
    }

    :is(th, td) {
      padding: 0.35rem 1rem 0.35rem 0;
      border-bottom: 1px solid var(--rule);
      text-align: left;
      vertical-align: top;
    }

    th {
      border-color: var(--edge);
    }
  }
</style>
