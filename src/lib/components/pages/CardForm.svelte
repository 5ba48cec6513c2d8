<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_TRIALS_A_CELL, situationsOver } from '../../balance/sweep.ts';
  import { attackersFigure } from '../../balance/attackers-figure.ts';
  import { figuresOffered, isSameFigure } from '../../figures/figure.ts';
  import { countValues } from '../../figures/input-values.ts';
  import { compiledVariantOf, type Odds } from '../../figures/odds.ts';
  import type { Figure } from '../../figures/results.ts';
  import { playable } from '../../figures/study.ts';
  import { attempt } from '../../problems/problem.ts';
  import { reportBbcode } from '../../report/bbcode.ts';
  import type { Block } from '../../report/blocks.ts';
  import { reportHtml } from '../../report/html.ts';
  import { reportMarkdown } from '../../report/markdown.ts';
  import { cardAxes, forumPost, oddsCard, type CardFacts } from '../../report/odds-card.ts';
  import { openInputs } from '../../rules/rule-file.ts';
  import { USES_LIST } from '../../rules/situation-list.ts';
  import { writeView, type View } from '../../storing/view.ts';
  import { generalCautions } from '../../wording/assumptions.ts';
  import { oddsInWorkers } from '../../workers/run-job.ts';
  import { download } from '../../workspace/download.ts';
  import { messageOf } from '../../workspace/failure.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import Choose from '../controls/Choose.svelte';
  import FigurePicker from '../controls/FigurePicker.svelte';
  import Refusal from '../Refusal.svelte';
  import AxisPicker from '../sweep/AxisPicker.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import EarlierChanges from './EarlierChanges.svelte';

  interface Props {
    live: LiveComparison;
    view: View;
    link: (search: string) => Promise<string>;
    /** What to know of the link before it is sent. */
    warnings: string;
  }

  const { live, view, link, warnings }: Props = $props();

  const whole = $derived(live.study);
  const { library, file, situation } = $derived(whole);
  const all = $derived(playable(whole));
  const inputs = $derived(
    openInputs(file).filter(
      (input) => countValues(input) > 1 && !input.assumption && input.name !== USES_LIST,
    ),
  );
  let over = $state.raw(
    untrack(() => {
      const others = inputs
        .map(({ name }) => name)
        .filter((name) => !view.over.some((text) => text.split('=')[0] === name));
      return [...view.over, ...others].slice(0, 2);
    }),
  );
  let figures: Figure[] = $state.raw(
    untrack(() => [view.selected ?? attackersFigure(library, file)]),
  );
  const wanted: { before?: string; after?: string } = $state({});
  const after = $derived(all.find(({ variant }) => variant.id === wanted.after) ?? all.at(-1));
  const before = $derived(
    all.find(
      (one) =>
        one !== after &&
        one.variant.id === (wanted.before ?? view.baseline ?? after?.variant.parent),
    ),
  );
  const study = $derived({ ...whole, variantPlans: [before ?? [], after ?? []].flat() });
  const planned = $derived(
    attempt(() => {
      const axes = cardAxes(file, over, situation);
      return { axes, situations: situationsOver(file, axes.toReversed(), situation) };
    }),
  );
  /** The pickers stay while a range is too wide, so that it can be narrowed. */
  let lastAxes: CardFacts['axes'] | undefined;
  const axes = $derived.by(() => {
    lastAxes = planned.ok ? planned.value.axes : (lastAxes ?? untrack(() => usualAxes()));
    return lastAxes;
  });

  function nextFigure(): Figure {
    const offered = figuresOffered(library, file, live.results);
    return (
      offered[offered.findIndex((one) => isSameFigure(one, figures[0]!)) + 1] ??
      offered[0] ??
      figures[0]!
    );
  }

  function usualAxes(): CardFacts['axes'] | undefined {
    const usual = attempt(() =>
      cardAxes(
        file,
        inputs.slice(0, 2).map(({ name }) => name),
        situation,
      ),
    );
    return usual.ok ? usual.value : undefined;
  }

  const task = new LiveTask<(Odds[] | undefined)[]>(() => {
    if (!planned.ok || !after) return undefined;
    const request = {
      compiledVariants: study.variantPlans.map(({ variant }) =>
        compiledVariantOf(library, file, variant),
      ),
      situations: planned.value.situations,
      settings: { trials: Math.min(view.trials, MAX_TRIALS_A_CELL), seed: view.seed },
    };
    return (workerPool, watch) => oddsInWorkers(workerPool, request, watch);
  });
  const facts: CardFacts | undefined = $derived.by(() => {
    if (!planned.ok || !task.isDone) return undefined;
    const usages = study.variantPlans.map(
      (one) => live.exactOdds.usages[whole.variantPlans.indexOf(one)],
    );
    return {
      ...planned.value,
      study,
      figures,
      cells: task.value as Odds[][],
      cautions: generalCautions(study, usages, planned.value.situations),
    };
  });
  const html = $derived(facts && reportHtml(oddsCard(facts)));
  let post: { text: string; news: string } | undefined = $derived((void facts, undefined));

  async function copy(write: (blocks: Block[]) => string): Promise<void> {
    const ids = study.variantPlans
      .map(({ variant }) => variant.id)
      .filter((id) => file.variants.has(id));
    const search = writeView(file, {
      ...view,
      tab: 'sweep',
      over,
      variants: ids,
      baseline: ids[0],
      selected: figures[0],
    });
    let obstacle = '';
    const url = await link(search).catch(
      (error: unknown) => void (obstacle = `It has no link. ${messageOf(error)}`),
    );
    const text = write(forumPost(facts!, url));
    // The clipboard is closed to pages that are not on HTTPS or this computer.
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    post = {
      text,
      news: `${isCopied ? 'The post is copied.' : 'Copy the post from here.'} ${obstacle || warnings}`,
    };
  }
