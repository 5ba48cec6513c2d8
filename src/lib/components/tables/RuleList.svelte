<script lang="ts">
  import type { Rule } from '../../rules/rule-file.ts';
  import MarkList from './MarkList.svelte';

  const { rules }: { rules: Rule[] } = $props();
</script>

<dl>
  {#each rules as { name, label, text, provenance, marks } (name)}
    <dt>{label}</dt>
    <dd>
      <code>{name} = {text}</code>
      <MarkList marks={[provenance, ...marks]} />
    </dd>
  {/each}
</dl>

<style>
  dl {
    margin: 0;
    font-size: 0.8125rem;
  }

  dt {
    font-weight: 600;
  }

  dd {
    display: grid;
    gap: 0.2rem;
    margin: 0 0 0.6rem;
  }

  code {
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }
</style>
