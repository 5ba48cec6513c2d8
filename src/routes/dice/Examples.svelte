<script lang="ts">
  import { EXAMPLES, NOTATION } from './examples.ts';

  const { onpick }: { onpick: (text: string) => void } = $props();
</script>

<h2 class="eyebrow">Examples</h2>
<div class="row">
  {#each EXAMPLES as [title, lines] (title)}
    <button type="button" class="button" onclick={() => onpick(lines.join('\n'))}>{title}</button>
  {/each}
</div>
<p class="quiet">An example takes the place of your lines. Your browser's Back brings them back.</p>
<details>
  <summary>How to write dice</summary>
  <dl>
    {#each NOTATION as [written, means] (written)}
      <dt><code>{written}</code></dt>
      <dd>{means}</dd>
    {/each}
  </dl>
</details>

<style>
  .button {
    padding-inline: 0.6rem;
    font-size: 0.8125rem;
  }

  summary {
    padding-block: 0.3rem;
    font-size: 0.875rem;
  }

  dl {
    display: grid;
    grid-template-columns: 8.5rem minmax(0, 1fr);
    gap: 0.35rem 0.6rem;
    margin: 0.3rem 0 0;
    font-size: 0.8125rem;
  }

  dd {
    margin: 0;
    color: var(--quiet);
  }
</style>
