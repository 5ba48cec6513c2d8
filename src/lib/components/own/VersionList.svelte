<script lang="ts">
  import { counted, joinWords } from '../../problems/phrases.ts';
  import type { Version } from '../../storing/saved-rules.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import { describeTime } from './times.ts';

  const { editor, ondone }: { editor: RulesEditor; ondone: () => void } = $props();

  function restore({ draft }: Version): void {
    editor.restore(draft);
    ondone();
  }
</script>

<p class="quiet">Going back loses nothing: the rules as they are now join this list.</p>
<ul>
  {#each editor.versions.toReversed() as version, at (at)}
    <li class="row">
      <div>
        As they were until {describeTime(version.replacedAt)}
        <p class="quiet">
          {counted(version.variants.length, 'variant')}: {joinWords(version.variants)}
        </p>
      </div>
      <button type="button" class="button" onclick={() => restore(version)}>Go back to this</button>
    </li>
  {/each}
</ul>

<style>
  ul {
    font-size: 0.875rem;
  }

  li {
    padding-block: 0.4rem;
    border-top: 1px solid var(--rule);
  }

  div {
    flex: 1 1 12rem;
    min-width: 0;
  }
</style>
