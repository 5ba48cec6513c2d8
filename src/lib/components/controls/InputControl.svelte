<script lang="ts">
  import type { Input, Value } from '../../rules/rule-file.ts';
  import Badge from './Badge.svelte';
  import Stepper from './Stepper.svelte';
  import Switch from './Switch.svelte';

  interface Props {
    input: Input;
    value: Value;
    onchange: (value: Value) => void;
    /** Names the input's group too, where its heading is not on show. */
    standsAlone?: boolean;
    notes?: string[];
  }

  const { input, value, onchange, standsAlone = false, notes = [] }: Props = $props();
  const id = $props.id();
  const name = $derived(input.group ? `${input.group}: ${input.label}` : input.label);
</script>

<div class="row">
  <label for={id}>
    {#if standsAlone && input.group}<span class="eyebrow">{input.group}</span>{/if}
    {input.label}
    {#if input.rulebook}<Badge text="your rulebook" isWarning />{/if}
  </label>
  {#if input.kind === 'number'}
    <Stepper {id} {name} {input} value={value as number} {onchange} />
  {:else if input.kind === 'switch'}
    <Switch {id} checked={value as boolean} {onchange} />
  {:else}
    <select
      {id}
      class="field"
      {value}
      onchange={({ currentTarget }) => onchange(currentTarget.value)}
    >
      {#each input.options as [option, label] (option)}
        <option value={option}>{label}</option>
      {/each}
    </select>
  {/if}
  {#each [input.help, input.assumption, ...notes].filter(Boolean) as note (note)}
    <p class="quiet">{note}</p>
  {/each}
</div>

<style>
  div {
    gap: 0.1rem 0.5rem;
    font-size: 0.875rem;
  }

  label {
    flex: 1 1 4.5rem;
  }

  .eyebrow {
    display: block;
    font-size: 0.6875rem;
  }

  p {
    flex-basis: 100%;
    font-size: 0.75rem;
    line-height: 1.35;
  }
</style>
