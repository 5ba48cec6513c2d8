<!-- Cards that follow a frame late while they are below the screen, so that what is in view comes first. -->
<script lang="ts" generics="Value">
  import { untrack, type Snippet } from 'svelte';

  const { value, children }: { value: Value; children: Snippet<[Value]> } = $props();

  let holder: HTMLElement;
  let late = $state.raw(untrack(() => value));
  let isBelowScreen = $state(false);

  function locate(): void {
    isBelowScreen = (holder.firstElementChild?.getBoundingClientRect().top ?? 0) > innerHeight;
  }

  $effect(() => {
    const next = value;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(() => {
        locate();
        late = next;
      });
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  });
</script>

<svelte:window onscroll={locate} onresize={locate} />

<div bind:this={holder}>{@render children(isBelowScreen ? late : value)}</div>

<style>
  div {
    display: contents;
  }
</style>
