<script lang="ts">
  import type { Figure } from '../../figures/results.ts';
  import type { Study } from '../../figures/study.ts';
  import { tablesReached } from '../../figures/tables-in-play.ts';
  import { clauseFor } from '../../wording/verdict.ts';
  import { cellResult } from '../../grids/grid.ts';
  import GridKey from '../grid/GridKey.svelte';

  const { study, outcome }: { study: Study; outcome?: Figure } = $props();
  const { library, file } = $derived(study);
  const tables = $derived(
    study.variantPlans.flatMap(({ variant }) => tablesReached(library, { file, variant })),
  );
  /** What the codes in the cells mean, where they do not say it themselves. */
  const codes = $derived([
    ...new Set(
      tables.flatMap(({ file: owner, table: { content } }) => {
        const printed = new Map(
          ('grid' in content ? content.grid.cells.flat() : []).map((text) => [
            cellResult(text),
            text || 'blank',
          ]),
        );
        return [...owner.results]
          .filter(([code, { label }]) => printed.has(code) && /[A-Z]/.test(code) && label !== code)
          .map(([code, { label }]) => `${printed.get(code)}: ${label.toLowerCase()}`);
      }),
    ),
  ]);
</script>

<div>
  <h2 class="display headline">
    {tables.length > 0 ? 'The tables and rules' : 'The rules'}, and where they come from
  </h2>
  <p class="about">{file.about}</p>
  <p class="quiet">
    <b>Printed</b> is stated in the source, <b>derived</b> follows from it, and <b>assumed</b> is
    our reading where it is silent.
    {#if file.source}<cite>{file.source}.</cite>{/if}
  </p>
  {#if codes.length > 0}<p class="quiet">{codes.join(' · ')}</p>{/if}
  {#if tables.length > 0}
    {#if outcome}<p class="quiet">
        Lit cells are read in the trials in which {clauseFor(file, outcome)}.
      </p>{/if}
    <GridKey showsLit={outcome !== undefined} showsChanged />
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.4rem;
  }

  .about {
    color: var(--quiet);
  }
</style>
