<script lang="ts">
  import type { Snippet } from 'svelte';
  import { readExpression } from '../../figures/dice-expression.ts';
  import { diceNamed, readDice, COMMON_DICE } from '../../grids/dice.ts';
  import { columnKindOf, type ColumnKind } from '../../grids/labels.ts';
  import { interpret, type Corrections, type TableReading } from '../../importing/interpret.ts';
  import { LAYOUT_WORDS, type Layout } from '../../importing/layouts/layout.ts';
  import { printedCells } from '../../importing/find-tables.ts';
  import { evidentTable, offerTables } from '../../importing/offer-tables.ts';
  import { readTables } from '../../importing/read-tables.ts';
  import type { Content } from '../../importing/sheet.ts';
  import { attempt, describeProblem } from '../../problems/problem.ts';
  import { capitalised, counted } from '../../problems/phrases.ts';
  import { pastedTable } from '../../workspace/pasted-table.svelte.ts';
  import { restate } from '../../wording/dice-words.ts';
  import GridEditor from '../editing/GridEditor.svelte';
  import Notice from '../Notice.svelte';
  import PlainTable from '../PlainTable.svelte';
  import TableChoice from './TableChoice.svelte';

  interface Props {
    name: string;
    content: Content;
    /** The dice of the rules that the table is for, if those are settled. */
    fixedDice?: string;
    /** The dice to keep where the table does not show its own. */
    usualDice?: string;
    /** What to do with the table. */
    children: Snippet<[TableReading]>;
  }

  const { name, content, fixedDice, usualDice, children }: Props = $props();

  const KINDS: [ColumnKind, string][] = [
    ['odds', 'Odds'],
    ['strengths', 'Strengths'],
    ['differences', 'Attack less defence'],
    ['names', 'Chosen by name'],
  ];
  const id = $props.id();

  let isNamingDice = $state(false);
  let typedDice = $state('');
  const named = $derived(
    isNamingDice && typedDice.trim() ? attempt(() => diceNamed(typedDice)) : undefined,
  );

  const tables = $derived(attempt(() => readTables(name, content)));
  const offered = $derived(tables.ok && tables.value.length > 1 ? offerTables(tables.value) : []);
  const chosen = $derived(
    offered.find(({ number }) => number === pastedTable.picked) ?? evidentTable(offered),
  );
  const found = $derived(tables.ok && offered.length === 0 ? tables.value[0] : chosen);
  const { corrections } = $derived(pastedTable);
  const read = $derived(
    found &&
      attempt(() => {
        const own = interpret(found, corrections);
        return own.dice || !usualDice
          ? own
          : withUsualDice(interpret(found, { ...corrections, dice: usualDice }));
      }),
  );
  const isLookedUp = $derived(chosen && chosen.kind !== 'dice table' && !corrections.layout);
  const readGrid = $derived(read?.ok ? JSON.stringify(read.value.grid) : '');
  const mended = $derived(
    pastedTable.mended?.over === readGrid ? pastedTable.mended.grid : undefined,
  );
  const reading = $derived.by((): TableReading | undefined => {
    if (!read?.ok) return undefined;
    const { grid, columns } = read.value;
    const isRelabelled = mended && String(mended.columns) !== String(grid.columns);
    return {
      ...read.value,
      // Dice that were mistyped must not give way to those that the rows suggest.
      dice: named?.ok === false ? undefined : read.value.dice,
      grid: mended ?? grid,
      columns: isRelabelled ? columnKindOf(mended!.columns) : columns,
    };
  });
  const problem = $derived(
    tables.ok ? (read && !read.ok ? read.problem : undefined) : tables.problem,
  );
  const otherDice = $derived(
    reading?.dice && !COMMON_DICE.includes(reading.dice.name) ? [reading.dice.name] : [],
  );

  function withUsualDice(one: TableReading): TableReading {
    return {
      ...one,
      notes: [
        ...one.notes,
        `The rows do not say which dice are rolled, so those of the step, ${usualDice}, are kept.`,
      ],
    };
  }

  function correct(changes: Corrections): void {
    pastedTable.corrections = { ...corrections, ...changes };
  }
</script>

