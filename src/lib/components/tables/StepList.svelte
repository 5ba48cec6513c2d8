<script lang="ts">
  import type { Combat } from '../../rules/combat/combat.ts';
  import { describeSteps } from '../../wording/combat-words.ts';

  const { combat }: { combat: Combat } = $props();
</script>

<ol>
  {#each describeSteps(combat) as { id, title, sentences } (id)}
    <li>
      <b>{title}</b>
      {#each sentences as sentence, index (index)}<p>{sentence}</p>{/each}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    margin: 0.5rem 0;
    padding-left: 1.5rem;
    font-size: 0.875rem;
  }
</style>
