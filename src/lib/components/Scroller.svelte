<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();

  let overflows = $state(false);

  function watch(box: HTMLElement): () => void {
    let frame = 0;
    // The hint changes the layout, which must not happen while sizes are being reported.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => (overflows = box.scrollWidth > box.clientWidth + 1));
    });
    for (const watched of [box, ...box.children]) observer.observe(watched);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }
</script>

<!-- A phone shows no scroll bar, so a number that is cut off would read as another number. -->
{#if overflows}<p class="quiet" aria-hidden="true">Scroll sideways for the rest →</p>{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="scrolls" role="group" aria-label={label} tabindex="0" {@attach watch}>
  {@render children()}
</div>

<style>
  p {
    font-size: 0.75rem;
    text-align: right;
  }
</style>
