<script lang="ts">
  import type { Figure } from '../../figures/results.ts';
  import { MAX_SIDE_TRIALS } from '../../figures/run-settings.ts';
  import { firstOwnTarget, withoutTarget } from '../../authoring/balance.ts';
  import {
    describeStanding,
    describeTarget,
    describeWhere,
    situationOf,
    type Judgement,
  } from '../../balance/targets.ts';
  import { seriesOf } from '../../charts/series.ts';
  import { FULL_BUDGET } from '../../engine/budgets.ts';
  import { judgeTargets } from '../../answers/inspect.ts';
  import type { Problem } from '../../problems/problem.ts';
  import type { Situation, Target } from '../../rules/rule-file.ts';
  import { listInUse } from '../../rules/situation-list.ts';
  import type { OddsSettings } from '../../figures/odds.ts';
  import type { Study } from '../../figures/study.ts';
  import { rowsBehindTarget } from '../../answers/rows-behind.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import { LiveTask, type TaskWork } from '../../workspace/task.svelte.ts';
  import Card from '../Card.svelte';
  import Refusal from '../Refusal.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import VariantName from '../VariantName.svelte';
  import RowsBehind from './RowsBehind.svelte';
  import TargetForm from './TargetForm.svelte';

  interface Props {
    live: LiveComparison;
    editTarget: EditTarget;
    isOwn: boolean;
    /** The view to keep after an edit. */
    search: string;
    onopen: (situation: Situation, figure: Figure) => void;
  }
  const { live, editTarget, isOwn, search, onopen }: Props = $props();

  const SIGNS = { pass: '✓', miss: '✗', unclear: '?', 'needs-table': '–' };

  const study = $derived(live.study);
  const { file, situation, variantPlans } = $derived(study);
  const firstOwn = $derived(isOwn ? firstOwnTarget(file) : Infinity);
  const settings = $derived({
    trials: Math.min(MAX_SIDE_TRIALS, live.run.trials),
    seed: live.run.seed,
    budget: FULL_BUDGET,
  });
  const rowsOf =
    (...asked: [Study, Target, OddsSettings]): TaskWork<string[]> =>
    (workerPool, watch) =>
      rowsBehindTarget(workerPool, ...asked, watch);
  const judging = new LiveTask<Judgement[][]>(() => {
    const [judged, asked] = [study, settings];
    return file.targets.length === 0
      ? undefined
      : (workerPool, watch) => judgeTargets(workerPool, judged, judged.file.targets, asked, watch);
  });
  let refusal: Problem | undefined = $state.raw();
</script>

<Card title="Targets" help="targets" caption="A band for a chance or a mean, ends included." wide>
  {#each file.targets as target, index (index)}
    <div class="target prose" data-testid="target">
      <div class="what">
        <p><b>{describeTarget(file, target)}</b></p>
        <p class="quiet">
          {#if target.situation}
            <button
              type="button"
              class="link"
              onclick={() => onopen(situationOf(file, target, situation), target)}
            >
              {describeWhere(file, target, situation)}
            </button>.
          {:else}
            {describeWhere(file, target, situation)}.
          {/if}
          {target.note}
          {#if target.source}<cite>{target.source}</cite>{/if}
          {#if index >= firstOwn}
            <button
              type="button"
              class="link"
              aria-label="Remove: {describeTarget(file, target)}"
              onclick={() =>
                (refusal = editTarget.apply((opened) => withoutTarget(opened.file, index)))}
            >
              Remove
            </button>
          {/if}
        </p>
        {#if listInUse(file, situationOf(file, target, situation))}<RowsBehind
            work={rowsOf(study, target, settings)}
          />{/if}
      </div>
      <ul>
        {#each variantPlans as { variant }, at (variant.id)}
          {const judgement = $derived(judging.value?.[index]?.[at])}
          <li data-variant={variant.id}>
            <VariantName series={seriesOf(file, variant)} />
            {#if judgement}<span class={judgement.standing}>
                <span aria-hidden="true">{SIGNS[judgement.standing]}</span>
                {describeStanding(judgement)}
              </span>{/if}
          </li>
        {/each}
      </ul>
    </div>
  {:else}
    <p class="prose">
      There is no target yet. Set the situation, and then say what odds you want in it.
    </p>
  {/each}
  <TaskStatus live={judging} doing="Working out the odds" />
  <Refusal problem={refusal} />
  <TargetForm {live} {editTarget} {search} {isOwn} />
</Card>

<style>
  .target {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 2rem;
    padding-bottom: 0.75rem;
    border-bottom: 1px solid var(--faint);
  }
  .what {
    flex: 1.3 1 18rem;
  }
  .what button {
    text-align: left;
  }
  ul {
    flex: 1 1 17rem;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    justify-content: space-between;
  }
  .pass {
    color: var(--series-3);
  }
  .miss {
    color: var(--error);
    font-weight: 600;
  }
</style>
