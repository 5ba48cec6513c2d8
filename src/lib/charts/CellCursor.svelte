<script lang="ts">
  interface Props {
    /** The plot, which is parted into equal cells. */
    box: { x: number; y: number; width: number; height: number };
    columns: number;
    rows: number;
    describe: (column: number, row: number) => string;
    onopen: (column: number, row: number) => void;
    /** What is under the pointer or has the focus. */
    onpoint: (description?: string) => void;
  }
  const { box, columns, rows, describe, onopen, onpoint }: Props = $props();

  const MOVES: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let wanted = $state.raw([0, 0]);
  let isShown = $state(false);
  const column = $derived(Math.max(0, Math.min(columns - 1, wanted[0]!)));
  const row = $derived(Math.max(0, Math.min(rows - 1, wanted[1]!)));
  const [width, height] = $derived([box.width / columns, box.height / rows]);

  function show(shown: boolean): void {
    isShown = shown;
    onpoint(shown ? describe(column, row) : undefined);
  }

  function follow({
    clientX,
    clientY,
    currentTarget,
  }: MouseEvent & { currentTarget: Element }): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    wanted = [Math.floor((clientX - left) / width), Math.floor((clientY - top) / height)];
    show(true);
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (!move && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!move) return onopen(column, row);
    wanted = [column + move[0], row + move[1]];
    show(true);
  }
</script>

<!-- One stop for the Tab key, however many cells there are. The arrow keys move within it. -->
{#if isShown}<rect
    class="cursor"
    x={box.x + column * width}
    y={box.y + row * height}
    {width}
    {height}
  />{/if}
<rect
  {...box}
  class="choice whole"
  role="button"
  tabindex="0"
  aria-label="{describe(column, row)} Arrow keys move, and Enter opens it."
  onpointermove={follow}
  onpointerleave={() => show(false)}
  onfocus={() => show(true)}
  onblur={() => show(false)}
  onclick={(event) => {
    if (event.detail > 0) follow(event);
    onopen(column, row);
  }}
  {onkeydown}
/>

<style>
  .cursor {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  rect.choice.whole:hover {
    fill: transparent;
  }
</style>
