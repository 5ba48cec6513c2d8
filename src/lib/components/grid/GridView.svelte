<script lang="ts">
  import type { Snippet } from 'svelte';
  import { percent } from '../../wording/format.ts';
  import type { CellLight } from '../../figures/tables-in-play.ts';
  import type { CellPosition } from '../../grids/edit-grid.ts';
  import type { Grid } from '../../grids/grid.ts';
  import { counted } from '../../problems/phrases.ts';
  import type { CellMark } from '../../rules/rule-file.ts';

  interface Props {
    title: string;
    grid: Grid;
    cellMarks?: CellMark[];
    lights?: Map<number, CellLight>;
    /** What each changed cell used to be, by position. */
    changed?: Map<number, string>;
    /** The cells that something points at. */
    flagged?: Set<number>;
    /** How often a playtest read each cell. */
    counts?: Map<number, number>;
    /** Leaves out a long table's idle rows, and the captions. */
    compact?: boolean;
    editing?: {
      cellPosition: CellPosition;
      block: { from: CellPosition; to: CellPosition };
      field: Snippet;
      onpick: (cellPosition: CellPosition, extend: boolean) => void;
    };
  }

  const {
    title,
    grid,
    cellMarks = [],
    lights,
    changed,
    flagged,
    counts,
    compact = false,
    editing,
  }: Props = $props();

  const MAX_COMPACT_ROWS = 12;
  /** A browser takes seconds to lay out the largest table, so such a one is shown some rows at a time. */
  const MAX_CELLS_SHOWN = 2400;

  const width = $derived(grid.columns.length);
  const captions = $derived(compact && width > 1 ? undefined : grid.captions);
  const first = $derived(captions ? 2 : 1);
  const rows = $derived.by(() => {
    const all = grid.rows.map((_, row) => row);
    if (!compact || all.length <= MAX_COMPACT_ROWS) return all;
    const lit = new Set(
      [
        ...(flagged ?? []),
        ...[...(lights ?? [])].filter(([, { behind }]) => behind > 0).map(([cell]) => cell),
      ].map((cell) => Math.floor(cell / width)),
    );
    return all.filter((row) => lit.has(row));
  });

  const pageSize = $derived(Math.max(MAX_COMPACT_ROWS, Math.floor(MAX_CELLS_SHOWN / width)));
  const pageStarts = $derived(rows.filter((_, at) => at % pageSize === 0));
  let wantedPage = $state(0);
  const page = $derived(Math.min(wantedPage, pageStarts.length - 1));
  const editedLine = $derived(editing?.cellPosition.line ?? 0);
  $effect.pre(() => {
    if (editedLine > 0) wantedPage = Math.floor((editedLine - 1) / pageSize);
  });
  const rowsOn = (number: number): number[] =>
    rows.slice(number * pageSize, (number + 1) * pageSize);

  function isAssumed(row: number, column: number): boolean {
    return cellMarks.some(
      (mark) => mark.basis === 'assumed' && mark.row === row && (mark.column ?? column) === column,
    );
  }

  function describe(cell: number): string | undefined {
    const light = lights?.get(cell);
    const facts = [
      light && `Read in ${percent(Math.min(1, light.chance))} of trials.`,
      light?.behind && `Read, with the selected outcome, in ${percent(Math.min(1, light.behind))}.`,
      flagged?.has(cell) && !changed && 'Marked.',
      counts && (counts.has(cell) ? `Read ${counted(counts.get(cell)!, 'time')}.` : 'Never read.'),
      changed?.has(cell) && `Changed from ${changed.get(cell)}.`,
    ];
    return facts.filter(Boolean).join(' ') || undefined;
  }

  function isInBlock(line: number, position: number): boolean {
    const { from, to } = editing!.block;
    return (
      line >= from.line && line <= to.line && position >= from.position && position <= to.position
    );
  }

  function pick(event: MouseEvent): void {
    const cell = (event.target as Element).closest<HTMLTableCellElement>('th, td');
    if (!editing || !cell || event.target instanceof HTMLInputElement) return;
    // The cell's field takes the focus, so the click must not.
    event.preventDefault();
    editing.onpick(
      { line: Number(cell.parentElement!.dataset.line ?? 0), position: cell.cellIndex },
      event.shiftKey,
    );
  }
</script>

