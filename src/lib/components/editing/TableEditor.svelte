<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { ReachedTable } from '../../figures/tables-in-play.ts';
  import {
    knownCodes,
    matchLetterCase,
    unknownCodes,
    type CodeAnswer,
  } from '../../authoring/codes.ts';
  import { withGrid } from '../../authoring/tables.ts';
  import { holdsNumbers, resultsOf, type Grid } from '../../grids/grid.ts';
  import type { Problem } from '../../problems/problem.ts';
  import { quote } from '../../problems/phrases.ts';
  import type { VariantInFile } from '../../rules/compile/scope.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import { markTyping } from '../../workspace/unsaved.svelte.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import type GridView from '../grid/GridView.svelte';
  import Dialog from '../Dialog.svelte';
  import CodeQuestions from './CodeQuestions.svelte';
  import GridEditor from './GridEditor.svelte';
  import Refusal from '../Refusal.svelte';

  interface Props extends ComponentProps<typeof GridView> {
    editTarget: EditTarget;
    /** Present where the rules are the user's own. */
    editor?: RulesEditor;
    owner: VariantInFile;
    reached: ReachedTable;
  }

  const { editTarget, editor, owner, reached, grid, ...shown }: Props = $props();

  // A prop counts as changed whenever its parent redraws, and a derived value only when it differs.
  const savedGrid = $derived(grid);
  /** An edit that waits for the user to say what its new codes mean. */
  let waiting: { grid: Grid; codes: string[] } | undefined = $derived((void savedGrid, undefined));
  let answers: ReadonlyMap<string, CodeAnswer> = $state.raw(new Map());
  let refusal: Problem | undefined = $state.raw();

  $effect(() => waiting && markTyping());

  function save(next: Grid, given?: ReadonlyMap<string, CodeAnswer>): Problem | undefined {
    return editTarget.apply(() => withGrid(owner, reached, next, given));
  }

  function onchange(typed: Grid): Problem | undefined {
    // Steps declare their own results, and flag those that have no meaning.
    const isFree = owner.variant.combat !== undefined;
    const isChart = isFree && reached.table.dice === undefined;
    const known = isChart
      ? []
      : isFree
        ? [...reached.file.results.keys()]
        : knownCodes(reached.file);
    // Only the cells just typed take the rules' spelling, so "dr" among "Dr" is not a new result.
    const respell = (text: string): string =>
      matchLetterCase({ ...typed, cells: [[text]] }, known).grid.cells[0]![0]!;
    const old = new Set(grid.cells.flat());
    const next = {
      ...typed,
      cells: typed.cells.map((cells) =>
        cells.map((text) => (old.has(text) ? text : respell(text))),
      ),
    };
    const { holdsWords, columnTypes } = reached.table;
    if (!isFree && !holdsWords && !columnTypes && holdsNumbers(grid) && !holdsNumbers(next)) {
      const [word = ''] = resultsOf(next).filter(
        (code) => !holdsNumbers({ ...next, cells: [[code, '1']] }),
      );
      return { cause: `This table holds numbers, so a cell cannot be ${quote(word)}.` };
    }
    const codes = isFree ? [] : unknownCodes(reached.file, reached.table, next);
    [waiting, answers, refusal] = [
      codes.length > 0 ? { grid: next, codes } : undefined,
      new Map(),
      undefined,
    ];
    return waiting ? undefined : save(next);
  }
</script>

<GridEditor
  {...shown}
  {grid}
  {onchange}
  history={editor}
  keptAs={editor && [editor.id, owner.variant.id, reached.file.id, reached.table.name].join(' ')}
/>
{#if waiting}
  {const { grid: next, codes } = $derived(waiting)}
  <Dialog title="What does it mean?" help="editingTables" onclose={() => (waiting = undefined)}>
    <CodeQuestions file={reached.file} {codes} {answers} onchange={(given) => (answers = given)} />
    <Refusal problem={refusal} />
    <div class="row">
      <button
        type="button"
        class="button primary"
        disabled={codes.some((code) => !answers.has(code))}
        onclick={() => (refusal = save(next, answers))}
      >
        Make the change
      </button>
      <button type="button" class="button" onclick={() => (waiting = undefined)}>Discard it</button>
    </div>
  </Dialog>
{/if}
