<script lang="ts">
  import { checkFileSize } from '../../importing/sheet.ts';
  import { attempt, describeProblem } from '../../problems/problem.ts';

  const { onread }: { onread: (name: string, content: Uint8Array | string) => void } = $props();

  const PASTED = 'Pasted text';
  let isOver = $state(false);
  let refusal: string | undefined = $state();
  /** A web page or a spreadsheet also copies HTML, which alone shows which cells were merged. */
  let pastedHtml: string | undefined;

  async function take(file?: File): Promise<void> {
    if (!file) return;
    const size = attempt(() => checkFileSize(file.name, file.size));
    refusal = size.ok ? undefined : describeProblem(size.problem);
    if (!size.ok) return;
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (bytes) onread(file.name, new Uint8Array(bytes));
    else refusal = `${file.name} cannot be read.`;
  }

  function ondrop(event: DragEvent): void {
    isOver = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take(event.dataTransfer.files[0]);
  }

  function onpaste({
    clipboardData,
    currentTarget,
  }: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const html = clipboardData?.getData('text/html') ?? '';
    const replacesAll =
      currentTarget.selectionEnd - currentTarget.selectionStart === currentTarget.value.length;
    pastedHtml =
      replacesAll && /<table[\s>]/i.test(html) && !/<pre[\s>]/i.test(html) ? html : undefined;
  }

  function oninput(text: string): void {
    refusal = undefined;
    onread(PASTED, pastedHtml ?? text);
    pastedHtml = undefined;
  }
</script>

<div
  class={{ over: isOver }}
  role="group"
  aria-label="Paste or drop a table"
  ondragover={(event) => {
    event.preventDefault();
    isOver = true;
  }}
  ondragleave={() => (isOver = false)}
  {ondrop}
>
  <textarea
    rows="4"
    wrap="off"
    spellcheck="false"
    aria-label="Paste a table"
    placeholder="Paste a table from a spreadsheet, a PDF or a forum post"
    {onpaste}
    oninput={({ currentTarget }) => oninput(currentTarget.value)}></textarea>
  <label class="quiet">
    Or drop a file here, or choose one: CSV, xlsx, Markdown, HTML or text.
    <input type="file" onchange={({ currentTarget }) => take(currentTarget.files?.[0])} />
  </label>
  {#if refusal}<p class="error" role="alert">{refusal}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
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
