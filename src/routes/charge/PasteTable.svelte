<script lang="ts">
  import ImportInto from '$lib/components/importing/ImportInto.svelte';
  import type { SaveResult } from '$lib/workspace/rules-store.ts';
  import { saveOnPaste } from './own-chargers.ts';

  const { onsaved, ondone }: { onsaved: (saved: SaveResult) => void; ondone: () => void } =
    $props();
  const editTarget = saveOnPaste((saved) => onsaved(saved));
</script>

<p class="prose">
  Type or paste it from your copy of the game, with the odds across the top and a row for each roll.
  It stays in this browser, under My rules.
</p>
<ImportInto {editTarget} search="" {ondone} onlyMissing />
