<script lang="ts">
  import type { Series } from '../charts/series.ts';
  import Terms from './help/Terms.svelte';
  import Scroller from './Scroller.svelte';
  import VariantName from './VariantName.svelte';

  interface Props {
    label: string;
    /** The headings, and then the rows. A series is shown by its marker and its name. */
    lines: (string | Series)[][];
    /** The columns from this one on hold numbers. */
    firstNumber?: number;
    /** Its columns of numbers have set widths, so that tables of one kind line up. */
    isEven?: boolean;
    /** Its headings are our own words, so their terms of art are linked. */
    explainsHeadings?: boolean;
  }
  const {
    label,
    lines,
    firstNumber = 1,
    isEven = false,
    explainsHeadings = false,
  }: Props = $props();

  /** A longer run with no space may break anywhere, or it would push the numbers out of sight. */
  const LONG_WORD = /\S{14}/;
</script>

{#snippet content(cell?: string | Series)}
  {#if typeof cell === 'object'}<span class={{ long: LONG_WORD.test(cell.name) }}>
      <VariantName series={cell} />
    </span>{:else}{cell}{/if}
{/snippet}

<Scroller {label}>
  <table class={{ even: isEven }}>
    <thead>
      <tr>
        {#each lines[0] ?? [] as heading, at (at)}
          <th scope="col" class={{ number: at >= firstNumber }}>
            {#if explainsHeadings}<Terms text={heading as string} />{:else}{@render content(
                heading,
              )}{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each lines.slice(1) as [name, ...cells], line (line)}
        <tr>
          <th scope="row">{@render content(name)}</th>
          {#each cells as cell, at (at)}<td class={{ number: at + 1 >= firstNumber }}>
              {@render content(cell)}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  table {
    width: 100%;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.25rem 0 0.25rem 0.75rem;
    border-bottom: 1px solid var(--faint);
    font-weight: 400;
    text-align: left;
    vertical-align: top;
  }
  th:first-child {
    padding-left: 0;
  }
  thead th {
    color: var(--quiet);
    vertical-align: bottom;
  }
  .even thead .number {
    width: 14%;
  }
  .even thead .number:last-child {
    width: 22%;
  }
  .long {
    display: inline-block;
    min-width: 5rem;
    overflow-wrap: anywhere;
  }
  .number {
    text-align: right;
  }
  td.number {
    white-space: nowrap;
  }
  @media (max-width: 30rem) {
    table {
      font-size: 0.75rem;
    }
    th,
    td {
      padding-left: 0.35rem;
    }
    td.number:last-child {
      white-space: normal;
    }
  }
</style>
