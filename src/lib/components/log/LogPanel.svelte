<script lang="ts">
  import { withoutList } from '../../rules/situation-list.ts';
  import { untrack } from 'svelte';
  import { cautionsFor } from '../../wording/assumptions.ts';
  import { toSpreadsheetCsv } from '../../grids/export-lines.ts';
  import { sampleHeadings } from '../../logs/columns.ts';
  import type { LogReport, LogRequest } from '../../logs/examine-log.ts';
  import { changeLines, rowLines } from '../../logs/log-rows.ts';
  import { borrowedNotes, countUnreadable } from '../../logs/log-words.ts';
  import type { LogRules } from '../../logs/rules.ts';
  import { runJob } from '../../workers/run-job.ts';
  import { counted, isolated, joinWords } from '../../problems/phrases.ts';
  import type { Log } from '../../storing/stored-log.ts';
  import { download } from '../../workspace/download.ts';
  import { exampleLogs } from '../../workspace/example-logs.ts';
  import { KeptLog } from '../../workspace/kept-log.svelte.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import { loadContent } from '../../workspace/read-file.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import Card from '../Card.svelte';
  import { setChartFacts } from '../export-context.ts';
  import TableSource from '../importing/TableSource.svelte';
  import Notice from '../Notice.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import AuditCard from './AuditCard.svelte';
  import EarlierLogs from './EarlierLogs.svelte';
  import LogSetup from './LogSetup.svelte';
  import LuckCard from './LuckCard.svelte';
  import NeededCard from './NeededCard.svelte';
  import ReplayCard from './ReplayCard.svelte';
  import RowList from './RowList.svelte';

  interface Props {
    live: LiveComparison;
    rules: LogRules;
    /** Rules that share a key share a log. */
    logKey: string;
    /** Told when there is a log to hold against the rules. */
    onlog: () => void;
    /** Sets every input to its default. */
    onreset: () => void;
  }
  const { live, rules, logKey, onlog, onreset }: Props = $props();
  const study = $derived(live.study);
  const { file } = $derived(study);

  const kept = new KeptLog(untrack(() => logKey));
  const { log } = $derived(kept);
  const hasLog = $derived(log !== undefined);
  $effect(() => {
    if (hasLog) untrack(onlog);
  });

  const request: LogRequest | undefined = $derived(
    log && {
      ...log,
      rules,
      here: withoutList(study.situation),
      played: Math.max(
        0,
        rules.variants.findIndex(({ variant }) => variant.id === log.played),
      ),
      dropsStale: true,
      trials: live.run.trials,
      seed: live.run.seed,
    },
  );
  const examining = new LiveTask<LogReport | undefined>(() => {
    const [asked, given] = [request, log];
    if (!asked || !given) return undefined;
    return async (workerPool, watch) =>
      runJob(
        workerPool,
        'examineLog',
        { ...asked, content: await loadContent(given.name, given.content) },
        watch,
      );
  });
  const report = $derived(examining.value);
  const findings = $derived(report?.findings);
  const skipped = $derived(report ? countUnreadable(report) : 0);

  /** The controls stay while a change to one of them is worked out, so that it keeps the focus. */
  let lastReport: LogReport | undefined = $state.raw();
  $effect(() => {
    if (report || examining.task?.state !== 'running') lastReport = report;
  });

  let isTyping = $state(false);
  /** The log in hand was typed into the box that is open, so more typing only changes it. */
  let isFromBox = false;
  /** Counts the times that the box must start afresh. */
  let swaps = $state(0);
  let chosenTotal: string | undefined = $state();

  function take(
    name: string,
    content: Uint8Array | string,
    isTyped: boolean,
    replacesAll?: boolean,
  ): void {
    const rows = { name, content: content as Log['content'] };
    const isEmpty = typeof content === 'string' && !content.trim();
    // A paste over everything is a new log, and the one that it covers is kept.
    const isEdit = isTyped && log !== undefined && !replacesAll;
    if (isEmpty) kept.replace();
    else if (isEdit && isFromBox) kept.change(rows);
    else kept.replace(isEdit ? { ...log, ...rows, credit: undefined } : kept.newLog(rows));
    isTyping = isFromBox = isTyped;
  }

  function swapFor(next?: Log): void {
    isTyping = isFromBox = false;
    swaps++;
    kept.replace(next);
  }

  setChartFacts(() => ({
    file,
    notes: [
      `The log is ${isolated(log!.name)}, with ${counted(findings!.rows, 'row')} read${skipped > 0 ? ` and ${skipped} left out` : ''}.`,
      ...borrowedNotes(request!, report!),
      ...cautionsFor(study),
    ],
  }));

  const saveRows = (): void =>
    download(`${file.title} log rows`, 'csv', toSpreadsheetCsv(rowLines(request!, report!)));
  const saveChanges = (): void =>
    download(
      `${file.title} changed rows`,
      'csv',
      toSpreadsheetCsv(changeLines(request!, findings!)),
    );
