<script lang="ts">
  import { compiledVariantOf } from '../../figures/odds.ts';
  import type { Figure } from '../../figures/results.ts';
  import { inputName } from '../../wording/situation-words.ts';
  import type { Study } from '../../figures/study.ts';
  import { differWords } from '../../balance/differ-words.ts';
  import type { Differences, DifferRequest } from '../../balance/differ.ts';
  import { heldByDefault } from '../../balance/explore.ts';
  import { runJob } from '../../workers/run-job.ts';
  import type { Variant } from '../../rules/rule-file.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import type { View } from '../../storing/view.ts';
  import Card from '../Card.svelte';
  import Choose from '../controls/Choose.svelte';
  import TaskStatus from '../TaskStatus.svelte';

  interface Props {
    study: Study;
    variants: Variant[];
    baseline: Variant;
    rival: Variant;
    figure: Figure;
    seed: string;
    kept?: string[];
    onopen: (changes: Partial<View>) => void;
    onchange: (changes: Partial<View>, control: string) => void;
  }
  const { study, variants, baseline, rival, figure, seed, kept, onchange, onopen }: Props =
    $props();
  const { library, file, situation } = $derived(study);

  // The view is read anew for every change to it, which must not start the search again.
  const heldKey = $derived((kept ?? heldByDefault(file.inputs, situation)).join());
  const held = $derived(heldKey.split(',').filter(Boolean));
  const request: DifferRequest = $derived({
    inputs: file.inputs,
    here: situation,
    held,
    figure,
    pair: [compiledVariantOf(library, file, baseline), compiledVariantOf(library, file, rival)],
    seed,
  });
  const search = new LiveTask<Differences>(() => {
    const asked = request;
    return (workerPool, watch) => runJob(workerPool, 'differ', asked, watch);
  });
  const words = $derived(search.value && differWords(file, request, search.value));
  const options = (some: Variant[]): [string, string][] => some.map(({ id, name }) => [id, name]);
  const holdable = $derived([...file.inputs.values()].filter(({ assumption }) => !assumption));
</script>

<Card
  title="Where they differ"
  help="differ"
  caption="A search of every situation, or of a sample where there are too many."
  wide
>
  <div class="form">
    <Choose
      label="Variant"
      options={options(variants.filter((one) => one !== baseline))}
      value={rival.id}
      onchange={(id) => onchange({ rival: id }, 'rival')}
    />
    <Choose
      label="Baseline"
      options={options(variants)}
      value={baseline.id}
      onchange={(id) => onchange({ baseline: id }, 'baseline')}
    />
  </div>
  <TaskStatus live={search} doing="Searching" />
  {#if words && search.task?.state !== 'running'}
    <p class="display answer" data-testid="differ-verdict">{words.headline}</p>
    <p class="quiet">{words.coverage}</p>
  {/if}
  {#if words}
    {#each words.turns as { text, input, situation: where } (input)}
      <p class="prose">
        {text}
        <button
          type="button"
          class="link"
          onclick={() => onchange({ situation: where, over: [input] }, 'turn')}
        >
          Sweep it
        </button>
      </p>
    {/each}
    {#if words.direction && search.isDone}<p class="prose">{words.direction}</p>{/if}
    {#if words.largest.length > 0}
      <ol aria-label="The largest differences">
        {#each words.largest as { where, what, situation: there, figure: moved }, at (at)}
          <li>
            <button
              type="button"
              class="link"
              onclick={() =>
                onopen({ situation: there, selected: moved ?? figure, baseline: baseline.id })}
            >
              {where}
            </button>
            <span>{what}</span>
          </li>
        {/each}
      </ol>
    {/if}
    {#if words.assumptions.length > 0}
      <div class="aside" data-testid="survival">
        {#each words.assumptions as text, at (at)}<p>{text}</p>{/each}
      </div>
    {/if}
  {/if}
  {#if holdable.length > 0}
    <details class="quiet">
      <summary>Keep some inputs as they are{held.length > 0 ? ` (${held.length})` : ''}</summary>
      <div class="row held">
        {#each holdable as { name } (name)}
          <label class="tick">
            <input
              type="checkbox"
              checked={held.includes(name)}
              onchange={() =>
                onchange(
                  {
                    kept: held.includes(name)
                      ? held.filter((other) => other !== name)
                      : [...held, name],
                  },
                  'keep',
                )}
            />
            {inputName(file, name)}
          </label>
        {/each}
      </div>
    </details>
  {/if}
</Card>

<style>
  ol {
    font-size: 0.875rem;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.5rem;
    align-items: start;
    padding-block: 0.4rem;
    border-top: 1px solid var(--faint);
  }
  li button {
    flex: 1 1 12rem;
    text-align: left;
  }
  li span {
    flex: 1.6 1 20rem;
  }
  .held {
    column-gap: 1.25rem;
    margin-top: 0.4rem;
  }
</style>
