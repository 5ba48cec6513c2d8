<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { joinWords } from '../../problems/phrases.ts';
  import { searchWithId } from '../../workspace/edit-target.ts';
  import { readSetting, situationKey } from '../../workspace/local-settings.ts';
  import { rulesStore, type Stored } from '../../workspace/rules-store.ts';
  import Badge from '../controls/Badge.svelte';
  import { describeTime } from './times.ts';

  const { items, actions }: { items: Stored[]; actions?: Snippet<[Stored, title: string]> } =
    $props();

  const titleOf = (item: Stored): string =>
    'savedRules' in item ? item.savedRules.title : 'Rules that cannot be opened';

  /** Copies with one title are numbered by id, so that an edit to one does not renumber them. */
  function labelOf(item: Stored): string {
    const twins = items.filter((other) => titleOf(other) === titleOf(item));
    const place = twins.filter(({ key }) => key <= item.key).length;
    return twins.length > 1 ? `${titleOf(item)} (copy ${place})` : titleOf(item);
  }
</script>

<ul>
  {#each items as item (item.key)}
    {const title = $derived(labelOf(item))}
    {const isUnsaved = $derived(rulesStore.isUnsaved(item.key))}
    <li class="row">
      <div>
        {#if 'savedRules' in item && !item.removedAt}
          <a href={resolve(`/mine/${searchWithId(item.key, readSetting(situationKey(item.key)))}`)}>
            {title}
          </a>
        {:else}
          {title}
        {/if}
        {#if isUnsaved}<Badge text="not saved" isWarning />{/if}
        {#if 'savedRules' in item}
          <p class="quiet names">{joinWords(item.savedRules.variants ?? [])}</p>
          <p class="quiet">
            {item.removedAt ? 'Removed' : 'Changed'} on {describeTime(
              item.removedAt ?? item.savedRules.savedAt,
            )}
          </p>
        {:else}
          <p class="quiet">{item.reason} It is kept as it is, and goes into backups.</p>
        {/if}
      </div>
      {@render actions?.(item, title)}
    </li>
  {/each}
</ul>

<style>
  ul {
    list-style: none;
  }

  li {
    padding-block: 0.5rem;
    border-bottom: 1px solid var(--rule);
  }

  li > div {
    flex: 1 1 8rem;
    min-width: 0;
  }

  a {
    font-weight: 600;
  }

  .names {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  li :global(button) {
    font-size: 0.8125rem;
  }
</style>
