<script lang="ts">
  const { isBrief = false }: { isBrief?: boolean } = $props();

  let news = $state('');

  async function backUp(): Promise<void> {
    news = await import('../../workspace/backups.ts')
      .then((backups) => backups.backUp())
      .catch((error: unknown) => `The backup could not be made (${String(error)}).`);
  }
</script>

<button type="button" class={isBrief ? 'link' : 'button'} onclick={backUp}>
  {isBrief ? 'Back up now' : 'Back up everything'}
</button>
<span class="quiet" aria-live="polite">{news}</span>
