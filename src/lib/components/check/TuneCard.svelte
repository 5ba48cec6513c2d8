<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Study } from '../../figures/study.ts';
  import { describeTarget, describeWhere } from '../../balance/targets.ts';
  import { MAX_SIDE_TRIALS } from '../../figures/run-settings.ts';
  import {
    sizeOf,
    tuneRequest,
    type TuneRequest,
    type Tuning,
  } from '../../balance/tune/request.ts';
  import {
    describeClash,
    numberNotes,
    tuningCautions,
    tuningVerdict,
  } from '../../balance/tune/tune-words.ts';
  import { tuneAll } from '../../answers/tune-all.ts';
  import type { Target } from '../../rules/rule-file.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import Card from '../Card.svelte';
  import Choose from '../controls/Choose.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import ProposalView from './ProposalView.svelte';

  interface Props {
    study: Study;
    trials: number;
    seed: string;
    editTarget: EditTarget;
    searchFrom: (parent: string) => string;
  }
  const { study, trials, seed, editTarget, searchFrom }: Props = $props();
  const { library, file, situation } = $derived(study);

  const variants = $derived(
    study.variantPlans
      .filter(({ plan, variant }) => plan && file.variants.has(variant.id))
      .map(({ variant }) => variant),
  );
  let wanted: string | undefined = $state();
  const variant = $derived(variants.find(({ id }) => id === wanted) ?? variants.at(-1));

  const unticked = new SvelteSet<string>();
  const labelOf = (target: Target): string =>
    `${describeTarget(file, target)}. ${describeWhere(file, target, situation)}.`;
  const isTicked = (target: Target): boolean =>
    file.targets.length === 1 || !unticked.has(labelOf(target));
  const targets = $derived(file.targets.filter(isTicked));

  const request = $derived(
    variant && targets.length > 0
      ? tuneRequest(library, { file, variant }, targets, situation)
      : undefined,
  );
  const clash = $derived(request && describeClash(file, request));
  /** The tuner runs only when asked, and its answer goes when the question changes. */
  let asked: { request: TuneRequest; numbers?: Parameters<typeof tuneAll>[2] } | undefined =
    $state.raw();
  let triesNumbers = $state(false);
  const tuner = new LiveTask<Tuning>(() => {
    const question = asked;
    return question &&
      question.request === request &&
      triesNumbers === (question.numbers !== undefined)
      ? (workerPool, watch) => tuneAll(workerPool, question.request, question.numbers, watch)
      : undefined;
  });

  function ask(): void {
    const numbers = triesNumbers
      ? { draft: editTarget.open().draft, trials: Math.min(trials, MAX_SIDE_TRIALS), seed }
      : undefined;
    asked = { request: request!, numbers };
  }

  const tuning: Tuning | undefined = $derived(
    tuner.value ??
      (tuner.task?.state === 'cancelled'
        ? { proposals: [], fewestPossible: 0, before: [] }
        : undefined),
  );
</script>

<Card
  title="Tune"
  help="tune"
  caption="The fewest cell changes that meet the targets, in small steps. A proposal may also change a cell that the targets never read, so that Check finds no new fault."
  wide
>
  {#if !variant}
    <p class="prose">There is nothing to tune until a variant has its table.</p>
  {:else if file.targets.length === 0}
    <p class="prose">
      Add a target above, and the tuner will look for the smallest change that meets it.
    </p>
  {:else}
    {#if file.targets.length > 1}
      <div role="group" aria-label="Targets to meet">
        {#each file.targets as target, index (index)}
          <label class="tick prose">
            <input
              type="checkbox"
              checked={isTicked(target)}
              onchange={() => unticked.delete(labelOf(target)) || unticked.add(labelOf(target))}
            />
            {labelOf(target)}
          </label>
        {/each}
      </div>
    {/if}
    {#if clash}<p class="aside" data-testid="target-clash">{clash} Untick one.</p>{/if}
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
        onclick={ask}
      >
        Find the smallest change
      </button>
    </div>
    <label class="tick prose">
      <input type="checkbox" bind:checked={triesNumbers} />
      Try numbers too: modifiers, charts, units’ factors and the sizes of forces
    </label>
    <TaskStatus live={tuner} doing="Tuning" />
    {#if tuning && request}
      {#if tuner.task?.state !== 'running'}<p
          class="display answer"
          role="status"
          data-testid="tune-verdict"
        >
          {tuningVerdict(request, tuning, file.targets.length - targets.length)}
        </p>{/if}
      {#each numberNotes(file, request, tuning) as text (text)}<p class="aside">{text}</p>{/each}
      {#each tuningCautions(request, triesNumbers) as text, at (at)}
        <p class="aside" data-testid="tune-caution">
          {text} Set the order under “Faults in the tables”.
        </p>
      {/each}
      {#each tuning.proposals.filter((one) => sizeOf(one) > 0) as proposal, at (at)}
        <ProposalView
          {study}
          {request}
          {tuning}
          {proposal}
          {trials}
          {seed}
          {editTarget}
          {searchFrom}
        />
      {/each}
    {/if}
  {/if}
</Card>
