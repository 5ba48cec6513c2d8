<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import {
    assumedRules,
    cautionsFor,
    describeReading,
    stepCautions,
  } from '../../wording/assumptions.ts';
  import type { Verdict } from '../../wording/verdict.ts';
  import { belowTheTable } from '../../wording/working.ts';
  import { counted, joinWords } from '../../problems/phrases.ts';
  import type { Value } from '../../rules/rule-file.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import Notice from '../Notice.svelte';
  import Terms from '../help/Terms.svelte';

  interface Props {
    live: LiveComparison;
    verdict: Verdict;
    onset: (input: string, value: Value) => void;
    /** What goes between the verdict and its cautions. */
    children?: Snippet;
    /** Present where an owner may give a table that the rules lack. */
    onpaste?: () => void;
  }

  const { live, verdict, onset, children, onpaste }: Props = $props();

  const MAX_SHOWN_AT_ONCE = 2;

  const { exactOdds, study, run } = $derived(live);
  const assumed = $derived(assumedRules(study, exactOdds.usages));
  const flags = $derived(stepCautions(study));
  const cautions = $derived(cautionsFor(study).filter((text) => !flags.includes(text)));
  const allowed = $derived(live.results.filter(({ status }) => status === 'ok'));
  const unsolved = $derived(
    joinWords(allowed.filter(({ isExact }) => !isExact).map(({ variant }) => variant.name)),
  );

  /** While the assumptions are checked the verdict keeps its height, or the page would jump at every change. */
  let sizes: readonly ResizeObserverSize[] | undefined = $state.raw();
  const heldHeight = $derived(
    exactOdds.isExplained || exactOdds.failure ? 0 : untrack(() => sizes?.[0]?.blockSize ?? 0),
  );

  const method = $derived.by(() => {
    if (allowed.length === 0) return '';
    if (!unsolved) return 'The odds are exact.';
    if (exactOdds.isSolving) return 'The exact odds are still being worked out.';
    const remedy =
      run.trials === 0 ? 'Set some trials to simulate it.' : 'Those odds are simulated only.';
    return `Under ${unsolved} this is too large to solve exactly. ${remedy}`;
  });
</script>

{#if exactOdds.fault}
  <Notice>
    <strong>These rules cannot be worked out in this situation.</strong>{exactOdds.fault}
  </Notice>
{:else}
  <div class="verdict" bind:borderBoxSize={sizes} style:min-height="{heldHeight}px">
    <h2 class="display headline" aria-live="polite" data-testid="verdict">{verdict.headline}</h2>
    <p data-testid="verdict-details"><Terms text={[...verdict.details, method].join(' ')} /></p>
    {@render children?.()}
    {#each exactOdds.reliances as reliance (reliance.input.name)}
      <p class="aside" data-testid="reliance">
        <strong>{reliance.finding}</strong>
        {describeReading(reliance)}
        <button
          type="button"
          class="link"
          onclick={() => onset(reliance.input.name, reliance.value)}
        >
          Read it the other way
        </button>
      </p>
    {/each}
    {#each belowTheTable(study, exactOdds.usages) as text (text)}
      <p class="aside" data-testid="below-table">
        <strong>{text}</strong> Your game may not allow that.
      </p>
    {/each}
    {#each flags as text (text)}
      <p class="aside" data-testid="flag"><strong>{text}</strong></p>
    {/each}
    {#if cautions.length > 0 || onpaste}<p class="quiet">
        {cautions.join(' ')}
        {#if onpaste}<button type="button" class="link" onclick={onpaste}>
            Paste a table from your copy of the game
          </button>{/if}
      </p>{/if}
    {#if !exactOdds.isExplained && !exactOdds.failure}
      <p class="quiet">Checking which assumptions this rests on…</p>
    {:else if assumed.length > 0}
      <details class="quiet" open={assumed.length <= MAX_SHOWN_AT_ONCE}>
        <summary>
          This rests on {counted(assumed.length, 'assumption')}, where the sources are silent
        </summary>
        <ul class="bullets">
          {#each assumed as { text, variants } (text)}
            <li>{text} ({joinWords(variants)})</li>
          {/each}
        </ul>
        <p><Terms text="Check each assumption against your rulebook." /></p>
      </details>
    {/if}
    {#if exactOdds.failure}
      <Notice>
        {exactOdds.failure}
        <button type="button" class="button" onclick={() => live.runAgain()}>Run again</button>
      </Notice>
    {/if}
  </div>
{/if}

<style>
  .verdict {
    display: grid;
    align-content: start;
    gap: 0.45rem;
    max-width: 68rem;
  }

  p {
    color: var(--quiet);
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }

  ul {
    margin: 0.3rem 0 0;
  }
</style>
