<script lang="ts">
  interface Props {
    label: string;
    options: (readonly [value: string, label: string])[];
    value: string;
    onchange: (value: string) => void;
  }
  const { label, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="quiet" for={id}>{label}</label>
  <select
    {id}
    class="field"
    {value}
    onchange={({ currentTarget }) => onchange(currentTarget.value)}
  >
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: min(100%, 22rem);
    font-size: 0.875rem;
  }
</style>
