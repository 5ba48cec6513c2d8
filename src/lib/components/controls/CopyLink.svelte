<script lang="ts">
  import { messageOf } from '../../workspace/failure.ts';

  interface Props {
    link: () => Promise<string>;
    /** Whatever the link is made from. When it changes, the last copy is out of date. */
    content: unknown;
    /** Shown with the copy. */
    warnings: string;
    /** It stands at the right edge, at the foot of its page. */
    isAtFoot?: boolean;
  }
  const { link, content, warnings, isAtFoot = false }: Props = $props();

  let outcome: { isCopied?: boolean; uncopied?: string; failure?: string } | undefined = $derived(
    (void content, undefined),
  );
  let isDismissed = $derived((void outcome, false));
  let box: HTMLElement;

  async function copy(): Promise<void> {
    try {
      const address = await link();
      // The clipboard is closed to pages that are not on HTTPS or this computer.
      const isCopied = await navigator.clipboard?.writeText(address).then(
        () => true,
        () => false,
      );
      outcome = isCopied ? { isCopied } : { uncopied: address };
    } catch (error) {
      outcome = { failure: messageOf(error) };
    }
  }
</script>

<svelte:window
  onpointerdown={({ target }) => (isDismissed ||= !box.contains(target as Node))}
  onkeydown={({ key }) => (isDismissed ||= key === 'Escape')}
/>

<div class="copy" bind:this={box}>
  <button type="button" class="button" aria-live="polite" onclick={copy}>
    {outcome?.isCopied ? 'Link copied' : 'Copy link'}
  </button>
  {#if outcome && !isDismissed && (warnings || !outcome.isCopied)}
    <div class={['note', { above: isAtFoot }]} role="status" data-testid="link-note">
      {#if outcome.failure}
        <p class="error" role="alert">{outcome.failure}</p>
      {:else}
        {#if outcome.uncopied}
          <input
            class="field"
            readonly
            value={outcome.uncopied}
            aria-label="Link to copy"
            onfocus={({ currentTarget }) => currentTarget.select()}
          />
        {/if}
        {warnings}
      {/if}
    </div>
  {/if}
</div>

<style>
  .copy {
    position: relative;
  }

  .note {
    position: absolute;
    top: calc(100% + 0.3rem);
    right: -5rem;
    z-index: 2;
    display: grid;
    gap: 0.4rem;
    width: min(20rem, 85vw);
    padding: 0.6rem 0.8rem;
    border: 1px solid var(--edge);
    border-radius: 0.5rem;
    background: var(--warn-paper);
    color: var(--warn-ink);
    font-size: 0.8125rem;
  }

  .above {
    inset: auto 0 calc(100% + 0.3rem) auto;
  }

  /* A phone has no room beside the button. */
  @media (max-width: 36rem) {
    .note {
      position: fixed;
      inset: auto 0.75rem 0.75rem;
      width: auto;
    }
  }

  /* A note that only warns must not take a click from what lies under it. */
  .note:not(:has(input)) {
    pointer-events: none;
  }
</style>
