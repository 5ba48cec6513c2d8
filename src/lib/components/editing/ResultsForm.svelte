<script lang="ts">
  import { withOrdered, withResults } from '../../authoring/file-edits.ts';
  import { gridsOf, isOneRoll } from '../../authoring/table-rules.ts';
  import { resultsOf } from '../../grids/grid.ts';
  import type { Problem } from '../../problems/problem.ts';
  import type { ResultWording, RuleFile } from '../../rules/rule-file.ts';
  import type { WorkEditor } from '../../workspace/work-editor.svelte.ts';
  import Choose from '../controls/Choose.svelte';
  import Refusal from '../Refusal.svelte';

  const { editor, file }: { editor: WorkEditor; file: RuleFile } = $props();
  const results = $derived([...file.results]);
  const inCells = $derived(new Set([...gridsOf(file).values()].flatMap(resultsOf)));
  let refusal: Problem | undefined = $state.raw();

  function set(next: [string, ResultWording][]): void {
    refusal = editor.apply(() => withResults(file.text, new Map(next)));
  }

  function swap(index: number, other: number): void {
    set(results.with(index, results[other]!).with(other, results[index]!));
  }
</script>

<p class="quiet">
  The charts list the results in this order. For “Best to worst” below, put the attacker's best
  first.
</p>
<ol>
  <!-- A new name drops the verdict's clause for the result, which put the old name in other words. -->
  {#each results as [code, { label, also }], index (code)}
    <li>
      <b>{code}</b>
      <input
        class="field"
        aria-label="Name of {code}"
        value={label}
        onchange={({ currentTarget }) =>
          set(results.with(index, [code, { label: currentTarget.value.trim() || code, also }]))}
      />
      <button
        type="button"
        class="button"
        aria-label="Move {code} up"
        disabled={index === 0}
        onclick={() => swap(index, index - 1)}
      >
        ↑
      </button>
      <button
        type="button"
        class="button"
        aria-label="Move {code} down"
        disabled={index === results.length - 1}
        onclick={() => swap(index, index + 1)}
      >
        ↓
      </button>
    </li>
  {/each}
</ol>
{#each isOneRoll(file) ? results.filter(([code]) => !inCells.has(code)) : [] as [code] (code)}
  <p class="quiet">
    No cell has {code}.
    <button
      type="button"
      class="link"
      onclick={() => set(results.filter(([other]) => other !== code))}
    >
      Remove {code}
    </button>
  </p>
{/each}
<Choose
  label="Check and Tune take this order as"
  options={[
    ['undefined', 'Whatever the table shows'],
    ['true', 'Best to worst'],
    ['false', 'No order at all'],
  ]}
  value={String(file.ordered)}
  onchange={(choice) =>
    (refusal = editor.apply(() =>
      withOrdered(file.text, choice === 'undefined' ? undefined : choice === 'true'),
    ))}
/>
<Refusal problem={refusal} />

<style>
  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    gap: 0.35rem 0.5rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
</style>
