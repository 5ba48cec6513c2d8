<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    codes: string[];
    onchange: (codes: string[]) => void;
    /** What stands beside each code. */
    children: Snippet<[string]>;
  }
  const { codes, onchange, children }: Props = $props();

  function swap(index: number, other: number): void {
    onchange(codes.with(index, codes[other]!).with(other, codes[index]!));
  }
</script>

<ol>
  {#each codes as code, index (code)}
    <li>
      <b>{code}</b>
      {@render children(code)}
      <button
        type="button"
        class="button"
        aria-label="Move {code} up"
        disabled={index === 0}
        onclick={() => swap(index, index - 1)}
      >
        ↑
      </button>
      <button
        type="button"
        class="button"
        aria-label="Move {code} down"
        disabled={index === codes.length - 1}
        onclick={() => swap(index, index + 1)}
      >
        ↓
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    gap: 0.35rem 0.5rem;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  b {
    font-weight: 700;
  }
</style>
