<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { sign, label, ...rest }: { sign: string; label: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" class="small-button sign" aria-label={label} title={label} {...rest}>
  {sign}
</button>
