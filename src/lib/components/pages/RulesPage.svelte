<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { describeChanges } from '../../wording/situation-words.ts';
  import { prepareStudy } from '../../figures/study.ts';
  import { chooseBaseline, verdictOn } from '../../wording/verdict.ts';
  import type { Draft } from '../../authoring/draft.ts';
  import { attempt, describeProblem } from '../../problems/problem.ts';
  import type { Library } from '../../rules/library.ts';
  import { mixVariant } from '../../rules/parts.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';
  import { withValue } from '../../rules/situation.ts';
  import type { Address } from '../../workspace/address.svelte.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import { linkTo } from '../../workspace/links.ts';
  import { chartNotes } from '../../workspace/export-notes.ts';
  import { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import { openingView, readView, writeView, type View } from '../../storing/view.ts';
  import { situationKey, writeSetting } from '../../workspace/local-settings.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import CompareTab from '../compare/CompareTab.svelte';
  import DifferOffer from '../compare/DifferOffer.svelte';
  import MainChart from '../compare/MainChart.svelte';
  import VerdictText from '../compare/VerdictText.svelte';
  import Dialog from '../Dialog.svelte';
  import RuleText from '../editing/RuleText.svelte';
  import { setChartFacts } from '../export-context.ts';
  import ImportInto from '../importing/ImportInto.svelte';
  import Lazy from '../Lazy.svelte';
  import Notice from '../Notice.svelte';
  import EditingNotices from '../own/EditingNotices.svelte';
  import EditingTools from '../own/EditingTools.svelte';
  import PageActions from './PageActions.svelte';
  import RulesLayout from './RulesLayout.svelte';
  import Tabs from './Tabs.svelte';
  import WhatChanged from '../compare/WhatChanged.svelte';
  import { gapsIn } from '../../authoring/owners-tables.ts';
  import SituationPanel from '../situation/SituationPanel.svelte';
  import VariantActions from '../situation/VariantActions.svelte';
  import TablesIntro from '../tables/TablesIntro.svelte';
  import TablesTab from '../tables/TablesTab.svelte';

  interface Props {
    library: Library;
    file: RuleFile;
    /** Absent for built-in rules. */
    draft?: Draft;
    address: Address;
    editTarget: EditTarget;
    /** Present where the rules are the user's own. */
    editor?: RulesEditor;
    /** Present for built-in rules, which keep their log when an owner's table makes a copy of them. */
    builtInId?: string;
    notice?: Snippet;
  }

  const { library, file, draft, address, editTarget, editor, builtInId, notice }: Props = $props();

  const QUESTIONS: Partial<Record<View['tab'], string>> = {
    sweep: 'Where does the change bite?',
    units: 'Which units gain, are they worth their points, and who wins?',
    check: 'Is anything broken, and are the odds as you want them?',
    log: 'Was it the rules, or the dice?',
  };

  /** A gap is a table that the rules lack. */
  let importing: 'any' | 'gap' | undefined = $state();
  const hasGaps = $derived(gapsIn({ library, file }).length > 0);
  let isListing = $state(false);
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
  setChartFacts(() => ({ file, notes: chartNotes(live, view.baseline) }));
  const verdict = $derived(verdictOn(file, live.results, view.baseline, view.selected));
  const figure = $derived(view.selected ?? verdict.figure);
  // Kept apart from the verdict, which is remade with every step of the simulation.
  const figureMeasure = $derived(figure?.measure);
  const figureOutcome = $derived(figure?.value);
  const outcome = $derived(
    figureMeasure === undefined || figureOutcome === undefined
      ? undefined
      : { measure: figureMeasure, value: figureOutcome },
  );

  const isOneStep = $derived(
    [...file.variants.values()].every(({ combat }) => {
      const [first, ...others] = Object.values(combat?.steps ?? {});
      return first?.step === 'table' && !('symbols' in first) && others.length === 0;
    }),
  );

  /** What is worth finding again when the rules are next opened. */
  const situationSearch = $derived.by(() => {
    const { situation, selected, better, battle, edited, ranked } = view;
    return writeView(file, {
      ...openingView(file),
      situation,
      selected,
      better,
      battle,
      edited,
      ranked,
    });
  });
  $effect(() => editor && writeSetting(situationKey(editor.id), situationSearch));

  // An edit may remove a variant or an input that the address names. That is no fault of the address.
  let shownFile = untrack(() => file);
  $effect(() => {
    if (file === shownFile) return;
    shownFile = file;
    untrack(() => editor && problems.length > 0 && address.change(writeView(file, view), 'edit'));
  });

  /** The view after a variant is added: every variant is shown, against the new one's parent. */
  function searchFor(
    tab: View['tab'],
    baseline: string | undefined = view.baseline,
    edited: string | undefined = view.edited,
  ): string {
    return writeView(file, { ...view, tab, baseline, edited, variants: [...file.variants.keys()] });
  }

  function onchange(changes: Partial<View>, control: string): void {
    address.change(writeView(file, { ...view, ...changes }), control);
  }

  const choose = (tab: View['tab']): void => onchange({ tab }, `tab ${tab}`);

  /** Goes to Compare, at its verdict on the figure that led there. */
  function open(changes: Partial<View>): void {
    onchange({ ...changes, tab: 'compare', listed: undefined }, 'open');
    // After the address is written, so that Back returns to the place that was left.
    setTimeout(() => scrollTo({ top: 0 }));
  }
</script>

{#snippet verdictText()}
  <VerdictText
    {live}
    {verdict}
    onset={(name, value) =>
      onchange({ situation: withValue(view.situation, name, value) }, 'assumption')}
    onpaste={hasGaps ? () => (importing = 'gap') : undefined}
  >
    {#if view.tab === 'compare'}<WhatChanged
        {study}
        baseline={chooseBaseline(live.results, view.baseline)?.variant}
      />{/if}
  </VerdictText>
  {#if view.tab !== 'text'}<DifferOffer results={live.results} {onchange} />{/if}
{/snippet}

{#snippet mainChart()}
  <div class={{ old: editor?.problem }}><MainChart {live} {view} {figure} {onchange} /></div>
{/snippet}

{#snippet addressProblems()}
  {#if problems.length > 0}
    <Notice>
      <strong>
        Part of this page's address could not be used, and the usual setting stands in for it.
      </strong>
      {#each problems as problem (problem)}<p>{problem}</p>{/each}
    </Notice>
  {/if}
{/snippet}

{#if view.tab === 'calculator'}
  {@render addressProblems()}
  <Lazy
    load={() => import('../calculator/RulesCalculator.svelte')}
    props={{ live, view, onchange, link: () => linkTo(address.search, draft) }}
  />
  <div class="footnote">{@render notice?.()}</div>
{:else}
  <RulesLayout
    {file}
    situation={describeChanges(file, view.situation)}
    chart={view.tab === 'compare' ? mainChart : undefined}
  >
    {#snippet tabs()}
      <Tabs {file} tab={view.tab} level="page" onchoose={choose} />
      <PageActions
        {live}
        {view}
        search={address.search}
        drafts={draft && { typed: editor?.draft ?? draft, working: draft }}
        isBroken={editor?.problem !== undefined}
        oncalculate={() => choose('calculator')}
      />
    {/snippet}

    {#snippet tools()}
      <Tabs {file} tab={view.tab} level="rules" onchoose={choose} />
      {@render notice?.()}
      {#if editor}
        <EditingTools {editor} {file} />
        <EditingNotices {editor} />
      {/if}
      {@render addressProblems()}
      {#if mixProblem}<Notice>
          <strong>These parts do not fit together.</strong>{mixProblem}
        </Notice>{/if}
    {/snippet}

    {#snippet lead()}
      {#if view.tab === 'tables' && !editor}
        <TablesIntro {study} {outcome} />
      {:else if QUESTIONS[view.tab]}
        <h2 class="display headline">{QUESTIONS[view.tab]}</h2>
      {:else if view.tab !== 'steps'}
        <div class={{ old: editor?.problem }}>
          {@render verdictText()}
          {#if editor && view.tab === 'compare' && isOneStep}
            <p class="quiet offer">
              This is a combat of one step.
              <button
                type="button"
                class="link"
                onclick={() => onchange({ tab: 'steps' }, 'tab steps')}
              >
                Add terrain, modifiers, rounds and what the results mean
              </button>
            </p>
          {/if}
        </div>
      {/if}
    {/snippet}

    {#snippet panel()}
      <SituationPanel {library} {file} {view} {onchange} onlist={() => (isListing = true)}>
        {#snippet actions()}
          <VariantActions
            {library}
            {file}
            {editTarget}
            searchFrom={(parent, added) =>
              view.tab === 'units' && file.pieces.sheet
                ? searchFor('units', parent, added)
                : view.tab === 'steps' ||
                    (file.variants.get(parent)!.combat && view.tab !== 'tables' && !isOneStep)
                  ? searchFor('steps', parent, added)
                  : searchFor('tables', parent)}
            onimport={() => (importing = 'any')}
          />
        {/snippet}
      </SituationPanel>
    {/snippet}

    {#if view.tab === 'text'}
      <RuleText
        text={editor?.draft.text ?? file.text}
        problem={editor?.problem}
        ontype={editor && ((text) => editor.type(text))}
      />
    {:else}
      <div class={{ old: editor?.problem }}>
        {#if view.tab === 'compare'}
          <CompareTab {live} {view} {editTarget} {figure} {outcome} {onchange} />
        {:else if view.tab === 'steps'}
          <h2 class="headline visually-hidden">The steps of the combat</h2>
          <Lazy
            load={() => import('../steps/StepsTab.svelte')}
            props={{
              live,
              view,
              editTarget,
              editor,
              figure,
              outcome,
              onchange,
              headline: verdict.headline,
              verdict: verdictText,
            }}
          />
        {:else if view.tab === 'sweep'}
          <Lazy
            load={() => import('../sweep/SweepTab.svelte')}
            props={{ live, view, onchange, onopen: open }}
          />
        {:else if view.tab === 'units'}
          <Lazy
            load={() => import('../units/UnitsTab.svelte')}
            props={{ live, view, editTarget, editor, onchange, onopen: open }}
          />
        {:else if view.tab === 'log'}
          <Lazy
            load={() => import('../log/LogTab.svelte')}
            props={{ live, rulesId: editor?.id ?? builtInId, onchange }}
          />
        {:else if view.tab === 'check'}
          <Lazy
            load={() => import('../check/CheckTab.svelte')}
            props={{
              live,
              editTarget,
              isOwn: editor !== undefined,
              search: address.search,
              searchFrom: (parent: string) => searchFor('compare', parent),
              onopen: (situation: View['situation'], selected: View['selected'] = view.selected) =>
                open({ situation, selected }),
            }}
          />
        {:else}
          <TablesTab
            {live}
            baselineId={view.baseline}
            {figure}
            {outcome}
            {editor}
            onimport={() => (importing = 'gap')}
            onselect={(selected) => onchange({ selected }, 'selection')}
          />
        {/if}
      </div>
    {/if}
  </RulesLayout>
{/if}

{#if importing}
  <Dialog title="Import a table" help="importing" onclose={() => (importing = undefined)}>
    <ImportInto
      {editTarget}
      onlyMissing={importing === 'gap'}
      search={searchFor('compare')}
      ondone={() => (importing = undefined)}
    />
  </Dialog>
{/if}
{#if isListing}
  <Dialog title="List of situations" help="situations" onclose={() => (isListing = false)}>
    <Lazy
      load={() => import('../situation/SituationListForm.svelte')}
      props={{ file, view, editTarget, ondone: () => (isListing = false) }}
    />
  </Dialog>
{/if}

<style>
  .old {
    filter: grayscale(1);
    opacity: 0.7;
  }

  .footnote {
    max-width: 60rem;
    margin: 1rem auto 0;
  }

  .offer {
    margin-top: 0.45rem;
  }
</style>
