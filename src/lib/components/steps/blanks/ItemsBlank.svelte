<script lang="ts">
  import { freshNameIn } from '../../../authoring/combat/fresh-name.ts';
  import { moved, newItem } from '../../../authoring/combat/step-edits.ts';
  import { withValueAt } from '../../../authoring/combat/write-steps.ts';
  import { capitalised } from '../../../problems/phrases.ts';
  import { entriesOf, type Blank } from '../../../rules/combat/blanks.ts';
  import type { Blanks } from '../../../rules/combat/combat.ts';
  import type { Field, Placed } from '../../../rules/combat/step-kind.ts';
  import { guardsTyping } from '../../../workspace/unsaved.svelte.ts';
  import Sentences from '../Sentences.svelte';
  import SignButton from '../SignButton.svelte';
  import { getStepsForm, type Change } from '../steps-form.ts';
  import Pick from './Pick.svelte';
  import { quantityOptions } from './quantity-options.ts';

  interface Props {
    placed: Placed;
    blank: Blank;
    field: Extract<Field, { type: 'items' }>;
    onchange: Change<Blanks>;
  }

  const { placed, blank, field, onchange }: Props = $props();

  const KINDS = [
    { value: 'switch', label: 'is on or off' },
    { value: 'count', label: 'is a number, from 0 up' },
    { value: 'number', label: 'is a number, plus or minus' },
  ];

  const form = getStepsForm();
  const items = $derived((blank.value ?? {}) as Blanks);
  const entries = $derived(entriesOf(blank, placed));
  const article = $derived(/^[aeiou]/.test(field.noun) ? 'an' : 'a');
  let name = $state('');
  let kind = $state('switch');

  /** An item that is named gets an input of that name, unless there is one already. */
  function add(event: SubmitEvent): void {
    event.preventDefault();
    const { file } = form.owner;
    const label = name.trim();
    const known = quantityOptions(placed, ['switch', 'number']).find(
      (option) => option.label.toLowerCase() === label.toLowerCase(),
    );
    const input = label ? (known?.value ?? freshNameIn(file, label)) : undefined;
    const range = kind !== 'switch' && { from: kind === 'count' ? 0 : -10, to: 10, default: 0 };
    const asked = input && !known ? { name: input, input: { label, ...range } } : undefined;
    const { key, item } = newItem(form.owner, placed, blank, input);
    if (!onchange({ ...items, [key]: item }, asked)) name = '';
  }
</script>

<div role="group" aria-label={field.label}>
  {#each entries as { key, lines }, at (key)}
    <div class="item listed" role="group" aria-label="{capitalised(field.noun)} {at + 1}">
      <Sentences {placed} {lines}>
        {#snippet tools()}
          {#if at > 0}
            <SignButton
              sign="↑"
              label="Move the {field.noun} up"
              onclick={() => onchange(moved(items, key, -1))}
            />
          {/if}
          <SignButton
            sign="✕"
            label="Remove the {field.noun}"
            onclick={() => onchange(withValueAt(items, [key], undefined))}
          />
        {/snippet}
      </Sentences>
    </div>
  {/each}
  <form onsubmit={add}>
    {#if field.namedBy && !form.owner.file.extends}
      <input
        class="blank"
        aria-label="Name of a new {field.noun}"
        placeholder="Name one, such as Across a river"
        bind:value={name}
        {@attach guardsTyping}
      />
      <Pick
        label="Kind of the new {field.noun}"
        value={kind}
        options={KINDS}
        onchange={(next) => (kind = next)}
      />
    {/if}
    <button class="small-button adds">
      + Add {field.noun.startsWith('other') ? 'an' : `${article} `}{field.noun}
    </button>
  </form>
  {#if field.namedBy}
    <p class="quiet">For one of several, such as front, flank or rear, add a Chart.</p>
  {/if}
</div>

<style>
  p {
    line-height: 1.5;
  }

  .item {
    display: flex;
    flex-wrap: wrap;
  }

  .item > :global(.sentence) {
    flex: 1 1 auto;
    max-width: 100%;
  }

  .item > :global(.table) {
    flex-basis: 100%;
  }

  .item > :global(.tools) {
    margin-left: auto;
  }
</style>
