<script lang="ts">
  import Marker from '$lib/charts/Marker.svelte';
  import { seriesAt } from '$lib/charts/series.ts';
  import type { DiceLine } from '$lib/workspace/dice-lines.svelte.ts';

  interface Props {
    text: string;
    lines: DiceLine[];
    firstUnread?: number;
    /** The id of what restates the lines and explains their mistakes. */
    describedBy: string;
    oninput: (text: string) => void;
  }

  const { text, lines, firstUnread = Infinity, describedBy, oninput }: Props = $props();
  const id = $props.id();

  const typed = $derived(text.split('\n'));
  const read = $derived(typed.slice(0, firstUnread - 1));

  /** The line before its mistake, the mistake, and the rest. */
  function pieces(whole: string, line?: DiceLine): [string, string, string] {
    const place = line?.odds.problem?.place;
    if (!line || !place) return [whole, '', ''];
    // Where something is missing at the end, the last character is marked.
    const at = line.indent + Math.min(place.column, line.text.length) - 1;
    const [wrong = ''] = /^(?:[\p{L}\p{N}<>=!]+|.)/u.exec(whole.slice(at)) ?? [];
    return [whole.slice(0, at), wrong, whole.slice(at + wrong.length)];
  }
</script>

<label class="eyebrow" for={id}>Dice, one roll on each line</label>
<div class="editor">
  <!-- An unseen copy of the text, which carries the marks and gives the field its height. -->
  <div class="copy" aria-hidden="true">
    {#each read as whole, at (at)}
      {const position = $derived(lines.findIndex(({ number }) => number === at + 1))}
      {const [before, wrong, after] = $derived(pieces(whole, lines[position]))}
      <div class="line">
        {#if wrong}<b>!</b>{:else if position >= 0}<svg viewBox="-6 -6 12 12">
            <Marker series={seriesAt(position, '')} x={0} y={0} />
          </svg>{/if}{before}{#if wrong}<mark>{wrong}</mark>{after}{/if}
      </div>
    {/each}
    {#if read.length < typed.length}
      <div class="unread">{typed.slice(read.length).join('\n')}&#8203;</div>
    {/if}
  </div>
  <textarea
    {id}
    value={text}
    placeholder="2d6+1"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    aria-describedby={describedBy}
    aria-invalid={read.length < typed.length || lines.some(({ odds }) => odds.problem)}
    oninput={({ currentTarget }) => oninput(currentTarget.value)}></textarea>
</div>

<style>
  .editor {
    position: relative;
    border-radius: 0.5rem;
    background: var(--card);
  }

  .copy,
  textarea {
    margin: 0;
    padding: 0.6rem 0.75rem 0.6rem 2.1rem;
    border: 1px solid transparent;
    font:
      1.0625rem/1.75rem ui-monospace,
      Menlo,
      Consolas,
      monospace;
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .copy {
    min-height: 8.3rem;
    color: transparent;
    white-space: normal;
  }

  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-color: var(--edge);
    border-radius: inherit;
    background: none;
    color: var(--ink);
    resize: none;
  }

  .line,
  .unread {
    position: relative;
    min-height: 1.75rem;
    white-space: pre-wrap;
  }

  svg,
  b {
    position: absolute;
    left: -1.55rem;
    width: 1.1rem;
    height: 1.75rem;
    color: var(--error);
    text-align: center;
  }

  b {
    font-weight: 700;
  }

  mark,
  .unread {
    background: color-mix(in srgb, var(--error) 16%, transparent);
    color: transparent;
  }

  mark {
    border-bottom: 2px solid var(--error);
  }
</style>
