<script lang="ts">
  import { line, range, scaleBand, scaleLinear } from 'd3';
  import CellCursor from './CellCursor.svelte';
  import Label from './Label.svelte';
  import Marker from './Marker.svelte';
  import type { SweepLine } from './marks.ts';
  import { labelsThatFit, spreadApart, widthOf } from './text.ts';

  interface Props {
    title: string;
    axis: { name: string; labels: string[]; isScale: boolean };
    lines: SweepLine[];
    tick: (size: number) => string;
    onopen: (index: number) => void;
  }
  const { title, axis, lines, tick, onopen }: Props = $props();

  const HEIGHT = 250;
  const MARGIN = $derived({ top: 10, bottom: axis.isScale ? 38 : 52, left: 44 });

  let width = $state(0);
  let pointed: string | undefined = $state();
  const nameWidth = $derived(
    width < 460 ? 0 : Math.min(width * 0.24, widthOf(lines.map(({ series }) => series.name))),
  );
  const right = $derived(width - (nameWidth && nameWidth + 8));
  const x = $derived(scaleBand<number>(range(axis.labels.length), [MARGIN.left, right]));
  const sizes = $derived(lines.flatMap(({ points }) => points.flatMap(({ size }) => size ?? [])));
  const y = $derived(
    scaleLinear(sizes.some(Boolean) ? [Math.min(0, ...sizes), Math.max(0, ...sizes)] : [0, 1], [
      HEIGHT - MARGIN.bottom,
      MARGIN.top,
    ]).nice(4),
  );
  /** Names may take two lines, so that all of them show. */
  const labelLines = $derived(axis.isScale || widthOf(axis.labels) < x.bandwidth() ? 1 : 2);
  const labelled = $derived(labelsThatFit(axis.labels, x.bandwidth() * labelLines, 80));
  const ends = $derived(
    spreadApart(
      lines.map(({ points }) => y(points.findLast(({ size }) => size !== undefined)?.size ?? 0)),
      14,
      HEIGHT - MARGIN.bottom,
    ),
  );
  const centre = (index: number): number => x(index)! + x.bandwidth() / 2;
  const path = $derived(
    line<SweepLine['points'][number]>(
      (_, index) => centre(index),
      ({ size }) => y(size!),
    ).defined(({ size }) => size !== undefined),
  );

  function describe(index: number): string {
    return `${axis.name} ${axis.labels[index]}: ${lines.map(({ series, points }) => `${series.name} ${points[index]!.text}`).join(', ')}.`;
  }
</script>

<div class="chart" bind:clientWidth={width}>
  {#if width > 0}
    <svg {width} height={HEIGHT} role="group" aria-label={title}>
      <g aria-hidden="true">
        {#each y.ticks(4) as size (size)}
          <line
            class="gridline"
            style:stroke={size === 0 ? 'var(--edge)' : undefined}
            x1={MARGIN.left}
            x2={right}
            y1={y(size)}
            y2={y(size)}
          />
          <text class="axis" x={MARGIN.left - 5} y={y(size) + 4} text-anchor="end">
            {tick(size)}
          </text>
        {/each}
        {#each labelled as index, at (index)}
          <text
            x={centre(index)}
            y={HEIGHT - MARGIN.bottom + 16 + 14 * (at % labelLines)}
            text-anchor="middle"
          >
            <Label text={axis.labels[index]!} width={80} />
          </text>
        {/each}
        <text class="axis" x={(MARGIN.left + right) / 2} y={HEIGHT - 4} text-anchor="middle">
          {axis.name}
        </text>
        {#each lines as { series, points }, at (at)}
          <!-- Each line is thinner than the last, so that lines which agree all show. -->
          {const thickness = $derived(
            1.5 + (1.6 * (lines.length - 1 - at)) / Math.max(1, lines.length / 3),
          )}
          {#if axis.isScale}<path
              d={path(points)}
              fill="none"
              style:stroke={series.colour}
              stroke-width={thickness}
              stroke-linejoin="round"
            />{/if}
          {const nudge = $derived(
            axis.isScale
              ? 0
              : (at - (lines.length - 1) / 2) * Math.min(10, x.bandwidth() / lines.length),
          )}
          {#each points as { size, isExact }, index (index)}
            {const isAlone = $derived(
              points[index - 1]?.size === undefined && points[index + 1]?.size === undefined,
            )}
            {#if size !== undefined && (x.bandwidth() > 24 || !axis.isScale || isAlone || !isExact || index % (3 * lines.length) === 3 * at)}
              <Marker {series} x={centre(index) + nudge} y={y(size)} hollow={!isExact} />
            {/if}
          {/each}
          {#if nameWidth > 0}<text x={right + 6} y={ends[at]! + 4} style:fill={series.colour}>
              <Label text={series.name} width={nameWidth} />
            </text>{/if}
        {/each}
      </g>
      <CellCursor
        box={{ x: MARGIN.left, y: 0, width: right - MARGIN.left, height: HEIGHT - MARGIN.bottom }}
        columns={axis.labels.length}
        rows={1}
        {describe}
        {onopen}
        onpoint={(text) => (pointed = text)}
      />
    </svg>
  {/if}
  <p class="quiet readout" aria-live="polite">
    {pointed ?? 'Click a point to open that situation.'}
  </p>
</div>
