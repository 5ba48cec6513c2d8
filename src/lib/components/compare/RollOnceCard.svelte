<script lang="ts">
  import { keyTo, rollOnce } from '../../wording/roll-once.ts';
  import { playable, type Study } from '../../figures/study.ts';
  import { diceFrom, openStream } from '../../probability/random-stream.ts';
  import { attempt, describeProblem } from '../../problems/problem.ts';
  import { counted } from '../../problems/phrases.ts';
  import { rollsDice } from '../../rules/plan/traverse.ts';
  import Card from '../Card.svelte';
  import RolledDice from './RolledDice.svelte';

  interface Props {
    study: Study;
    chosenId?: string;
    onchoose: (id: string) => void;
  }
  const { study, chosenId, onchoose }: Props = $props();

  /** A roll belongs to the study in which it was made, and goes when the situation changes. */
  let roll: { study: Study; seed: string } | undefined = $state.raw();
  const variantPlans = $derived(playable(study));
  const variantPlan = $derived(
    variantPlans.find(({ variant }) => variant.id === chosenId) ??
      variantPlans.find(({ plan }) => rollsDice(plan!.steps)) ??
      variantPlans[0],
  );
  const story = $derived.by(() => {
    const plan = variantPlan?.plan;
    if (!plan || roll?.study !== study) return undefined;
    const dice = diceFrom(openStream(roll.seed, 'roll once', 0));
    return attempt(() => rollOnce(study.file, plan, dice));
  });

  const key = $derived(story?.ok && keyTo(story.value));

  function throwDice(): void {
    roll = { study, seed: crypto.getRandomValues(new Uint32Array(2)).join() };
  }
</script>

<Card
  title="One trial, step by step"
  caption={story && variantPlans.length > 1
    ? 'Change the variant to read the same dice under other rules.'
    : 'See how the dice, the modifiers and the tables give one result.'}
  wide
>
  {#snippet actions()}
    {#if variantPlans.length > 1}
      <select
        class="field"
        aria-label="Variant to roll"
        value={variantPlan?.variant.id}
        onchange={({ currentTarget }) => onchoose(currentTarget.value)}
      >
        {#each variantPlans as { variant } (variant.id)}
          <option value={variant.id}>{variant.name}</option>
        {/each}
      </select>
    {/if}
    <button type="button" class="button" data-repeats onclick={throwDice}>Roll once</button>
  {/snippet}
  {#if story?.ok}
    <ol data-testid="story">
      {#each story.value.lines as { kind, depth, text, faces = [], facesLeftOut }, index (index)}
        <li class={kind} style:--depth={Math.min(depth, 4)}>
          {text}
          <RolledDice {faces} leftOut={facesLeftOut} />
        </li>
      {/each}
      {#if story.value.linesLeftOut > 0}
        <li class="note">… and {counted(story.value.linesLeftOut, 'more step')}.</li>
      {/if}
    </ol>
    {#if key}<p class="note key">{key}</p>{/if}
    <p class="ending" role="status">{story.value.ending.join(' · ')}</p>
  {:else if story}
    <p class="error" role="alert">{describeProblem(story.problem)}</p>
  {/if}
</Card>

<style>
  ol {
    columns: 24rem;
    column-gap: 2rem;
    font-size: 0.8125rem;
    list-style: none;
  }

  ol:not(:has(li:nth-child(12))) {
    columns: auto;
  }

  li {
    margin-left: calc(var(--depth, 0) * 1rem);
    padding-block: 0.1rem;
    break-inside: avoid;
  }

  .heading {
    font-weight: 600;
    break-after: avoid;
  }

  .note {
    color: var(--quiet);
  }

  .key {
    font-size: 0.75rem;
  }

  .ending {
    padding-top: 0.6rem;
    border-top: 1px solid var(--rule);
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
