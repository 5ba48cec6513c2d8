<script lang="ts">
  import type { Figure } from '../../figures/results.ts';
  import { cellLights, tablesReached } from '../../figures/tables-in-play.ts';
  import { clauseFor } from '../../wording/verdict.ts';
  import { workingOf } from '../../wording/working.ts';
  import { seriesOf } from '../../charts/series.ts';
  import type { Table, Variant } from '../../rules/rule-file.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import Card from '../Card.svelte';
  import GridKey from '../grid/GridKey.svelte';
  import GridView from '../grid/GridView.svelte';
  import VariantName from '../VariantName.svelte';

  interface Props {
    live: Pick<LiveComparison, 'study' | 'exactOdds' | 'results'>;
    outcome?: Figure;
  }
  const props: Props = $props();
  const { live, outcome } = $derived(props);
  const { study, exactOdds } = $derived(live);
  const { library, file } = $derived(study);

  /** By variant, the tables last known to be in play. */
  const lastInPlay = new WeakMap<Variant, Set<Table>>();

  const columns = $derived(
    study.variantPlans.map((variantPlan, index) => {
      const usage = exactOdds.usages[index];
      const { variant, plan } = variantPlan;
      const tables = tablesReached(library, { file, variant }).flatMap((reached) => {
        const lights = cellLights(variantPlan, usage, reached, outcome);
        // Until the cells in play are known, the last tables, or a variant's own, hold their place unlit.
        const isShown = usage
          ? lights.size > 0
          : plan && (reached.file === file || lastInPlay.get(variant)?.has(reached.table));
        return isShown ? [{ table: reached.table, lights }] : [];
      });
      if (usage) lastInPlay.set(variant, new Set(tables.map(({ table }) => table)));
      return { variant, tables, working: plan ? workingOf(plan, usage) : [] };
    }),
  );
  const reasons = $derived(
    live.results.map(({ status, reason }) => (status === 'ok' ? undefined : reason)),
  );
  const hasTables = $derived(columns.some(({ tables }) => tables.length > 0));
  const caption = $derived.by(() => {
    if (!hasTables) return undefined;
    const lit = outcome
      ? `Lit cells are read in the trials in which ${clauseFor(file, outcome)}. `
      : '';
    const estimated = exactOdds.usages.some((usage) => usage?.sampledTrials)
      ? ' These were found by sampling, so a rare cell may be missed.'
      : '';
    return `${lit}Select an outcome in a chart to light its cells.${estimated}`;
  });
</script>

{#if hasTables || reasons.some(Boolean) || columns.some(({ working }) => working.length > 0)}
  <Card title={hasTables ? 'The cells behind the odds' : 'The working'} {caption} wide>
    {#snippet actions()}
      {#if hasTables}<GridKey showsLit={outcome !== undefined} />{/if}
    {/snippet}
    <div class="columns">
      {#each columns as { variant, tables, working }, index (variant.id)}
        <div
          class={['column stack', { bare: hasTables && tables.length === 0 }]}
          data-testid="cells-{variant.id}"
        >
          <h4><VariantName series={seriesOf(file, variant)} /></h4>
          {#each tables as { table, lights }, at (at)}
            {#if 'grid' in table.content}<GridView
                title={table.title}
                grid={table.content.grid}
                cellMarks={table.cellMarks}
                {lights}
                compact
              />{/if}
          {/each}
          {#if reasons[index]}<p class="prose">
              {reasons[index]}
            </p>{:else if hasTables && tables.length === 0}<p class="prose">
              No table is read.
            </p>{/if}
          {#if working.length > 0}
            <ul class="quiet">
              {#each working as line (line)}<li>{line}</li>{/each}
            </ul>
          {/if}
        </div>
      {/each}
    </div>
  </Card>
{/if}

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
  }

  .column {
    gap: 0.6rem;
    align-content: start;
    flex: 1 1 18rem;
    min-width: 0;
  }

  /* A variant that reads no table takes a line, and leaves the columns to those that do. */
  .bare {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    gap: 0.1rem 0.75rem;
    align-items: baseline;
    order: 1;
  }

  h4 {
    font-size: 0.875rem;
    font-weight: 600;
  }

  ul {
    padding-left: 1rem;
  }
</style>
