<script lang="ts">
  import { fieldsOf, isRollField, matchedFields } from '../../logs/columns.ts';
  import type { LogReport, LogRequest } from '../../logs/examine-log.ts';
  import { settingNotes } from '../../logs/log-words.ts';
  import { counted, quote } from '../../problems/phrases.ts';
  import type { Log } from '../../storing/stored-log.ts';
  import type { KeptLog } from '../../workspace/kept-log.svelte.ts';
  import { guardsTyping } from '../../workspace/unsaved.svelte.ts';
  import Choose from '../controls/Choose.svelte';
  import Scroller from '../Scroller.svelte';

  interface Props {
    kept: KeptLog;
    log: Log;
    request: LogRequest;
    /** It may be the last one, while a new one is worked out. */
    report: LogReport;
  }
  const { kept, log, request, report }: Props = $props();

  const MAX_SPELLINGS = 20;

  const fields = $derived(fieldsOf(request.rules));
  const fieldAt = (column: number): string =>
    [...report.matches].find(([, at]) => at === column)?.[0] ?? '';
  const spellings = $derived(
    [...new Set([...log.meanings.map(([spelling]) => spelling), ...report.unknown.keys()])]
      .sort()
      .slice(0, MAX_SPELLINGS),
  );

  function match(column: number, field: string): void {
    const changes: [string, string][] = [
      [fieldAt(column), ''],
      [field, report.headings[column]!],
    ];
    const others = log.corrections.filter(([id]) => !changes.some(([changed]) => changed === id));
    kept.change({ corrections: [...others, ...changes.filter(([id]) => id)], by: undefined });
  }

  function mean(spelling: string, result: string): void {
    const others = log.meanings.filter(([other]) => other !== spelling);
    kept.change({ meanings: result.trim() ? [...others, [spelling, result.trim()]] : others });
  }
</script>

<div class="form">
  <Choose
    label="Variant played"
    options={request.rules.variants.map(({ variant }) => [variant.id, variant.name] as const)}
    value={request.rules.variants[request.played]!.variant.id}
    onchange={(played) => kept.change({ played })}
  />
  {#if report.findings?.partings.length}
    <Choose
      label="Split the luck by"
      options={[
        ['', 'Nothing'],
        ...report.findings.partings.map((heading) => [heading, heading] as const),
      ]}
      value={report.findings.by ?? ''}
      onchange={(by) => kept.change({ by })}
    />
  {/if}
</div>
<Scroller label="The log's columns, and its first rows">
  <table>
    <thead>
      <tr>
        {#each report.headings as heading, column (column)}<th scope="col">{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      <tr>
        {#each report.headings as heading, column (column)}
          <td>
            <select
              class={['field', { idle: !fieldAt(column) }]}
              aria-label="What {heading} holds"
              value={fieldAt(column)}
              onchange={({ currentTarget }) => match(column, currentTarget.value)}
            >
              <option value="">Not used</option>
              {#each fields as { id, label } (id)}<option value={id}>{label}</option>{/each}
            </select>
          </td>
        {/each}
      </tr>
      {#each report.preview as cells, row (row)}
        <tr>
          {#each cells as cell, column (column)}<td class={['sample', { idle: !fieldAt(column) }]}>
              {cell}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>
{#if report.likelyResult !== undefined}
  <p class="error" role="alert">Choose the column that holds the result.</p>
{:else if !matchedFields(request.rules, report.matches).some((one) => one.measure || isRollField(one))}
  <p class="error" role="alert">Choose the columns that hold the roll and the result.</p>
{/if}
<p class="quiet">{[...report.notes, ...settingNotes(request, report)].join(' ')}</p>
{#if spellings.length > 0}
  <div class="form" role="group" aria-label="Other spellings of results">
    {#each spellings as spelling (spelling)}
      {const count = $derived(report.unknown.get(spelling))}
      {const label = $derived(
        `${spelling ? quote(spelling) : 'A blank'}${count ? ` (${counted(count, 'row')})` : ''} means`,
      )}
      {const meaning = $derived(log.meanings.find(([other]) => other === spelling)?.[1] ?? '')}
      {#if report.measure.type === 'word'}
        <Choose
          {label}
          options={[['', 'Not known'], ...report.results.map((code) => [code, code] as const)]}
          value={meaning}
          onchange={(result) => mean(spelling, result)}
        />
      {:else}
        <label class="typed">
          <span class="quiet">{label}</span>
          <input
            class="field"
            size="6"
            {@attach guardsTyping}
            value={meaning}
            onchange={({ currentTarget }) => mean(spelling, currentTarget.value)}
          />
        </label>
      {/if}
    {/each}
  </div>
{/if}

<style>
  th,
  td {
    max-width: 12rem;
    padding: 0.1rem 0.25rem;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  th,
  .sample {
    padding-left: 0.8rem;
  }
  select {
    width: 8.6rem;
    max-width: none;
    margin-block: 0.15rem;
    text-overflow: ellipsis;
  }
  .idle {
    color: var(--quiet);
  }
  .typed {
    display: grid;
  }
</style>
