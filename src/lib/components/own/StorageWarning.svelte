<script lang="ts">
  import { onMount } from 'svelte';
  import { persistence } from '../../workspace/persistence.svelte.ts';
  import BackUpButton from './BackUpButton.svelte';
  import { describeTime } from './times.ts';

  /** A brief one has its own button, and stays out of sight while the storage is safe. */
  const { isBrief = false }: { isBrief?: boolean } = $props();

  onMount(() => persistence.look());
  const lastBackup = $derived(
    persistence.lastBackup
      ? `The last backup was made on ${describeTime(persistence.lastBackup)}.`
      : 'No backup has been made here.',
  );
</script>

{#if persistence.isGranted === false}
  <p class="quiet" data-testid="storage-warning">
    This browser has not agreed to keep your work for good{isBrief
      ? '.'
      : '. It may clear it when space is short, and Safari does so after seven days without a visit.'}
    {lastBackup}
    {#if isBrief}<BackUpButton isBrief />{/if}
  </p>
{:else if persistence.isGranted && !isBrief}
  <p class="quiet">This browser has agreed to keep your work until you clear it. {lastBackup}</p>
{/if}
