<script lang="ts">
  import { textsIn, type PageTable } from '../../importing/pages/page-tables.ts';
  import { counted, inQuotes } from '../../problems/phrases.ts';
  import type { ShownPage } from '../../workspace/document-reading.svelte.ts';
  import Scroller from '../Scroller.svelte';
  import PrintedPart from './PrintedPart.svelte';

  interface Props {
    table: PageTable;
    shown: ShownPage;
    onconfirm: (cells: string[][]) => void;
  }
  const { table, shown, onconfirm }: Props = $props();

  const read = $derived(textsIn(table));
  let cells = $derived(read);
  let focused: [row: number, column: number] | undefined = $state.raw();
  /** The last cell that was corrected. Cells that look alike were read alike. */
  let corrected: { from: string; to: string } | undefined = $state.raw();

  const isDoubtful = (row: number, column: number): boolean =>
    table.rows[row]![column]!.isDoubtful === true && cells[row]![column] === read[row]![column];
  const doubts = $derived(
    table.rows.flatMap((line, row) => line.filter((_, column) => isDoubtful(row, column))),
  );
  const alike = $derived(cells.flat().filter((text) => text === corrected?.from).length);

  function correct(row: number, column: number, to: string): void {
    const from = read[row]![column]!;
    cells = cells.with(row, cells[row]!.with(column, to));
    corrected = from !== '' && from !== to ? { from, to } : undefined;
  }

  function correctAlike({ from, to }: NonNullable<typeof corrected>): void {
    cells = cells.map((line) => line.map((text) => (text === from ? to : text)));
  }
</script>

<p>
  {#if table.isPicture}
    <b>Check every cell against the picture,</b> and that no row or column is missing.
  {:else}
    <b>Check the marked cells against the page.</b>
  {/if}
  <span role="status">
    {doubts.length > 0
      ? `${counted(doubts.length, 'cell')} marked with ? ${doubts.length > 1 ? 'are' : 'is'} in doubt.`
      : 'No cell is marked as in doubt.'}
  </span>
</p>
<div class="beside">
  <PrintedPart
    {table}
    {shown}
    doubtful={doubts.map(({ box }) => box)}
    focused={focused && table.rows[focused[0]]![focused[1]]!.box}
  />
  <div class="cells">
    <Scroller label="The cells as they were read">
      <table>
        <tbody>
          {#each cells as line, row (row)}
            <tr>
              {#each line as text, column (column)}
                <td class={{ doubtful: isDoubtful(row, column) }}>
                  <input
                    value={text}
                    style:width="{Math.min(
                      24,
                      Math.max(2, ...cells.map((one) => one[column]!.length)) + 1.6,
                    )}ch"
                    aria-label="Row {row + 1}, column {column + 1}{isDoubtful(row, column)
                      ? ', in doubt'
                      : ''}"
                    autocapitalize="off"
                    spellcheck="false"
                    onfocus={() => (focused = [row, column])}
                    oninput={({ currentTarget }) => correct(row, column, currentTarget.value)}
                  />
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </Scroller>
  </div>
</div>
<div class="row">
  <button type="button" class="button primary" onclick={() => onconfirm(cells)}>
    The cells match the {table.isPicture ? 'picture' : 'page'}
  </button>
  {#if corrected && alike > 0}
    <button type="button" class="button" onclick={() => correctAlike(corrected!)}>
      Change {counted(alike, 'other cell')} from {inQuotes(corrected.from)} to {inQuotes(
        corrected.to,
      )}
    </button>
  {/if}
</div>

<style>
  .beside {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    align-items: start;
  }

  .cells {
    flex: 0 1 auto;
    min-width: 0;
  }

  table {
    font-size: inherit;
  }

  td {
    position: relative;
    padding: 0;
    border: 1px solid var(--rule);
  }

  input {
    min-height: 1.6rem;
    padding: 0;
    border: 0;
    background: none;
    font: 0.8125rem monospace;
    text-align: center;
  }

  .doubtful {
    background: var(--warn-paper);
    color: var(--warn-ink);
  }

  .doubtful::after {
    position: absolute;
    top: -0.1rem;
    right: 0.05rem;
    content: '?';
    font-size: 0.7rem;
    font-weight: 700;
    pointer-events: none;
  }

  b {
    font-weight: 700;
  }
</style>
