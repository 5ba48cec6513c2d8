<script lang="ts">
  import type { Figure } from '../../figures/results.ts';
  import { comparedIn } from './compared.ts';
  import MeasureCard from './MeasureCard.svelte';
  import SimulationStatus from './SimulationStatus.svelte';
  import type { ViewProps } from '../view-props.ts';

  interface Props extends ViewProps {
    figure?: Figure;
  }
  const { live, view, figure, onchange }: Props = $props();
  const { file } = $derived(live.study);
  const compared = $derived(comparedIn(live, view, figure, onchange));
</script>

{#if live.run.plans.size > 0}
  <SimulationStatus {live} {figure} ontrials={(trials) => onchange({ trials }, 'simulation')} />
{/if}
{#if compared}
  <div class="cards">
    <MeasureCard {...compared} measure={file.measures.get(file.headline.measure)!} />
  </div>
{/if}
