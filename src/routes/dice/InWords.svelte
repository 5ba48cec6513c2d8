<script lang="ts">
  import { seriesAt } from '$lib/charts/series.ts';
  import VariantName from '$lib/components/VariantName.svelte';
  import { DEFAULT_SEED } from '$lib/figures/run-settings.ts';
  import { LIMITS } from '$lib/problems/limits.ts';
  import { describeCause } from '$lib/problems/problem.ts';
  import { cautionsOn } from '$lib/wording/dice-cautions.ts';
  import { oddsNotes } from '$lib/wording/dice-figures.ts';
  import { restate } from '$lib/wording/dice-words.ts';
  import type { DiceLines } from '$lib/workspace/dice-lines.svelte.ts';

  const { id, dice }: { id: string; dice: DiceLines } = $props();
</script>

<ul {id} class="stack" aria-label="In words">
  {#each dice.lines as { number, indent, text, odds }, position (position)}
    {const { expression, problem, failure, totals, isWorking } = $derived(odds)}
    <li>
      {#if problem}
        <p class="error">
          <b>Line {number}{problem.place ? `, character ${indent + problem.place.column}` : ''}:</b>
          {describeCause(problem)}
        </p>
      {:else if expression}
        <p class="name"><VariantName series={seriesAt(position, text)} /></p>
        {#each restate(expression) as paragraph (paragraph)}<p>{paragraph}</p>{/each}
        {#each cautionsOn(expression) as caution (caution)}<p class="caution">{caution}</p>{/each}
        {#if totals && (totals.solved || totals.trials > 0)}
          {#each oddsNotes(totals, DEFAULT_SEED) as note, at (at)}<p class="quiet">{note}</p>{/each}
        {/if}
        {#if isWorking}<p class="quiet">Working out the odds…</p>{/if}
        {#if failure}
          <p class="error" role="alert">
            {failure}
            <button type="button" class="link" onclick={() => dice.tryAgain()}>Try again</button>
          </p>
        {/if}
      {/if}
    </li>
  {/each}
  {#if dice.firstUnread}
    <li class="error">
      <b>Line {dice.firstUnread} and after:</b> These are past the limit of {LIMITS.diceLines} rolls on
      one chart, so they are not shown. Remove a line above, or put # before it.
    </li>
  {/if}
</ul>

<style>
  ul {
    gap: 0.7rem;
    font-size: 0.875rem;
    list-style: none;
    overflow-wrap: anywhere;
  }

  .name {
    font-weight: 600;
  }

  .caution {
    margin-top: 0.2rem;
  }
</style>
