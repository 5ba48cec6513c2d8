<script lang="ts">
  import { untrack } from 'svelte';
  import { prepareStudy } from '../analysis/study.ts';
  import { verdictOn } from '../analysis/verdict.ts';
  import { attempt, describeProblem } from '../problems/problem.ts';
  import type { Library } from '../rules/library.ts';
  import { mixVariant } from '../rules/parts.ts';
  import type { RuleFile } from '../rules/rule-file.ts';
  import { withValue } from '../rules/situation.ts';
  import { Address } from '../workspace/address.svelte.ts';
  import { LiveComparison } from '../workspace/live-comparison.svelte.ts';
  import { readView, TABS, writeView, type View } from '../workspace/view.ts';
  import CompareTab from './compare/CompareTab.svelte';
  import VerdictText from './compare/VerdictText.svelte';
  import CopyLink from './controls/CopyLink.svelte';
  import Notice from './Notice.svelte';
  import RulesLayout from './RulesLayout.svelte';
  import SituationPanel from './situation/SituationPanel.svelte';
  import TablesIntro from './tables/TablesIntro.svelte';
  import TablesTab from './tables/TablesTab.svelte';

  const { library, file }: { library: Library; file: RuleFile } = $props();

  const TAB_LABELS = { compare: 'Compare', tables: 'Tables' };

  const address = new Address();
  const { view, problems } = $derived(readView(library, file, address.search));
  const trials = $derived(view.trials);
  const seed = $derived(view.seed);

  // Changing the tab, the baseline or the selection must not start the work again.
  const studyKey = $derived(JSON.stringify([[...view.situation], view.variants, [...view.mix]]));
  const { study, mixProblem } = $derived.by(() => {
    void studyKey;
    const { situation, variants: ids, mix } = untrack(() => view);
    const variants = ids.map((id) => file.variants.get(id)!);
    const mixed = attempt(() =>
      prepareStudy(
        library,
        file,
        situation,
        mix.size > 0 ? [...variants, mixVariant(library, file, mix)] : variants,
      ),
    );
    return mixed.ok
      ? { study: mixed.value, mixProblem: undefined }
      : {
          study: prepareStudy(library, file, situation, variants),
          mixProblem: describeProblem(mixed.problem),
        };
  });

  const live = new LiveComparison({
    study: () => study,
    trials: () => trials,
    seed: () => seed,
    depth: 'full',
  });
  const verdict = $derived(verdictOn(file, live.results, view.baseline));
  const subject = $derived(view.selected ?? verdict.subject);
  // Kept apart from the verdict, which is remade with every step of the simulation.
  const subjectMeasure = $derived(subject?.measure);
  const subjectValue = $derived(subject?.value);
  const outcome = $derived(
    subjectMeasure === undefined || subjectValue === undefined
      ? undefined
      : { measure: subjectMeasure, value: subjectValue },
  );

  function onchange(changes: Partial<View>, control: string): void {
    address.change(writeView(file, { ...view, ...changes }), control);
  }
</script>

<RulesLayout {file}>
  {#snippet tabs()}
    <nav aria-label="Views of these rules">
      {#each TABS as tab (tab)}
        <button
          type="button"
          aria-current={tab === view.tab ? 'page' : undefined}
          onclick={() => onchange({ tab }, `tab ${tab}`)}
        >
          {TAB_LABELS[tab]}
        </button>
      {/each}
    </nav>
    <CopyLink search={address.search} />
  {/snippet}

  {#snippet lead()}
    {#if problems.length > 0}
      <Notice>
        <strong>
          Part of this page's address could not be used, and the usual setting stands in for it.
        </strong>
        {#each problems as problem (problem)}<p>{problem}</p>{/each}
      </Notice>
    {/if}
    {#if mixProblem}<Notice>
        <strong>These parts do not fit together.</strong>{mixProblem}
      </Notice>{/if}
    {#if view.tab === 'compare'}
      <VerdictText
        {live}
        {verdict}
        onset={(name, value) =>
          onchange({ situation: withValue(view.situation, name, value) }, 'assumption')}
      />
    {:else}
      <TablesIntro {study} {outcome} />
    {/if}
  {/snippet}

  {#snippet panel()}
    <SituationPanel {library} {file} {view} {onchange} />
  {/snippet}

  {#if view.tab === 'compare'}
    <CompareTab {live} {view} {subject} {outcome} {onchange} />
  {:else}
    <TablesTab {live} baselineId={view.baseline} {outcome} />
  {/if}
</RulesLayout>

<style>
  nav {
    display: flex;
    gap: 1.5rem;
    align-self: stretch;
  }

  nav button {
    margin-bottom: calc(-0.35rem - 1px);
    padding: 0 0 0.35rem;
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--quiet);
  }

  nav [aria-current] {
    border-color: var(--ink);
    color: var(--ink);
    font-weight: 600;
  }
</style>
