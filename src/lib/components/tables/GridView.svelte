<script lang="ts">
  import { percent } from '../../analysis/format.ts';
  import type { CellLight } from '../../analysis/tables-in-play.ts';
  import type { Table } from '../../rules/rule-file.ts';

  interface Props {
    table: Table;
    lights: Map<number, CellLight>;
    /** What each changed cell used to be, by position. */
    changed?: Map<number, string>;
    /** Leaves out a long table's idle rows, and the captions. */
    compact?: boolean;
  }

  const { table, lights, changed, compact = false }: Props = $props();

  const MOST_COMPACT_ROWS = 12;

  const grid = $derived('grid' in table.content ? table.content.grid : undefined);
  const width = $derived(grid?.columns.length ?? 0);
  const captions = $derived(compact && width > 1 ? undefined : grid?.captions);
  const rows = $derived.by(() => {
    const all = grid?.rows.map((_, row) => row) ?? [];
    if (!compact || all.length <= MOST_COMPACT_ROWS) return all;
    const withLight = (has: (light: CellLight) => boolean): number[] =>
      [
        ...new Set(
          [...lights].filter(([, light]) => has(light)).map(([cell]) => Math.floor(cell / width)),
        ),
      ].sort((a, b) => a - b);
    return withLight(({ behind }) => behind > 0);
  });

  function isAssumed(row: number, column: number): boolean {
    return table.cellMarks.some(
      (mark) => mark.basis === 'assumed' && mark.row === row && (mark.column ?? column) === column,
    );
  }

  function describe(cell: number): string | undefined {
    const light = lights.get(cell);
    const facts = [
      light && `Read in ${percent(Math.min(1, light.chance))} of trials.`,
      light?.behind && `Read, with the selected outcome, in ${percent(Math.min(1, light.behind))}.`,
      changed?.has(cell) && `Changed from ${changed.get(cell)}.`,
    ];
    return facts.filter(Boolean).join(' ') || undefined;
  }
</script>

{#if grid && rows.length === 0}
  <p class="quiet">{table.title}: in play, with no cell lit.</p>
{:else if grid}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="scrolls" role="group" aria-label={table.title} tabindex="0">
    <table class={{ compact }}>
      {#if compact}
        <caption class="quiet">
          {table.title}{rows.length < grid.rows.length ? ', lit rows only' : ''}
        </caption>
      {/if}
      <thead>
        <tr>
          <th scope="col">{grid.corner}</th>
          {#if captions}<th scope="col" class="caption">{captions.heading}</th>{/if}
          {#each grid.columns as label, column (column)}<th scope="col">{label}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row)}
          <tr>
            <th scope="row">{grid.rows[row]}</th>
            {#if captions}<td class="caption">{captions.texts[row]}</td>{/if}
            {#each grid.cells[row] ?? [] as text, column (column)}
              {const cell = $derived(row * width + column)}
              {const description = $derived(describe(cell))}
              <td
                class={{
                  'in-play': lights.has(cell),
                  lit: lights.get(cell)?.behind,
                  changed: changed?.has(cell),
                  wordy: text.length > 4,
                }}
                data-cell="{grid.rows[row]}|{grid.columns[column]}"
                title={description}
              >
                {text}{#if isAssumed(row, column)}<abbr title="Assumed">*</abbr>{/if}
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
    border-collapse: collapse;
    font-size: 0.8125rem;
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

  th {
    font-weight: 600;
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
    font-weight: 700;
  }

  .changed {
    background-image: linear-gradient(225deg, var(--error) 0.4rem, transparent 0);
    background-repeat: no-repeat;
  }

  abbr {
    text-decoration: none;
  }
</style>
