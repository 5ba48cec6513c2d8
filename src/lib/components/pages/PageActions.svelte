<script lang="ts">
  import { hasOdds } from '../../figures/results.ts';
  import { chooseBaseline } from '../../wording/verdict.ts';
  import { toRuleFile, type Draft } from '../../authoring/draft.ts';
  import { limitedReach } from '../../report/link-reach.ts';
  import { download } from '../../workspace/download.ts';
  import { cautionNotes, settingNotes } from '../../workspace/export-notes.ts';
  import { linkTo } from '../../workspace/links.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import { describeSituation } from '../../wording/situation-words.ts';
  import { writeView, type View } from '../../storing/view.ts';
  import CopyLink from '../controls/CopyLink.svelte';
  import Menu from '../controls/Menu.svelte';
  import Dialog from '../Dialog.svelte';
  import Lazy from '../Lazy.svelte';
  import HelpLink from '../help/HelpLink.svelte';

  interface Props {
    live: LiveComparison;
    view: View;
    search: string;
    /** Absent for built-in rules. `working` is the last draft without a mistake. */
    drafts?: { typed: Draft; working: Draft };
    /** The rule text has a mistake. */
    isBroken: boolean;
    oncalculate: () => void;
  }

  const { live, view, search, drafts, isBroken, oncalculate }: Props = $props();
  const { study, results } = $derived(live);
  const { file } = $derived(study);
  const baseline = $derived(chooseBaseline(results.filter(hasOdds), view.baseline));

  let isReporting = $state(false);
  let isMakingCard = $state(false);

  const link = (search: string): Promise<string> => linkTo(search, drafts?.working);

  function linkToView(): Promise<string> {
    const trials = live.linkTrials;
    return link(trials < view.trials ? writeView(file, { ...view, trials }) : search);
  }

  const warnings = $derived(
    [
      isBroken && 'The rule text has a mistake, so the link holds the last version that worked.',
      limitedReach(location.href),
    ]
      .filter(Boolean)
      .join(' '),
  );

  async function saveCsv(): Promise<void> {
    const { resultsCsv } = await import('../../wording/result-data.ts');
    const labels = {
      seed: live.run.seed,
      situation: describeSituation(study),
      notes: cautionNotes(live),
    };
    download(`${file.title} results`, 'csv', resultsCsv(file, results, labels));
  }

  async function saveMarkdown(): Promise<void> {
    const { resultsMarkdown } = await import('../../wording/result-markdown.ts');
    const notes = [settingNotes(live, view.baseline).join(' '), ...cautionNotes(live)];
    download(
      `${file.title} results`,
      'md',
      resultsMarkdown(file, results, baseline!, notes, view.selected),
    );
  }

  const items: [string, () => unknown][] = $derived([
    ['Errata report…', () => (isReporting = true)],
    ['Odds card or forum post…', () => (isMakingCard = true)],
    ['Results as CSV', saveCsv],
    ...(baseline ? [['Results as Markdown', saveMarkdown] as [string, () => unknown]] : []),
    [
      'Rule file',
      () => download(file.title, 'yaml', drafts ? toRuleFile(drafts.typed) : file.text),
    ],
  ]);
</script>

<div class="row">
  <button type="button" class="button" onclick={oncalculate}>Calculator</button>
  <CopyLink link={linkToView} content={[file, search, isBroken]} {warnings} />
  <Menu label="Export" {items} />
  <HelpLink topic={view.tab} />
</div>

{#if isReporting}
  <Dialog title="Errata report" help="report" onclose={() => (isReporting = false)}>
    <Lazy load={() => import('./ReportForm.svelte')} props={{ study, view, link, warnings }} />
  </Dialog>
{/if}
{#if isMakingCard}
  <Dialog title="Odds card" help="oddsCards" onclose={() => (isMakingCard = false)}>
    <Lazy load={() => import('./CardForm.svelte')} props={{ live, view, link, warnings }} />
  </Dialog>
{/if}

<style>
  div {
    flex: none;
    margin-left: auto;
    max-width: 100%;
    font-size: 0.875rem;
  }
</style>
