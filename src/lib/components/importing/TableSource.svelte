<script lang="ts">
  import { formOf } from '../../importing/file-forms.ts';
  import { messageOf } from '../../workspace/failure.ts';
  import { readFile } from '../../workspace/read-file.ts';

  interface Props {
    noun?: string;
    hint?: string;
    /** What the box starts with. */
    text?: string;
    /** `isTyped`: the content is in the box, where it can be edited. `replacesAll`: nothing of what was there is left. */
    onread: (
      name: string,
      content: Uint8Array | string,
      isTyped: boolean,
      replacesAll?: boolean,
    ) => void;
  }
  const {
    noun = 'table',
    hint = 'Paste a table from a spreadsheet, a PDF or a forum post, or a screenshot of one',
    text = '',
    onread,
  }: Props = $props();

  const PASTED = 'Pasted text';
  /** A browser takes seconds to lay out much more than this in a box. */
  const LONGEST_SHOWN = 200_000;
  let isOver = $state(false);
  let refusal: string | undefined = $state();
  /** A web page or a spreadsheet also copies HTML, which alone shows which cells were merged. */
  let pastedHtml: string | undefined;

  let replacesAll = false;
  let box: HTMLTextAreaElement;
  /** A PDF or a picture, from which a table is still to be chosen. */
  let paged: { name: string; bytes: Uint8Array } | undefined = $state.raw();
  const hasPaged = $derived(paged !== undefined);
  const reader = $derived(hasPaged ? import('./DocumentReader.svelte') : undefined);

  function takeText(name: string, taken: string): void {
    box.value = taken;
    onread(name, taken, true, true);
  }

  /** The plain text of a paste has blanks for merged cells, so one keystroke would lose them. */
  async function showMerged(html: string, plain: string): Promise<void> {
    const shown = (await import('../../importing/html-as-text.ts')).htmlAsText(html);
    if (shown !== undefined && box.value === plain && shown.length <= LONGEST_SHOWN)
      box.value = shown;
  }

  function isAllSelected({ selectionStart, selectionEnd, value }: HTMLTextAreaElement): boolean {
    return selectionEnd - selectionStart === value.length;
  }

  async function take(file?: File): Promise<void> {
    if (!file) return;
    [refusal, paged] = [undefined, undefined];
    try {
      const bytes = await readFile(file);
      if (['PDF', 'picture'].includes(formOf(bytes))) {
        paged = { name: file.name, bytes };
        return takeText(file.name, '');
      }
      const { loadOwnFile } = await import('../../workspace/load-file.svelte.ts');
      if (!(await loadOwnFile(file.name, bytes))) onread(file.name, bytes, false);
    } catch (error) {
      refusal = messageOf(error);
    }
  }

  function ondrop(event: DragEvent): void {
    isOver = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take(event.dataTransfer.files[0]);
  }

  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { clipboardData, currentTarget } = event;
    const plain = clipboardData?.getData('text/plain') ?? '';
    const [file] = clipboardData?.files ?? [];
    // A spreadsheet copies a picture of its cells too, beside their text.
    if (file && !/[\t\n]/.test(plain)) {
      event.preventDefault();
      return void take(file);
    }
    if (plain.length > LONGEST_SHOWN) {
      event.preventDefault();
      return onread(PASTED, plain, false);
    }
    const html = clipboardData?.getData('text/html') ?? '';
    pastedHtml =
      isAllSelected(currentTarget) && /<table[\s>]/i.test(html) && !/<pre[\s>]/i.test(html)
        ? html
        : undefined;
  }

  function oninput(typed: string): void {
    refusal = undefined;
    onread(PASTED, pastedHtml ?? typed, true, replacesAll);
    if (pastedHtml) showMerged(pastedHtml, typed).catch((error) => (refusal = messageOf(error)));
    if (replacesAll) paged = undefined;
    pastedHtml = undefined;
  }
</script>

<div
  class={['stack', { over: isOver }]}
  role="group"
  aria-label="Paste or drop a {noun}"
  ondragover={(event) => {
    event.preventDefault();
    isOver = true;
  }}
  ondragleave={() => (isOver = false)}
  {ondrop}
>
  <textarea
    bind:this={box}
    rows="4"
    wrap="off"
    spellcheck="false"
    aria-label="Paste a {noun}"
    placeholder={hint}
    defaultValue={text.length > LONGEST_SHOWN || /<table[\s>]/i.test(text) ? '' : text}
    {onpaste}
    onbeforeinput={({ currentTarget }) => (replacesAll = isAllSelected(currentTarget))}
    oninput={({ currentTarget }) => oninput(currentTarget.value)}></textarea>
  <label class="quiet">
    Or drop a file here, or choose one: a PDF, a picture, a workbook, CSV, Markdown, HTML or text.
    <input type="file" onchange={({ currentTarget }) => take(currentTarget.files?.[0])} />
  </label>
  {#if refusal}<p class="error" role="alert">{refusal}</p>{/if}
  {#await reader then loaded}
    {#key paged}
      {#if loaded && paged}<loaded.default {...paged} ontake={takeText} />{/if}
    {/key}
  {:catch}
    <p class="error" role="alert">The reader could not be loaded. Check your connection.</p>
  {/await}
</div>

<style>
  div {
    padding: 0.75rem;
    border: 1.5px dashed var(--edge);
    border-radius: 0.5rem;
    background: var(--card);
  }

  .over {
    border-color: var(--link);
    background: var(--faint);
  }

  textarea {
    padding: 0.4rem;
    border: 0;
    background: none;
    color: inherit;
    font: 0.8125rem/1.4 monospace;
    resize: vertical;
  }

  textarea::placeholder {
    font-family: var(--sans);
    white-space: normal;
  }

  input {
    max-width: 100%;
  }
</style>