{#snippet content(text: string, line: number, position: number)}
  {text}{#if editing?.cellPosition.line === line && editing.cellPosition.position === position}{@render editing.field()}{:else if editing && isInBlock(line, position)}<i
    ></i>{/if}
{/snippet}

{#if rows.length === 0}
  <p class="quiet">{title}: in play, with no cell lit.</p>
{:else}
  {#if pageStarts.length > 1}
    <label class="quiet">
      This table is large, so it is shown in parts. Rows
      <select class="field" bind:value={() => page, (number) => (wantedPage = number)}>
        {#each pageStarts as start, number (number)}
          <option value={number}>{grid.rows[start]} to {grid.rows[rowsOn(number).at(-1)!]}</option>
        {/each}
      </select>
    </label>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it scrolls, and the keyboard works through its field) -->
  <div
    class="scrolls"
    role="group"
    aria-label={title}
    tabindex={editing ? undefined : 0}
    onmousedown={pick}
  >
    <table class={{ compact, editing }}>
      {#if compact}
        <caption class="quiet">
          {title}{rows.length < grid.rows.length ? ', lit rows only' : ''}
        </caption>
      {/if}
      <thead>
        <tr>
          <th scope="col">{@render content(grid.corner, 0, 0)}</th>
          {#if captions}<th scope="col" class="caption">
              {@render content(captions.heading, 0, 1)}
            </th>{/if}
          {#each grid.columns as label, column (column)}<th scope="col">
              {@render content(label, 0, first + column)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rowsOn(page) as row (row)}
          <tr data-line={row + 1}>
            <th scope="row">{@render content(grid.rows[row]!, row + 1, 0)}</th>
            {#if captions}<td class="caption">
                {@render content(captions.texts[row]!, row + 1, 1)}
              </td>{/if}
            {#each grid.cells[row] ?? [] as text, column (column)}
              {const cell = $derived(row * width + column)}
              {const description = $derived(describe(cell))}
              <td
                class={{
                  'in-play': (lights ?? counts)?.has(cell),
                  lit: lights?.get(cell)?.behind || flagged?.has(cell),
                  changed: changed?.has(cell),
                  wordy: text.length > 4,
                }}
                data-cell="{grid.rows[row]}|{grid.columns[column]}"
                title={description}
              >
                {@render content(text, row + 1, first + column)}{#if isAssumed(row, column)}<abbr
                    title="Assumed"
                  >
                    *
                  </abbr>{/if}
                {#if counts?.has(cell)}<small aria-hidden="true">×{counts.get(cell)}</small>{/if}
                {#if description}<span class="visually-hidden">{description}</span>{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  table {
    width: 100%;
    max-width: 46rem;
    font-variant-numeric: tabular-nums;
  }

  .compact {
    max-width: 30rem;
    font-size: 0.75rem;
  }

  caption {
    padding-bottom: 0.2rem;
    font-size: 0.75rem;
    text-align: left;
  }

  th,
  td {
    padding: 0.2rem 0.3rem;
    border: 1px solid var(--rule);
    text-align: center;
    white-space: nowrap;
  }

  .compact .wordy {
    padding-inline: 0.1rem;
    font-size: 0.625rem;
  }

  thead th {
    border-color: color-mix(in srgb, var(--on-navy) 20%, var(--navy));
    background: var(--navy);
    color: var(--on-navy);
  }

  td {
    color: var(--quiet);
  }

  .caption {
    text-align: left;
  }

  .in-play {
    background-color: var(--in-play);
    color: var(--ink);
    font-weight: 500;
  }

  .lit {
    outline: 1.5px solid var(--ink);
    outline-offset: -1.5px;
    background-color: var(--lit);
    color: var(--ink);
    font-weight: 700;
  }

  .changed {
    background-image: linear-gradient(225deg, var(--error) 0.4rem, transparent 0);
    background-repeat: no-repeat;
  }

  .editing :is(th, td) {
    position: relative;
    min-width: 2.4rem;
    background-clip: padding-box;
    cursor: cell;
  }

  .editing tbody :is(th, td):not(.in-play) {
    background-color: var(--card);
    color: var(--ink);
  }

  i {
    position: absolute;
    inset: 0;
    background: color-mix(in srgb, var(--link) 22%, transparent);
  }

  @media (max-width: 30rem) {
    table:not(.editing) .wordy {
      padding-inline: 0.1rem;
      font-size: 0.625rem;
    }

    table:not(.editing):has(th:nth-child(5)) .caption {
      display: none;
    }
  }

  small {
    font-size: 0.625rem;
    font-weight: 400;
  }
  abbr {
    text-decoration: none;
  }
</style>
