<script lang="ts">
  import { hasOdds, type Figure } from '../../figures/results.ts';
  import { chooseBaseline } from '../../wording/verdict.ts';
  import { isOwnVariant } from '../../authoring/variants.ts';
  import type { Variant } from '../../rules/rule-file.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import MeasureCard from '../compare/MeasureCard.svelte';
  import Notice from '../Notice.svelte';
  import VariantSheet from './VariantSheet.svelte';

  interface Props {
    live: LiveComparison;
    baselineId?: string;
    figure?: Figure;
    outcome?: Figure;
    editor?: RulesEditor;
    onimport: () => void;
    onselect: (figure: Figure) => void;
  }

  const { live, baselineId, figure, outcome, editor, onimport, onselect }: Props = $props();
  /** Past this, the chart beside a variant holds only it and the baseline. */
  const MAX_VARIANTS_CHARTED = 6;

  const { study, exactOdds } = $derived(live);
  const { file } = $derived(study);
  const playing = $derived(live.results.filter(hasOdds));
  const baseline = $derived(chooseBaseline(playing, baselineId));
  const reference = $derived(
    baseline?.variant ?? study.variantPlans.find(({ plan }) => plan)?.variant,
  );
  /** The user's own variants come first, the newest on top, since those are what is being edited. */
  const sheets = $derived.by(() => {
    const all = study.variantPlans.map((variantPlan, index) => ({ variantPlan, index }));
    const own = all.filter(
      ({ variantPlan: { variant } }) =>
        editor && file.variants.has(variant.id) && isOwnVariant({ file, variant }),
    );
    return [...own.toReversed(), ...all.filter((sheet) => !own.includes(sheet))];
  });
</script>

{#snippet chart(variant: Variant)}
  {#if baseline}
    <MeasureCard
      {file}
      playing={playing.length > MAX_VARIANTS_CHARTED
        ? playing.filter((result) => result === baseline || result.variant === variant)
        : playing}
      {baseline}
      awaitsTrials={live.run.state === 'running'}
      {figure}
      {onselect}
      measure={file.measures.get((figure ?? file.headline).measure)!}
    />
  {/if}
{/snippet}

<div class="stack">
  {#if exactOdds.fault}<Notice>{exactOdds.fault}</Notice>{/if}
  {#each sheets as { variantPlan, index } (variantPlan.variant.id)}
    <VariantSheet
      {study}
      {variantPlan}
      usage={exactOdds.usages[index]}
      {outcome}
      baseline={reference}
      {editor}
      {onimport}
      {chart}
    />
  {/each}
</div>

<style>
  div {
    gap: 1rem;
  }
</style>
