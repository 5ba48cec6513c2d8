<script lang="ts">
  import { describeGroup, type ChanceGroup } from './marks.ts';

  interface Props {
    group: ChanceGroup;
    x: number;
    y: number;
    width: number;
    height: number;
  }

  const { group, ...box }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    group.select?.();
  }
</script>

<!-- The area of one outcome: what a click selects, and what a screen reader reads. -->
{#if group.select}
  <rect
    {...box}
    rx="5"
    class="choice"
    role="button"
    tabindex="0"
    aria-pressed={group.isSelected}
    aria-label={describeGroup(group)}
    onclick={group.select}
    {onkeydown}
  >
    <title>{describeGroup(group)}</title>
  </rect>
{:else}
  <rect {...box} fill="transparent" role="img" aria-label={describeGroup(group)}>
    <title>{describeGroup(group)}</title>
  </rect>
{/if}
