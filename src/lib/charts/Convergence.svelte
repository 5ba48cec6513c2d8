<script lang="ts">
  import { area, extent, line, scaleLinear, scaleLog } from 'd3';
  import type { ConvergencePoint } from '../figures/convergence.ts';
  import { exactMean, percent, tickText } from '../wording/format.ts';
  import { counted } from '../problems/phrases.ts';
  import Label from './Label.svelte';
  import Marker from './Marker.svelte';
  import type { Series } from './series.ts';
  import { spreadApart, widthOf } from './text.ts';

  interface Props {
    title: string;
    lines: { series: Series; points: ConvergencePoint[]; exact?: number }[];
    /** The trials asked for, which is where the axis ends. */
    trials: number;
    isChance: boolean;
  }

  const { title, lines, trials, isChance }: Props = $props();

  const HEIGHT = 200;
  const MARGIN = { top: 8, bottom: 22, left: 40 };
  const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });

  let width = $state(0);
  const nameWidth = $derived(
    Math.min(width * 0.3, widthOf(lines.map(({ series }) => series.name))),
  );
  const right = $derived(width - nameWidth - 20);
  const x = $derived(scaleLog([Math.min(100, trials / 10), trials], [MARGIN.left, right]));
  const y = $derived.by(() => {
    const values = lines.flatMap(({ points, exact }) => [
      ...points.flatMap(({ interval }) => interval),
      ...(exact === undefined ? [] : [exact]),
    ]);
    const [low = 0, high = 1] = extent(values);
    const margin = low === high ? 0.05 : 0;
    const domain = isChance
      ? [Math.max(0, low - margin), Math.min(1, high + margin)]
      : [low - margin, high + margin];
    return scaleLinear(domain, [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(4);
  });
  const decades = $derived.by(() => {
    const all = Array.from({ length: 11 }, (_, power) => 10 ** power).filter(
      (tick) => tick >= x.domain()[0]! && tick <= trials,
    );
    return all.filter(
      (_, index) => index % Math.ceil((all.length * 40) / (right - MARGIN.left)) === 0,
    );
  });
  const labelHeights = $derived(
    spreadApart(
      lines.map(({ points, exact }) => y(exact ?? points.at(-1)?.estimate ?? y.domain()[0]!)),
      15,
      HEIGHT - MARGIN.bottom - 6,
    ),
  );
  const band = $derived(
    area<ConvergencePoint>(
      (point) => x(point.trials),
      ({ interval }) => y(interval[0]),
      ({ interval }) => y(interval[1]),
    ),
  );
  const description = $derived(
    lines
      .flatMap(({ series, points, exact }) => {
        const write = (value: number): string => (isChance ? percent(value) : exactMean(value));
        const ends = [...new Set([points[0], points.at(-1)])].flatMap((point) =>
          point
            ? [
                `${write(point.interval[0])} to ${write(point.interval[1])} after ${counted(point.trials, 'trial')}`,
              ]
            : [],
        );
        return ends.length > 0
          ? [
              `${series.name}: ${ends.join(', and ')}${exact === undefined ? '' : `, against an exact ${write(exact)}`}.`,
            ]
          : [];
      })
      .join(' '),
  );
  const trace = $derived(
    line<ConvergencePoint>(
      (point) => x(point.trials),
      ({ estimate }) => y(estimate),
    ),
  );
</script>

<div class="chart" bind:clientWidth={width}>
  {#if width > 0}
    <svg {width} height={HEIGHT} role="img" aria-label="{title}. {description}">
      {#each y.ticks(4) as tick (tick)}
        <line class="gridline" x1={MARGIN.left} x2={right} y1={y(tick)} y2={y(tick)} />
        <text class="axis" x={MARGIN.left - 5} y={y(tick) + 4} text-anchor="end">
          {tickText(isChance ? tick * 100 : tick)}{isChance ? '%' : ''}
        </text>
      {/each}
      {#each decades as tick (tick)}
        <text class="axis" x={x(tick)} y={HEIGHT - 5} text-anchor="middle">
          {compact.format(tick)}
        </text>
      {/each}
      <text class="axis" x={width} y={HEIGHT - 5} text-anchor="end">trials</text>
      {#each lines as { series, points }, index (index)}
        <path d={band(points)} style:fill={series.colour} opacity="0.16" />
      {/each}
      {#each lines as { series, points, exact }, index (index)}
        {#if exact !== undefined}
          <line
            x1={MARGIN.left}
            x2={right}
            y1={y(exact)}
            y2={y(exact)}
            style:stroke={series.colour}
            stroke-dasharray="2 3"
          />
        {/if}
        <path
          d={trace(points)}
          fill="none"
          style:stroke={series.colour}
          stroke-width="1.75"
          stroke-linejoin="round"
        />
        <Marker {series} x={right + 10} y={labelHeights[index]!} />
        <text x={right + 19} y={labelHeights[index]! + 4} style:fill={series.colour}>
          <Label text={series.name} width={nameWidth} />
        </text>
      {/each}
    </svg>
  {/if}
</div>
