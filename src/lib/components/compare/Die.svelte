<script lang="ts">
  import type { RolledDie } from '../../engine/roll-pool.ts';
  import { writeNumber } from '../../probability/exact-number.ts';

  const { sides, face, word, explodes, scores, setAside }: RolledDie = $props();

  const shown = $derived(word ?? writeNumber(face));
  const label = $derived(
    [`die showing ${shown}`, explodes && 'explodes', scores && 'scores', setAside]
      .filter(Boolean)
      .join(', '),
  );

  /** Places on a three-by-three grid, row by row. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<span role="img" aria-label={label} title={label} class={{ explodes, scores, struck: setAside }}>
  {#if sides === 6}
    <svg viewBox="0 0 16 16">
      {#each PIPS[face - 1] ?? [] as pip (pip)}
        <circle cx={4 + (pip % 3) * 4} cy={4 + Math.floor(pip / 3) * 4} r="1.5" />
      {/each}
    </svg>
  {:else}
    {shown}
  {/if}
</span>

<style>
  span {
    display: inline-grid;
    place-items: center;
    min-width: 1.3rem;
    height: 1.3rem;
    margin-left: 0.2rem;
    border: 1px solid currentColor;
    border-radius: 0.25rem;
    font-size: 0.6875rem;
    vertical-align: middle;
  }

  span:not(:has(svg)) {
    padding-inline: 0.2rem;
  }

  .explodes {
    outline: 1px solid currentColor;
    margin-inline: 0.3rem 0.1rem;
    outline-offset: 1px;
  }

  .scores {
    background: color-mix(in srgb, currentColor 22%, transparent);
    font-weight: 700;
  }

  .struck {
    color: var(--quiet);
    border-style: dashed;
    background: linear-gradient(
      to top right,
      transparent calc(50% - 1px),
      currentColor 50%,
      transparent calc(50% + 1px)
    );
  }

  svg {
    width: 1.1rem;
    fill: currentColor;
  }
</style>
