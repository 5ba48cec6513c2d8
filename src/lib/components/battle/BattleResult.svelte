<script lang="ts">
  import type { Opened } from '../../authoring/draft.ts';
  import type { Study } from '../../figures/study.ts';
  import type { View } from '../../storing/view.ts';
  import { verdictOn } from '../../wording/verdict.ts';
  import { keepAndOpen } from '../../workspace/edit-target.ts';
  import { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import VerdictText from '../compare/VerdictText.svelte';
  import BattleSummary from './BattleSummary.svelte';
  import EvenUp from './EvenUp.svelte';

  const props: { opened: Opened; study: Study; view: View } = $props();
  const { opened, study, view } = $derived(props);
  const trials = $derived(view.trials);
  const seed = $derived(view.seed);
  /** Set by Cancel, so that the run which was stopped stays on show. */
  let cancelled: { study: Study; trials: number } | undefined = $state.raw();
  const live = new LiveComparison({
    study: () => study,
    trials: () => (cancelled?.study === study ? cancelled.trials : trials),
    seed: () => seed,
    depth: 'full',
  });
  const verdict = $derived(
    verdictOn(study.file, live.results, view.baseline, { measure: 'winner', value: 'red' }),
  );
</script>

<div class="result stack" data-testid="battle">
  <VerdictText {live} {verdict} onset={() => undefined} />
  {#if live.run.state === 'running'}
    <div class="row quiet">
      <span role="status">Simulating…</span>
      <progress value={live.run.share} aria-label="Simulating"></progress>
      <button
        type="button"
        class="button"
        onclick={() => (cancelled = { study, trials: live.cancel() })}
      >
        Cancel
      </button>
    </div>
  {/if}
  <BattleSummary {live} />
  <EvenUp {live} draft={() => opened.draft} />
  <p class="quiet">
    <button type="button" class="link" onclick={() => keepAndOpen(opened)}>
      Keep this battle as rules of its own
    </button>, to chart it, sweep it or write a report. It keeps a copy of the combat as that is
    now.
  </p>
</div>

<style>
  .result {
    gap: 0.75rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--faint);
  }
</style>
