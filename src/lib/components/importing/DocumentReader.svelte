<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { toTabbed } from '../../grids/export-lines.ts';
  import { printedWith } from '../../importing/pages/page-tables.ts';
  import { counted } from '../../problems/phrases.ts';
  import type { OfferedPageTable } from '../../workers/reader-api.ts';
  import { DocumentReading } from '../../workspace/document-reading.svelte.ts';
  import Notice from '../Notice.svelte';
  import CellsCheck from './CellsCheck.svelte';
  import { describePageTable } from './page-table-words.ts';
  import PageView from './PageView.svelte';
  import PrintedPart from './PrintedPart.svelte';

  interface Props {
    name: string;
    bytes: Uint8Array;
    /** With the text of the table that the user has settled on, or with none once they look for another. */
    ontake: (name: string, text: string) => void;
  }
  const { name, bytes, ontake }: Props = $props();

  const reading = untrack(() => new DocumentReading(name, bytes));
  onDestroy(() => reading.close());

  const { page, pages, picked, progress } = $derived(reading);
  const shown = $derived(reading.shown?.page === page ? reading.shown : undefined);
  const all = $derived(
    [...reading.found].sort(([a], [b]) => a - b).flatMap(([, tables = []]) => tables),
  );
  const groups = $derived({
    'Dice tables': all.filter(({ kind }) => kind === 'dice table'),
    'Charts and unit sheets': all.filter(({ kind }) => kind !== 'dice table'),
  });
  const here = $derived(picked ? picked.tables : reading.found.get(page));
  const unread = $derived([...reading.found].filter(([one, tables]) => !tables && one !== page));
  let chosen: OfferedPageTable | undefined = $state.raw();
  let isTaken = $state(false);

  function take(table: OfferedPageTable, cells?: string[][]): void {
    isTaken = true;
    ontake(table.page ? `${name}, page ${table.page}` : name, toTabbed(printedWith(table, cells)));
  }

  function choose(table: OfferedPageTable): void {
    chosen = table;
    reading.turnTo(table.page ?? 1);
    if (!table.isPicture && !table.rows.flat().some(({ isDoubtful }) => isDoubtful)) take(table);
  }

  function lookAgain(): void {
    if (isTaken) ontake(name, '');
    [chosen, isTaken] = [undefined, false];
  }

  // A screenshot of one table, or a box round one, leaves nothing to choose.
  $effect(() => {
    const only = here?.length === 1 && (picked || (pages === 1 && here[0]!.isPicture)) && here[0];
    if (only) untrack(() => choose(only));
  });
</script>

<section class="stack" aria-label="Tables in {name}">
  {#if reading.failure}
    <Notice>
      {reading.failure}
      <button type="button" class="button" onclick={() => reading.resume()}>Try again</button>
    </Notice>
  {:else if reading.isCancelled}
    <div class="row quiet">
      <span role="status">Cancelled before it had all been read.</span>
      <button type="button" class="button" onclick={() => reading.resume()}>Go on</button>
    </div>
  {:else if !chosen}
    <div class="row quiet status" data-testid="reading" data-state={progress ? 'running' : 'done'}>
      {#if progress}
        <span>{progress.doing}…</span>
        <progress value={progress.share} aria-label="Reading {name}"></progress>
        <button type="button" class="button" onclick={() => reading.cancel()}>Cancel</button>
      {:else}
        <span role="status">
          {all.length > 0 ? `${counted(all.length, 'table')} found` : 'No table was found'} in {name}.
          {#if unread.length > 0}
            {counted(unread.length, 'page')} with no text will be read as you turn to {unread.length >
            1
              ? 'them'
              : 'it'}.
          {/if}
          {#if reading.faults.size > 0}{counted(reading.faults.size, 'damaged page')} could not be read.{/if}
        </span>
      {/if}
    </div>
  {/if}

  {#if chosen}
    <p class="quiet">
      {describePageTable(chosen)}, from {name}.
      <button type="button" class="link" onclick={lookAgain}>
        Choose another table, or draw a box
      </button>
    </p>
    {#if !isTaken && shown}
      <CellsCheck table={chosen} {shown} onconfirm={(cells) => take(chosen!, cells)} />
    {:else if shown}
      <PrintedPart {shown} table={chosen} />
    {/if}
  {:else if pages > 0}
    <div class="row">
      {#if pages > 1}
        <button
          type="button"
          class="button"
          aria-label="Previous page"
          disabled={page === 1}
          onclick={() => reading.turnTo(page - 1)}
        >
          ←
        </button>
        <label>
          Page
          <input
            class="field"
            type="number"
            min="1"
            max={pages}
            value={page}
            onchange={({ currentTarget }) =>
              reading.turnTo(Math.round(currentTarget.valueAsNumber))}
          />
          of {pages}
        </label>
        <button
          type="button"
          class="button"
          aria-label="Next page"
          disabled={page === pages}
          onclick={() => reading.turnTo(page + 1)}
        >
          →
        </button>
      {/if}
      {#if all.length > 0}
        <select
          class="field"
          aria-label="Tables that were found"
          value=""
          onchange={({ currentTarget }) => choose(all[Number(currentTarget.value)]!)}
        >
          <option value="" disabled>Choose a table…</option>
          {#each Object.entries(groups).filter(([, some]) => some.length > 0) as [label, tables] (label)}
            <optgroup {label}>
              {#each tables as table (table)}
                <option value={all.indexOf(table)}>{describePageTable(table)}</option>
              {/each}
            </optgroup>
          {/each}
        </select>
      {/if}
    </div>
    {#if reading.faults.has(page)}
      <Notice>{reading.faults.get(page)}</Notice>
    {:else if picked?.tables?.length === 0}
      <Notice>No table was found in that box. Draw it round the labels and all the rows.</Notice>
    {:else}
      <p class="quiet">
        {here?.length ? 'Choose a table that is outlined, or drag' : 'Drag'} a box round the one that
        you want. The file does not leave this browser.
      </p>
    {/if}
    {#if shown}
      <PageView
        {shown}
        tables={[...(reading.found.get(page) ?? []), ...(picked?.tables ?? [])]}
        picked={picked?.box}
        onchoose={choose}
        onpick={(box) => reading.pick(box)}
      />
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 0.6rem;
    overflow-wrap: anywhere;
  }

  .status {
    min-height: 2.4rem;
  }

  progress {
    flex: 1 1 5rem;
    max-width: 20rem;
    accent-color: var(--link);
  }

  input {
    width: 4.5rem;
  }
</style>
