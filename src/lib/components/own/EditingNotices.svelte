<script lang="ts">
  import { outdated, toRuleFile, updated } from '../../authoring/draft.ts';
  import { describeProblem, type Problem } from '../../problems/problem.ts';
  import { joinWords } from '../../problems/phrases.ts';
  import { builtInFinder, library } from '../../workspace/built-in.ts';
  import { download } from '../../workspace/download.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import { rulesStore } from '../../workspace/rules-store.ts';
  import Notice from '../Notice.svelte';
  import FollowNotice from './FollowNotice.svelte';

  const { editor }: { editor: RulesEditor } = $props();
  const changed = $derived(
    outdated(editor.draft, builtInFinder).map((id) => library.open(id).title),
  );
  let refusal: Problem | undefined = $state.raw();
  /** The id under which another tab has saved a later version. */
  let overtakenId: string | undefined = $state();

  $effect(() =>
    rulesStore.watch(async (key) => {
      if (key === editor.id) overtakenId = (await rulesStore.isOvertaken(key)) ? key : undefined;
    }),
  );
</script>

{#if editor.follows}<FollowNotice {editor} />{/if}
{#if editor.saveFailure}
  <Notice>
    <strong>Your changes are not saved.</strong>
    {editor.saveFailure} They last until this page is closed.
    <button
      type="button"
      class="button"
      onclick={() => download(editor.title, 'yaml', toRuleFile(editor.draft))}
    >
      Download these rules
    </button>
  </Notice>
{/if}
{#if overtakenId === editor.id}
  <Notice>
    These rules have changed in another tab, so what this tab shows and exports is out of date.
    <button type="button" class="button" onclick={() => location.reload()}>Show the latest</button>
  </Notice>
{:else if editor.otherTab === 'removed'}
  <Notice>
    These rules were removed in another tab. Your change here has put them back under My rules.
  </Notice>
{:else if editor.otherTab === 'changed'}
  <Notice>
    These rules were also changed in another tab. So that neither change is lost, this tab now works
    on a copy. Both are under My rules.
  </Notice>
{/if}
{#if editor.problem}
  <Notice>
    <strong>
      The rule text has a mistake{editor.opened ? ', so the results shown are old' : ''}.
    </strong>
    {describeProblem(editor.problem)}
    {#if editor.opened}
      <button type="button" class="button" onclick={() => editor.restore(editor.open().draft)}>
        Go back to the last working text
      </button>
    {/if}
  </Notice>
{:else if changed.length > 0}
  <p class="update" role="status">
    The built-in {joinWords(changed)}
    {changed.length > 1 ? 'have' : 'has'} changed since these rules took a copy. Your odds stay as they
    were unless you take the update, and you can undo it.
    <button
      type="button"
      class="link"
      onclick={() => (refusal = editor.apply(({ draft }) => updated(draft, builtInFinder)))}
    >
      Take the update
    </button>
  </p>
  {#if refusal}<Notice>
      <strong>Your variants do not fit the update, so nothing was changed.</strong>{describeProblem(
        refusal,
      )}
    </Notice>{/if}
{/if}

<style>
  .update {
    padding: 0.6rem 0.9rem;
    border-radius: 0.5rem;
    background: var(--warn-paper);
    font-size: 0.875rem;
  }
</style>
