<script lang="ts">
  import { resolve } from '$app/paths';
  import { hasOdds } from '../../figures/results.ts';
  import { DEFAULT_SEED, DEFAULT_TRIALS } from '../../figures/run-settings.ts';
  import { prepareStudy } from '../../figures/study.ts';
  import { chooseBaseline, verdictOn } from '../../wording/verdict.ts';
  import type { Library } from '../../rules/library.ts';
  import type { RuleFile, Value } from '../../rules/rule-file.ts';
  import { withValue } from '../../rules/situation.ts';
  import { Address } from '../../workspace/address.svelte.ts';
  import { chartNotes } from '../../workspace/export-notes.ts';
  import { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import { openingView, readView, writeView } from '../../storing/view.ts';
  import MeasureCard from '../compare/MeasureCard.svelte';
  import VerdictText from '../compare/VerdictText.svelte';
  import WhatChanged from '../compare/WhatChanged.svelte';
  import InputControl from '../controls/InputControl.svelte';
  import { setChartFacts } from '../export-context.ts';

  const { library, file, inputs }: { library: Library; file: RuleFile; inputs: string[] } =
    $props();

  const address = new Address();
  const situation = $derived(readView(library, file, address.search).view.situation);
  const study = $derived(prepareStudy(library, file, situation));
  const live = new LiveComparison({
    study: () => study,
    trials: () => DEFAULT_TRIALS,
    seed: () => DEFAULT_SEED,
    depth: 'full',
  });
  setChartFacts(() => ({ file, notes: chartNotes(live) }));
  const playing = $derived(live.results.filter(hasOdds));
  const baseline = $derived(chooseBaseline(playing));
  const search = $derived(writeView(file, { ...openingView(file), situation }));

  function set(name: string, value: Value): void {
    address.change(
      writeView(file, { ...openingView(file), situation: withValue(situation, name, value) }),
      name,
    );
  }
</script>

<div class="featured">
  <div class="words">
    <p class="eyebrow">{file.game}: {file.title}</p>
    <VerdictText {live} verdict={verdictOn(file, live.results)} onset={set}>
      <WhatChanged {study} />
    </VerdictText>
    <a class="open" href={resolve(`/rules/${file.id}/${search}`)}>Open the full comparison</a>
  </div>
  <div class="figures stack">
    {#if baseline}
      <MeasureCard
        {file}
        {playing}
        {baseline}
        measure={file.measures.get(file.headline.measure)!}
      />
    {/if}
    <div class="inputs">
      {#each inputs as name (name)}
        <InputControl
          input={file.inputs.get(name)!}
          value={situation.get(name)!}
          onchange={(value) => set(name, value)}
          standsAlone
        />
      {/each}
    </div>
  </div>
</div>

<style>
  .featured {
    display: flex;
    flex-wrap: wrap;
    gap: 1.25rem 2.5rem;
    align-items: start;
  }

  .words {
    display: grid;
    flex: 1 1 22rem;
    gap: 0.75rem;
    min-width: 0;
  }

  .figures {
    flex: 1.2 1 26rem;
    gap: 0.9rem;
    min-width: 0;
  }

  .inputs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
    gap: 0.5rem 2rem;
  }

  .open {
    justify-self: start;
    margin-top: 0.25rem;
    padding: 0.55rem 1rem;
    border-radius: 0.375rem;
    background: var(--accent);
    color: var(--paper);
    font-weight: 500;
    text-decoration: none;
  }
</style>
