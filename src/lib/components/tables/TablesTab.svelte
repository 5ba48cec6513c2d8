<script lang="ts">
  import type { Subject } from '../../analysis/results.ts';
  import { chooseBaseline } from '../../analysis/verdict.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import VariantSheet from './VariantSheet.svelte';

  interface Props {
    live: LiveComparison;
    baselineId?: string;
    outcome?: Subject;
  }

  const { live, baselineId, outcome }: Props = $props();
  const { study, examination } = $derived(live);
  const baseline = $derived(
    chooseBaseline(live.results, baselineId)?.variant ??
      study.entries.find(({ plan }) => plan)?.variant,
  );
</script>

<div>
  {#each study.entries as entry, index (entry.variant.id)}
    <VariantSheet {study} {entry} usage={examination.usages[index]} {outcome} {baseline} />
  {/each}
  <details>
    <summary>The whole rule file</summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <pre class="scrolls" tabindex="0">{study.file.text}</pre>
  </details>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }

  summary {
    font-size: 0.875rem;
  }

  pre {
    padding: 1rem;
    border: 1px solid var(--rule);
    border-radius: 0.5rem;
    background: var(--card);
    font-size: 0.75rem;
  }
</style>
