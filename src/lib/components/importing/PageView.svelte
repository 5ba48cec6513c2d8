<script lang="ts">
  import { boxAround, grown, heightOf, widthOf, type Box } from '../../importing/pages/box.ts';
  import type { OfferedPageTable } from '../../workers/reader-api.ts';
  import type { ShownPage } from '../../workspace/document-reading.svelte.ts';
  import { describePageTable } from './page-table-words.ts';

  interface Props {
    shown: ShownPage;
    tables: OfferedPageTable[];
    picked?: Box;
    onchoose: (table: OfferedPageTable) => void;
    onpick: (box: Box) => void;
  }
  const { shown, tables, picked, onchoose, onpick }: Props = $props();

  const SIDES = ['left', 'top', 'right', 'bottom'] as const;
  /** In pixels on the screen. A shorter drag is a click. */
  const SHORTEST_DRAG = 12;

  const { right: width, bottom: height } = $derived(shown.size);
  let drag: { from: Box; to: Box } | undefined = $state.raw();
  /** A finger scrolls the page, unless the user has asked to draw. */
  let isDrawing = $state(false);
  let percents = $state({ left: 0, top: 0, right: 100, bottom: 100 });
  const box = $derived(drag ? boxAround([drag.from, drag.to]) : picked);

  const placed = (one: Box): string =>
    `left:${(100 * one.left) / width}%;top:${(100 * one.top) / height}%;width:${(100 * widthOf(one)) / width}%;height:${(100 * heightOf(one)) / height}%`;

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Box {
    const area = (currentTarget as Element).getBoundingClientRect();
    const share = (at: number): number => Math.max(0, Math.min(1, at));
    const [x, y] = [
      width * share((clientX - area.left) / area.width),
      height * share((clientY - area.top) / area.height),
    ];
    return { left: x, right: x, top: y, bottom: y };
  }

  function start(event: PointerEvent): void {
    if (event.button === 0 && (event.pointerType === 'mouse' || isDrawing))
      drag = { from: pointOf(event), to: pointOf(event) };
  }

  function isLong(event: PointerEvent): boolean {
    const unit = width / (event.currentTarget as Element).clientWidth;
    return Math.min(widthOf(box!), heightOf(box!)) > SHORTEST_DRAG * unit;
  }

  function move(event: PointerEvent): void {
    if (!drag) return;
    drag = { ...drag, to: pointOf(event) };
    if (isLong(event)) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function finish(event: PointerEvent): void {
    if (drag && isLong(event)) {
      onpick(box!);
      isDrawing = false;
    }
    drag = undefined;
  }

  function pickByNumbers(event: SubmitEvent): void {
    event.preventDefault();
    const corner = (across: number, down: number): Box => {
      const [x, y] = [(across * width) / 100, (down * height) / 100];
      return { left: x, right: x, top: y, bottom: y };
    };
    onpick(
      boxAround([corner(percents.left, percents.top), corner(percents.right, percents.bottom)]),
    );
  }
</script>

<div class="row">
  <button
    type="button"
    class="button touch"
    aria-pressed={isDrawing}
    onclick={() => (isDrawing = !isDrawing)}
  >
    {isDrawing ? 'Now drag round the table' : 'Draw a box'}
  </button>
  <details>
    <summary class="quiet">Give a box in numbers</summary>
    <form class="row" onsubmit={pickByNumbers}>
      {#each SIDES as side (side)}
        <label class="quiet">
          {side}
          <input
            class="field"
            type="number"
            min="0"
            max="100"
            step="any"
            required
            bind:value={percents[side]}
          />
          %
        </label>
      {/each}
      <button class="button">Read this box</button>
    </form>
  </details>
</div>
<!-- svelte-ignore a11y_no_static_element_interactions (the form above does the same by keyboard) -->
<div
  class={['page', { drawing: isDrawing }]}
  style:max-width="{Math.max(1.5 * width, 320)}px"
  data-testid="page-view"
  onpointerdown={start}
  onpointermove={move}
  onpointerup={finish}
  onpointercancel={() => (drag = undefined)}
>
  <img
    src={shown.url}
    alt="Page {shown.page}"
    draggable="false"
    style:aspect-ratio={width / height}
  />
  {#each tables as table (table)}
    <button
      type="button"
      class={['found', { rolled: table.kind === 'dice table' }]}
      style={placed(grown(table.box, width / 150))}
      aria-label="Use {describePageTable(table)}"
      title="Use this table"
      onclick={() => onchoose(table)}
    ></button>
  {/each}
  {#if box}<div class="picked" style={placed(box)}></div>{/if}
</div>

<style>
  .page {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--edge);
    cursor: crosshair;
    user-select: none;
  }

  .drawing {
    touch-action: none;
  }

  img {
    display: block;
    width: 100%;
  }

  .found,
  .picked {
    position: absolute;
    padding: 0;
    border: 2px dashed #5a6270;
    border-radius: 0.2rem;
    background: none;
  }

  .rolled {
    border: 2px solid #0b62a4;
  }

  .found:hover,
  .found:focus-visible {
    background: rgb(11 98 164 / 15%);
  }

  .picked {
    border: 2px solid #a8201a;
    pointer-events: none;
  }

  input {
    width: 4.5rem;
  }

  @media (hover: hover) and (pointer: fine) {
    .touch {
      display: none;
    }
  }
</style>
