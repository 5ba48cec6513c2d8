<script lang="ts">
  import { listVariant } from '../../wording/catalogue.ts';
  import { seriesOf } from '../../charts/series.ts';
  import type { Library } from '../../rules/library.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';
  import Badge from '../controls/Badge.svelte';
  import VariantName from '../VariantName.svelte';

  interface Props {
    library: Library;
    file: RuleFile;
    shown: string[];
    onchange: (shown: string[]) => void;
  }

  const { library, file, shown, onchange }: Props = $props();

  function toggle(id: string): void {
    onchange([...file.variants.keys()].filter((other) => shown.includes(other) !== (other === id)));
  }
</script>

{#each file.variants.values() as variant (variant.id)}
  {const isShown = $derived(shown.includes(variant.id))}
  <div>
    <label class="tick">
      <input
        type="checkbox"
        checked={isShown}
        disabled={isShown && shown.length === 1}
        onchange={() => toggle(variant.id)}
      />
      <VariantName series={seriesOf(file, variant)} />
    </label>
    {#each listVariant(library, file, variant).badges.slice(-1) as badge (badge.text)}
      <Badge {...badge} isTerm />
    {/each}
  </div>
{/each}

<style>
  div,
  label {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    font-size: 0.875rem;
  }

  label {
    flex: 1;
  }

  @media (pointer: coarse) {
    label {
      min-height: 2.5rem;
    }
  }
</style>
