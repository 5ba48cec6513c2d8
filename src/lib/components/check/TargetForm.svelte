<script lang="ts">
  import type { Subject } from '../../analysis/results.ts';
  import { usualSubject } from '../../analysis/subjects.ts';
  import { withTarget } from '../../authoring/balance.ts';
  import { withoutCommas } from '../../probability/exact-number.ts';
  import type { Problem } from '../../problems/problem.ts';
  import type { Bench } from '../../workspace/bench.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import SubjectPicker from '../controls/SubjectPicker.svelte';
  import Refusal from '../Refusal.svelte';

  const {
    live,
    bench,
    search,
    isOwn,
  }: { live: LiveComparison; bench: Bench; search: string; isOwn: boolean } = $props();
  const { study } = $derived(live);

  let chosen: Subject | undefined = $state.raw();
  const subject = $derived(
    chosen && study.file.measures.has(chosen.measure)
      ? chosen
      : usualSubject(study.library, study.file),
  );
  const isChance = $derived(subject.value !== undefined);
  const ends = $state({ From: '', To: '' });
  let isPinned = $state(true);
  let refusal: Problem | undefined = $state.raw();

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const [from, to] = [ends.From, ends.To].map((typed) => {
      const text = withoutCommas(typed.trim());
      return isChance && !/[/%]/.test(text) ? `${text}%` : text;
    }) as [string, string];
    refusal = bench.apply(
      ({ file }) =>
        withTarget(file, {
          ...subject,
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
  <SubjectPicker {study} {subject} results={live.results} onchange={(next) => (chosen = next)} />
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
