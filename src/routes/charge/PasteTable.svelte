<script lang="ts">
  import ImportInto from '$lib/components/importing/ImportInto.svelte';
  import type { Saved } from '$lib/workspace/work-store.ts';
  import { pastingBench } from './own-chargers.ts';

  const { onsaved, ondone }: { onsaved: (saved: Saved) => void; ondone: () => void } = $props();
  const bench = pastingBench((saved) => onsaved(saved));
</script>

<p class="prose">
  Type or paste it from your copy of the game, with the odds across the top and a row for each roll.
  It stays in this browser, under My rules.
</p>
<ImportInto {bench} search="" {ondone} onlyMissing />
