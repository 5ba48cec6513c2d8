<script lang="ts">
  import { onMount } from 'svelte';
  import { lastSituation, rememberSituation } from '../../workspace/last-situation.ts';
  import { resolve } from '$app/paths';
  import { fromRuleFile, openDraft, toRuleFile } from '../../authoring/draft.ts';
  import { decodeText } from '../../importing/decode-text.ts';
  import { checkFileSize } from '../../importing/sheet.ts';
  import { attempt } from '../../problems/problem.ts';
  import { counted } from '../../problems/wording.ts';
  import { keepAndOpen, searchWithId } from '../../workspace/bench.ts';
  import { builtInShelf } from '../../workspace/built-in.ts';
  import { download } from '../../workspace/download.ts';
  import { messageOf } from '../../workspace/failure.ts';
  import { isBackup, readBackup, writeBackups } from '../../storing/stored-work.ts';
  import {
    addWorks,
    listWorks,
    rawOf,
    removeWork,
    type Stored,
  } from '../../workspace/work-store.ts';
  import Notice from '../Notice.svelte';

  /** A brief list only links to the rules. */
  const { brief = false }: { brief?: boolean } = $props();

  let stored: Stored[] | undefined = $state.raw();
  let failure: string | undefined = $state();
  let news = $state('');
  let removed: Stored | undefined = $state.raw();
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  async function refresh(): Promise<void> {
    const listed = await listWorks();
    stored = listed.stored;
    if (listed.failure)
      failure = `${listed.failure} Your rules last only until this page is closed, so download them.`;
  }

  async function doing(work: () => Promise<unknown>): Promise<void> {
    [failure, news] = [undefined, ''];
    await work().catch((error: unknown) => (failure = messageOf(error)));
    await refresh();
  }

  async function load(file: File): Promise<void> {
    checkFileSize(file.name, file.size);
    const { text } = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (isBackup(text)) {
      const works = readBackup(file.name, text);
      const restored = await addWorks(works);
      failure = restored.failure;
      news = `Added ${restored.added} of the backup's ${counted(works.length, 'item')}. Nothing here was replaced.`;
      return;
    }
    // A file with a mistake is kept too, and opens in the editor at that mistake.
    const draft = fromRuleFile(text);
    const opened = attempt(() => openDraft(draft, builtInShelf));
    await (opened.ok
      ? keepAndOpen(opened.value.file.title, opened.value.draft)
      : keepAndOpen(file.name, draft));
  }

  function save(item: Stored): void {
    if ('work' in item) download(item.work.title, 'yaml', toRuleFile(item.work.draft));
    else download(`unreadable ${item.key}`, 'json', JSON.stringify(item.raw, null, 1));
  }

  async function remove(item: Stored): Promise<void> {
    removed = item;
    await removeWork(item.key);
    rememberSituation(item.key, '');
  }

  async function backUp(): Promise<void> {
    const parts = writeBackups((await listWorks()).stored.map(rawOf));
    const isSplit = parts.length > 1;
    parts.forEach((text, at) =>
      download(`grapeshot backup${isSplit ? ` ${at + 1} of ${parts.length}` : ''}`, 'json', text),
    );
    if (isSplit)
      news = `The backup is in ${parts.length} files. Keep them all, and load each in turn.`;
  }

  onMount(refresh);
</script>

<svelte:window onfocus={refresh} />

{#if failure && !brief}<Notice>{failure}</Notice>{/if}
{#if stored?.length === 0}
  <p class="quiet">
    Nothing yet. Paste a table, or make a new variant of any built-in rules. Your work saves itself
    in this browser.
  </p>
{/if}
<ul>
  {#each stored ?? [] as item (item.key)}
    {const title = $derived('work' in item ? item.work.title : 'Rules that cannot be opened')}
    <li class="row">
      <div>
        {#if 'work' in item}
          <a href={resolve(`/mine/${searchWithId(item.key, lastSituation(item.key))}`)}>{title}</a>
          <p class="quiet">
            {Date.parse(item.work.savedAt) ? when.format(Date.parse(item.work.savedAt)) : ''}
          </p>
        {:else}
          {title}
          <p class="quiet">{item.reason} It is kept as it is, and goes into backups.</p>
        {/if}
      </div>
      {#if !brief}
        <button
          type="button"
          class="button"
          aria-label="Download {title}"
          onclick={() => save(item)}
        >
          Download
        </button>
        <button
          type="button"
          class="button"
          aria-label="Remove {title}"
          onclick={() => doing(() => remove(item))}
        >
          Remove
        </button>
      {/if}
    </li>
  {/each}
</ul>
{#if !brief}
  <p role="status">
    {news}
    {#if removed}
      {const gone = $derived(removed)}
      Removed {'work' in gone ? gone.work.title : 'it'}.
      <button
        type="button"
        class="link"
        onclick={() => doing(() => addWorks([rawOf(gone)]).then(() => (removed = undefined)))}
      >
        Undo
      </button>
    {/if}
  </p>
  <div class="row">
    <label class="button">
      Load a rule file or backup
      <input
        class="visually-hidden"
        type="file"
        accept=".yaml,.yml,.json"
        onchange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) void doing(() => load(file)).then(() => (currentTarget.value = ''));
        }}
      />
    </label>
    <button type="button" class="button" disabled={!stored?.length} onclick={() => doing(backUp)}>
      Back up everything
    </button>
  </div>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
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

  li button,
  p[role='status'] {
    font-size: 0.8125rem;
  }

  label {
    display: inline-flex;
    align-items: center;
    cursor: pointer;
  }

  label:focus-within {
    outline: 2px solid var(--link);
  }
</style>
