<script lang="ts">
  import type { LogFindings, LogReport, LogRequest } from '../../logs/examine-log.ts';
  import {
    agreementLines,
    auditWords,
    borrowedNotes,
    coverageWords,
    describeMismatch,
    unusedColumnsCaution,
  } from '../../logs/log-words.ts';
  import { gridIn } from '../../rules/rule-file.ts';
  import Card from '../Card.svelte';
  import PlainTable from '../PlainTable.svelte';
  import GridView from '../grid/GridView.svelte';
  import RowList from './RowList.svelte';

  interface Props {
    request: LogRequest;
    report: LogReport;
    findings: LogFindings;
    onsave: () => void;
    onreset: () => void;
  }
  const { request, report, findings, onsave, onreset }: Props = $props();
  const { variants } = $derived(request.rules);
  const { variant, program } = $derived(variants[request.played]!);

  const words = $derived(auditWords(request, findings));
  const caution = $derived(unusedColumnsCaution(request, report, findings));
  const borrowed = $derived(borrowedNotes(request, report));
  const isUsual = $derived(
    [...request.rules.inputs.values()].every(
      (input) => request.here.get(input.name) === input.default,
    ),
  );
  const { mismatches } = $derived(findings);
  const grids = $derived(
    [...findings.exercised].flatMap(([table, counts]) => {
      const { ref, title } = program.tables[table]!;
      // A table of other rules that these call may have the name of one of their own.
      const own = variant.tables.get(ref.table);
      const grid = own?.title === title ? gridIn(own) : undefined;
      const flagged = new Set(
        mismatches.flatMap(({ cell }) => (cell?.[0] === table ? [cell[1]] : [])),
      );
      return grid ? [{ title, grid, counts, flagged }] : [];
    }),
  );
</script>

<Card title="Did we play it right?" help="logAnswers" wide>
  <p class="display answer" data-testid="audit">{words.headline} {words.best}</p>
  {#if borrowed.length > 0}
    <p class="aside" data-testid="borrowed">
      {borrowed.join(' ')}
      {#if !isUsual}<button type="button" class="link" onclick={onreset}>
          Use the defaults instead
        </button>{/if}
    </p>
  {/if}
  {#if caution}<p class="prose"><strong>{caution}</strong></p>{/if}
  <div class="halves">
    <div>
      <RowList
        label="Rows that do not agree"
        items={mismatches}
        describe={(mismatch) => describeMismatch(request, findings, mismatch)}
        {onsave}
      />
      {#if variants.length > 1 && findings.checked > 0}
        <PlainTable
          label="Rows that each variant explains"
          lines={agreementLines(request, findings)}
        />
      {/if}
    </div>
    {#if grids.length > 0}
      <div>
        {#each grids as shown, at (at)}<GridView {...shown} />{/each}
        <p class="quiet">
          {coverageWords(request, findings).join(' ')} A small number is how often a cell was read.
          {#if grids.some(({ flagged }) => flagged.size > 0)}A boxed cell has a row that does not
            agree.{/if}
        </p>
      </div>
    {/if}
  </div>
</Card>
