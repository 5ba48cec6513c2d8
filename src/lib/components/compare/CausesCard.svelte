<script lang="ts">
  import { causesOf, singleChanges } from '../../figures/causes.ts';
  import { differenceIn } from '../../figures/differences.ts';
  import type { Figure, VariantResult } from '../../figures/results.ts';
  import { MAX_SIDE_TRIALS } from '../../figures/run-settings.ts';
  import type { Study } from '../../figures/study.ts';
  import { unitOf } from '../../wording/figure-text.ts';
  import { clauseFor } from '../../wording/verdict.ts';
  import ChangeBars from '../../charts/ChangeBars.svelte';
  import type { ChangeRow } from '../../charts/marks.ts';
  import { seriesOf } from '../../charts/series.ts';
  import { changeRow } from '../../charts/to-marks.ts';
  import { changesBetween } from '../../rules/parts.ts';
  import { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import Card from '../Card.svelte';
  import type { Compared } from './compared.ts';
  import Terms from '../help/Terms.svelte';

  interface Props extends Compared {
    study: Study;
    trials: number;
    seed: string;
    figure: Figure;
  }

  const props: Props = $props();
  // A prop counts as changed whenever the results do, and a derived value only when it differs.
  const { study, trials, seed, file, playing, baseline, figure } = $derived(props);

  const chosenId = $derived(props.settings?.explained);
  const rivals = $derived(
    playing.filter(({ variant }) => changesBetween(file, baseline.variant, variant).length > 1),
  );
  const rival = $derived(
    rivals.find(({ variant }) => variant.id === chosenId) ??
      rivals.toSorted((a, b) => gapOf(b) - gapOf(a))[0],
  );
  // These change only with the study, unlike the results, which change as the simulation runs.
  const from = $derived(baseline.variant);
  const to = $derived(rival?.variant);
  const changes = $derived(to ? singleChanges(study, from, to) : []);
  const singlesStudy = $derived({
    ...study,
    variantPlans: changes.flatMap(({ variantPlan }) => variantPlan ?? []),
  });
  const singles = new LiveComparison({
    study: () => singlesStudy,
    trials: () => Math.min(MAX_SIDE_TRIALS, trials),
    seed: () => seed,
    depth: 'odds',
  });

  function gapOf(result: VariantResult): number {
    const difference = differenceIn(figure, result, baseline);
    // Noise must not make the card jump from one variant to another.
    return difference?.isExact ? Math.abs(difference.size) : 0;
  }

  const rows = $derived.by((): ChangeRow[] => {
    const parts = changes.map(({ label, variantPlan }) => ({
      label,
      result: singles.results.find(({ variant }) => variant === variantPlan?.variant),
    }));
    const causes = rival && causesOf(figure, baseline, rival, parts);
    if (!rival || !causes) return [];
    const series = seriesOf(file, rival.variant);
    const unit = unitOf(figure);
    const alone = causes.parts.map(({ label, difference, obstacle = '' }) =>
      difference
        ? changeRow(label, series, difference, unit)
        : { label, series, isExact: false, text: obstacle },
    );
    const together = causes.interaction
      ? [changeRow('Their interaction', series, causes.interaction, unit)]
      : [];
    const all = [
      ...alone,
      ...together,
      { ...changeRow('In all', series, causes.total, unit), isTotal: true },
    ];
    return all.map((row) =>
      row.isExact
        ? { ...row, simulated: undefined, text: row.size === 0 ? 'none' : row.text }
        : row,
    );
  });
</script>

{#if rival && rows.length > 0}
  <Card
    chart={{}}
    title="What causes the difference?"
    help="causes"
    caption="How far each part of {rival.variant.name}, put alone into {baseline.variant
      .name}, moves {figure.value === undefined ? '' : 'the chance that '}{clauseFor(
      file,
      figure,
    )}."
  >
    {#snippet actions()}
      {#if rivals.length > 1}
        <select
          class="field"
          aria-label="Variant to explain"
          value={rival.variant.id}
          onchange={({ currentTarget }) => props.onsettings?.({ explained: currentTarget.value })}
        >
          {#each rivals as { variant } (variant.id)}
            <option value={variant.id}>{variant.name}</option>
          {/each}
        </select>
      {/if}
    {/snippet}
    <ChangeBars
      title="What causes the difference"
      {rows}
      factor={figure.value === undefined ? 1 : 100}
    />
    <p class="quiet">
      <Terms text="The interaction is what is left over when the parts are changed together." />
    </p>
    {#if singles.exactOdds.fault ?? singles.exactOdds.failure ?? singles.run.failure}
      <p class="error" role="alert">
        {singles.exactOdds.fault ?? singles.exactOdds.failure ?? singles.run.failure}
      </p>
    {/if}
  </Card>
{/if}
