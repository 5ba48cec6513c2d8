<script lang="ts">
  import InputControl from '$lib/components/controls/InputControl.svelte';
  import type { Situation } from '$lib/rules/rule-file.ts';
  import { describeValue, situationFrom, withValue } from '$lib/rules/situation.ts';
  import { builtInCharge } from './built-in-charge.ts';
  import type { Charger } from './charge-odds.ts';

  const {
    charger,
    situation,
    onchange,
  }: { charger: Charger; situation: Situation; onchange: (situation: Situation) => void } =
    $props();

  /** What a player reads off the counters comes first. */
  const ON_COUNTERS = new Map([
    ['heavy', 'Heavy cavalry'],
    ['defence', 'Target’s strength'],
    ['medium', 'Medium cavalry'],
    ['light', 'Light cavalry'],
    ['attacker_initiative', 'Your initiative'],
    ['defender_initiative', 'Target’s initiative'],
  ]);
  const { file: chargeFile } = builtInCharge();
  const others = [...chargeFile.inputs.keys()].filter((name) => !ON_COUNTERS.has(name));
  const defaults = situationFrom(chargeFile.inputs);
</script>

{#snippet control(name: string)}
  {const input = $derived(chargeFile.inputs.get(name)!)}
  {const fixed = $derived(charger.variant.fixed.get(name))}
  <InputControl
    input={{
      ...input,
      group: undefined,
      label: ON_COUNTERS.get(name) ?? (name === 'infantry' ? 'Target has infantry' : input.label),
    }}
    value={situation.get(name)!}
    notes={fixed === undefined
      ? []
      : [`${charger.name} always uses ${describeValue(input, fixed)}.`]}
    onchange={(value) => onchange(withValue(situation, name, value))}
  />
{/snippet}

<div class="numbers">
  {#each ON_COUNTERS.keys() as name (name)}{@render control(name)}{/each}
</div>
<div class="others">
  {#each others as name (name)}{@render control(name)}{/each}
  <button
    type="button"
    class="button"
    disabled={[...defaults].every(([name, value]) => situation.get(name) === value)}
    onclick={() => onchange(defaults)}
  >
    Start again
  </button>
</div>

<style>
  .numbers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem 0.7rem;
    align-items: start;
  }
  .numbers :global(label) {
    flex-basis: 100%;
    font-size: 0.8125rem;
  }
  .numbers :global(.stepper) {
    flex: 1;
    min-height: 3rem;
  }
  .numbers :global(.stepper button) {
    flex: none;
    width: 3.1rem;
    color: var(--ink);
    font-size: 1.35rem;
  }
  .numbers :global(.stepper input) {
    flex: 1;
    min-width: 0;
    font-size: 1.3rem;
  }
  .others {
    display: grid;
    gap: 0.5rem;
    margin-top: 0.8rem;
  }
  .others :global(label) {
    font-size: 0.9375rem;
  }
  .others > button {
    justify-self: start;
    font-size: 0.875rem;
  }
  /* A field that takes the focus must not hide under the headline. */
  div :global(:is(input, select, button)) {
    scroll-margin-top: 4.5rem;
  }
</style>
