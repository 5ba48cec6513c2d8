<script lang="ts">
  import { convergenceOf } from '../../figures/convergence.ts';
  import { estimateOf, type Figure } from '../../figures/results.ts';
  import { readTrials } from '../../figures/run-settings.ts';
  import { clauseFor } from '../../wording/verdict.ts';
  import Convergence from '../../charts/Convergence.svelte';
  import { seriesOf } from '../../charts/series.ts';
  import { LIMITS } from '../../problems/limits.ts';
  import { attempt, describeProblem } from '../../problems/problem.ts';
  import { withCommas } from '../../problems/phrases.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import Card from '../Card.svelte';

  interface Props {
    live: LiveComparison;
    figure?: Figure;
    onchange: (settings: { trials: number } | { seed: string }) => void;
  }

  const { live, figure, onchange }: Props = $props();
  const { run, study, results } = $derived(live);
  const simulated = $derived(results.filter(({ variant }) => run.plans.has(variant.id)));
  const lines = $derived(
    simulated.flatMap((result) => {
      if (!figure) return [];
      const { variant } = result;
      const { measure, value } = figure;
      const exact =
        value === undefined
          ? result.measures.get(measure)?.exactMean?.exact
          : estimateOf(result, measure, value).exact;
      const points = convergenceOf(
        run.plans.get(variant.id)!,
        run.simulations?.get(variant.id)?.history ?? [],
        figure,
      );
      return [{ series: seriesOf(study.file, variant), points, exact: exact ?? undefined }];
    }),
  );
  const trials = $derived(run.trials);
  let trialsText = $derived(withCommas(trials));
  const trialsRead = $derived(attempt(() => readTrials(trialsText)));

  const isTyped = $derived(trialsRead.ok && trialsRead.value !== trials);
  const isRunning = $derived(run.state === 'running');
  const canRun = $derived(
    isTyped || !(isRunning || (run.state === 'done' && (trials === 0 || trials >= LIMITS.trials))),
  );

  function runWith(count: number): void {
    if (run.state === 'failed') live.runAgain();
    else live.resume();
    onchange({ trials: count });
  }

  /** A click first enters a count that was typed, and then the run is under way already. */
  function onclick(): void {
    if (canRun && trialsRead.ok)
      runWith(run.state === 'done' ? Math.min(LIMITS.trials, trials * 10) : trials);
  }
</script>

<Card
  chart={figure && run.trials > 0 ? {} : undefined}
  title={figure ? `Simulation: ${clauseFor(study.file, figure)}` : 'Simulation'}
  help="statistics"
  caption="The bands are 95% intervals{results.some(({ isExact }) => isExact)
    ? ', closing on the dotted exact odds'
    : ''}."
>
  {#if figure && run.trials > 0}
    <Convergence
      title="How the simulated figure settles as trials add up"
      {lines}
      trials={run.trials}
      isChance={figure.value !== undefined}
    />
  {/if}
  <div class="controls row">
    <label>
      Trials <input
        class="field trials"
        inputmode="numeric"
        autocomplete="off"
        bind:value={trialsText}
        aria-invalid={!trialsRead.ok}
        onchange={() => isTyped && trialsRead.ok && runWith(trialsRead.value)}
      />
    </label>
    <label>
      Seed <input
        class="field seed"
        autocomplete="off"
        value={run.seed}
        onchange={({ currentTarget }) => onchange({ seed: currentTarget.value })}
      />
    </label>
    <button type="button" class="button" aria-disabled={!canRun} {onclick}>
      {isTyped
        ? 'Run'
        : isRunning
          ? 'Running…'
          : run.state === 'done'
            ? 'Run 10× more'
            : 'Run again'}
    </button>
  </div>
  {#if !trialsRead.ok}<p class="error" role="alert">{describeProblem(trialsRead.problem)}</p>{/if}
</Card>

<style>
  .controls {
    gap: 0.5rem 0.75rem;
    font-size: 0.8125rem;
  }

  .trials {
    width: 8rem;
    padding-inline: 0.5rem;
  }

  .seed {
    width: 4rem;
    padding-inline: 0.5rem;
  }

  button {
    min-width: 7.25rem;
    margin-left: auto;
  }
</style>
