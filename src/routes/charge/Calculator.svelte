<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import Dialog from '$lib/components/Dialog.svelte';
  import Lazy from '$lib/components/Lazy.svelte';
  import Notice from '$lib/components/Notice.svelte';
  import { attempt, describeProblem } from '$lib/problems/problem.ts';
  import type { Situation } from '$lib/rules/rule-file.ts';
  import { writeValue } from '$lib/rules/situation.ts';
  import type { SaveResult } from '$lib/workspace/rules-store.ts';
  import { whatIsSpare, whatWouldHelp } from './advice.ts';
  import Answer from './Answer.svelte';
  import { builtInCharge } from './built-in-charge.ts';
  import { CHARGE, type Charger } from './charge-odds.ts';
  import Counters from './Counters.svelte';
  import Details from './Details.svelte';
  import { explain } from './explanation.ts';
  import { recall, remember } from './remembered.ts';
  import VariantSwitch from './VariantSwitch.svelte';

  const { file: chargeFile, chargers: builtInChargers } = builtInCharge();
  const last = recall();
  let situation: Situation = $state.raw(last.situation);
  let wanted = $state(last.variant);
  let own: Charger[] | undefined = $state.raw();
  let isPasting = $state(false);
  let saveFailure: string | undefined = $state();

  const chargers = $derived([...builtInChargers, ...(own ?? [])]);
  /** Odds for another variant must not show while the one that is wanted loads. */
  const isWaiting = $derived(own === undefined && wanted?.includes('/'));
  const charger = $derived(chargers.find(({ key }) => key === wanted) ?? chargers[0]!);
  const worked = $derived(
    attempt(() => {
      const charge = charger.resolve(situation);
      return {
        charge,
        ...explain(charger, situation, charge),
        tips: whatWouldHelp(charger, situation),
        spare: whatIsSpare(charger, situation),
      };
    }),
  );
  const hasOriginal = $derived(chargers.some(({ variant }) => variant.id === 'original'));
  const fullComparison = $derived.by(() => {
    const changed = [...situation].filter(
      ([name, value]) => value !== chargeFile.inputs.get(name)!.default,
    );
    const isOwnCharge = charger.rulesId !== undefined && charger.file.extends === CHARGE;
    const query = [
      ...(isOwnCharge ? [['id', charger.rulesId!]] : []),
      ...changed.map(([name, value]) => [name, writeValue(value)]),
    ];
    const search = query
      .map((pair) => pair.map((part) => encodeURIComponent(part!)).join('='))
      .join('&');
    return isOwnCharge ? (`/mine/?${search}` as const) : (`/rules/${CHARGE}/?${search}` as const);
  });

  $effect(() => remember({ variant: wanted, situation }));

  async function loadOwn(): Promise<void> {
    own = await import('./own-chargers.ts')
      .then(({ ownChargers }) => ownChargers())
      .catch(() => []);
  }
  onMount(() => void loadOwn());

  async function usePasted({ savedRules, failure }: SaveResult): Promise<void> {
    saveFailure = failure;
    await loadOwn();
    wanted = own!.find(({ rulesId }) => rulesId === savedRules.id)?.key;
  }
</script>

{#if !isWaiting}
  <div class="calculator">
    <div class="top">
      <VariantSwitch {chargers} chosen={charger} {situation} onchoose={(key) => (wanted = key)} />
    </div>
    {#if worked.ok}
      <Answer {charger} {...worked.value} />
    {:else}
      <Notice>
        <strong>This variant cannot be worked out.</strong>{describeProblem(worked.problem)}
      </Notice>
    {/if}
    <div class="counters">
      <Counters {charger} {situation} onchange={(next) => (situation = next)} />
    </div>
    <div class="more">
      {#if worked.ok}<Details
          {charger}
          {...worked.value}
          ontry={(next) => (situation = next)}
        />{/if}
      {#if saveFailure}<Notice>
          {saveFailure} Your table lasts only as long as this page.
        </Notice>{/if}
      {#if own && !hasOriginal}
        <div class="offer">
          <p>Own the game? Its charge table is in none of our sources, and we will not guess it.</p>
          <button type="button" class="button" onclick={() => (isPasting = true)}>
            Paste its charge table
          </button>
        </div>
      {/if}
      <a href={resolve(fullComparison)}>Compare the variants in full</a>
    </div>
  </div>
{/if}

{#if isPasting}
  <Dialog title="Your charge table" onclose={() => (isPasting = false)}>
    <Lazy
      load={() => import('./PasteTable.svelte')}
      props={{ onsaved: usePasted, ondone: () => (isPasting = false) }}
    />
  </Dialog>
{/if}

<style>
  .calculator {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 30rem;
    margin: -0.65rem auto 0;
  }
  .top {
    margin-bottom: 0.5rem;
  }
  .counters,
  .more {
    margin-top: 0.6rem;
  }
  .more {
    display: grid;
    gap: 1.1rem;
    padding-top: 0.75rem;
    font-size: 0.9375rem;
  }
  .offer {
    display: grid;
    gap: 0.5rem;
    justify-items: start;
    padding: 0.8rem 1rem;
    border: 1px dashed var(--edge);
    border-radius: 0.5rem;
  }
  a {
    justify-self: start;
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
