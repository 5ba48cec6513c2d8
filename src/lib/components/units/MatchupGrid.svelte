<script lang="ts">
  import { unitLabel } from '../../rules/file/names.ts';
  import { differencePoints, figurePoints } from '../../charts/sweep-marks.ts';
  import type { Odds } from '../../figures/odds.ts';
  import type { Figure } from '../../figures/results.ts';
  import Scroller from '../Scroller.svelte';

  interface Props {
    names: string[];
    figure: Figure;
    /** By attacker, and then by defender. */
    before?: Odds[];
    after: Odds[];
    onopen: (index: number) => void;
  }

  const { names, figure, before, after, onopen }: Props = $props();

  /** The darkest shade, which text must still be legible on. */
  const MAX_SHADE = 32;

  const points = $derived(figurePoints(figure, after));
  const changes = $derived(before && differencePoints(figure, before, after));
  const largest = $derived(
    points.reduce((most, { size = 0 }) => Math.max(most, Math.abs(size)), 0),
  );
</script>

<Scroller label="The matchups, with attackers down the side">
  <table>
    <thead>
      <tr>
        <th scope="col" class="quiet">Attacker ↓ Defender →</th>
        {#each names as name (name)}<th scope="col">{unitLabel(name)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each names as attacker, row (attacker)}
        <tr>
          <th scope="row">{unitLabel(attacker)}</th>
          {#each names as defender, column (defender)}
            {const at = $derived(row * names.length + column)}
            {const change = $derived(changes?.[at])}
            <td style:--shade="{(MAX_SHADE * Math.abs(points[at]!.size ?? 0)) / (largest || 1)}%">
              <!-- The keyboard picks a matchup under Units, and need not pass through thousands of cells. -->
              <button
                type="button"
                tabindex="-1"
                data-matchup="{attacker}|{defender}"
                onclick={() => onopen(at)}
              >
                {points[at]!.text}
                {#if change?.size}<b>{change.text}</b>{:else if change?.barred === 'one'}<b>
                    changed
                  </b>{/if}
              </button>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  table {
    border-collapse: separate;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  th {
    padding: 0.25rem 0.5rem;
    background: var(--card);
  }

  th:first-child {
    position: sticky;
    left: 0;
    max-width: 9rem;
    text-align: start;
  }

  td {
    padding: 0;
    border: 1px solid var(--card);
    background: color-mix(in srgb, var(--series-1) var(--shade), var(--card));
  }

  button {
    width: 100%;
    min-height: 2.4rem;
    padding: 0.1rem 0.5rem;
    border: 0;
    background: none;
    line-height: 1.25;
    white-space: nowrap;
  }

  b {
    display: block;
    font-size: 0.75rem;
    font-weight: 700;
  }
</style>
