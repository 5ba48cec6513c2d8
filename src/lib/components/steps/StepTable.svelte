<script lang="ts">
  import {
    emptyGrid,
    withoutCaution,
    withStepTable,
    withTableTitle,
    type PastedGrid,
  } from '../../authoring/combat/step-tables.ts';
  import { compareGrids } from '../../grids/compare-grids.ts';
  import type { Problem } from '../../problems/problem.ts';
  import { blanksOf, type Blank } from '../../rules/combat/blanks.ts';
  import { stepTitle } from '../../rules/combat/combat.ts';
  import type { Placed } from '../../rules/combat/step-kind.ts';
  import { tablesOf, type TableRoll } from '../../rules/combat/table-roll.ts';
  import { gridIn } from '../../rules/rule-file.ts';
  import { pastedTable } from '../../workspace/pasted-table.svelte.ts';
  import Dialog from '../Dialog.svelte';
  import TableEditor from '../editing/TableEditor.svelte';
  import ChartImport from '../importing/ChartImport.svelte';
  import TableImport from '../importing/TableImport.svelte';
  import { readDice } from '../../grids/dice.ts';
  import Refusal from '../Refusal.svelte';
  import MarkList from '../tables/MarkList.svelte';
  import TextBlank from './blanks/TextBlank.svelte';
  import { getStepsForm } from './steps-form.ts';

  const { placed, blank }: { placed: Placed; blank: Blank } = $props();

  const form = getStepsForm();
  const { id, combat } = $derived(placed);
  const { file, variant } = $derived(form.owner);
  const use = $derived(blank.field.type === 'table' ? blank.field.use : 'rolled');
  const noun = $derived(blank.field.label.toLowerCase());
  const table = $derived(combat.tables.get(String(blank.value)));
  const grid = $derived(gridIn(table));
  const shownIn = $derived(
    Object.entries<TableRoll>(combat.steps).find(([, step]) =>
      tablesOf(step).includes(String(blank.value)),
    )?.[0],
  );
  const isShownAbove = $derived(
    String(
      blanksOf(placed).find(({ field, value }) => field.type === 'table' && value === blank.value)
        ?.path,
    ) !== String(blank.path),
  );
  const change = $derived.by(() => {
    const before = gridIn(file.variants.get(variant.parent ?? '')?.tables.get(table?.name ?? ''));
    return before && grid && compareGrids(before, grid);
  });
  // A new step rolls a d6 until the user says otherwise, so that says nothing of their table.
  const stepDice = $derived(readDice(String(placed.step.dice))?.name);
  let isPasting = $state(false);
  let refusal: Problem | undefined = $derived((void isPasting, undefined));

  function take(pasted: PastedGrid): void {
    refusal = form.apply(() => withStepTable(form.owner, id, pasted, blank.path));
    if (refusal) return;
    if (use === 'rolled') pastedTable.clear();
    isPasting = false;
  }
</script>

<div class="table stack">
  {#if !table || !grid}
    <div class="row">
      <button type="button" class="button primary" onclick={() => (isPasting = true)}>
        Paste the {noun}
      </button>
      <button
        type="button"
        class="button"
        onclick={() =>
          form.apply(() => withStepTable(form.owner, id, emptyGrid(placed), blank.path), id)}
      >
        Type it in
      </button>
    </div>
  {:else if shownIn !== id || isShownAbove}
    <p class="quiet">
      The {noun} is shown {shownIn === id ? 'above' : `in ${stepTitle(combat, shownIn!)}`}.
    </p>
  {:else}
    <TableEditor
      title={table.title}
      {grid}
      cellMarks={table.cellMarks}
      lights={form.lightsOf(table)}
      changed={change?.kind === 'changed' ? change.cells : undefined}
      editTarget={form.editTarget}
      editor={form.editor}
      owner={form.owner}
      reached={{ ...form.owner, table }}
    />
    <div class="row quiet">
      <button type="button" class="button slim" onclick={() => (isPasting = true)}>
        Paste your own {noun} over it
      </button>
      {#if file.extends === undefined}
        <span>
          Title
          <TextBlank
            label="Title of the {noun}"
            value={table.title}
            onchange={(title = table.title) =>
              form.apply(() => withTableTitle(form.owner, table.name, title), id)}
          />
        </span>
      {/if}
    </div>
    {#if table.caution && file.extends === undefined}
      <p class="quiet">
        {table.caution}
        <button
          type="button"
          class="link"
          onclick={() => form.apply(() => withoutCaution(form.owner, table.name), id)}
        >
          I have checked it, so stop saying this
        </button>
      </p>
    {/if}
    {#if table.provenance.basis === 'assumed'}<MarkList marks={[table.provenance]} />{/if}
  {/if}
</div>

{#snippet useButton(pasted: PastedGrid, isReady: boolean)}
  <div class="row">
    <button type="button" class="button primary" disabled={!isReady} onclick={() => take(pasted)}>
      Use this {noun}
    </button>
    {#if !isReady}
      <p class="error">The rows do not say which dice are rolled. Choose them above.</p>
    {/if}
  </div>
  <Refusal problem={refusal} />
{/snippet}

{#if isPasting}
  <Dialog title="Paste the {noun}" help="importing" onclose={() => (isPasting = false)}>
    {#if use === 'rolled'}
      <TableImport usualDice={stepDice === 'd6' ? undefined : stepDice}>
        {#snippet children(reading, title)}
          {@render useButton({ ...reading, title }, reading.dice !== undefined)}
        {/snippet}
      </TableImport>
    {:else}
      <ChartImport {noun} isOfUnits={combat.steps[id]!.step === 'units'}>
        {#snippet children(read)}{@render useButton({ grid: read }, true)}{/snippet}
      </ChartImport>
    {/if}
  </Dialog>
{/if}

<style>
  .table {
    gap: 0.4rem;
    margin-block: 0.25rem 0.4rem;
    font-size: 0.875rem;
  }
</style>