{#if offered.length > 1}
  <TableChoice
    tables={offered}
    value={chosen?.number}
    wantsDice
    onchange={(number) => pastedTable.pick(number)}
  />
{/if}
{#if isLookedUp && chosen}
  <Notice>
    This looks like a {chosen.kind}, and not a table that is rolled on. To use it, open your rules
    and give this file to {chosen.kind === 'chart' ? 'a “Chart” step' : 'the Units tab'}.
  </Notice>
  {#if problem}<PlainTable
      label="The {chosen.kind}"
      lines={printedCells(chosen)}
      firstNumber={Infinity}
    />{/if}
{:else if problem}
  <Notice>{describeProblem(problem)}</Notice>
{/if}

{#if found}
  <div class="row readings">
    {#if fixedDice}
      <p>Dice: <b>{fixedDice}</b>, as in these rules</p>
    {:else}
      <label for="{id}-dice">Dice</label>
      <select
        id="{id}-dice"
        disabled={mended !== undefined && reading?.layout === 'rolls-in-cells'}
        class="field"
        aria-invalid={reading && !reading.dice}
        value={isNamingDice ? 'other' : (reading?.dice?.name ?? '')}
        onchange={({ currentTarget: { value } }) =>
          (isNamingDice = value === 'other') || correct({ dice: value })}
      >
        <option value="" disabled>Choose…</option>
        {#each [...COMMON_DICE, ...otherDice] as dice (dice)}<option value={dice}>
            {dice === 'd10-0' ? 'd10, from 0' : dice}
          </option>{/each}
        <option value="other">Other…</option>
      </select>
      {#if isNamingDice}
        <input
          class="field"
          size="12"
          placeholder="3d6, 2d6kh1"
          aria-label="Other dice"
          aria-invalid={named?.ok === false}
          aria-describedby="{id}-named"
          autocapitalize="off"
          spellcheck="false"
          {@attach (box) => box.focus()}
          bind:value={typedDice}
          oninput={({ currentTarget }) => correct({ dice: readDice(currentTarget.value)?.name })}
        />
      {/if}
    {/if}
    <label>
      Rolls
      <select
        disabled={mended !== undefined}
        class="field"
        value={corrections.layout ?? reading?.layout ?? ''}
        onchange={({ currentTarget }) => correct({ layout: currentTarget.value as Layout })}
      >
        <option value="" disabled>Choose…</option>
        {#each Object.entries(LAYOUT_WORDS) as [layout, words] (layout)}
          <option value={layout}>{capitalised(words)}</option>
        {/each}
      </select>
    </label>
    {#if reading?.grid.columns.length !== 1}
      <label>
        Columns
        <select
          disabled={mended !== undefined}
          class="field"
          value={reading?.columns ?? corrections.columns ?? ''}
          onchange={({ currentTarget }) => correct({ columns: currentTarget.value as ColumnKind })}
        >
          <option value="" disabled>Choose…</option>{#each KINDS as [kind, label] (kind)}<option
              value={kind}
            >
              {label}
            </option>{/each}
        </select>
      </label>
    {/if}
    {#if mended}<button type="button" class="link" onclick={() => (pastedTable.mended = undefined)}>
        Drop my cell changes, to read it another way
      </button>{/if}
  </div>
  <p id="{id}-named" class={named?.ok === false ? 'error' : 'quiet'} hidden={!named}>
    {#if named?.ok === false}
      {describeProblem(named.problem)}
    {:else if named?.value.isNotation}
      {restate(readExpression(named.value.name)).join(' ')}
    {/if}
  </p>
{/if}

{#if reading}
  <div class="preview">
    <div class="grid stack">
      <GridEditor
        title="The table as it was read"
        grid={reading.grid}
        onchange={(grid) => void (pastedTable.mended = { over: readGrid, grid })}
      />
    </div>
    <ul class="quiet" aria-label="How it was read">
      <li>
        {counted(reading.grid.rows.length, 'row')} and {counted(
          reading.grid.columns.length,
          'column',
        )}. Click a cell to correct it.
      </li>
      {#each new Set(reading.notes) as note (note)}<li>{note}</li>{/each}
    </ul>
  </div>
  {@render children(reading)}
{/if}

<style>
  .readings {
    gap: 0.5rem 1rem;
    font-size: 0.875rem;
  }

  [aria-invalid='true'] {
    border-color: var(--error);
  }

  .preview {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 1.5rem;
    align-items: start;
  }

  .grid {
    flex: 3 1 20rem;
    min-width: 0;
    max-width: 46rem;
  }

  ul {
    flex: 2 1 12rem;
    padding-left: 1rem;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 700;
  }
</style>
