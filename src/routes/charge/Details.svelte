<script lang="ts">
  import type { Situation } from '$lib/rules/rule-file.ts';
  import type { Tip } from './advice.ts';
  import type { Charger } from './charge-odds.ts';

  interface Props {
    charger: Charger;
    tips: Tip[];
    spare?: string;
    assumed: string[];
    ontry: (situation: Situation) => void;
  }
  const { charger, tips, spare, assumed, ontry }: Props = $props();
  const { source, note } = $derived(charger.variant.provenance);
</script>

<section aria-labelledby="help">
  <h2 id="help" class="eyebrow">What would help</h2>
  {#each tips as { lead, odds, situation } (lead)}
    <button type="button" class="tip" onclick={() => ontry(situation)}>
      <span>{lead}<b>{odds}</b>.</span><span class="try">Try it</span>
    </button>
  {:else}
    <p>More cavalry, better initiative or a weaker target would each change nothing.</p>
  {/each}
  {#if spare}<p data-testid="charge-spare">{spare}</p>{/if}
</section>
{#if assumed.length > 0}
  <section id="assumed" aria-labelledby="assumed-heading">
    <h2 id="assumed-heading" class="eyebrow">Assumed, where the sources are silent</h2>
    {#each assumed as text (text)}<p class="aside">{text}</p>{/each}
  </section>
{/if}
<p class="quiet">{charger.file.game}. {source && `Source: ${source}.`} {note}</p>

<style>
  section {
    display: grid;
    gap: 0.4rem;
    scroll-margin-top: 4rem;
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
    font-weight: 600;
    white-space: nowrap;
  }
</style>
