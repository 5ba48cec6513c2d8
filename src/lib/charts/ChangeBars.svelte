<script lang="ts">
  import { max, min, scaleLinear } from 'd3';
  import Label from './Label.svelte';
  import Marker from './Marker.svelte';
  import type { ChangeRow } from './marks.ts';
  import { widthOf } from './text.ts';

  interface Props {
    title: string;
    rows: ChangeRow[];
    /** Turns a size into the axis's unit: 100 for percentage points. */
    factor: number;
  }

  const { title, rows, factor }: Props = $props();

  const ROW = 21;
  const BAR = 13;
  const AXIS = 22;

  let width = $state(0);
  const labelWidth = $derived(Math.min(width * 0.38, widthOf(rows.map(({ label }) => label))));
  const textWidth = $derived(
    widthOf(rows.map(({ size, text }) => (size === undefined ? '' : text))),
  );
  const extents = $derived([
    0,
    ...rows.flatMap(({ size = 0, simulated }) => [size, ...(simulated?.interval ?? [])]),
  ]);
  const least = $derived(1 / factor / (factor === 1 ? 20 : 1));
  const x = $derived(
    scaleLinear(
      [Math.min(-least, min(extents)!), Math.max(least, max(extents)!)],
      [labelWidth + 16, width - textWidth - 16],
    ),
  );
  const ticks = $derived(x.ticks(Math.max(2, Math.min(6, (x.range()[1]! - x.range()[0]!) / 55))));
  const middles = $derived.by(() => {
    let top = 0;
    return rows.map(
      ({ heading, isTotal }) =>
        (top += ROW + (heading ? ROW + 3 : 0) + (isTotal ? 6 : 0)) - ROW / 2,
    );
  });
  const plotHeight = $derived((middles.at(-1) ?? 0) + ROW / 2 + 2);
  const description = $derived(
    rows
      .map(({ heading, label, text }) => `${heading ? `${heading}: ` : ''}${label} ${text}`)
      .join('. '),
  );

  function tickLabel(tick: number): string {
    const size = Number(Math.abs(tick * factor).toPrecision(6));
    return size === 0 ? '0' : `${tick < 0 ? '−' : '+'}${size}`;
  }
</script>

<div class="chart" bind:clientWidth={width}>
  {#if width > 0}
    <svg {width} height={plotHeight + AXIS} role="img" aria-label="{title}. {description}">
      {#each ticks as tick (tick)}
        <line class="gridline" x1={x(tick)} x2={x(tick)} y2={plotHeight} />
        <text class="axis" x={x(tick)} y={plotHeight + 15} text-anchor="middle">
          {tickLabel(tick)}
        </text>
      {/each}
      <line x1={x(0)} x2={x(0)} y2={plotHeight} stroke="var(--edge)" />
      {#each rows as { heading, label, series, size, isExact, simulated, text, isTotal }, index (index)}
        <g transform="translate(0 {middles[index]})">
          {#if heading}
            <text
              y={4 - ROW}
              font-weight="600"
              font-size="12.5"
              stroke="var(--card)"
              stroke-width="5"
              paint-order="stroke"
            >
              <Label text={heading} {width} />
            </text>
          {/if}
          {#if isTotal}
            <line x2={width} y1={-ROW / 2 - 3} y2={-ROW / 2 - 3} stroke="var(--rule)" />
          {/if}
          <text
            y="4"
            font-weight={isTotal ? 600 : 400}
            style:fill={label === series.name ? series.colour : undefined}
          >
            <Label text={label} width={labelWidth} />
          </text>
          {#if size !== undefined}
            <rect
              x={x(Math.min(0, size))}
              y={-BAR / 2}
              width={Math.abs(x(size) - x(0))}
              height={BAR}
              rx="2"
              style:fill={series.colour}
              opacity={isExact ? 1 : 0.5}
            />
          {/if}
          {#if simulated}
            <line
              x1={x(simulated.interval[0])}
              x2={x(simulated.interval[1])}
              stroke="var(--ink)"
              stroke-width="1.5"
            />
            <Marker {series} x={x(simulated.size)} y={0} hollow />
          {/if}
          <text
            class={{ axis: !size }}
            x={width}
            y="4"
            text-anchor="end"
            font-weight={isTotal ? 600 : 400}
          >
            {text}
          </text>
        </g>
      {/each}
    </svg>
  {/if}
</div>