</script>

{#if kept.isLoaded}
  <Card
    title="The log"
    help="writingLogs"
    caption={log
      ? undefined
      : `One line for each combat, under headings such as ${joinWords(sampleHeadings(rules))}. A list of rolls alone will do to test the dice.`}
    wide
  >
    {#if log}
      <p class="row loose prose">
        <b>{log.name}</b>
        {#if findings}<span data-testid="log-rows">
            {counted(findings.rows, 'row')} read{skipped > 0
              ? `, and ${skipped} could not be`
              : ''}.
          </span>{/if}
        {#if !isTyping}<button type="button" class="link" onclick={() => (isTyping = true)}>
            Edit or replace it
          </button>{/if}
        <button type="button" class="link" onclick={() => swapFor()}>Remove it</button>
      </p>
    {/if}
    {#if !log || isTyping}
      {#key swaps}
        <TableSource
          noun="log"
          hint="Paste a log from a spreadsheet or a forum post"
          text={untrack(() => (typeof log?.content === 'string' ? log.content : ''))}
          onread={take}
        />
      {/key}
    {/if}
    {#each log ? [] : exampleLogs(logKey) as example (example.name)}
      <p class="prose">
        <button type="button" class="button" onclick={() => swapFor(kept.newLog(example))}>
          Try the example: {example.name}
        </button>
      </p>
    {/each}
    {#if kept.wasOvertaken}
      <Notice>
        Another tab had saved a different log for these rules. It is kept, among the earlier logs.
      </Notice>
    {/if}
    <EarlierLogs logs={kept.earlier} onrestore={swapFor} ondelete={(one) => kept.forget(one)} />
    {#if log?.credit}<p class="quiet">{log.credit}</p>{/if}
    {#if kept.isUnsaved}<p class="error" role="alert">
        This browser's storage is blocked or full, so the log lasts only as long as this page.
      </p>{/if}
    {#if log && request && lastReport}<LogSetup {kept} {log} {request} report={lastReport} />{/if}
    <TaskStatus live={examining} doing={findings ? 'Replaying' : 'Reading the log'} />
  </Card>
  {#if report && skipped > 0}
    <Card
      title="Rows that cannot be read"
      help="writingLogs"
      caption="{counted(
        skipped,
        'row',
      )} left out of everything below. Rows count from the first under the headings, without remarks."
      wide
    >
      <RowList
        label="Unreadable rows"
        items={report.unreadable}
        describe={({ reason }) => reason}
        onsave={saveRows}
      />
    </Card>
  {/if}
  {#if report && report.cautions.length > 0}
    <Card title="How some rows were read" caption="These rows count in everything below." wide>
      <RowList label="Rows with a note" items={report.cautions} describe={({ reason }) => reason} />
    </Card>
  {/if}
  {#if request && report && findings}
    <AuditCard {request} {report} {findings} onsave={saveRows} {onreset} />
    <LuckCard {file} {findings} />
    {#if findings.replays.length > 0}<ReplayCard
        {file}
        {request}
        {findings}
        onsave={saveChanges}
        bind:chosen={chosenTotal}
      />{/if}
  {/if}
  <NeededCard
    {file}
    measure={findings?.measure ?? rules.logged.name}
    results={live.results}
    log={request && findings && { request, findings }}
  />
{/if}

<style>
  b {
    overflow-wrap: anywhere;
  }
  .button {
    white-space: normal;
  }
</style>
