<script lang="ts">
  import {
    describeMethod,
    describePrices,
    describeRanking,
    leftOutNotes,
    rankingLines,
  } from '../../balance/matchup-words.ts';
  import { attackersFigure, seemsBadForAttacker } from '../../balance/attackers-figure.ts';
  import { matchupsOf, rankUnits } from '../../balance/matchups.ts';
  import { MAX_TRIALS_A_CELL } from '../../balance/sweep.ts';
  import { pricedIn } from '../../balance/unit-value.ts';
  import { seriesOf } from '../../charts/series.ts';
  import WorthPlot from '../../charts/WorthPlot.svelte';
  import { compiledVariantOf, type Odds } from '../../figures/odds.ts';
  import type { Figure } from '../../figures/results.ts';
  import { playable } from '../../figures/study.ts';
  import { toSpreadsheetCsv, type Cell } from '../../grids/export-lines.ts';
  import { capitalised, isolated } from '../../problems/phrases.ts';
  import { attempt } from '../../problems/problem.ts';
  import type { View } from '../../storing/view.ts';
  import { generalCautions } from '../../wording/assumptions.ts';
  import { describeFigure } from '../../wording/figure-text.ts';
  import { sweepCsv } from '../../wording/result-data.ts';
  import { describeSituation } from '../../wording/situation-words.ts';
  import { oddsInWorkers } from '../../workers/run-job.ts';
  import { download } from '../../workspace/download.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import Card from '../Card.svelte';
  import Choose from '../controls/Choose.svelte';
  import FigureWanted from '../controls/FigureWanted.svelte';
  import { setChartFacts } from '../export-context.ts';
  import PlainTable from '../PlainTable.svelte';
  import Refusal from '../Refusal.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import MatchupGrid from './MatchupGrid.svelte';
  import Terms from '../help/Terms.svelte';
  import type { ViewProps } from '../view-props.ts';

  interface Props extends ViewProps {
    onopen: (changes: Partial<View>) => void;
  }

  const { live, view, onchange, onopen }: Props = $props();

  const study = $derived(live.study);
  const { library, file, situation } = $derived(study);
  const variants = $derived(playable(study).map(({ variant }) => variant));
  const baseline = $derived(variants.find(({ id }) => id === view.baseline) ?? variants[0]);
  const shown = $derived(
    variants.find(({ id }) => id === view.ranked) ??
      variants.findLast((one) => one !== baseline) ??
      baseline,
  );
  const figure: Figure = $derived(view.selected ?? attackersFigure(library, file));
  const isLowerBetter = $derived(
    view.better ? view.better === 'lower' : seemsBadForAttacker(library, file, figure),
  );
  // The view is read anew for every change to it, which must not start the work again.
  const seed = $derived(view.seed);
  const trials = $derived(Math.min(view.trials, MAX_TRIALS_A_CELL));
  const planned = $derived(attempt(() => matchupsOf(file, situation)));

  const task = new LiveTask<(Odds[] | undefined)[]>(() => {
    if (!planned.ok || variants.length === 0) return undefined;
    const request = {
      compiledVariants: variants.map((variant) => compiledVariantOf(library, file, variant)),
      situations: planned.value.situations,
      settings: { trials, seed },
    };
    return (workerPool, watch) => oddsInWorkers(workerPool, request, watch);
  });
  const cells = $derived(task.isDone ? (task.value as Odds[][]) : undefined);
  const columnOf = (at: number): Odds[] => cells!.map((cell) => cell[at]!);
  const [before, after] = $derived(
    [baseline === shown ? undefined : baseline, shown].map((variant) => {
      if (!cells || !variant || !planned.ok) return undefined;
      const odds = columnOf(variants.indexOf(variant));
      return { odds, ranking: rankUnits(planned.value, odds, figure, isLowerBetter) };
    }),
  );

  const others = $derived(
    planned.ok
      ? describeSituation({ file, situation: planned.value.situations[0]! }, planned.value.pickers)
      : '',
  );
  const method = $derived(after ? describeMethod(file, figure, after.ranking, isLowerBetter) : '');
  const cautions = $derived([
    ...leftOutNotes([before, after].flatMap((one) => one?.ranking ?? [])),
    ...generalCautions(study, live.exactOdds.usages, planned.ok ? planned.value.situations : []),
  ]);
  setChartFacts(() => ({ file, notes: [others, method, ...cautions].filter(Boolean) }));

  /** A spreadsheet can sort a number, but not text with a sign. Names stand at both ends of a line. */
  const withNumbers = (cells: string[]): Cell[] =>
    cells.map((cell, at) =>
      at > 0 && at < cells.length - 2 && /^[+−][\d.]+$/.test(cell)
        ? Number(cell.replace('−', '-'))
        : cell,
    );

  function saveRanking(): void {
    const about = [
      `${file.title}: ${shown!.name}`,
      before && `Changes are from ${baseline!.name}.`,
      others,
      method,
      ...cautions,
    ];
    const lines = [
      ...rankingLines(figure, after!.ranking, before?.ranking).map(withNumbers),
      [],
      ...about.filter(Boolean).map((note) => [note]),
    ];
    download(`${file.title} units`, 'csv', toSpreadsheetCsv(lines));
  }

  function saveMatchups(): void {
    if (!planned.ok) return;
    const { pickers, situations } = planned.value;
    download(
      `${file.title} matchups`,
      'csv',
      sweepCsv(file, pickers, situations, cells!, { seed, situation: others, notes: cautions }),
    );
  }
