<script lang="ts">
  const { search }: { search: string } = $props();

  let outcome: { search: string; copied: boolean } | undefined = $state();
  const link = $derived(location.origin + location.pathname + search);
  const copied = $derived(outcome?.search === search ? outcome.copied : undefined);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      outcome = { search, copied: true };
    } catch {
      // The clipboard is closed to pages that are not on HTTPS or this computer.
      outcome = { search, copied: false };
    }
  }
</script>

{#if copied === false}
  <input
    class="field"
    readonly
    value={link}
    aria-label="Link to copy"
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
{:else}
  <button type="button" class="button" aria-live="polite" onclick={copy}>
    {copied ? 'Link copied' : 'Copy link'}
  </button>
{/if}
