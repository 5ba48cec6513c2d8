<script lang="ts">
  import { tick } from 'svelte';
  import {
    withBlank,
    withoutStep,
    withStepCopied,
    withStepMoved,
  } from '../../authoring/combat/step-edits.ts';
  import { inheritedSteps } from '../../authoring/combat/write-steps.ts';
  import type { Problem } from '../../problems/problem.ts';
  import { linesOf, markLinesOf, place } from '../../rules/combat/blanks.ts';
  import { kindOf, own, stepNumber } from '../../rules/combat/combat.ts';
  import type { WrittenCombat } from '../../rules/combat/write-combat.ts';
  import Badge from '../controls/Badge.svelte';
  import Refusal from '../Refusal.svelte';
  import TextBlank from './blanks/TextBlank.svelte';
  import RollChanged from './RollChanged.svelte';
  import Sentences from './Sentences.svelte';
  import SignButton from './SignButton.svelte';
  import { getStepsForm } from './steps-form.ts';

  const { id, written, refusal }: { id: string; written: WrittenCombat; refusal?: Problem } =
    $props();

  const form = getStepsForm();
  const { combat } = $derived(written);
  const placed = $derived(place(combat, id));
  const kind = $derived(kindOf(combat, id));
  const number = $derived(stepNumber(combat, id));
  const title = $derived(placed.step.label ?? kind.title);
  const inherited = $derived(inheritedSteps(form.owner.file, form.owner.variant));
  const lacks = $derived(written.lacks.get(id) ?? []);

  /** Moving an element takes the focus from it. */
  async function move(by: number, button: HTMLButtonElement): Promise<void> {
    form.apply(() => withStepMoved(form.owner, id, by), id);
    await tick();
    (button.disabled ? button.closest('section') : button)?.focus();
  }

  function remove(): void {
    if (!form.apply(() => withoutStep(form.owner, id), id))
      document.getElementById('add-step')?.focus({ preventScroll: true });
  }
</script>

<section
  id="step-{id}"
  class={['step-card', { unfinished: lacks.length > 0 }]}
  aria-label="Step {number}: {title}"
  tabindex="-1"
>
  <header class="row">
    <b>{number}</b>
    <h3>
      <TextBlank
        label="Name of the step"
        value={placed.step.label}
        placeholder={kind.title}
        onchange={(label) => form.apply(() => withBlank(form.owner, id, ['label'], label), id)}
      />
      {#if placed.step.label}<span class="quiet">{kind.title}</span>{/if}
      {#if inherited && !own(inherited, id)}<Badge text="added here" />{/if}
    </h3>
    {#each [[-1, 'up', '↑'], [1, 'down', '↓']] as const as [by, way, sign] (way)}
      <SignButton
        {sign}
        label="Move the step {way}"
        data-repeats
        disabled={Object.keys(combat.steps)[number - 1 + by] === undefined}
        onclick={({ currentTarget }) => move(by, currentTarget)}
      />
    {/each}
    <button
      type="button"
      class="small-button"
      aria-label="Copy the step"
      onclick={() => form.apply(() => withStepCopied(form.owner, id), id)}
    >
      Copy
    </button>
    <SignButton sign="✕" label="Remove the step" onclick={remove} />
  </header>
  {#if kind.adjusts && !kind.changesNoRoll?.(placed.step)}<RollChanged {placed} />{/if}
  <Sentences {placed} lines={[...linesOf(placed), ...markLinesOf(placed)]} />
  <div role="status">
    {#each [...lacks, ...(written.cautions.get(id) ?? [])] as text (text)}
      <p class="caution">{text}</p>
    {/each}
  </div>
  <Refusal problem={refusal} />
</section>

<style>
  .unfinished {
    border-color: var(--warn-ink);
  }

  header {
    gap: 0 0.15rem;
    justify-content: end;
  }

  b {
    color: var(--quiet);
  }

  h3 {
    flex: 1 1 13rem;
    min-width: 0;
    font-size: 1rem;
    font-weight: 600;
  }

  h3 span {
    font-weight: 400;
  }

  h3 :global(.blank) {
    border-color: transparent;
    border-bottom: 1px dotted var(--edge);
    background: none;
  }

  h3 :global(.blank:not(:focus)::placeholder) {
    color: var(--ink);
  }

  .caution {
    margin-top: 0.25rem;
  }
</style>
