<!-- Some text, with each term of art linked to the glossary. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { markTerms } from '../../help/terms.ts';

  const { text }: { text: string } = $props();
</script>

{#each markTerms(text) as piece, at (at)}{#if piece.term}<a
      href={resolve(`/help/glossary/#${piece.term}`)}
      target="_blank"
      title="What this means (opens a new tab)"
    >
      {piece.text}
    </a>{:else}{piece.text}{/if}{/each}

<style>
  a {
    color: inherit;
    text-decoration: underline dotted color-mix(in srgb, currentcolor 60%, transparent);
    text-underline-offset: 0.2em;
    cursor: help;
  }

  a:hover {
    color: var(--link);
  }
</style>
