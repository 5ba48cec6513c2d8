<script lang="ts">
  import { attempt } from '$lib/problems/problem.ts';
  import type { Situation } from '$lib/rules/rule-file.ts';
  import { glanceAt, type Charger } from './charge-odds.ts';

  interface Props {
    chargers: Charger[];
    chosen: Charger;
    situation: Situation;
    onchoose: (key: string) => void;
  }
  const { chargers, chosen, situation, onchoose }: Props = $props();
</script>

<div class="scrolls" role="group" aria-label="Variant">
  {#each chargers as charger (charger.key)}
    {const odds = $derived(attempt(() => glanceAt(charger.resolve(situation))))}
    <button
      type="button"
      aria-pressed={charger === chosen}
      onclick={() => onchoose(charger.key)}
      {@attach (button) => {
        if (charger === chosen)
          button.parentElement!.scrollLeft = button.offsetLeft - button.offsetWidth / 2;
      }}
    >
      <span>{charger.name}</span>
      <b>{odds.ok ? odds.value : 'no odds'}</b>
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
    font-weight: 600;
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
