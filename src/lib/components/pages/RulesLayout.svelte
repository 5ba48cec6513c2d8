<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RuleFile } from '../../rules/rule-file.ts';

  interface Props {
    file: Pick<RuleFile, 'game' | 'title'>;
    /** What differs from the defaults, for where the controls are folded away. */
    situation?: string;
    tabs?: Snippet;
    /** What stands over the answer, at full width. */
    tools?: Snippet;
    /** Beside the answer, where there is room. */
    chart?: Snippet;
    /** The answer. On a phone it comes before the situation. */
    lead: Snippet;
    panel?: Snippet;
    children?: Snippet;
  }

  const { file, situation, tabs, tools, lead, chart, panel, children }: Props = $props();
  let isPanelOpen = $state(false);
</script>

<div class="page">
  <aside class="sidebar" aria-label="Situation">
    <header>
      <p class="quiet">{file.game}</p>
      <h1 class="display">{file.title}</h1>
    </header>
    {#if panel}
      <div class={['panel', { open: isPanelOpen }]}>
        <button
          type="button"
          aria-expanded={isPanelOpen}
          onclick={() => (isPanelOpen = !isPanelOpen)}
        >
          Situation and variants <span aria-hidden="true">{isPanelOpen ? '−' : '+'}</span>
        </button>
        {#if situation && !isPanelOpen}<p class="quiet summary">{situation}</p>{/if}
        <div class="controls">{@render panel()}</div>
      </div>
    {/if}
  </aside>
  <div class={['main', { split: chart }]}>
    <div class="tabs">{@render tabs?.()}</div>
    <div class="tools">{@render tools?.()}</div>
    <div class="lead">{@render lead()}</div>
    {#if chart}<div class="main-chart">{@render chart()}</div>{/if}
    <div class="content">{@render children?.()}</div>
  </div>
</div>

<style>
  .page,
  aside,
  .main,
  .tools,
  .lead {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    align-content: start;
  }

  h1 {
    font-size: 1.9rem;
  }

  .tabs {
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
    min-height: 2.5rem;
    padding-bottom: 0.35rem;
    border-bottom: 1px solid var(--rule);
  }

  :is(.tools, .lead):not(:has(:global(*))),
  .panel > button,
  .summary {
    display: none;
  }

  @media (min-width: 56rem) {
    .page {
      grid-template-columns: 17.5rem minmax(0, 1fr);
      gap: 1.75rem;
    }
  }

  @media (min-width: 74rem) {
    .split {
      --verdict-size: 1.6rem;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 1.5rem;
    }

    .split > :is(.tabs, .tools, .content) {
      grid-column: 1 / -1;
    }
  }

  @media not (min-width: 56rem) {
    aside,
    .main {
      display: contents;
    }

    .panel,
    .main-chart,
    .content {
      order: 1;
    }

    .panel {
      border: 1px solid var(--edge);
      border-radius: 0.5rem;
      background: var(--card);
    }

    .panel > button {
      display: flex;
      justify-content: space-between;
      width: 100%;
      padding: 0.7rem 0.875rem;
      border: 0;
      background: none;
      font-weight: 600;
    }

    .summary {
      display: block;
      margin-top: -0.5rem;
      padding: 0 0.875rem 0.6rem;
    }

    .controls {
      display: none;
      padding: 0 0.875rem 1rem;
    }

    .open .controls {
      display: block;
    }
  }
</style>
