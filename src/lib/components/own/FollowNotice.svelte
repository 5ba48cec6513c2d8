<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { searchWithId } from '../../workspace/edit-target.ts';
  import { catchUp } from '../../workspace/following.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';

  const { editor }: { editor: RulesEditor } = $props();

  let source: Awaited<ReturnType<typeof catchUp>> | undefined = $state.raw();
  const look = async (): Promise<unknown> => (source = await catchUp(editor));
  onMount(() => void look());
</script>

<svelte:window onfocus={look} />

{#if source}
  <p class={source.trouble ? 'aside' : 'quiet'} data-testid="follows">
    {#if source.title === undefined}
      The rules that these followed are no longer under My rules, so their last version is used.
    {:else}
      These rules follow <a href={resolve(`/mine/${searchWithId(editor.follows!.id)}`)}>
        {source.title}
      </a>, and take up the changes that you make there.
      {source.trouble}
    {/if}
  </p>
{/if}
