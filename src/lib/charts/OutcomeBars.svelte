<script lang="ts">
  import { max, scaleLinear } from 'd3';
  import { tickText } from '../wording/format.ts';
  import Choice from './Choice.svelte';
  import Label from './Label.svelte';
  import Marker from './Marker.svelte';
  import { reachOf, type ChanceGroup, type ChanceMark } from './marks.ts';
  import { shortened, widthOf } from './text.ts';

  interface Props {
    title: string;
    groups: ChanceGroup[];
    /** Heads the column of differences. */
    against?: string;
  }

  const { title, groups, against }: Props = $props();

  const LINE = 20;
  const PADDING = 6;
  const AXIS = 22;
  const MAX_LABEL_WIDTH = 150;

  let width = $state(0);
  const marks = $derived(groups.flatMap((group) => group.marks));
  const longestLabel = $derived(widthOf(groups.map(({ label }) => label)) * 1.06 + 16);
  const labelsAbove = $derived(width < 580 || longestLabel > MAX_LABEL_WIDTH);
  /** On a phone each bar gets the whole width, under its own line of text. */
  const stacked = $derived(width < 400);
  const { row, bar, valueRoom } = $derived(
    stacked ? { row: 31, bar: 9, valueRoom: 6 } : { row: LINE, bar: 15, valueRoom: 54 },
  );
  const labelWidth = $derived(labelsAbove ? 0 : longestLabel);
  const nameWidth = $derived(
    Math.min(width * (stacked ? 0.5 : 0.34), widthOf(marks.map(({ series }) => series.name))),
  );
  const changeWidth = $derived(
    against ? widthOf(marks.map(({ change }) => change?.text ?? '')) + 6 : 0,
  );
  const x = $derived(
    scaleLinear()
      .domain([0, Math.min(1, max(marks, reachOf) || 1)])
      .range(
        stacked
          ? [0, width - valueRoom]
          : [labelWidth + nameWidth + 8, width - changeWidth - valueRoom],
      ),
  );
  const ticks = $derived(
    stacked ? [] : x.ticks(Math.max(1, Math.min(6, (x.range()[1]! - x.range()[0]!) / 55))),
  );
  const caption = $derived(
    against ? shortened(`vs ${against}`, stacked ? width : width * 0.4) : '',
  );
  const headroom = $derived(PADDING + (labelsAbove ? LINE : 0));
  const groupHeight = $derived(headroom + (groups[0]?.marks.length ?? 0) * row + PADDING);
  const plotHeight = $derived(groups.length * groupHeight);

  function valueLeft(mark: ChanceMark): number {
    if (stacked) return nameWidth + 6;
    return mark.chance > 0 || !mark.isExact ? x(reachOf(mark)) + 9 : x(0) + 4;
  }
</script>

<div class="chart" bind:clientWidth={width}>
  {#if width > 0}
    <svg {width} height={plotHeight + AXIS} role="group" aria-label={title}>
      <g aria-hidden="true">
        {#each ticks as tick (tick)}
          <line class="gridline" x1={x(tick)} x2={x(tick)} y2={plotHeight} />
          {#if x(tick) + 16 < width - widthOf([caption])}<text
              class="axis"
              x={x(tick)}
              y={plotHeight + 15}
              text-anchor="middle"
            >
              {tickText(tick * 100)}%
            </text>{/if}
        {/each}
        {#if against}
          <text class="axis" x={width} y={plotHeight + 15} text-anchor="end">
            {caption}
          </text>
        {/if}
      </g>
      {#each groups as group, groupIndex (groupIndex)}
        {const codeBeside = $derived(labelsAbove || group.marks.length < 2)}
        <g transform="translate(0 {groupIndex * groupHeight})">
          {#if group.isSelected}
            <rect class="chosen" x="-8" width={width + 16} height={groupHeight} rx="5" />
          {/if}
          <g aria-hidden="true">
            <text y={PADDING + 14} font-weight="600" font-size="12.5">
              <Label text={group.label} width={labelsAbove ? width - 40 : labelWidth - 10} />
              {#if group.code}
                <tspan
                  class="axis"
                  font-weight="400"
                  x={codeBeside ? undefined : 0}
                  dy={codeBeside ? 0 : LINE}
                >
                  {group.code}
                </tspan>
              {/if}
            </text>
            {#each group.marks as mark, index (index)}
              {const { series, chance, isExact, simulated, text, change } = $derived(mark)}
              {const top = $derived(headroom + index * row)}
              {const middle = $derived(top + (stacked ? 23 : LINE / 2))}
              <text
                x={stacked ? 0 : x(0) - 8}
                y={top + 14}
                text-anchor={stacked ? 'start' : 'end'}
                style:fill={series.colour}
              >
                <Label text={series.name} width={nameWidth} />
              </text>
              <rect
                x={x(0)}
                y={middle - bar / 2}
                width={chance > 0 ? Math.max(1.5, x(chance) - x(0)) : 0}
                height={bar}
                rx="2"
                style:fill={series.colour}
                opacity={isExact ? 1 : 0.5}
              />
              {#if simulated && (chance > 0 || !isExact)}
                <line
                  x1={x(simulated.interval[0])}
                  x2={x(simulated.interval[1])}
                  y1={middle}
                  y2={middle}
                  stroke="var(--ink)"
                  stroke-width="1.5"
                />
                <Marker {series} x={x(simulated.chance)} y={middle} hollow />
              {/if}
              <text class={{ axis: chance === 0 }} x={valueLeft(mark)} y={top + 14}>{text}</text>
              {#if change}
                <text
                  class={{ axis: !change.isReal }}
                  x={width}
                  y={top + 14}
                  text-anchor="end"
                  font-weight={change.isReal ? 600 : 400}
                >
                  {change.text}
                </text>
              {/if}
            {/each}
          </g>
          <Choice {group} x={-8} y={0} width={width + 16} height={groupHeight} />
        </g>
      {/each}
    </svg>
  {/if}
</div>
