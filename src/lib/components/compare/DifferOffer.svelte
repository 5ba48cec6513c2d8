<script lang="ts">
  import { haveSameOdds } from '../../figures/differences.ts';
  import type { VariantResult } from '../../figures/results.ts';
  import type { View } from '../../storing/view.ts';

  const {
    results,
    onchange,
  }: { results: VariantResult[]; onchange: (changes: Partial<View>, control: string) => void } =
    $props();

  const MAX_OFFERS = 3;

  /** Each variant with the first one that it cannot be told from here. */
  const twins = $derived(
    results
      .flatMap((result, index) => {
        const twin =
          result.status !== 'needs-table' &&
          results.slice(0, index).find((other) => haveSameOdds(other, result));
        return twin ? [[twin.variant, result.variant] as const] : [];
      })
      .slice(0, MAX_OFFERS),
  );
</script>

{#if twins.length > 0}
  <p class="row">
    {#each twins as [first, second] (second.id)}
      <button
        type="button"
        class="link"
        onclick={() => onchange({ tab: 'sweep', baseline: first.id, rival: second.id }, 'differ')}
      >
        Find where {first.name} and {second.name} differ
      </button>
    {/each}
  </p>
{/if}

<style>
  p {
    column-gap: 1.5rem;
    margin-top: 0.45rem;
    font-size: 0.875rem;
  }
  button {
    text-align: left;
  }
</style>
