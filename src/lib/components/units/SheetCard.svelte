<script lang="ts">
  import {
    matchedByName,
    matchedSheetOf,
    withoutUnitSheet,
    withUnitsChanged,
    withUnitSheet,
    type MatchedSheet,
  } from '../../authoring/unit-sheets.ts';
  import { isOwnVariant } from '../../authoring/variants.ts';
  import { compareGrids } from '../../grids/compare-grids.ts';
  import type { Grid } from '../../grids/grid.ts';
  import type { Problem } from '../../problems/problem.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';
  import { writeView, type View } from '../../storing/view.ts';
  import { unitChanges } from '../../wording/combat-changes.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import Card from '../Card.svelte';
  import Choose from '../controls/Choose.svelte';
  import GridEditor from '../editing/GridEditor.svelte';
  import ChartImport from '../importing/ChartImport.svelte';
  import Refusal from '../Refusal.svelte';
  import SheetColumns from './SheetColumns.svelte';

  interface Props {
    file: RuleFile;
    view: View;
    editTarget: EditTarget;
    editor?: RulesEditor;
    onchange: (changes: Partial<View>, control: string) => void;
  }

  const { file, view, editTarget, editor, onchange }: Props = $props();

  const sheet = $derived(matchedSheetOf(file));
  const changeable = $derived(
    [...file.variants.values()].filter(
      (variant) => variant.parent && isOwnVariant({ file, variant }),
    ),
  );
  const variant = $derived(changeable.find(({ id }) => id === view.edited));
  const parent = $derived(file.variants.get(variant?.parent ?? ''));
  const change = $derived(
    variant?.sheet && parent?.sheet && compareGrids(parent.sheet.grid, variant.sheet.grid),
  );
  let isPasting = $state(false);
  /** The user's corrections to how a pasted sheet is matched. */
  let corrected: MatchedSheet | undefined = $state.raw();
  let refusal: Problem | undefined = $derived((void file, undefined));

  function apply(edit: (own: RuleFile) => string): Problem | undefined {
    return editTarget.apply(
      (opened) => edit(opened.file),
      editor ? undefined : writeView(file, view),
    );
  }

  function use(next: MatchedSheet): void {
    refusal = apply((own) => withUnitSheet(own, next));
    isPasting &&= refusal !== undefined;
  }

  function edit(grid: Grid): Problem | undefined {
    return apply((own) =>
      variant
        ? withUnitsChanged({ file: own, variant: own.variants.get(variant.id)! }, grid)
        : withUnitSheet(own, { ...sheet!, grid }),
    );
  }
</script>

<Card
  title="The sheet of units"
  help="unitSheet"
  caption={sheet
    ? undefined
    : 'Paste your counter mix, with a row for each kind of unit: its name, its factors, and any points and counts. You can then pick units by name, and see each against every other.'}
  wide
>
  {#if sheet && !isPasting}
    {#if changeable.length > 0}
      <Choose
        label="Change units for"
        options={[['', 'All variants'], ...changeable.map(({ id, name }) => [id, name] as const)]}
        value={variant?.id ?? ''}
        onchange={(id) => onchange({ edited: id || undefined }, 'edited')}
      />
    {:else}
      <p class="quiet">To compare a change to a unit, choose New variant first.</p>
    {/if}
    <GridEditor
      title="Units"
      grid={(variant?.sheet ?? sheet).grid}
      changed={change?.kind === 'changed' ? change.cells : undefined}
      history={editor}
      onchange={edit}
    />
    {#each variant && parent ? unitChanges(parent, variant) : [] as text (text)}<p class="aside">
        {text}
      </p>{/each}
    <SheetColumns {file} {sheet} onchange={use} />
    <div class="row">
      <button type="button" class="button" onclick={() => (isPasting = true)}>
        Paste another sheet
      </button>
      <button type="button" class="button" onclick={() => (refusal = apply(withoutUnitSheet))}>
        Remove the sheet
      </button>
    </div>
  {:else}
    <ChartImport noun="sheet" isOfUnits>
      {#snippet children(grid)}
        {const matched = $derived(corrected?.grid === grid ? corrected : matchedByName(file, grid))}
        <SheetColumns {file} sheet={matched} onchange={(next) => (corrected = next)} />
        <div class="row">
          <button type="button" class="button primary" onclick={() => use(matched)}>
            Use this sheet
          </button>
        </div>
      {/snippet}
    </ChartImport>
    {#if sheet}<div class="row">
        <button type="button" class="link" onclick={() => (isPasting = false)}>
          Keep the sheet that I have
        </button>
      </div>{/if}
  {/if}
  <Refusal problem={refusal} />
</Card>
