<script lang="ts">
  import { withTitle } from '../../authoring/file-edits.ts';
  import type { Problem } from '../../problems/problem.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';
  import { builtInFinder, library } from '../../workspace/built-in.ts';
  import { messageOf } from '../../workspace/failure.ts';
  import { useIn } from '../../workspace/following.ts';
  import { guardsTyping, unsaved } from '../../workspace/unsaved.svelte.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import Dialog from '../Dialog.svelte';
  import ResultsForm from '../editing/ResultsForm.svelte';
  import Refusal from '../Refusal.svelte';
  import StorageWarning from './StorageWarning.svelte';
  import VersionList from './VersionList.svelte';

  const { editor, file }: { editor: RulesEditor; file: RuleFile } = $props();

  let dialog: 'names' | 'versions' | undefined = $state();
  let refusal: Problem | undefined = $state.raw();
  const base = $derived(file.extends);
  const callers = $derived(
    library.ids
      .filter(
        (id) => base !== undefined && id !== base && builtInFinder.find(id)!.text.includes(base),
      )
      .map((id) => library.open(id))
      .filter(({ called }) => called.has(base!)),
  );

  const saveState = $derived.by(() => {
    if (editor.saveFailure) return 'Not saved';
    if (unsaved.typing.size > 0) return 'Press Enter to save';
    return editor.isSaving ? 'Saving…' : 'Saved in this browser';
  });

  function carryInto(caller: RuleFile): void {
    useIn(caller, editor).catch((error: unknown) => (refusal = { cause: messageOf(error) }));
  }
</script>

<div class="row">
  <button
    type="button"
    class="button"
    data-repeats
    disabled={!editor.canUndo}
    onclick={() => editor.undo()}
  >
    Undo
  </button>
  <button
    type="button"
    class="button"
    data-repeats
    disabled={!editor.canRedo}
    onclick={() => editor.redo()}
  >
    Redo
  </button>
  <button
    type="button"
    class="button"
    disabled={editor.versions.length === 0}
    onclick={() => (dialog = 'versions')}
  >
    Earlier versions
  </button>
  <button type="button" class="button" onclick={() => (dialog = 'names')}>
    {file.results.size > 0 ? 'Title and results' : 'Title'}
  </button>
  {#each callers as caller (caller.id)}
    <button type="button" class="button" onclick={() => carryInto(caller)}>
      Use in “{caller.title}”
    </button>
  {/each}
  <span class="quiet" role="status" data-testid="save-state">
    {saveState}
  </span>
</div>
<StorageWarning isBrief />
<Refusal problem={refusal} />

{#if dialog === 'names'}
  <Dialog
    title={file.results.size > 0 ? 'Title and results' : 'Title'}
    help="resultOrder"
    onclose={() => (dialog = undefined)}
  >
    <label>
      Title
      <input
        class="field"
        value={file.title}
        {@attach guardsTyping}
        onchange={({ currentTarget }) =>
          (refusal = editor.apply(() =>
            withTitle(file.text, currentTarget.value.trim() || file.title),
          ))}
      />
    </label>
    {#if file.results.size > 0}<ResultsForm {editor} {file} />{/if}
  </Dialog>
{:else if dialog === 'versions'}
  <Dialog title="Earlier versions" help="saving" onclose={() => (dialog = undefined)}>
    <VersionList {editor} ondone={() => (dialog = undefined)} />
  </Dialog>
{/if}

<style>
  div {
    font-size: 0.8125rem;
  }

  span {
    margin-left: auto;
  }

  @media (max-width: 30rem) {
    .row {
      gap: 0.15rem 0.3rem;
    }

    .row > button {
      padding-inline: 0.45rem;
    }
  }
</style>