</script>

<div class="settings stack">
  {#if shown}
    <div class="form">
      <FigureWanted {live} {figure} {isLowerBetter} label="The attacker wants it" {onchange} />
      {#if variants.length > 1}
        {const options = $derived(variants.map(({ id, name }) => [id, name] as const))}
        <Choose
          label="Under"
          {options}
          value={shown.id}
          onchange={(ranked) => onchange({ ranked }, 'ranked')}
        />
        <Choose
          label="Against"
          {options}
          value={baseline!.id}
          onchange={(id) => onchange({ baseline: id, ranked: shown.id }, 'baseline')}
        />
      {/if}
    </div>
  {:else}
    <p>There are no matchups until a variant has odds.</p>
  {/if}
  <Refusal problem={planned.ok ? undefined : planned.problem} />
  <TaskStatus live={task} doing="Matching every unit against every other" />
  {#if after}
    <h3 class="display answer" data-testid="units-verdict">
      {describeRanking(figure, after.ranking, before?.ranking)}
    </h3>
    <p class="quiet"><Terms text="{method} {others}" /></p>
  {/if}
  {#if cautions.length > 0}<p class="aside">{cautions.join(' ')}</p>{/if}
</div>

{#if after && planned.ok && shown}
  {const { names, situations } = $derived(planned.value)}
  {const from = $derived(before ? `, with its change from ${isolated(baseline!.name)}` : '')}
  <Card title="The units, by worth" help="units" caption="Under {shown.name}{from}." wide>
    {#snippet actions()}<button type="button" class="button" onclick={saveRanking}>
        Save the ranking
      </button>{/snippet}
    <PlainTable label="The ranking" lines={rankingLines(figure, after.ranking, before?.ranking)} />
  </Card>
  {const isPriced = $derived(pricedIn(after.ranking).length > 0)}
  <Card
    title="Worth against points"
    caption={isPriced
      ? `Under ${shown.name}. The line is the worth that so many points usually buy, by least squares. A unit stands out where it is further from the line than is usual.`
      : undefined}
    chart={isPriced ? { legend: [] } : undefined}
    wide
  >
    {#if isPriced}<WorthPlot
        ranking={after.ranking}
        series={seriesOf(file, shown)}
        isMean={figure.value === undefined}
      />{/if}
    {#each describePrices(after.ranking) as text (text)}<p class="prose"><Terms {text} /></p>{/each}
  </Card>
  <Card
    title="Every matchup"
    caption="{capitalised(
      describeFigure(file, figure),
    )} under {shown.name}{from}. Click one to open it."
    wide
  >
    {#snippet actions()}<button type="button" class="button" onclick={saveMatchups}>
        Save the matchups
      </button>{/snippet}
    <MatchupGrid
      {names}
      {figure}
      before={before?.odds}
      after={after.odds}
      onopen={(at) => onopen({ situation: situations[at], selected: figure })}
    />
  </Card>
{/if}

<style>
  .settings {
    flex-basis: 100%;
  }
</style>
