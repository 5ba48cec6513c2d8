<script lang="ts">
  import { firstSheetOf } from '../../rules/unit-sheet.ts';
  import type { View } from '../../storing/view.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import BattleCard from '../battle/BattleCard.svelte';
  import Matchups from './Matchups.svelte';
  import SheetCard from './SheetCard.svelte';
  import type { ViewProps } from '../view-props.ts';

  interface Props extends ViewProps {
    editTarget: EditTarget;
    editor?: RulesEditor;
    /** Goes to Compare. */
    onopen: (changes: Partial<View>) => void;
  }

  const { live, view, editTarget, editor, onchange, onopen }: Props = $props();
  const study = $derived(live.study);
  const { file } = $derived(study);
  const hasSheet = $derived(firstSheetOf(file) !== undefined);
</script>

<div class="cards">
  {#if hasSheet}<Matchups {live} {view} {onchange} {onopen} />
    <BattleCard {study} {view} {editTarget} {onchange} />{/if}
  {#if hasSheet && !file.pieces.sheet}
    <p class="quiet">
      The sheet of units is a step of this combat.
      <button type="button" class="link" onclick={() => onchange({ tab: 'steps' }, 'tab steps')}>
        Change it, or paste your own
      </button>
    </p>
  {:else}
    <SheetCard {file} {view} {editTarget} {editor} {onchange} />
  {/if}
</div>
