<script lang="ts">
  import type { RolledDie } from '../../engine/roll-pool.ts';
  import { writeNumber } from '../../probability/exact-number.ts';
  import { withCommas } from '../../problems/phrases.ts';
  import Die from './Die.svelte';

  const { faces, leftOut }: { faces: RolledDie[]; leftOut?: number } = $props();

  function signBefore(die: RolledDie, last?: RolledDie): string {
    if (die.isRival && !last?.isRival) return 'against';
    if (die.isAdded) return '+';
    return last?.setAside === 'rerolled' ? '→' : '';
  }
</script>

{#each faces as die, at (at)}
  {const sign = $derived(signBefore(die, faces[at - 1]))}
  {#if sign}<span>{sign}</span>{/if}<Die {...die} />{#if die.countsAs !== undefined}<span>
      as {writeNumber(die.countsAs)}
    </span>{/if}
{/each}
{#if leftOut}<span>and {withCommas(leftOut)} more</span>{/if}

<style>
  span {
    margin-left: 0.2rem;
    color: var(--quiet);
    font-size: 0.75rem;
  }
</style>
