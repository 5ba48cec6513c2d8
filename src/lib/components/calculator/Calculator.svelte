<!-- One screen of a phone: the variants, the answer and the steppers. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Input, Situation, Variant } from '../../rules/rule-file.ts';
  import Notice from '../Notice.svelte';
  import Answer from './Answer.svelte';
  import Counters from './Counters.svelte';
  import Details from './Details.svelte';
  import type { ShownAnswer, ShownVariant } from './shown.ts';
  import VariantSwitch from './VariantSwitch.svelte';

  interface Props {
    variants: ShownVariant[];
    chosen: { key: string; variant: Variant };
    onchoose: (key: string) => void;
    /** Or why there is none. */
    answer: ShownAnswer | string;
    inputs: Input[];
    situation: Situation;
    start: Situation;
    onchange: (situation: Situation, input?: string) => void;
    /** Goes straight under the steppers. */
    sequel?: Snippet;
    children: Snippet;
  }
  const {
    variants,
    chosen,
    onchoose,
    answer,
    inputs,
    situation,
    start,
    onchange,
    sequel,
    children,
  }: Props = $props();
  const { source, note } = $derived(chosen.variant.provenance);
</script>

<div class="calculator">
  <div class="top">
    {#if variants.length > 1}<VariantSwitch {variants} chosen={chosen.key} {onchoose} />{/if}
  </div>
  {#if typeof answer === 'string'}
    <Notice><strong>This variant cannot be worked out.</strong>{answer}</Notice>
  {:else}
    <Answer {...answer} />
  {/if}
  <div class="counters">
    <Counters {inputs} variant={chosen.variant} {situation} {start} {onchange} />
  </div>
  <div class="more stack">
    {@render sequel?.()}
    {#if typeof answer !== 'string'}<Details {...answer} ontry={(next) => onchange(next)} />{/if}
    {#if source ?? note}<p class="quiet">{source && `Source: ${source}.`} {note}</p>{/if}
    {@render children()}
  </div>
</div>

<style>
  .calculator {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 30rem;
    margin: -0.65rem auto 0;
  }
  .top:has(:global(*)) {
    margin-bottom: 0.5rem;
  }
  .counters,
  .more {
    margin-top: 0.6rem;
  }
  .more {
    align-content: start;
    gap: 1.1rem;
    padding-top: 0.75rem;
    font-size: 0.9375rem;
  }
  @media (min-width: 56rem) {
    .calculator {
      grid-template-rows: auto auto auto 1fr;
      grid-template-columns: minmax(0, 1.15fr) minmax(0, 1fr);
      column-gap: 2.5rem;
      max-width: 60rem;
      margin-top: 1rem;
    }
    .counters {
      grid-area: 1 / 2 / -1 / 3;
      margin-top: 0;
    }
  }
</style>
