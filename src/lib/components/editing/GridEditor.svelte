<script lang="ts">
  import { onMount, tick, untrack, type ComponentProps } from 'svelte';
  import {
    insertColumn,
    insertRow,
    pasteBlock,
    readBlock,
    removeColumn,
    removeRow,
    type CellPosition,
  } from '../../grids/edit-grid.ts';
  import { printedLines, type Grid } from '../../grids/grid.ts';
  import { attempt, describeCause, type Problem } from '../../problems/problem.ts';
  import { readSetting, writeSetting } from '../../workspace/local-settings.ts';
  import { markTyping } from '../../workspace/unsaved.svelte.ts';
  import GridView from '../grid/GridView.svelte';

  interface Props extends Omit<ComponentProps<typeof GridView>, 'editing'> {
    /** Gives back why the change cannot be made, if it cannot. */
    onchange: (grid: Grid) => Problem | undefined;
    history?: { undo(): void; redo(): void };
    /** Names the table, where a cell that is typed but not entered should outlast a reload. */
    keptAs?: string;
  }

  const { onchange, history, keptAs, ...shown }: Props = $props();
  const { grid } = $derived(shown);

  const MOVES: Record<string, [number, number] | undefined> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  let wanted: CellPosition = $state({ line: 1, position: 1 });
  /** The other corner of a selected block. */
  let anchor: CellPosition | undefined = $state();
  /** The left and right arrows move through the text, and not to the next cell. */
  let isInText = false;
  let refusal: string | undefined = $state();
  let input: HTMLInputElement | undefined = $state();

  const lines = $derived(printedLines(grid));
  const within = ({ line, position }: CellPosition): CellPosition => ({
    line: Math.max(0, Math.min(lines.length - 1, line)),
    position: Math.max(0, Math.min(lines[0]!.length - 1, position)),
  });
  const cellPosition = $derived(within(wanted));
  const block = $derived.by(() => {
    const other = within(anchor ?? cellPosition);
    return {
      from: {
        line: Math.min(cellPosition.line, other.line),
        position: Math.min(cellPosition.position, other.position),
      },
      to: {
        line: Math.max(cellPosition.line, other.line),
        position: Math.max(cellPosition.position, other.position),
      },
    };
  });
  const selected = $derived(
    lines
      .slice(block.from.line, block.to.line + 1)
      .map((cells) => cells.slice(block.from.position, block.to.position + 1)),
  );
  const saved = $derived(lines[cellPosition.line]![cellPosition.position]!);
  let text = $derived((void cellPosition, saved));

  function change(make: () => Grid): boolean {
    const next = attempt(make);
    const problem = next.ok ? onchange(next.value) : next.problem;
    refusal = problem && describeCause(problem);
    return !problem;
  }

  /** Text that is refused stays in its cell, to be mended. */
  function commit(): boolean {
    const typed = text;
    const isTaken =
      typed.trim() === saved || change(() => pasteBlock(grid, cellPosition, [[typed]]));
    if (isTaken) text = saved;
    return isTaken;
  }

  const typingKey = $derived(keptAs && `grapeshot-typing ${keptAs}`);
  const left = untrack(() => typingKey && readSetting(typingKey, 'sessionStorage'));
  onMount(() => {
    if (!left) return;
    const typing = JSON.parse(left) as { cellPosition: CellPosition; over: string; text: string };
    wanted = typing.cellPosition;
    if (saved !== typing.over) return;
    text = typing.text;
    commit();
  });
  $effect(() => {
    const isTyping = text !== saved;
    if (typingKey)
      writeSetting(
        typingKey,
        isTyping ? JSON.stringify({ cellPosition, over: saved, text }) : '',
        'sessionStorage',
      );
    return isTyping ? markTyping() : undefined;
  });

  async function focusCell(): Promise<void> {
    isInText = false;
    await tick();
    input?.focus();
    input?.select();
  }

  function moveTo(next: CellPosition, extend: boolean): void {
    if (!commit()) return;
    anchor = extend ? (anchor ?? cellPosition) : undefined;
    wanted = within(next);
    text = saved;
    void focusCell();
  }

  function reshape(make: (grid: Grid) => Grid, next: CellPosition = cellPosition): void {
    if (commit() && change(() => make(grid))) [wanted, anchor] = [next, undefined];
    void focusCell();
  }

  const addRow = (at: number): void =>
    reshape((old) => insertRow(old, at), { line: at, position: 0 });
  const addColumn = (at: number): void =>
    reshape((old) => insertColumn(old, at), { line: 0, position: at });

  function moveFor({ key, shiftKey }: KeyboardEvent): [number, number] | undefined {
    if (key === 'Enter') return [shiftKey ? -1 : 1, 0];
    // At the end of a row Tab leaves the table, so that the keyboard is never trapped in it.
    if (key === 'Tab')
      return lines[0]![cellPosition.position + (shiftKey ? -1 : 1)] === undefined
        ? undefined
        : [0, shiftKey ? -1 : 1];
    return isInText && /Left|Right/.test(key) ? undefined : MOVES[key];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const { key, shiftKey } = event;
    const move = moveFor(event);
    if (move) {
      moveTo(
        { line: cellPosition.line + move[0], position: cellPosition.position + move[1] },
        shiftKey && key in MOVES,
      );
    } else if (key === 'Escape') {
      [text, refusal] = [saved, undefined];
      void focusCell();
    } else if (key === 'F2') {
      goIntoText();
    } else if (
      (key === 'Delete' || key === 'Backspace') &&
      !isInText &&
      text === saved &&
      cellPosition.line > 0 &&
      cellPosition.position > 0
    ) {
      change(() =>
        pasteBlock(
          grid,
          block.from,
          selected.map((cells) => cells.map(() => '')),
        ),
      );
    } else if (
      (event.ctrlKey || event.metaKey) &&
      /^[zy]$/i.test(key) &&
      history &&
      text === saved
    ) {
      history[key.toLowerCase() === 'y' || shiftKey ? 'redo' : 'undo']();
      void focusCell();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** As in a spreadsheet, one click selects the whole cell, and only a second goes into its text. */
  function onmousedown(event: MouseEvent): void {
    if (isInText || text !== saved) return;
    event.preventDefault();
    if (event.detail < 2) return void focusCell();
    goIntoText();
  }

  function goIntoText(): void {
    isInText = true;
    input?.setSelectionRange(text.length, text.length);
  }

  function onpaste(event: ClipboardEvent): void {
    const { cells, cellPosition: corner } = readBlock(
      grid,
      event.clipboardData?.getData('text/plain') ?? '',
      block.from,
    );
    const isOne = cells.flat().length === 1;
    if (isOne && !anchor) return;
    event.preventDefault();
    change(() =>
      pasteBlock(
        grid,
        corner,
        isOne ? selected.map((line) => line.map(() => cells[0]![0]!)) : cells,
      ),
    );
    void focusCell();
  }

  function oncopy(event: ClipboardEvent): void {
    if (!anchor) return;
    event.preventDefault();
    event.clipboardData?.setData(
      'text/plain',
      selected.map((cells) => cells.join('\t')).join('\n'),
    );
  }

  const name = $derived(
    cellPosition.line === 0
      ? 'Column label'
      : cellPosition.position === 0
        ? 'Row label'
        : `Row ${lines[cellPosition.line]![0]}, column ${lines[0]![cellPosition.position]}`,
  );
  const { line, position } = $derived(cellPosition);
</script>

{#snippet field()}
  <input
    bind:this={input}
    bind:value={text}
    size="1"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-label={name}
    aria-invalid={refusal !== undefined}
    {onkeydown}
    {onpaste}
    {oncopy}
    onfocus={({ currentTarget }) => currentTarget.select()}
    {onmousedown}
    onchange={commit}
  />
{/snippet}

{#snippet tool(text: string, label: string, onclick: () => void, disabled?: boolean)}
  <button type="button" class="button slim" aria-label={label} {disabled} {onclick}>{text}</button>
{/snippet}

<GridView {...shown} editing={{ cellPosition, block, field, onpick: moveTo }} />
{#if refusal}<p class="error" role="alert">{refusal} Press Escape to go back.</p>{/if}
<div class="tools" role="group" aria-label="Rows and columns">
  <span class="quiet">Row</span>
  {@render tool('+ above', 'Add a row above', () => addRow(line), line === 0)}
  {@render tool('+ below', 'Add a row below', () => addRow(line + 1))}
  {@render tool(
    'Remove',
    'Remove the row',
    () => reshape((old) => removeRow(old, line)),
    line === 0,
  )}
  <span class="quiet">Column</span>
  {@render tool('+ left', 'Add a column to the left', () => addColumn(position), position === 0)}
  {@render tool('+ right', 'Add a column to the right', () => addColumn(position + 1))}
  {@render tool(
    'Remove',
    'Remove the column',
    () => reshape((old) => removeColumn(old, position)),
    position < (grid.captions ? 2 : 1),
  )}
</div>

<style>
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    padding: 0;
    border: 0;
    outline: 2px solid var(--edge);
    outline-offset: -2px;
    background: inherit;
    text-align: center;
  }

  input:focus {
    outline-color: var(--link);
  }

  input[aria-invalid='true'] {
    outline-color: var(--error);
  }

  .tools {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 0.25rem 0.35rem;
    align-items: center;
    justify-content: start;
    font-size: 0.75rem;
  }
</style>
