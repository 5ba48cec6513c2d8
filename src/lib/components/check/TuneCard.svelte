<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Study } from '../../analysis/study.ts';
  import { describeTarget, describeWhere } from '../../balance/targets.ts';
  import { tuneRequest, type Tuning } from '../../balance/tune/request.ts';
  import { tuningVerdict } from '../../balance/tune/tune-words.ts';
  import { runJob } from '../../pool/run-job.ts';
  import type { Target } from '../../rules/rule-file.ts';
  import type { Bench } from '../../workspace/bench.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import Card from '../Card.svelte';
  import Choose from '../controls/Choose.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import ProposalView from './ProposalView.svelte';

  interface Props {
    study: Study;
    bench: Bench;
    searchFrom: (parent: string) => string;
  }
  const { study, bench, searchFrom }: Props = $props();
  const { library, file, situation } = $derived(study);

  const variants = $derived(
    study.entries
      .filter(({ plan, variant }) => plan && file.variants.has(variant.id))
      .map(({ variant }) => variant),
  );
  let wanted: string | undefined = $state();
  const variant = $derived(variants.find(({ id }) => id === wanted) ?? variants.at(-1));

  const ticks = new SvelteMap<string, boolean>();
  const labelOf = (target: Target): string =>
    `${describeTarget(file, target)}. ${describeWhere(file, target, situation)}.`;
  /** A later target for the same figure and situation is taken to replace an earlier one. */
  const isTicked = (target: Target, index: number): boolean =>
    ticks.get(labelOf(target)) ??
    !file.targets
      .slice(index + 1)
      .some(
        (later) =>
          later.measure === target.measure &&
          later.value === target.value &&
          (!target.situation ||
            describeWhere(file, later, situation) === describeWhere(file, target, situation)),
      );
  const targets = $derived(file.targets.filter(isTicked));

  const request = $derived(
    variant && targets.length > 0
      ? tuneRequest(library, { file, variant }, targets, situation)
      : undefined,
  );
  /** The tuner runs only when asked, and its answer goes when the question changes. */
  let asked: typeof request = $state.raw();
  const tuner = new LiveTask<Tuning>(() => {
    const question = request;
    return question && question === asked
      ? (pool, watch) => runJob(pool, 'tune', question, watch)
      : undefined;
  });
  const tuning: Tuning | undefined = $derived(
    tuner.value ??
      (tuner.task?.state === 'cancelled'
        ? { proposals: [], fewestPossible: 0, before: [] }
        : undefined),
  );
</script>

<Card
  title="Tune"
  caption="The fewest cell changes that meet the targets, in small steps, with no new fault."
  wide
>
  {#if !variant}
    <p>There is nothing to tune until a variant has its table.</p>
  {:else if file.targets.length === 0}
    <p>Add a target above, and the tuner will look for the smallest change that meets it.</p>
  {:else}
    {#if file.targets.length > 1}
      <div role="group" aria-label="Targets to meet">
        {#each file.targets as target, index (index)}
          <label class="tick">
            <input
              type="checkbox"
              checked={isTicked(target, index)}
              onchange={({ currentTarget }) => ticks.set(labelOf(target), currentTarget.checked)}
            />
            {labelOf(target)}
          </label>
        {/each}
      </div>
    {/if}
    <div class="form">
      <Choose
        label="Variant to tune"
        options={variants.map(({ id, name }) => [id, name] as const)}
        value={variant.id}
        onchange={(id) => (wanted = id)}
      />
      <button
        type="button"
        class={['button', { primary: !tuner.task }]}
        disabled={!request}
        onclick={() => (asked === request ? tuner.runAgain() : (asked = request))}
      >
        Find the smallest change
      </button>
    </div>
    <TaskStatus live={tuner} doing="Tuning" />
    {#if tuning && request}
      {#if tuner.task?.state !== 'running'}<p
          class="display answer"
          role="status"
          data-testid="tune-verdict"
        >
          {tuningVerdict(request, tuning)}
        </p>{/if}
      {#each tuning.proposals.filter(({ edits }) => edits.length > 0) as proposal, at (at)}
        <ProposalView {study} {request} {tuning} {proposal} {bench} {searchFrom} />
      {/each}
    {/if}
  {/if}
</Card>

<style>
  p:not(.answer),
  label {
    font-size: 0.875rem;
  }
</style>
