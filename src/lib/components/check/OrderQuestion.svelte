<script lang="ts">
  import { withBestFirst, withOrdered } from '../../authoring/file-edits.ts';
  import type { Problem } from '../../problems/problem.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import OrderedList from '../controls/OrderedList.svelte';
  import Refusal from '../Refusal.svelte';

  interface Props {
    file: RuleFile;
    /** The order to start from, best first. */
    proposed: string[];
    /** A test waits for the answer. Otherwise the answer only confirms what the table shows. */
    isNeeded: boolean;
    editTarget: EditTarget;
    search: string;
  }
  const { file, proposed, isNeeded, editTarget, search }: Props = $props();

  let codes = $derived([...new Set([...proposed, ...file.results.keys()])]);
  let refusal: Problem | undefined = $state.raw();
</script>

<details class="prose" open={isNeeded} data-testid="order-question">
  <summary>
    {isNeeded
      ? 'Which results are better for the attacker?'
      : 'The order of the results is taken from the table. Is it right?'}
  </summary>
  <div>
    <p class="quiet">Put the attacker's best result first. Check and Tune then use this order.</p>
    <OrderedList {codes} onchange={(next) => (codes = next)}>
      {#snippet children(code)}
        {const label = $derived(file.results.get(code)?.label)}
        <span class="quiet">{label === code ? '' : label}</span>
      {/snippet}
    </OrderedList>
    <p class="row">
      <button
        type="button"
        class="button primary"
        onclick={() =>
          (refusal = editTarget.apply(({ file }) => withBestFirst(file, codes), search))}
      >
        Use this order
      </button>
      <button
        type="button"
        class="button"
        onclick={() =>
          (refusal = editTarget.apply(({ file }) => withOrdered(file.text, false), search))}
      >
        They have no order
      </button>
    </p>
    <Refusal problem={refusal} />
  </div>
</details>

<style>
  summary {
    font-weight: 600;
  }

  div {
    display: grid;
    gap: 0.5rem;
    max-width: 24rem;
    margin-top: 0.4rem;
  }
</style>
