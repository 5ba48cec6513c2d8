<script lang="ts">
  import { valuesOf } from '../../figures/results.ts';
  import type { Measure } from '../../rules/rule-file.ts';
  import type { Compared } from './compared.ts';
  import OutcomeCard from './OutcomeCard.svelte';
  import SpreadCard from './SpreadCard.svelte';

  const props: Compared & { measure: Measure } = $props();
  const isNumeric = $derived(
    props.measure.isQuantity &&
      typeof valuesOf(props.file, props.measure, props.playing)[0] === 'number',
  );
</script>

{#if isNumeric}
  <SpreadCard {...props} />
{:else}
  <OutcomeCard {...props} />
{/if}