</script>

{#if !after}
  <p>There is no card until a variant has odds.</p>
{:else if inputs.length < 2}
  <p>A card has one input across and another down, and these rules do not have two.</p>
{:else}
  {const options = $derived(all.map(({ variant }) => [variant.id, variant.name] as const))}
  <div class="form">
    {#if all.length > 1}
      <Choose
        label="Under"
        {options}
        value={after.variant.id}
        onchange={(id) => (wanted.after = id)}
      />
      <Choose
        label="Mark changes from"
        options={[['', 'Nothing'], ...options.filter(([id]) => id !== after.variant.id)]}
        value={before?.variant.id ?? ''}
        onchange={(id) => (wanted.before = id)}
      />
    {/if}
    {#each figures as figure, at (at)}
      <FigurePicker
        {study}
        {figure}
        results={live.results}
        onchange={(next) => (figures = figures.with(at, next))}
      />
    {/each}
    <button
      type="button"
      class="button"
      onclick={() => (figures = figures.length > 1 ? [figures[0]!] : [figures[0]!, nextFigure()])}
    >
      {figures.length > 1 ? 'One figure only' : 'Add a second figure'}
    </button>
  </div>
  <EarlierChanges
    before={before?.variant}
    offered={all.filter((one) => one !== after).map(({ variant }) => variant)}
    onchoose={(id) => (wanted.before = id)}
  />
  <div class="form">
    {#each ['Across', 'Down'] as label, at (label)}
      <AxisPicker
        {file}
        {label}
        axis={axes?.[at]}
        onchange={(text) => (over = over.with(at, text))}
      />
    {/each}
  </div>
  <Refusal problem={planned.ok ? undefined : planned.problem} />
  <div class="row">
    <button
      type="button"
      class="button primary"
      disabled={!html}
      onclick={() => download(`${file.title} card`, 'html', html!)}
    >
      Save to print
    </button>
    <span class="quiet">Copy for a forum:</span>
    <button type="button" class="button" disabled={!html} onclick={() => copy(reportMarkdown)}>
      Markdown
    </button>
    <button type="button" class="button" disabled={!html} onclick={() => copy(reportBbcode)}>
      BBCode
    </button>
  </div>
  {#if post}
    <p class="aside" role="status">{post.news}</p>
    <textarea class="field" rows="6" wrap="off" readonly aria-label="The post" value={post.text}
    ></textarea>
  {/if}
  <TaskStatus live={task} doing="Working out the card" />
  {#if html}<iframe title="The card" sandbox="allow-same-origin" srcdoc={html}></iframe>{/if}
{/if}

<style>
  iframe {
    width: 100%;
    height: 55vh;
    border: 1px solid var(--edge);
    border-radius: 0.375rem;
    background: #fff;
  }

  textarea {
    color: inherit;
    font: 0.75rem/1.4 monospace;
  }
</style>
