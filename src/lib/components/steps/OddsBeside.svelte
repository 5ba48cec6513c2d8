<script lang="ts">
  import type { Snippet } from 'svelte';
  import { hasOdds, type Figure } from '../../figures/results.ts';
  import { chooseBaseline } from '../../wording/verdict.ts';
  import { workingOf } from '../../wording/working.ts';
  import MeasureCard from '../compare/MeasureCard.svelte';
  import type { ViewProps } from '../view-props.ts';

  interface Props extends ViewProps {
    /** Of the variant that is being edited, or -1 where it is not shown. */
    planIndex: number;
    headline: string;
    figure?: Figure;
    verdict: Snippet;
  }

  const { live, view, planIndex, headline, figure, verdict, onchange }: Props = $props();

  const MAX_CHARTS = 3;

  const { file } = $derived(live.study);
  const playing = $derived(live.results.filter(hasOdds));
  const baseline = $derived(chooseBaseline(playing, view.baseline));
  const edited = $derived(live.study.variantPlans[planIndex]);
  const working = $derived(
    edited?.plan && live.results[planIndex]?.status === 'ok'
      ? workingOf(edited.plan, live.exactOdds.usages[planIndex])
      : [],
  );
  let odds: HTMLElement;
</script>

<button type="button" class="pinned" onclick={() => odds.focus()}>
  <span class="visually-hidden">Go to the odds:</span>
  {live.exactOdds.fault ?? headline}
</button>
<section class="stack" aria-label="The odds" tabindex="-1" bind:this={odds}>
  {@render verdict()}
  {#if baseline}
    {#each [...file.measures.values()].slice(0, MAX_CHARTS) as measure (measure.name)}
      <MeasureCard
        {file}
        {playing}
        {baseline}
        {figure}
        {measure}
        awaitsTrials={live.run.state === 'running'}
        onselect={(selected) => onchange({ selected, listed: undefined }, 'selection')}
      />
    {/each}
    {#if file.measures.size > MAX_CHARTS}<p class="quiet">
        The other charts are under Compare.
      </p>{/if}
  {/if}
  {#if working.length > 0}
    <div class="quiet">
      <h3 class="eyebrow">The working for {edited!.variant.name}</h3>
      <ul class="bullets">
        {#each working as line (line)}<li>{line}</li>{/each}
      </ul>
    </div>
  {/if}
</section>

<style>
  section {
    --verdict-size: 1.3rem;
    gap: 0.75rem;
    align-content: start;
    outline: none;
    font-size: 0.875rem;
  }

  .pinned {
    position: sticky;
    bottom: 0;
    z-index: 3;
    max-height: 5.5rem;
    padding: 0.5rem 0.75rem;
    overflow: hidden;
    border: 0;
    border-radius: 0.5rem 0.5rem 0 0;
    background: var(--navy);
    color: var(--on-navy);
    font-size: 0.8125rem;
    text-align: start;
  }

  @container builder (min-width: 52rem) {
    .pinned {
      display: none;
    }

    section {
      position: sticky;
      top: 0.5rem;
      align-self: start;
      max-height: calc(100vh - 1rem);
      overflow: hidden auto;
      scrollbar-width: thin;
    }
  }
</style>
