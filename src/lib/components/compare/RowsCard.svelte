<script lang="ts">
  import { drivingRows, forbiddenRows } from '../../balance/driving-rows.ts';
  import type { Figure } from '../../figures/results.ts';
  import { playable, type Study } from '../../figures/study.ts';
  import { capitalised } from '../../problems/phrases.ts';
  import { describeFigure } from '../../wording/figure-text.ts';
  import { listedOdds, type ListedOdds } from '../../answers/listed-odds.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import Card from '../Card.svelte';
  import Choose from '../controls/Choose.svelte';
  import PlainTable from '../PlainTable.svelte';
  import TaskStatus from '../TaskStatus.svelte';

  interface Props {
    study: Study;
    figure: Figure;
    baselineId: string;
    trials: number;
    seed: string;
  }

  const props: Props = $props();
  // A prop counts as changed whenever its parent redraws, and a derived value only when it differs.
  const { study, figure, baselineId, trials, seed } = $derived(props);

  const variantPlans = $derived(playable(study));
  const ids = $derived(variantPlans.map(({ variant }) => variant.id));
  const rivals = $derived(
    variantPlans.flatMap(({ variant }) => (variant.id === baselineId ? [] : variant)),
  );
  let wanted: string | undefined = $state();
  const rival = $derived(rivals.find(({ id }) => id === wanted) ?? rivals.at(-1));
  const task = new LiveTask<ListedOdds | undefined>(() => {
    const [asked, settings] = [
      { ...study, variantPlans },
      { trials, seed },
    ];
    return (workerPool, watch) => listedOdds(workerPool, asked, settings, watch);
  });
</script>

<Card
  title="The rows that drive it"
  help="situations"
  caption="{capitalised(describeFigure(study.file, figure))}, in each situation of the list."
  wide
>
  {#snippet actions()}
    {#if rival && rivals.length > 1}
      <Choose
        label="Under"
        options={rivals.map(({ id, name }) => [id, name])}
        value={rival.id}
        onchange={(id) => (wanted = id)}
      />
    {/if}
  {/snippet}
  <TaskStatus live={task} doing="Working out each row" />
  {#if task.value}
    {const { rows, cells } = $derived(task.value)}
    {const pair = $derived([baselineId, ...(rival ? [rival.id] : [])].map((id) => ids.indexOf(id)))}
    {const { caption, lines } = $derived(
      drivingRows(
        study.file,
        rows,
        cells.map((cell) => pair.map((at) => cell[at]!)),
        figure,
      ),
    )}
    <p class="prose">{caption}</p>
    {#if lines.length > 1}<PlainTable label="The rows" {lines} firstNumber={2} />{/if}
    {#each forbiddenRows(study.file, rows, cells) as text (text)}<p class="aside">{text}</p>{/each}
  {/if}
</Card>
