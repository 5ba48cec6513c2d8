<script lang="ts">
  import type { Figure } from '../../figures/results.ts';
  import { isBattle } from '../../rules/battle/battle.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import { maxLookups } from '../../rules/plan/traverse.ts';
  import { changesBetween } from '../../rules/parts.ts';
  import { listInUse } from '../../rules/situation-list.ts';
  import Lazy from '../Lazy.svelte';
  import CausesCard from './CausesCard.svelte';
  import CellsCard from './CellsCard.svelte';
  import { comparedIn } from './compared.ts';
  import DifferencesCard from './DifferencesCard.svelte';
  import Fold from './Fold.svelte';
  import MeasureCard from './MeasureCard.svelte';
  import NumbersCard from './NumbersCard.svelte';
  import RollOnceCard from './RollOnceCard.svelte';
  import SimulationCard from './SimulationCard.svelte';
  import type { ViewProps } from '../view-props.ts';

  interface Props extends ViewProps {
    editTarget: EditTarget;
    figure?: Figure;
    /** The figure, unless it is a mean. */
    outcome?: Figure;
  }

  const { live, view, editTarget, figure, outcome, onchange }: Props = $props();

  const file = $derived(live.study.file);
  const others = $derived(
    [...file.measures.values()].filter(({ name }) => name !== file.headline.measure),
  );
  /** A single roll's cells explain it, so they go by the bars. A whole fight's are a click away. */
  const isOneRoll = $derived(
    live.study.variantPlans.every(({ plan }) => !plan || maxLookups(plan.steps) <= 1),
  );
  const compared = $derived(comparedIn(live, view, figure, onchange));
  const hasCauses = $derived(
    compared?.playing.some(
      ({ variant }) => changesBetween(file, compared.baseline.variant, variant).length > 1,
    ),
  );
</script>

<div class="cards">
  {#if isBattle(file)}
    <Lazy load={() => import('../battle/BattleOddsCard.svelte')} props={{ live, editTarget }} />
  {/if}
  {#if compared && compared.playing.length > 1}
    <DifferencesCard {...compared} onbaseline={(id) => onchange({ baseline: id }, 'baseline')} />
  {/if}
  {#if compared && figure && listInUse(file, live.study.situation)}
    <Lazy
      load={() => import('./RowsCard.svelte')}
      props={{
        study: live.study,
        figure,
        baselineId: compared.baseline.variant.id,
        trials: view.trials,
        seed: view.seed,
      }}
    />
  {/if}
  {#if isOneRoll}<CellsCard {live} {outcome} />{/if}
</div>
<div class="folds">
  {#if compared && others.length > 0}
    <Fold
      name="measures"
      title="Other measures"
      isWanted={others.some(
        ({ name }) => name === view.selected?.measure || view.readings.has(name),
      )}
    >
      {#each others as measure (measure.name)}<MeasureCard {...compared} {measure} />{/each}
    </Fold>
  {/if}
  {#if compared && figure && hasCauses}
    <Fold
      name="causes"
      title="Which change causes the difference"
      isWanted={view.explained !== undefined}
    >
      <CausesCard
        {...compared}
        {figure}
        study={live.study}
        trials={live.run.trials}
        seed={live.run.seed}
      />
    </Fold>
  {/if}
  {#if !isOneRoll}
    <Fold name="cells" title="Tables in play, and their arithmetic">
      <CellsCard {live} {outcome} />
    </Fold>
  {/if}
  {#if live.run.plans.size > 0}
    <Fold name="simulation" title="How the simulation settles" isWanted={view.trials === 0}>
      <SimulationCard {live} {figure} onchange={(settings) => onchange(settings, 'simulation')} />
    </Fold>
  {/if}
  {#if compared}
    <Fold name="roll" title="Try one roll" isWanted={view.rolled !== undefined}>
      <RollOnceCard
        study={live.study}
        chosenId={view.rolled}
        onchoose={(rolled) => onchange({ rolled }, 'card')}
      />
    </Fold>
    <Fold
      name="numbers"
      title="Every figure, with fractions and intervals"
      isWanted={view.listed !== undefined}
    >
      <NumbersCard {...compared} />
    </Fold>
  {/if}
</div>

<style>
  .folds {
    margin-top: 0.5rem;
  }
</style>
