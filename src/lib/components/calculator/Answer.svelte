<script lang="ts">
  import { counted } from '../../problems/phrases.ts';
  import Die from '../compare/Die.svelte';
  import type { ShownAnswer } from './shown.ts';

  const {
    headline,
    subject,
    working,
    reason,
    faces,
    outcomes,
    tips,
    noTips,
    assumed,
  }: ShownAnswer = $props();
</script>

<!-- The headline is apart from the rest, so that it can stay in sight above the lower controls. -->
<h2 class="display" aria-live="polite" data-testid="calculator-answer">
  {headline}
  {#if subject}<span>{subject}</span>{/if}
</h2>
<div class="answer-card">
  <p class="sums" data-testid="calculator-working">
    {working}
    <!-- Not a link, because a shared page keeps its rules in the fragment. -->
    {#if assumed.length > 0}<button
        type="button"
        class="link"
        onclick={() => document.getElementById('assumed')!.focus()}
      >
        {counted(assumed.length, 'caution')}
      </button>{/if}
  </p>
  {#if reason === undefined}
    {#if faces.length > 0}
      <ol aria-label="What each roll gives">
        {#each faces as { face, text, shade } (face)}
          <li class={shade}>
            <Die sides={faces[0]!.face === 1 ? faces.length : 0} {face} /><b>{text}</b>
          </li>
        {/each}
      </ol>
    {/if}
    <ul aria-label="The chance of each result">
      {#each outcomes as { code, text, chance, shade }, at (at)}
        <li>
          {#if code}<i class={shade}>{code}</i>{/if}<span>{text}</span><b>{chance}</b>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="reason">{reason}</p>
  {/if}
  <p class="tip" data-testid="calculator-tip">
    {#if tips[0]}{tips[0].lead}<b>{tips[0].odds}</b>.{:else}{noTips}{/if}
  </p>
</div>

<style>
  h2,
  .answer-card {
    padding-inline: 0.8rem;
    border: 1px solid var(--rule);
    background: var(--card);
  }
  h2 {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-block: 0.4rem 0.15rem;
    border-bottom: 0;
    border-radius: 0.6rem 0.6rem 0 0;
    font-size: clamp(1.7rem, 8.6vw, 2.6rem);
  }
  h2 span {
    display: block;
    padding-bottom: 0.15rem;
    font-size: 0.62em;
  }
  /* Its height is kept, so that a control does not move from under the thumb. */
  .answer-card {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    min-height: 16.6rem;
    padding-bottom: 0.5rem;
    border-top: 0;
    border-radius: 0 0 0.6rem 0.6rem;
    font-size: 0.875rem;
    line-height: 1.35;
  }
  .sums {
    min-height: 2.7em;
    color: var(--quiet);
    font-size: 0.93em;
  }
  ol b {
    white-space: normal;
  }
  .sums button {
    min-height: 0;
    white-space: nowrap;
  }
  .reason {
    order: -1;
    padding-top: 0.3rem;
    font-size: 1.15rem;
  }
  ol,
  ul {
    list-style: none;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(2.3rem, 1fr));
    gap: 0.25rem;
  }
  ol li {
    display: grid;
    gap: 0.1rem;
    justify-items: center;
    padding-block: 0.35rem 0.2rem;
    border-radius: 0.4rem;
    overflow-wrap: anywhere;
  }
  ol :global(span) {
    margin: 0;
  }
  ul li {
    display: flex;
    gap: 0.45rem;
    align-items: baseline;
    padding-block: 0.08rem;
  }
  ul span {
    flex: 1;
  }
  i {
    min-width: 1.7rem;
    padding-inline: 0.2rem;
    border-radius: 0.25rem;
    font-size: 0.6875rem;
    font-style: normal;
    font-weight: 600;
    line-height: 1.5;
    text-align: center;
  }
  b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .tip {
    min-height: calc(2.7em + 0.45rem);
    margin-top: auto;
    padding-top: 0.4rem;
    border-top: 1px solid var(--rule);
  }
  .best,
  .worse,
  .worst {
    color: #fff;
  }
  .good,
  .bad {
    color: #1b2230;
  }
  .best {
    background: #1b6b4a;
  }
  .good {
    background: #a5d4b8;
  }
  .bad {
    background: #d9c1df;
  }
  .worse {
    background: #7c3489;
  }
  .worst {
    background: #58236b;
  }
  .plain {
    background: var(--faint);
  }
  @media (max-height: 44rem) {
    .answer-card {
      gap: 0.25rem;
      min-height: 15rem;
      padding-bottom: 0.3rem;
      line-height: 1.25;
    }
    .tip {
      min-height: calc(2.5em + 0.3rem);
      padding-top: 0.25rem;
    }
  }
  @media (min-width: 56rem) {
    h2,
    .answer-card {
      grid-column: 1;
      padding-inline: 1.25rem;
    }
    h2 {
      position: static;
      padding-top: 0.9rem;
    }
    .answer-card {
      gap: 0.7rem;
      min-height: 20rem;
      font-size: 1rem;
    }
  }
</style>
