<script lang="ts">
  import { line, max, range, scaleBand, scaleLinear } from 'd3';
  import { tickText } from '../wording/format.ts';
  import Choice from './Choice.svelte';
  import Marker from './Marker.svelte';
  import { reachOf, type ChanceGroup } from './marks.ts';
  import { widthOf } from './text.ts';

  interface Props {
    title: string;
    groups: ChanceGroup[];
    /** Running totals are drawn as curves. */
    shape: 'bars' | 'curves';
    height?: number;
  }

  const { title, groups, shape, height = 200 }: Props = $props();

  const MARKER_SPACING = 8;
  const OVERHANG = 12;
  const MARGIN = $derived({ top: groups.some(({ flag }) => flag) ? 26 : 10, bottom: 22, left: 38 });

  let width = $state(0);
  const series = $derived(groups[0]?.marks.map((mark) => mark.series) ?? []);
  const x = $derived(scaleBand<number>(range(groups.length), [MARGIN.left, width]));
  const inner = $derived(Math.min(x.bandwidth() * 0.8, series.length * 34));
  const within = $derived(
    scaleBand<number>(range(series.length), [
      (x.bandwidth() - inner) / 2,
      (x.bandwidth() + inner) / 2,
    ]).paddingInner(0.1),
  );
  const y = $derived(
    scaleLinear(
      [
        0,
        max(
          groups.flatMap(({ marks }) => marks),
          reachOf,
        ) || 1,
      ],
      [height - MARGIN.bottom, MARGIN.top],
    ).nice(4),
  );
  const labelEvery = $derived(
    Math.ceil((widthOf(groups.map(({ label }) => label)) + 6) / x.bandwidth()),
  );

  const markerEvery = $derived(x.bandwidth() < MARKER_SPACING ? labelEvery : 1);

  /** Where labels are thinned anyway, one that would stick out of the card is left off. */
  function isLabelled(group: number): boolean {
    const [middle, half] = [x(group)! + x.bandwidth() / 2, widthOf([groups[group]!.label]) / 2];
    const fits = Math.min(middle, width - middle) + OVERHANG >= half;
    return group % labelEvery === 0 && (fits || labelEvery === 1);
  }

  function centre(group: number, mark: number): number {
    return (
      x(group)! + (shape === 'bars' ? within(mark)! + within.bandwidth() / 2 : x.bandwidth() / 2)
    );
  }

  function curve(mark: number): string | null {
    return line<ChanceGroup>(
      (_, index) => centre(index, mark),
      ({ marks }) => y(marks[mark]!.chance),
    )(groups);
  }
</script>

<div class="chart" bind:clientWidth={width}>
  {#if width > 0}
    <svg {width} {height} role="group" aria-label={title}>
      <g aria-hidden="true">
        {#each y.ticks(4) as tick (tick)}
          <line class="gridline" x1={MARGIN.left} x2={width} y1={y(tick)} y2={y(tick)} />
          <text class="axis" x={MARGIN.left - 5} y={y(tick) + 4} text-anchor="end">
            {tickText(tick * 100)}%
          </text>
        {/each}
        {#each groups as group, index (index)}
          {#if group.isSelected}
            <rect class="chosen" x={x(index)} width={x.bandwidth()} {height} rx="5" />
          {/if}
          {#if group.flag}
            {const middle = $derived(x(index)! + x.bandwidth() / 2)}
            {const half = $derived(widthOf([group.flag]) / 2)}
            <line
              x1={middle}
              x2={middle}
              y1="17"
              y2={y(0)}
              stroke="var(--ink)"
              stroke-dasharray="3 3"
            />
            <text
              x={Math.max(half, Math.min(width - half, middle))}
              y="12"
              text-anchor="middle"
              font-weight="600"
            >
              {group.flag}
            </text>
          {/if}
          {#if isLabelled(index)}
            <text x={x(index)! + x.bandwidth() / 2} y={height - 6} text-anchor="middle">
              {group.label}
            </text>
          {/if}
        {/each}
        {#each series as one, mark (mark)}
          {#if shape === 'curves'}
            <path d={curve(mark)} fill="none" style:stroke={one.colour} stroke-width="2" />
          {/if}
          {#each groups as group, index (index)}
            {const { chance, isExact, simulated } = $derived(group.marks[mark]!)}
            {const middle = $derived(centre(index, mark))}
            {#if shape === 'bars' && chance > 0}
              {const tall = $derived(Math.max(1.5, y(0) - y(chance)))}
              <rect
                x={middle - within.bandwidth() / 2}
                y={y(0) - tall}
                width={within.bandwidth()}
                height={tall}
                rx="2"
                style:fill={one.colour}
                opacity={isExact ? 1 : 0.5}
              />
            {/if}
            {#if simulated && chance > 0}
              <line
                x1={middle}
                x2={middle}
                y1={y(simulated.interval[0])}
                y2={y(simulated.interval[1])}
                stroke="var(--ink)"
                stroke-width="1.5"
              />
            {/if}
            {#if shape === 'curves'}
              {#if index % markerEvery === 0 && (chance > 0 || labelEvery === 1)}
                <Marker series={one} x={middle} y={y(chance)} hollow={!isExact} />
              {/if}
            {:else if simulated && chance > 0 && within.bandwidth() >= 8}
              <Marker series={one} x={middle} y={y(simulated.chance)} hollow />
            {/if}
          {/each}
        {/each}
      </g>
      {#each groups as group, index (index)}
        <Choice {group} x={x(index)!} y={0} width={x.bandwidth()} {height} />
      {/each}
    </svg>
  {/if}
</div>
