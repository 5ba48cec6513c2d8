<script lang="ts" module>
  interface Form {
    title: string;
    modifiers: { label: string; value: number }[];
    costs: { code: string; attacker: number; defender: number }[];
    rolls: number;
    breaksAt: number;
  }

  /** So that closing the form, or making a second fight, loses nothing that was typed. */
  let last: { key: string; form: Form } | undefined;
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Opened } from '../../authoring/draft.ts';
  import {
    fightResults,
    fightText,
    guessCost,
    MAX_ROLLS,
    MAX_STEPS,
  } from '../../authoring/fight.ts';
  import type { Problem } from '../../problems/problem.ts';
  import { copyOnEdit } from '../../workspace/edit-target.ts';
  import Refusal from '../Refusal.svelte';

  const { opened, search }: { opened: Opened; search: string } = $props();
  const { file } = $derived(opened);

  const key = untrack(() => JSON.stringify([file.title, fightResults(file)]));
  const blank = (): Form => ({
    title: `${file.title}: the fight`,
    modifiers: [],
    costs: fightResults(file).map((code) => ({ code, ...guessCost(code) })),
    rolls: 3,
    breaksAt: 3,
  });
  const form = $state(last?.key === key ? last.form : untrack(blank));
  onDestroy(() => (last = { key, form: $state.snapshot(form) }));
  let refusal: Problem | undefined = $state.raw();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (form.costs.every(({ attacker, defender }) => attacker + defender === 0)) {
      refusal = {
        cause: 'No result costs either side a step, so nobody could break.',
        fix: 'Fill in the costs above.',
      };
      return;
    }
    const fight = {
      ...$state.snapshot(form),
      costs: new Map(
        form.costs.map(({ code, attacker, defender }) => [code, { attacker, defender }]),
      ),
    };
    refusal = copyOnEdit(() => opened.draft).apply(() => fightText(file, fight), search);
  }
</script>

<form {onsubmit}>
  <label class="row">Name <input class="field name" required bind:value={form.title} /></label>

  <table>
    <caption>The steps that each result costs</caption>
    <thead>
      <tr class="quiet">
        <th scope="col">Result</th><th scope="col">Attacker</th><th scope="col">Defender</th>
      </tr>
    </thead>
    <tbody>
      {#each form.costs as cost (cost.code)}
        {const label = $derived(file.results.get(cost.code)?.label ?? cost.code)}
        <tr>
          <th scope="row">{cost.code}{label === cost.code ? '' : `: ${label}`}</th>
          {#each ['attacker', 'defender'] as const as side (side)}
            <td>
              <input
                class="field"
                type="number"
                required
                min="0"
                max={MAX_STEPS}
                aria-label="{cost.code} costs the {side}"
                bind:value={cost[side]}
              />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>

  <fieldset>
    <legend>Modifiers to the roll, each with its own switch</legend>
    {#each form.modifiers as modifier, index (modifier)}
      <div class="row">
        <input
          class="field name"
          required
          placeholder="Flank attack"
          aria-label="Name of modifier {index + 1}"
          bind:value={modifier.label}
        />
        <input
          class="field"
          type="number"
          required
          min="-100"
          max="100"
          aria-label="Size of modifier {index + 1}"
          bind:value={modifier.value}
        />
        <button type="button" class="link" onclick={() => form.modifiers.splice(index, 1)}>
          Remove
        </button>
      </div>
    {/each}
    <button type="button" class="link" onclick={() => form.modifiers.push({ label: '', value: 1 })}>
      + Add a modifier
    </button>
  </fieldset>

  <p class="row">
    <label>
      Roll <input
        class="field"
        type="number"
        required
        min="1"
        max={MAX_ROLLS}
        bind:value={form.rolls}
      /> times,
    </label>
    <label>
      or until a side has lost <input
        class="field"
        type="number"
        required
        min="1"
        max={MAX_STEPS}
        bind:value={form.breaksAt}
      /> steps.
    </label>
  </p>
  <p class="quiet">
    This makes new rules, with a copy of every variant. The column stays the same through the fight.
    You can change these numbers there: the costs are a table, under the first variant.
  </p>
  <Refusal problem={refusal} />
  <button class="button primary">Fight it out</button>
</form>

<style>
  form,
  fieldset {
    display: grid;
    gap: 0.9rem;
    justify-items: start;
    font-size: 0.875rem;
  }

  fieldset {
    gap: 0.4rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  caption,
  legend {
    padding: 0 0 0.3rem;
    font-weight: 600;
    text-align: left;
  }

  th {
    padding-right: 1rem;
    font-weight: 400;
    text-align: left;
  }

  [type='number'] {
    width: 4.5rem;
  }

  .name {
    width: min(20rem, 60vw);
  }
</style>
