<script lang="ts">
  import { MAX_SIDE_TRIALS } from '../../figures/run-settings.ts';
  import { playable, type Study } from '../../figures/study.ts';
  import { gatherNote } from '../../answers/gather-note.ts';
  import type { Block } from '../../report/blocks.ts';
  import { errataNote } from '../../report/errata-note.ts';
  import { reportHtml } from '../../report/html.ts';
  import { reportMarkdown } from '../../report/markdown.ts';
  import { download } from '../../workspace/download.ts';
  import { messageOf } from '../../workspace/failure.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import { writeView, type View } from '../../storing/view.ts';
  import Choose from '../controls/Choose.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import EarlierChanges from './EarlierChanges.svelte';

  interface Props {
    study: Study;
    view: View;
    link: (search: string) => Promise<string>;
    /** What to know of the link before it is sent. */
    warnings: string;
  }
  const { study, view, link, warnings }: Props = $props();
  const { file } = $derived(study);

  const variantPlans = $derived(playable(study));
  const wanted: { before?: string; after?: string } = $state({});
  const after = $derived(
    variantPlans.find(({ variant }) => variant.id === wanted.after) ?? variantPlans.at(-1),
  );
  const others = $derived(variantPlans.filter((variantPlan) => variantPlan !== after));
  const before = $derived(
    others.find(
      ({ variant }) => variant.id === (wanted.before ?? view.baseline ?? after?.variant.parent),
    ) ?? others[0],
  );
  const options = (some: typeof variantPlans): [string, string][] =>
    some.map(({ variant }) => [variant.id, variant.name]);

  const writing = new LiveTask<Block[]>(() => {
    if (!before || !after) return undefined;
    const pair = { ...study, variantPlans: [before, after] };
    const ids = [before, after].map(({ variant }) => variant.id);
    const search = writeView(file, {
      ...view,
      tab: 'compare',
      variants: ids.filter((id) => file.variants.has(id)),
      baseline: ids[0],
      trials: Math.min(view.trials, MAX_SIDE_TRIALS),
    });
    const settings = {
      figure: view.selected,
      targets: file.targets,
      trials: Math.min(view.trials, MAX_SIDE_TRIALS),
      seed: view.seed,
    };
    return async (workerPool, { signal, onProgress }) => {
      const address = await link(search).then(
        (url) => ({ url }),
        (error: unknown) => ({ obstacle: messageOf(error) }),
      );
      return errataNote(
        await gatherNote(workerPool, pair, { ...settings, link: address }, { signal, onProgress }),
      );
    };
  });
  const html = $derived(writing.value && reportHtml(writing.value));
  const name = $derived(`${file.title} errata`);
</script>

{#if before && after}
  <div class="form">
    <Choose
      label="Before"
      options={options(others)}
      value={before.variant.id}
      onchange={(id) => (wanted.before = id)}
    />
    <Choose
      label="After"
      options={options(variantPlans)}
      value={after.variant.id}
      onchange={(id) => (wanted.after = id)}
    />
    <button
      type="button"
      class="button primary"
      disabled={!html}
      onclick={() => download(name, 'html', html!)}
    >
      Save as HTML
    </button>
    <button
      type="button"
      class="button"
      disabled={!html}
      onclick={() => download(name, 'md', reportMarkdown(writing.value!))}
    >
      Save as Markdown
    </button>
  </div>
  <EarlierChanges
    before={before?.variant}
    offered={others.map(({ variant }) => variant)}
    onchoose={(id) => (wanted.before = id)}
  />
  <p class="quiet">
    The HTML file stands alone, and prints with the player aid on a page of its own. Markdown suits
    a forum post.
  </p>
  {#if warnings}<p class="aside">{warnings}</p>{/if}
  <TaskStatus live={writing} doing="Finding where it matters most" />
  {#if html}<iframe title="The report" sandbox="allow-same-origin" srcdoc={html}></iframe>{/if}
{:else}
  <p>
    A report compares two variants that both have their tables. Show another variant, or make a new
    one.
  </p>
{/if}

<style>
  iframe {
    width: 100%;
    height: 58vh;
    border: 1px solid var(--rule);
    border-radius: 0.375rem;
  }
</style>
