<script lang="ts">
  import { messageOf } from '../../workspace/failure.ts';

  const { link }: { link: () => Promise<string> } = $props();

  let isCopied = $state(false);
  let uncopied: string | undefined = $state();
  let failure: string | undefined = $state();

  async function copy(): Promise<void> {
    const address = await link().catch((error: unknown) => void (failure = messageOf(error)));
    if (!address) return;
    try {
      await navigator.clipboard.writeText(address);
      isCopied = true;
    } catch {
      // The clipboard is closed to pages that are not on HTTPS or this computer.
      uncopied = address;
    }
  }
</script>

{#if failure}
  <p class="error" role="alert">{failure}</p>
{:else if uncopied}
  <input
    class="field"
    readonly
    value={uncopied}
    aria-label="Link to copy"
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
{:else}
  <button type="button" class="button" aria-live="polite" onclick={copy}>
    {isCopied ? 'Link copied' : 'Copy link'}
  </button>
{/if}
