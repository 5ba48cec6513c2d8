<script lang="ts">
  import type { Figure } from '../../figures/results.ts';
  import { counted, joinWords } from '../../problems/phrases.ts';
  import { describeAgreement } from '../../wording/agreement.ts';
  import { browserWorkers } from '../../workers/browser-workers.ts';
  import { GAVE_UP } from '../../workers/simulate.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import Notice from '../Notice.svelte';
  import Terms from '../help/Terms.svelte';

  const {
    live,
    figure,
    ontrials,
  }: { live: LiveComparison; figure?: Figure; ontrials: (trials: number) => void } = $props();
  const { run, results } = $derived(live);
  const simulated = $derived(results.filter(({ variant }) => run.plans.has(variant.id)));
  const gaveUp = $derived(
    simulated.filter(({ variant }) => run.simulations?.get(variant.id)?.gaveUp),
  );
  const status = $derived.by(() => {
    const least = counted(Math.min(...simulated.map(({ trials }) => trials)), 'trial');
    if (run.trials === 0) return 'Nothing is simulated with 0 trials.';
    if (run.state === 'running') return `Running: ${Math.floor(run.share * 100)}%`;
    if (run.state === 'cancelled') return `Cancelled after at least ${least} each.`;
    if (run.state === 'failed' || gaveUp.length > 0) return 'Stopped.';
    return `${least} each · seed ${run.seed} · ${counted(browserWorkers().size, 'worker')}`;
  });
</script>

{#if run.failure}<Notice>{run.failure}</Notice>{/if}
{#if gaveUp.length > 0}
  <Notice>{joinWords(gaveUp.map(({ variant }) => variant.name))}: {GAVE_UP}</Notice>
{/if}
<p class="row quiet">
  <b><Terms text="Simulation:" /></b>
  <span data-testid="run-status" data-state={run.state}><Terms text={status} /></span>
  {#if run.state === 'running'}
    <progress value={run.share} aria-label="Progress of the simulation"></progress>
    <button type="button" class="link" onclick={() => ontrials(live.cancel())}>Cancel</button>
  {:else if figure}
    <span data-testid="agreement">{describeAgreement(figure, simulated)}</span>
  {/if}
</p>

<style>
  /* There is room for Cancel, so that the page does not jump when a run starts. */
  p {
    gap: 0 0.6rem;
    align-content: start;
    min-height: 2.6rem;
    margin-bottom: 0.25rem;
  }

  progress {
    flex: 1 1 6rem;
    accent-color: var(--link);
  }
</style>
