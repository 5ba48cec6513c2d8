<script lang="ts">
  import { scaleLinear } from 'd3';
  import CellCursor from './CellCursor.svelte';
  import Label from './Label.svelte';
  import type { HeatCell, HeatKey } from './marks.ts';
  import { labelsThatFit, widthOf } from './text.ts';

  interface Props {
    title: string;
    across: { name: string; labels: string[] };
    down: { name: string; labels: string[] };
    /** By column, then row. */
    cells: HeatCell[];
    key: HeatKey[];
    onopen: (index: number) => void;
  }
  const { title, across, down, cells, key, onopen }: Props = $props();

  const TOP = 20;
  const BOTTOM = 38;
  const KEY_LINE = 18;
  /** Text stays readable on a fill up to this strong, in either theme. */
  const opacity = scaleLinear([0, 1], [0.04, 0.62]);

  let width = $state(0);
  let pointed: string | undefined = $state();
  const [columns, rows] = $derived([across.labels.length, down.labels.length]);
  const left = $derived(Math.min(width * 0.28, widthOf(down.labels)) + 8);
  const cellWidth = $derived(Math.min(90, (width - left) / columns));
  const cellHeight = $derived(Math.max(7, Math.min(28, 400 / rows)));
  const plotHeight = $derived(rows * cellHeight);
  const fitsText = $derived(
    cellHeight >= 14 && cellWidth >= widthOf(cells.map(({ short }) => short)) * 0.9 + 2,
  );
  const fitsSign = $derived(Math.min(cellWidth, cellHeight) >= 7);
  // A name cannot be told from its neighbours as a number can, so names are cut short before any is left out.
  const labelWidth = $derived(
    across.labels.some((label) => /\p{L}{3}/u.test(label)) ? Math.max(30, cellWidth - 6) : 70,
  );
  const labelled = $derived(labelsThatFit(across.labels, cellWidth, labelWidth));
  const everyDown = $derived(Math.ceil(14 / cellHeight));
  const keyColumns = $derived(
    Math.max(1, Math.floor(width / (widthOf(key.map(({ label }) => label)) + 30))),
  );
  const keyWidth = $derived(
    Math.min(width / keyColumns, widthOf(key.map(({ label }) => label)) + 30),
  );

  const describe = (column: number, row: number): string =>
    `${across.name} ${across.labels[column]}, ${down.name} ${down.labels[row]}: ${cells[column * rows + row]!.text}.`;
</script>

{#snippet swatch(
  { colour, strength }: HeatKey | HeatCell,
  x: number,
  y: number,
  wide: number,
  high: number,
  text?: string,
)}
  {#if colour}<rect
      {x}
      {y}
      width={wide}
      height={high}
      style:fill={colour}
      opacity={opacity(strength)}
    />{/if}
  {#if text}<text
      class={{ axis: !colour }}
      x={x + wide / 2}
      y={y + high / 2 + 3.6}
      text-anchor="middle"
      font-size="10.5"
    >
      {text}
    </text>{/if}
{/snippet}

<div class="chart" bind:clientWidth={width}>
  {#if width > 0}
    {const gap = $derived(Math.min(cellWidth, cellHeight) > 12 ? 1 : 0.3)}
    <svg
      {width}
      height={TOP + plotHeight + BOTTOM + Math.ceil(key.length / keyColumns) * KEY_LINE + 4}
      role="group"
      aria-label={title}
    >
      <g aria-hidden="true">
        <text class="axis" y="11">{down.name}</text>
        {#each down.labels as label, row (row)}
          {#if row % everyDown === 0}<text
              x={left - 6}
              y={TOP + (row + 0.5) * cellHeight + 4}
              text-anchor="end"
            >
              <Label text={label} width={left - 8} />
            </text>{/if}
        {/each}
        {#each across.labels as label, column (column)}
          {#if labelled.includes(column)}<text
              x={left + (column + 0.5) * cellWidth}
              y={TOP + plotHeight + 15}
              text-anchor="middle"
            >
              <Label text={label} width={labelWidth} />
            </text>{/if}
        {/each}
        <text
          class="axis"
          x={left + (columns * cellWidth) / 2}
          y={TOP + plotHeight + 31}
          text-anchor="middle"
        >
          {across.name}
        </text>
        {#each cells as cell, index (index)}
          {@render swatch(
            cell,
            left + Math.floor(index / rows) * cellWidth,
            TOP + (index % rows) * cellHeight,
            cellWidth - gap,
            cellHeight - gap,
            fitsText ? cell.short : fitsSign ? cell.sign : undefined,
          )}
        {/each}
        {#each key as item, at (at)}
          {const x = $derived((at % keyColumns) * keyWidth)}
          {const y = $derived(
            TOP + plotHeight + BOTTOM + 4 + Math.floor(at / keyColumns) * KEY_LINE,
          )}
          <rect class="gridline" {x} {y} width="14" height="14" fill="none" />
          {@render swatch(item, x, y, 14, 14, item.sign)}
          <text class="axis" x={x + 19} y={y + 11}>
            <Label text={item.label} width={width - 20} />
          </text>
        {/each}
      </g>
      <CellCursor
        box={{ x: left, y: TOP, width: columns * cellWidth, height: plotHeight }}
        {columns}
        {rows}
        {describe}
        onopen={(column, row) => onopen(column * rows + row)}
        onpoint={(text) => (pointed = text)}
      />
    </svg>
  {/if}
  <p class="quiet readout" aria-live="polite">
    {pointed ?? 'Click a cell to open that situation.'}
  </p>
</div>
