<script lang="ts">
  import type { Study } from '../../figures/study.ts';
  import { isAt, tablesReached } from '../../figures/tables-in-play.ts';
  import { withEdits, withProposal } from '../../authoring/balance.ts';
  import type { Proposal, TuneRequest, Tuning } from '../../balance/tune/request.ts';
  import {
    describeChange,
    describeEdit,
    describeSize,
    effectsOf,
  } from '../../balance/tune/tune-words.ts';
  import type { Problem } from '../../problems/problem.ts';
  import { listInUse } from '../../rules/situation-list.ts';
  import { rowsBehindProposal } from '../../answers/rows-behind.ts';
  import type { TaskWork } from '../../workspace/task.svelte.ts';
  import { gridIn } from '../../rules/rule-file.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import { builtInFinder } from '../../workspace/built-in.ts';
  import Refusal from '../Refusal.svelte';
  import GridView from '../grid/GridView.svelte';
  import RowsBehind from './RowsBehind.svelte';

  interface Props {
    study: Study;
    request: TuneRequest;
    tuning: Tuning;
    proposal: Proposal;
    trials: number;
    seed: string;
    editTarget: EditTarget;
    /** The view in which to show the new variant. */
    searchFrom: (parent: string) => string;
  }
  const { study, request, tuning, proposal, trials, seed, editTarget, searchFrom }: Props =
    $props();
  const { library, file } = $derived(study);
  const { variant } = $derived(request.compiledVariant);

  const number = $derived(tuning.proposals.indexOf(proposal) + 1);
  const effects = $derived(effectsOf(file, request, tuning, proposal));
  const tables = $derived(
    tablesReached(library, { file, variant })
      .map((reached, position) => ({
        reached,
        position,
        edits: proposal.edits.filter(({ ref }) => isAt(reached, ref)),
      }))
      .filter(({ edits }) => edits.length > 0),
  );
  const rows: TaskWork<string[]> = $derived.by(() => {
    const asked = [study, request, proposal, { trials, seed }] as const;
    return (workerPool, watch) => rowsBehindProposal(workerPool, ...asked, watch);
  });
  let refusal: Problem | undefined = $state.raw();
</script>

<div class="proposal" role="group" aria-label="Proposal {number}">
  <div class="words stack">
    <h4>Proposal {number}: {describeSize(proposal)}</h4>
    <ul class="bullets">
      {#each proposal.edits as edit, at (at)}<li>{describeEdit(edit)}</li>{/each}
      {#each proposal.changes as change, at (at)}<li>{describeChange(change)}</li>{/each}
    </ul>
    <p>{effects.targets.join(' ')}</p>
    {#if request.aims.some(({ situation }) => listInUse(file, situation))}<RowsBehind
        work={rows}
      />{/if}
    <p class="quiet">
      <b>Side effects.</b>
      {effects.sideEffects.join(' ') || 'No other figure moves in this situation.'}
      {#if proposal.edits.length > 0}Other situations that read these cells change too.{/if}
      {#if proposal.changes.some(({ kind }) => kind === 'input')}As a variant, it holds that input
        at its new number.{/if}
    </p>
    <button
      type="button"
      class={['button', { primary: number === 1 }]}
      onclick={() =>
        (refusal = editTarget.apply(
          (opened) => withProposal(opened, builtInFinder, variant.id, tables, proposal.changes),
          searchFrom(variant.id),
        ))}
    >
      Make it a variant
    </button>
    <Refusal problem={refusal} />
  </div>
  <div class="grids stack">
    {#each tables as { reached, edits, position } (position)}
      <GridView
        title={reached.table.title}
        grid={withEdits(gridIn(reached.table)!, edits)}
        changed={new Map(edits.map(({ cell, from }) => [cell, from]))}
        flagged={new Set(edits.map(({ cell }) => cell))}
        compact
      />
    {/each}
  </div>
</div>

<style>
  .proposal {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 2rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--faint);
    font-size: 0.875rem;
  }
  .words,
  .grids {
    flex: 1.4 1 18rem;
    gap: 0.4rem;
    align-content: start;
  }
  .grids {
    flex-grow: 1;
  }
  button {
    justify-self: start;
  }
  h4 {
    font-weight: 600;
  }
</style>
