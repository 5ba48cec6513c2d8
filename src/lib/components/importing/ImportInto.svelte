<script lang="ts">
  import {
    knownCodes,
    matchLetterCase,
    unknownCodes,
    type CodeAnswer,
  } from '../../authoring/codes.ts';
  import { targetsIn, withImport } from '../../authoring/import-into.ts';
  import { checkFit } from '../../authoring/tables.ts';
  import type { TableReading } from '../../importing/interpret.ts';
  import { attempt, type Problem } from '../../problems/problem.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import { builtInFinder } from '../../workspace/built-in.ts';
  import { pastedTable } from '../../workspace/pasted-table.svelte.ts';
  import CodeQuestions from '../editing/CodeQuestions.svelte';
  import TableImport from './TableImport.svelte';
  import Refusal from '../Refusal.svelte';

  interface Props {
    editTarget: EditTarget;
    search: string;
    ondone: () => void;
    /** The table can only fill one that is missing. */
    onlyMissing?: boolean;
  }
  const { editTarget, search, ondone, onlyMissing = false }: Props = $props();

  const targets = $derived(
    targetsIn(editTarget.open()).filter(({ fills }) => fills || !onlyMissing),
  );
  let chosen = $state(0);
  const target = $derived(targets[chosen] ?? targets[0]);
  const answers = $derived(pastedTable.answers ?? new Map<string, CodeAnswer>());
  let refusal: Problem | undefined = $state.raw();

  function add(table: TableReading, name: string, codes: string[]): void {
    const given = new Map([...answers].filter(([code]) => codes.includes(code)));
    refusal = editTarget.apply(
      (opened) => withImport(opened, builtInFinder, target!, name, table, given),
      search,
    );
    if (refusal) return;
    pastedTable.clear();
    ondone();
  }
</script>

{#if target}
  {#if targets.length > 1}
    <label>
      Use it as
      <select class="field" bind:value={chosen}>
        {#each targets as { label }, index (index)}<option value={index}>{label}</option>{/each}
      </select>
    </label>
  {/if}
  <TableImport fixedDice={target.isFree ? undefined : (target.reached.table.dice ?? 'the same')}>
    {#snippet children(reading, title)}
      {const { grid, notes } = $derived(
        matchLetterCase(reading.grid, knownCodes(target.reached.file)),
      )}
      {const codes = $derived(
        target.isFree ? [] : unknownCodes(target.reached.file, target.reached.table, grid),
      )}
      {const name = $derived(pastedTable.title ?? title ?? 'My table')}
      {const needsDice = $derived(target.isFree && !reading.dice)}
      {const fit = $derived(attempt(() => target.isFree || checkFit(target.reached, grid)))}
      {#if !fit.ok}<Refusal problem={fit.problem} />{/if}
      {#if notes.length > 0}<p class="quiet">{notes.join(' ')}</p>{/if}
      {#if codes.length > 0}
        <CodeQuestions
          file={target.reached.file}
          {codes}
          {answers}
          onchange={(given) => (pastedTable.answers = given)}
        />
      {/if}
      <div class="row">
        {#if !target.fills}
          <label>
            Name <input
              class="field"
              value={name}
              oninput={({ currentTarget }) => (pastedTable.title = currentTarget.value)}
            />
          </label>
        {/if}
        <button
          type="button"
          class="button primary"
          disabled={!fit.ok || needsDice || codes.some((code) => !answers.has(code))}
          onclick={() => add({ ...reading, grid }, name.trim() || 'My table', codes)}
        >
          {onlyMissing ? 'Use this table' : 'Compare'}
        </button>
        {#if needsDice}<p class="error">
            The rows do not say which dice are rolled. Choose them above.
          </p>{/if}
      </div>
      <Refusal problem={refusal} />
    {/snippet}
  </TableImport>
{:else}
  <p>These rules use no table.</p>
{/if}
