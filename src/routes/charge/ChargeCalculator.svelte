<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import Calculator from '$lib/components/calculator/Calculator.svelte';
  import Dialog from '$lib/components/Dialog.svelte';
  import Lazy from '$lib/components/Lazy.svelte';
  import Notice from '$lib/components/Notice.svelte';
  import { attempt, describeProblem } from '$lib/problems/problem.ts';
  import type { Situation } from '$lib/rules/rule-file.ts';
  import { situationFrom, writeValue } from '$lib/rules/situation.ts';
  import type { SaveResult } from '$lib/workspace/rules-store.ts';
  import { builtInCharge } from './built-in-charge.ts';
  import { CHARGE, glanceAt, type Charger } from './charge-odds.ts';
  import { answerFor } from './explanation.ts';
  import { recall, remember } from './remembered.ts';
  import HelpLink from '$lib/components/help/HelpLink.svelte';

  /** In the order in which a player reads them off the counters. */
  const LABELS = new Map([
    ['heavy', 'Heavy cavalry'],
    ['defence', 'Target’s strength'],
    ['medium', 'Medium cavalry'],
    ['light', 'Light cavalry'],
    ['attacker_initiative', 'Your initiative'],
    ['defender_initiative', 'Target’s initiative'],
    ['supported', 'Other units attack too'],
    ['infantry', 'Target has infantry'],
  ]);

  const { file: chargeFile, chargers: builtInChargers } = builtInCharge();
  const inputs = [...new Set([...LABELS.keys(), ...chargeFile.inputs.keys()])].map((name) => {
    const input = chargeFile.inputs.get(name)!;
    return { ...input, label: LABELS.get(name) ?? input.label };
  });
  const start = situationFrom(chargeFile.inputs);
  const last = recall();
  let situation: Situation = $state.raw(last.situation);
  let wanted = $state(last.variant);
  let support = $state(last.support);
  let own: Charger[] | undefined = $state.raw();
  let isPasting = $state(false);
  let saveFailure: string | undefined = $state();

  const chargers = $derived([...builtInChargers, ...(own ?? [])]);
  /** Odds for another variant must not show while the one that is wanted loads. */
  const isWaiting = $derived(own === undefined && wanted?.includes('/'));
  const charger = $derived(chargers.find(({ key }) => key === wanted) ?? chargers[0]!);
  const variants = $derived(
    chargers.map(({ key, name, resolve }) => {
      const odds = attempt(() => glanceAt(resolve(situation)));
      return { key, name, odds: odds.ok ? odds.value : 'no odds' };
    }),
  );
  const answer = $derived(attempt(() => answerFor(charger, situation)));
  const hasOriginal = $derived(chargers.some(({ variant }) => variant.id === 'original'));
  const fullComparison = $derived.by(() => {
    const changed = [...situation].filter(
      ([name, value]) => value !== chargeFile.inputs.get(name)!.default,
    );
    const isOwnCharge = charger.rulesId !== undefined && charger.file.extends === CHARGE;
    const query = [
      ...(isOwnCharge ? [['id', charger.rulesId!]] : []),
      ...changed.map(([name, value]) => [name, writeValue(value)]),
      ...(isOwnCharge || chargeFile.variants.has(charger.variant.id)
        ? [['baseline', charger.variant.id]]
        : []),
    ];
    const search = query
      .map((pair) => pair.map((part) => encodeURIComponent(part!)).join('='))
      .join('&');
    return isOwnCharge ? (`/mine/?${search}` as const) : (`/rules/${CHARGE}/?${search}` as const);
  });

  $effect(() => remember({ variant: wanted, situation, support }));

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
  <Calculator
    {variants}
    chosen={charger}
    onchoose={(key) => (wanted = key)}
    answer={answer.ok ? answer.value : describeProblem(answer.problem)}
    {inputs}
    {situation}
    {start}
    onchange={(next) => ([situation, support] = [next, next === start ? undefined : support])}
  >
    {#snippet sequel()}
      <!-- It needs the compiler, which is loaded only after the first answer. -->
      {#if own && answer.ok && answer.value.reason === undefined}
        <Lazy
          load={() => import('./ChargeBuys.svelte')}
          props={{ charger, situation, support, onsupport: (next: number) => (support = next) }}
        />
      {/if}
    {/snippet}
    {#if saveFailure}<Notice>{saveFailure} Your table lasts only as long as this page.</Notice>{/if}
    {#if own && !hasOriginal}
      <div class="offer">
        <p>
          Own {chargeFile.game}? Its charge table is in none of our sources, and we will not guess
          it.
        </p>
        <button type="button" class="button" onclick={() => (isPasting = true)}>
          Paste its charge table
        </button>
      </div>
    {/if}
    <a href={resolve(fullComparison)}>Compare the variants in full</a>
    <HelpLink topic="charge" isWord />
  </Calculator>
{/if}

{#if isPasting}
  <Dialog title="Your charge table" help="importing" onclose={() => (isPasting = false)}>
    <Lazy
      load={() => import('./PasteTable.svelte')}
      props={{ onsaved: usePasted, ondone: () => (isPasting = false) }}
    />
  </Dialog>
{/if}

<style>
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
</style>
