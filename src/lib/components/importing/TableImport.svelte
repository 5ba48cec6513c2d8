<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { TableReading } from '../../importing/interpret.ts';
  import type { Content } from '../../importing/sheet.ts';
  import { messageOf } from '../../workspace/failure.ts';
  import { pastedTable } from '../../workspace/pasted-table.svelte.ts';
  import { loadContent } from '../../workspace/read-file.ts';
  import TableSource from './TableSource.svelte';

  interface Props {
    fixedDice?: string;
    usualDice?: string;
    children: Snippet<[TableReading, name: string | undefined]>;
  }
  const { fixedDice, usualDice, children: use }: Props = $props();
  const { source } = $derived(pastedTable);
  // The readers are large, so they are fetched only once there is something to read.
  const hasSource = $derived(source !== undefined);
  const preview = $derived(hasSource ? import('./TablePreview.svelte') : undefined);
  const fileTitle = $derived(
    typeof source?.content === 'object' ? source.name.replace(/\.\w+$/, '') : undefined,
  );
</script>

<div class="stack">
  {#key pastedTable.clearings}
    <TableSource
      text={untrack(() => (typeof source?.content === 'string' ? source.content : ''))}
      onread={(name, content) => pastedTable.take(name, content)}
    />
  {/key}
  {#if preview && source}
    <p class="quiet">
      {source.name} waits here until it is used.
      <button type="button" class="link" onclick={() => pastedTable.clear()}>Clear it</button>
    </p>
    {#await preview then { default: TablePreview }}
      {#snippet read(content: Content)}
        <TablePreview name={source.name} {content} {fixedDice} {usualDice}>
          {#snippet children(reading)}{@render use(reading, reading.title ?? fileTitle)}{/snippet}
        </TablePreview>
      {/snippet}
      {#if typeof source.content === 'string'}
        {@render read(source.content)}
      {:else}
        {#await loadContent(source.name, source.content) then content}{@render read(
            content,
          )}{:catch error}<p class="error" role="alert">{messageOf(error)}</p>{/await}
      {/if}
    {:catch}
      <p class="error" role="alert">
        The table reader could not be loaded. Check your connection, and reload the page.
      </p>
    {/await}
  {/if}
</div>

<style>
  div {
    gap: 0.9rem;
  }
</style>
