<script lang="ts">
  import { resolve } from '$app/paths';
  import InputControl from '$lib/components/controls/InputControl.svelte';
  import PlainTable from '$lib/components/PlainTable.svelte';
  import type { NumberInput } from '$lib/figures/input-values.ts';
  import type { Situation } from '$lib/rules/rule-file.ts';
  import { writeFigure } from '$lib/wording/figure-text.ts';
  import { library } from '$lib/workspace/built-in.ts';
  import { messageOf } from '$lib/workspace/failure.ts';
  import type { Charger } from './charge-odds.ts';
  import { oddsOfPhase, PHASE, phaseFor } from './combat-phase.ts';

  interface Props {
    charger: Charger;
    situation: Situation;
    support?: number;
    onsupport: (support: number) => void;
  }
  const props: Props = $props();
  // A prop counts as changed whenever any of them does, and a derived value only when it differs.
  const { charger, situation, support: wanted, onsupport } = $derived(props);

  const FIGURES = [
    ['The target is eliminated', { measure: 'outcome', value: 'eliminated' }],
    ['The cavalry is eliminated', { measure: 'chargers', value: 'eliminated' }],
    ['The cavalry is reduced', { measure: 'chargers', value: 'reduced' }],
  ] as const;

  const infantry = library.open(PHASE).inputs.get('infantry') as NumberInput;
  const input = { ...infantry, from: 1, group: undefined, label: 'Supporting infantry' };
  const support = $derived(
    Math.max(input.from, Math.min(input.to, Math.round(wanted ?? input.default))),
  );
  const opening = $derived(phaseFor(charger));
</script>

<section class="stack" aria-labelledby="buys">
  <h2 id="buys" class="eyebrow">What the charge buys</h2>
  {#if situation.get('supported')}
    <InputControl {input} value={support} onchange={(value) => onsupport(value as number)} />
    {#await opening then phase}
      {const { charging, waiting, cautions } = $derived(oddsOfPhase(phase, situation, support))}
      <PlainTable
        label="With and without the charge"
        lines={[
          ['By the end of the attack', 'With it', 'Without'],
          ...FIGURES.map(([label, figure]) => [
            label,
            writeFigure(figure, charging),
            writeFigure(figure, waiting),
          ]),
        ]}
      />
      <p class="quiet">
        The infantry attacks after the charge, with no guns, against a target of {phase.file.inputs.get(
          'steps',
        )!.default} steps in the clear. After an overrun, a target that has to retreat is eliminated.
        If it holds, or there is an exchange, the cavalry is eliminated. Without the charge, the cavalry
        stays out.
        {cautions.join(' ')}
        <a href={resolve(`/rules/${PHASE}/?tab=tables`)}>See the tables</a>
      </p>
    {:catch error}
      <p class="quiet">{messageOf(error)}</p>
    {/await}
  {:else}
    <p>
      A charge eliminates no one by itself. Turn on “Other units attack too” to see what it adds to
      their attack.
    </p>
  {/if}
</section>

<style>
  section {
    gap: 0.4rem;
  }
</style>
