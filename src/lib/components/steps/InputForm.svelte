<script lang="ts">
  import { untrack } from 'svelte';
  import type { TypedInput } from '../../authoring/combat/input-edits.ts';
  import type { Problem } from '../../problems/problem.ts';
  import Choose from '../controls/Choose.svelte';
  import Dialog from '../Dialog.svelte';
  import Refusal from '../Refusal.svelte';

  interface Props {
    title: string;
    start: TypedInput;
    /** The kinds that it may be. */
    kinds: TypedInput['kind'][];
    /** The labels of a choice whose options come from a table or a step. */
    fixedOptions?: string[];
    onsave: (typed: TypedInput) => Problem | undefined;
    onclose: () => void;
  }

  const { title, start, kinds, fixedOptions, onsave, onclose }: Props = $props();

  const KINDS = {
    number: 'A number',
    switch: 'A switch, on or off',
    choice: 'A choice from a list',
  };

  const typed = $state(untrack(() => ({ ...start })));
  let listed = $state(untrack(() => start.options?.join('\n') ?? ''));
  const options = $derived(
    fixedOptions ??
      listed
        .split(listed.trim().includes('\n') ? '\n' : ',')
        .map((option) => option.trim())
        .filter(Boolean),
  );
  let refusal: Problem | undefined = $state.raw();

  function save(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const dialog = event.currentTarget.closest('dialog')!;
    refusal = onsave({ ...typed, options: fixedOptions ? undefined : options });
    if (!refusal) dialog.close();
  }
</script>

<Dialog {title} help="fillingInSteps" {onclose}>
  <form onsubmit={save}>
    <p class="quiet">It stands under Situation, where it can be set, swept and compared.</p>
    <div class="form">
      <label class="wide">
        <span class="quiet">Name</span>
        <input
          class="field"
          bind:value={typed.label}
          onfocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      {#if kinds.length > 1}
        <Choose
          label="Kind"
          options={kinds.map((kind) => [kind, KINDS[kind]])}
          value={typed.kind}
          onchange={(kind) => Object.assign(typed, { kind, usual: '' })}
        />
      {/if}
    </div>
    <div class="form">
      {#if typed.kind === 'number'}
        {#each [['from', 'Lowest'], ['to', 'Highest'], ['usual', 'Usually']] as const as [key, label] (key)}
          <label>
            <span class="quiet">{label}</span>
            <input class="field" size="6" bind:value={typed[key]} />
          </label>
        {/each}
        <label class="tick">
          <input type="checkbox" bind:checked={typed.fractions} /> It may be a fraction
        </label>
      {:else if typed.kind === 'switch'}
        <label class="tick">
          <input
            type="checkbox"
            bind:checked={() => typed.usual === 'true', (isOn) => (typed.usual = String(isOn))}
          /> It is usually on
        </label>
      {:else}
        {#if !fixedOptions}
          <label class="wide">
            <span class="quiet">Options, one to a line</span>
            <textarea class="field" rows="5" bind:value={listed}></textarea>
          </label>
        {/if}
        <Choose
          label="Usually"
          options={[...new Set(options)].map((option) => [option, option])}
          value={options.includes(typed.usual) ? typed.usual : (options[0] ?? '')}
          onchange={(option) => (typed.usual = option)}
        />
      {/if}
    </div>
    <Refusal problem={refusal} />
    <button class="button primary">Save</button>
  </form>
</Dialog>

<style>
  form,
  label:not(.tick) {
    display: grid;
  }

  form {
    gap: 0.75rem;
    font-size: 0.875rem;
    line-height: 1.5;
  }

  .wide {
    flex: 0 1 20rem;
  }

  textarea {
    color: inherit;
    font: inherit;
  }

  button {
    justify-self: start;
  }
</style>
