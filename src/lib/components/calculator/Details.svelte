<script lang="ts">
  import type { Situation } from '../../rules/rule-file.ts';
  import type { ShownAnswer } from './shown.ts';

  const {
    tips,
    noTips,
    spare,
    assumed,
    ontry,
  }: ShownAnswer & { ontry: (situation: Situation) => void } = $props();
</script>

<section aria-labelledby="help">
  <h2 id="help" class="eyebrow">What would help</h2>
  {#each tips as { lead, odds, situation }, at (at)}
    <button type="button" class="tip" onclick={() => ontry(situation)}>
      <span>{lead}<b>{odds}</b>.</span><span class="try">Try it</span>
    </button>
  {:else}
    <p>{noTips}</p>
  {/each}
  {#if spare}<p data-testid="calculator-spare">{spare}</p>{/if}
</section>
{#if assumed.length > 0}
  <section id="assumed" tabindex="-1" aria-labelledby="assumed-heading">
    <h2 id="assumed-heading" class="eyebrow">Assumptions and cautions</h2>
    {#each new Set(assumed) as text (text)}<p class="aside">{text}</p>{/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.4rem;
    outline: none;
    scroll-margin-top: 6rem;
  }
  .tip {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    justify-content: space-between;
    min-height: 2.75rem;
    padding: 0.35rem 0.7rem;
    border: 1px solid var(--rule);
    border-radius: 0.45rem;
    background: var(--card);
    font-size: 0.875rem;
    line-height: 1.35;
    text-align: left;
  }
  .tip:hover {
    border-color: var(--link);
  }
  .try {
    flex: none;
    color: var(--link);
  }
  b {
    white-space: nowrap;
  }
</style>
