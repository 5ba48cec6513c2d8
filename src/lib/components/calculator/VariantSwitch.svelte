<script lang="ts">
  import type { ShownVariant } from './shown.ts';

  interface Props {
    variants: ShownVariant[];
    chosen: string;
    onchoose: (key: string) => void;
  }
  const { variants, chosen, onchoose }: Props = $props();
</script>

<div class="scrolls" role="group" aria-label="Variant">
  {#each variants as { key, name, odds } (key)}
    <button
      type="button"
      aria-pressed={key === chosen}
      onclick={() => onchoose(key)}
      {@attach (button) => {
        if (key === chosen)
          button.parentElement!.scrollLeft = button.offsetLeft - button.offsetWidth / 2;
      }}
    >
      <span>{name}</span>
      <b>{odds}</b>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.35rem;
    scrollbar-width: thin;
  }
  button {
    display: grid;
    flex: 1 0 6.2rem;
    min-height: 2.75rem;
    padding: 0.2rem 0.3rem;
    border: 1px solid var(--edge);
    border-radius: 0.45rem;
    outline-offset: -4px;
    background: var(--card);
    font-size: 0.75rem;
    line-height: 1.25;
    place-content: center;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-size: 0.875rem;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    outline-color: var(--paper);
    background: var(--accent);
    color: var(--paper);
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border-width: 3px;
    }
  }
</style>
