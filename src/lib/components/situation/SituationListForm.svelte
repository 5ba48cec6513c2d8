<script lang="ts">
  import { withCollected, withSituations } from '../../authoring/situation-lists.ts';
  import { readSituationSheet } from '../../logs/situation-sheet.ts';
  import { counted, withCommas } from '../../problems/phrases.ts';
  import { attempt, describeProblem, type Problem } from '../../problems/problem.ts';
  import type { RuleFile, SituationList } from '../../rules/rule-file.ts';
  import { listInUse, readListedSituation } from '../../rules/situation-list.ts';
  import { writeValue } from '../../rules/situation.ts';
  import { searchWithList, type View } from '../../storing/view.ts';
  import { inputName, valueLabel } from '../../wording/situation-words.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import { messageOf } from '../../workspace/failure.ts';
  import { loadContent } from '../../workspace/read-file.ts';
  import { guardsTyping } from '../../workspace/unsaved.svelte.ts';
  import TableSource from '../importing/TableSource.svelte';
  import Notice from '../Notice.svelte';
  import Refusal from '../Refusal.svelte';
  import Scroller from '../Scroller.svelte';

  interface Props {
    file: RuleFile;
    view: View;
    editTarget: EditTarget;
    ondone: () => void;
  }

  const { file, view, editTarget, ondone }: Props = $props();

  const MAX_ROWS_SHOWN = 50;

  const list = $derived(file.situations);
  let source: { name: string; content: Uint8Array | string } | undefined = $state.raw();
  let refusal: Problem | undefined = $state.raw();

  function save(
    next: SituationList | undefined,
    isOn: boolean = listInUse(file, view.situation) !== undefined,
  ): boolean {
    const search = searchWithList(file, view, isOn && Boolean(next?.rows.length));
    refusal = editTarget.apply((opened) => withSituations(opened.file.text, next), search);
    return refusal === undefined;
  }

  function weigh(row: number, typed: string): void {
    const read = attempt(() => readListedSituation([], [], typed.trim(), row + 1, () => undefined));
    if (!read.ok) refusal = read.problem;
    else
      save({
        ...list!,
        rows: list!.rows.with(row, { ...list!.rows[row]!, weight: read.value.weight }),
      });
  }
</script>

<p class="prose">
  List the fights that really occur, and how often. The odds, the targets, the tuner and the report
  are then one average over them.
</p>
<div class="row">
  <button
    type="button"
    class="button"
    disabled={listInUse(file, view.situation) !== undefined}
    onclick={() => save(withCollected(file, view.situation)) && ondone()}
  >
    Add the situation at hand
  </button>
  {#if list}<button type="button" class="button" onclick={() => save(undefined)}>
      Remove the list
    </button>{/if}
</div>
{#if list}
  <Scroller label="The list of situations">
    <table>
      <thead>
        <tr>
          <th scope="col">Row</th>
          <th scope="col">Weight</th>
          {#each list.inputs as name (name)}<th scope="col">{inputName(file, name)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each list.rows.slice(0, MAX_ROWS_SHOWN) as { values, weight }, row (row)}
          <tr>
            <th scope="row">
              {row + 1}
              <button
                type="button"
                class="link"
                aria-label="Remove row {row + 1}"
                onclick={() => save({ ...list, rows: list.rows.toSpliced(row, 1) })}
              >
                Remove
              </button>
            </th>
            <td>
              <input
                class="field"
                size="4"
                aria-label="Weight of row {row + 1}"
                value={writeValue(weight)}
                {@attach guardsTyping}
                onchange={({ currentTarget }) => weigh(row, currentTarget.value)}
              />
            </td>
            {#each values as value, at (at)}
              <td>
                {value === undefined ? '' : valueLabel(file.inputs.get(list.inputs[at]!)!, value)}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
  {#if list.rows.length > MAX_ROWS_SHOWN}
    <p class="quiet">
      These are the first {withCommas(MAX_ROWS_SHOWN)} of {counted(list.rows.length, 'row')}.
    </p>
  {/if}
{/if}
<Refusal problem={refusal} />
<TableSource
  noun="list"
  hint="Or paste a list, or a playtest log. Head its columns with the inputs’ names, and perhaps Weight."
  onread={(name, content) => (source = content === '' ? undefined : { name, content })}
/>
{#if source}
  {const { name } = $derived(source)}
  {#await loadContent(name, source.content) then content}
    {const read = $derived(attempt(() => readSituationSheet(editTarget.open(), name, content)))}
    {#if read.ok}
      <p class="quiet">{read.value.notes.join(' ')}</p>
      <div class="row">
        <button
          type="button"
          class="button primary"
          onclick={() => read.ok && save(read.value.list, true) && ondone()}
        >
          {list ? 'Use this list instead' : 'Use this list'}
        </button>
      </div>
    {:else}
      <Notice>{describeProblem(read.problem)}</Notice>
    {/if}
  {:catch error}
    <Notice>{messageOf(error)}</Notice>
  {/await}
{/if}

<style>
  th,
  td {
    padding: 0.15rem 0.75rem 0.15rem 0;
    border-bottom: 1px solid var(--faint);
    text-align: start;
  }

  .link {
    font-weight: 400;
  }
</style>
