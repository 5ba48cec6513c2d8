<script lang="ts">
  import { untrack } from 'svelte';
  import { generalCautions } from '../../wording/assumptions.ts';
  import { situationUnder } from '../../wording/borrowed-inputs.ts';
  import { compiledVariantOf, type Odds } from '../../figures/odds.ts';
  import { sweepCsv } from '../../wording/result-data.ts';
  import { describeSituation } from '../../wording/situation-words.ts';
  import { playable } from '../../figures/study.ts';
  import { defaultFigure } from '../../figures/figure.ts';
  import { chooseBaseline } from '../../wording/verdict.ts';
  import {
    MAX_TRIALS_A_CELL,
    MAX_VALUES_UNASKED,
    readAxis,
    situationsOver,
    sweepNotes,
    defaultAxis,
  } from '../../balance/sweep.ts';
  import { oddsInWorkers } from '../../workers/run-job.ts';
  import { attempt } from '../../problems/problem.ts';
  import { isolated } from '../../problems/phrases.ts';
  import { download } from '../../workspace/download.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import type { View } from '../../storing/view.ts';
  import FigurePicker from '../controls/FigurePicker.svelte';
  import { setChartFacts } from '../export-context.ts';
  import Refusal from '../Refusal.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import AxisPicker from './AxisPicker.svelte';
  import DifferCard from './DifferCard.svelte';
  import SweepCharts from './SweepCharts.svelte';
  import { leftOut } from '../../wording/no-odds.ts';
  import type { ViewProps } from '../view-props.ts';

  interface Props extends ViewProps {
    /** Goes to Compare. */
    onopen: (changes: Partial<View>) => void;
  }
  const { live, view, onchange, onopen }: Props = $props();

  const study = $derived(live.study);
  const { library, file, situation } = $derived(study);
  const variants = $derived(playable(study).map(({ variant }) => variant));
  const baseline = $derived(
    variants.find(({ id }) => id === view.baseline) ??
      chooseBaseline(live.results)?.variant ??
      variants[0],
  );
  const rival = $derived(
    variants.find((one) => one.id === view.rival && one !== baseline) ??
      variants.find((one) => one !== baseline),
  );
  // The view is read anew for every change to it, which must not start the work again.
  const figureKey = $derived(JSON.stringify(view.selected ?? defaultFigure(library, file)));
  const figure = $derived(JSON.parse(figureKey));
  const overKey = $derived(JSON.stringify(view.over.slice(0, 2)));
  const over: string[] = $derived(JSON.parse(overKey));
  const seed = $derived(view.seed);
  const trials = $derived(Math.min(view.trials, MAX_TRIALS_A_CELL));
  /** Whoever came to ask where two variants differ gets that first. */
  const startsWithSearch = untrack(() => view.rival !== undefined);

  const axes = $derived(
    over.length > 0
      ? over.map((text) => readAxis(file, text, situation, MAX_VALUES_UNASKED))
      : [defaultAxis(file, situation, MAX_VALUES_UNASKED) ?? []].flat(),
  );
  const planned = $derived(attempt(() => situationsOver(file, axes, situation)));
  const sweep = new LiveTask<(Odds[] | undefined)[]>(() => {
    if (!planned.ok || axes.length === 0 || variants.length === 0) return undefined;
    const request = {
      compiledVariants: variants.map((variant) => compiledVariantOf(library, file, variant)),
      situations: planned.value,
      settings: { trials, seed },
    };
    return (workerPool, watch) => oddsInWorkers(workerPool, request, watch);
  });
  let refusal: ReturnType<typeof attempt> | undefined = $state.raw();

  function setAxis(position: number, text: string): void {
    refusal = attempt(() => text && readAxis(file, text, situation, MAX_VALUES_UNASKED));
    if (!refusal.ok) return;
    const texts = [over[0] ?? axes[0]!.input.name, over[1] ?? ''].with(position, text);
    const isTwice = texts[0]!.split('=')[0] === texts[1]!.split('=')[0];
    onchange({ over: texts.slice(0, isTwice ? 1 : 2).filter(Boolean) }, `sweep ${position}`);
  }

  const names = $derived(axes.map(({ input }) => input.name));
  const notes = $derived(sweepNotes(study, axes));
  const withoutOdds = $derived(leftOut(study, 'is left out'));
  const otherInputs = (): string =>
    describeSituation({ file, situation: situationUnder(file, situation, names) }, names);
  const cautions = (): string[] =>
    generalCautions(study, live.exactOdds.usages, planned.ok ? planned.value : []);
  setChartFacts(() => ({
    file,
    notes: [
      `${otherInputs()}${variants.length > 1 ? ` The baseline is ${isolated(baseline!.name)}.` : ''}`,
      ...(sweep.isDone ? [] : ['The sweep had not finished when this was saved.']),
      ...cautions(),
    ],
  }));

  function saveCsv(): void {
    const labels = { seed, situation: otherInputs(), notes: cautions() };
    if (planned.ok)
      download(
        `${file.title} sweep`,
        'csv',
        sweepCsv(file, names, planned.value, sweep.value as Odds[][], labels),
      );
  }
</script>

{#snippet search()}
  {#if baseline && rival}<DifferCard
      {study}
      {variants}
      {baseline}
      {rival}
      {figure}
      {seed}
      kept={view.kept}
      {onchange}
      {onopen}
    />{/if}
{/snippet}

<div class="cards">
  {#if !baseline}
    <p>There is nothing to sweep until a variant has its table. Paste it under Rules.</p>
  {:else}
    {#if startsWithSearch}{@render search()}{/if}
    <div class="settings stack">
      <div class="form">
        <FigurePicker
          {study}
          {figure}
          results={[...live.results, ...(sweep.isDone ? (sweep.value!.at(-1) ?? []) : [])]}
          onchange={(selected) => onchange({ selected }, 'selection')}
        />
        {#if axes[0]}
          <AxisPicker {file} label="Across" axis={axes[0]} onchange={(text) => setAxis(0, text)} />
          {#if file.inputs.size > 1}<AxisPicker
              {file}
              label="And down"
              axis={axes[1]}
              taken={axes[0].input.name}
              onchange={(text) => setAxis(1, text)}
            />{/if}
        {/if}
      </div>
      {#if axes.length === 0}<p>These rules have no input to sweep.</p>{/if}
      {#each withoutOdds as text (text)}<p class="quiet">{text}</p>{/each}
      {#if notes.length > 0}<p class="aside" data-testid="borrowed">{notes.join(' ')}</p>{/if}
      <Refusal
        problem={refusal?.ok === false ? refusal.problem : planned.ok ? undefined : planned.problem}
      />
      <TaskStatus live={sweep} doing="Sweeping" />
    </div>
    {#if planned.ok && axes.length > 0}
      {const situations = $derived(planned.value)}
      <SweepCharts
        {file}
        {axes}
        {variants}
        {baseline}
        {figure}
        onsave={sweep.isDone ? saveCsv : undefined}
        cells={sweep.value ?? situations.map(() => undefined)}
        onopen={(index) => onopen({ situation: situations[index], selected: figure })}
      />
    {/if}
    {#if !startsWithSearch}{@render search()}{/if}
  {/if}
</div>

<style>
  .settings {
    flex-basis: 100%;
    gap: 0.6rem;
    min-width: 0;
    font-size: 0.875rem;
  }
  .settings > .form {
    column-gap: 1.5rem;
  }
</style>
