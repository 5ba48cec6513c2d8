<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Library } from '../../rules/library.ts';
  import type { Input, RuleFile } from '../../rules/rule-file.ts';
  import { inputsInPlay } from '../../rules/situation-list.ts';
  import { describeValue, withValue } from '../../rules/situation.ts';
  import { isOpening, openingView, type View } from '../../storing/view.ts';
  import InputControl from '../controls/InputControl.svelte';
  import MixPicker from './MixPicker.svelte';
  import VariantList from './VariantList.svelte';
  import Terms from '../help/Terms.svelte';

  interface Props {
    library: Library;
    file: RuleFile;
    view: View;
    /** Ways to add a variant. */
    actions: Snippet;
    onlist: () => void;
    /** `control` names what was touched, so that a burst of changes is one step back. */
    onchange: (changes: Partial<View>, control: string) => void;
  }

  const { library, file, view, actions, onlist, onchange }: Props = $props();

  const inputs = $derived(inputsInPlay(file, view.situation));
  const assumptions = $derived(inputs.filter((input) => input.assumption));
  const plain = $derived(inputs.filter((input) => !input.assumption));
  const groups = $derived([...new Set(plain.map(({ group }) => group))]);
  const changedAssumptions = $derived(
    assumptions.filter((input) => view.situation.get(input.name) !== input.default).length,
  );
  let assumptionsOpen = $state(untrack(() => changedAssumptions > 0));

  function fixedNotes(input: Input): string[] {
    const { name } = input;
    return [...file.variants.values()]
      .filter((variant) => variant.fixed.has(name) && view.variants.includes(variant.id))
      .map(
        (variant) =>
          `${variant.name} always ${input.kind === 'switch' ? 'has this' : 'uses'} ${describeValue(input, variant.fixed.get(name)!)}.`,
      );
  }
</script>

{#snippet control(input: Input)}
  <InputControl
    {input}
    value={view.situation.get(input.name)!}
    notes={fixedNotes(input)}
    onchange={(value) =>
      onchange({ situation: withValue(view.situation, input.name, value) }, `input ${input.name}`)}
  />
{/snippet}

<div class="panel">
  <fieldset>
    <legend class="eyebrow"><Terms text="Variants" /></legend>
    <VariantList
      {library}
      {file}
      shown={view.variants}
      onchange={(variants) => onchange({ variants }, 'variants')}
    />
    {@render actions()}
    {#if file.parts.size > 1}
      <MixPicker {library} {file} mix={view.mix} onchange={(mix) => onchange({ mix }, 'mix')} />
    {/if}
  </fieldset>

  {#each groups as group (group)}
    <fieldset>
      <legend class="eyebrow">
        {#if group}{group}{:else}<Terms text="Situation" />{/if}
      </legend>
      {#each plain.filter((input) => input.group === group) as input (input.name)}
        {@render control(input)}
      {/each}
    </fieldset>
  {/each}

  {#if assumptions.length > 0}
    <details bind:open={assumptionsOpen}>
      <summary class="prose">
        Assumptions{changedAssumptions > 0 ? ` (${changedAssumptions} changed)` : ''}
      </summary>
      {#each assumptions as input (input.name)}
        {@render control(input)}
      {/each}
    </details>
  {/if}

  {#if file.inputs.size > 0}
    <button type="button" class="link" onclick={onlist}>
      {file.situations ? 'Change the list of situations…' : 'Average over a list of situations…'}
    </button>
  {/if}
  {#if !isOpening(file, view.situation)}
    <button
      type="button"
      class="link"
      onclick={() => onchange({ situation: openingView(file).situation }, 'reset')}
    >
      Reset the situation
    </button>
  {/if}
</div>

<style>
  .panel {
    display: grid;
    gap: 1.1rem;
  }

  fieldset {
    display: grid;
    gap: 0.35rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.3rem;
    padding: 0;
  }

  details[open] summary {
    margin-bottom: 0.4rem;
  }

  button {
    justify-self: start;
    font-size: 0.8125rem;
  }
</style>
