<script lang="ts" generics="Option extends string">
  interface Props {
    label: string;
    options: [value: Option, label: string][];
    value: Option;
    onchange: (value: Option) => void;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as [option, text] (option)}
    <button type="button" aria-pressed={option === value} onclick={() => onchange(option)}>
      {text}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border-radius: 0.45rem;
    background: var(--faint);
  }

  button {
    padding: 0.25rem 0.6rem;
    border: 0;
    border-radius: 0.35rem;
    background: none;
    color: var(--quiet);
  }

  button[aria-pressed='true'] {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--rule);
    color: var(--ink);
  }

  @media (pointer: coarse) {
    button {
      padding-block: 0.55rem;
    }
  }
</style>
