<script lang="ts">
  import type { Figure } from '../../figures/results.ts';
  import { defaultFigure } from '../../figures/figure.ts';
  import { withTarget } from '../../authoring/balance.ts';
  import { withoutCommas } from '../../probability/exact-number.ts';
  import type { Problem } from '../../problems/problem.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import FigurePicker from '../controls/FigurePicker.svelte';
  import Refusal from '../Refusal.svelte';

  const {
    live,
    editTarget,
    search,
    isOwn,
  }: { live: LiveComparison; editTarget: EditTarget; search: string; isOwn: boolean } = $props();
  const { study } = $derived(live);

  let chosen: Figure | undefined = $state.raw();
  const figure = $derived(
    chosen && study.file.measures.has(chosen.measure)
      ? chosen
      : defaultFigure(study.library, study.file),
  );
  const isChance = $derived(figure.value !== undefined);
  const ends = $state({ From: '', To: '' });
  let isPinned = $state(true);
  let refusal: Problem | undefined = $state.raw();

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const [from, to] = [ends.From, ends.To].map((typed) => {
      const text = withoutCommas(typed.trim());
      return isChance && !/[/%]/.test(text) ? `${text}%` : text;
    }) as [string, string];
    refusal = editTarget.apply(
      ({ file }) =>
        withTarget(file, {
          ...figure,
          from,
          to,
          situation: isPinned ? study.situation : undefined,
        }),
      search,
    );
    if (!refusal) [ends.From, ends.To] = ['', ''];
  }
</script>

<form class="form" aria-label="New target" onsubmit={add}>
  <FigurePicker {study} {figure} results={live.results} onchange={(next) => (chosen = next)} />
  {#each ['From', 'To'] as const as end (end)}
    <label class="end">
      <span class="quiet">{end}{isChance ? ' (%)' : ''}</span>
      <input class="field" required autocomplete="off" bind:value={ends[end]} />
    </label>
  {/each}
  <button class="button">Add the target</button>
  <label class="tick quiet">
    <input type="checkbox" bind:checked={isPinned} />Keep it to the situation as it is now
  </label>
</form>
<Refusal problem={refusal} />
{#if !isOwn}<p class="quiet">
    Targets are saved with the rules, so adding one makes your own copy of these.
  </p>{/if}

<style>
  .end {
    display: grid;
    width: 5rem;
  }
  .field {
    width: 100%;
  }
  .tick {
    flex-basis: 100%;
  }
</style>
