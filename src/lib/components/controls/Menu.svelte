<script lang="ts">
  import { messageOf } from '../../workspace/failure.ts';

  interface Props {
    label: string;
    /** Tells this menu from others with the same label. */
    name?: string;
    items: [label: string, action: () => unknown][];
    quiet?: boolean;
    opensRight?: boolean;
  }

  const { label, name, items, quiet = false, opensRight = false }: Props = $props();

  let isOpen = $state(false);
  let failure: string | undefined = $state();
  let box: HTMLElement;

  async function choose(action: () => unknown): Promise<void> {
    [isOpen, failure] = [false, undefined];
    box.querySelector('button')?.focus();
    try {
      await action();
    } catch (error) {
      failure = messageOf(error);
    }
  }

  function closeUnlessInside({ target }: Event): void {
    if (!box.contains(target as Node)) isOpen = false;
  }
</script>

<svelte:window
  onclick={closeUnlessInside}
  onfocusin={closeUnlessInside}
  onkeydown={({ key }) => key === 'Escape' && (isOpen = false)}
/>

<div class={['menu', { right: opensRight }]} bind:this={box}>
  <button
    type="button"
    class={quiet ? 'quiet plain' : 'button'}
    aria-label={name}
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  >
    {label} <span aria-hidden="true">▾</span>
  </button>
  {#if isOpen}
    <div class="items">
      {#each items as [text, action], index (index)}
        <button type="button" onclick={() => choose(action)}>{text}</button>
      {/each}
    </div>
  {/if}
  {#if failure}<p class="error" role="alert">{failure}</p>{/if}
</div>

<style>
  .menu {
    position: relative;
    margin-left: auto;
  }

  .plain,
  .items button {
    padding: 0.25rem;
    border: 0;
    background: none;
    white-space: nowrap;
  }

  .items {
    position: absolute;
    top: 100%;
    right: 0;
    z-index: 2;
    display: grid;
    padding: 0.25rem;
    border: 1px solid var(--edge);
    border-radius: 0.375rem;
    background: var(--card);
    box-shadow: 0 4px 12px rgb(0 0 0 / 15%);
    font-size: 0.875rem;
  }

  .items button {
    padding: 0.45rem 0.75rem;
    border-radius: 0.25rem;
    text-align: left;
  }

  .right {
    margin-left: 0;
  }

  .right .items {
    right: auto;
    left: 0;
    width: max-content;
    max-width: 16rem;
  }

  .right .items button {
    white-space: normal;
  }

  .items button:hover {
    background: var(--faint);
  }
</style>
