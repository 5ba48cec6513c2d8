<script lang="ts">
  import type { Library } from '../../rules/library.ts';
  import type { RuleFile, Variant } from '../../rules/rule-file.ts';
  import { variantChanges } from '../../wording/variant-changes.ts';

  interface Props {
    library: Library;
    file: RuleFile;
    baseline: Variant;
    variant: Variant;
  }
  const props: Props = $props();
  // A prop counts as changed whenever its parent redraws, and a derived value only when it differs.
  const { library, file, baseline, variant } = $derived(props);

  /** About a line and a half. */
  const MAX_CHARACTERS = 170;

  const changes = $derived(variantChanges(library, { file, variant: baseline }, { file, variant }));
  const shown = $derived(
    changes.filter(
      (_, at) => at === 0 || changes.slice(0, at + 1).join(' ').length <= MAX_CHARACTERS,
    ),
  );
  let showsAll = $state(false);
</script>

<p class="prose" data-testid="changes">
  <b>{variant.name}:</b>
  {(showsAll ? changes : shown).join(' ') || `Its rules are those of ${baseline.name}.`}
  {#if shown.length < changes.length}
    <button
      type="button"
      class="link"
      aria-expanded={showsAll}
      onclick={() => (showsAll = !showsAll)}
    >
      {showsAll ? 'Show fewer' : `${changes.length - shown.length} more`}
    </button>
  {/if}
</p>
