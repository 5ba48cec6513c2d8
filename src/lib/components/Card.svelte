<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Series } from '../charts/series.ts';
  import type { Topic } from '../help/topics.ts';
  import ChartMenu from './ChartMenu.svelte';
  import Terms from './help/Terms.svelte';
  import HelpLink from './help/HelpLink.svelte';

  interface Props {
    title: string;
    caption?: string;
    /** Takes the whole row. */
    wide?: boolean;
    /** Offers its chart as a picture, with a legend of any variants that the chart does not name. */
    chart?: { legend?: Series[] };
    help?: Topic;
    actions?: Snippet;
    children: Snippet;
  }

  const { title, caption, wide = false, chart, help, actions, children }: Props = $props();
  let section: HTMLElement | undefined = $state();

  // A card inside another section may be one of several alike, so it is no landmark.
  const isNested = $derived(Boolean(section?.parentElement?.closest('section')));
</script>

<section
  class={{ wide }}
  role={isNested ? 'group' : undefined}
  aria-label={title}
  bind:this={section}
>
  <header class="row">
    <div>
      <h3>{title}</h3>
      {#if caption}<p class="quiet"><Terms text={caption} /></p>{/if}
    </div>
    {#if actions ?? chart ?? help}<div class="actions row">
        {@render actions?.()}{#if chart}<ChartMenu
            {title}
            {caption}
            legend={chart.legend ?? []}
            chart={() => section!.querySelector<SVGSVGElement>('.chart svg')!}
          />{/if}{#if help}<HelpLink topic={help} />{/if}
      </div>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex: 1 1 26rem;
    flex-direction: column;
    gap: 0.75rem;
    min-width: 0;
    padding: 1rem 1.125rem;
    border: 1px solid var(--rule);
    border-radius: 0.5rem;
    background: var(--card);
  }

  .wide {
    flex-basis: 100%;
  }

  header,
  .actions {
    gap: 0.5rem 0.75rem;
    max-width: 100%;
  }

  header {
    align-items: start;
    justify-content: space-between;
  }

  header > :first-child {
    flex: 1 1 9rem;
    min-width: 0;
  }

  .actions {
    font-size: 0.8125rem;
  }

  .actions > :global(*) {
    max-width: 100%;
  }

  h3 {
    font-size: 0.9375rem;
    font-weight: 600;
  }

  @media (max-width: 30rem) {
    section {
      padding-inline: 0.875rem;
    }
  }
</style>
