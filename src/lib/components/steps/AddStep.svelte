<script lang="ts">
  import { STEP_KINDS } from '../../rules/combat/kinds.ts';
  import type { StepKind } from '../../rules/combat/step-kind.ts';
  import Dialog from '../Dialog.svelte';

  const { onadd }: { onadd: (kind: string) => void } = $props();

  const headingOf = ({ takes, adjusts }: StepKind): string =>
    takes ? 'Roll dice' : adjusts ? 'Change a roll' : 'Units, losses, rounds and outcomes';
  const HEADINGS = [...new Set([...STEP_KINDS.values()].map(headingOf))];

  let isOpen = $state(false);

  function add(kind: string): void {
    isOpen = false;
    onadd(kind);
  }
</script>

<button type="button" id="add-step" class="button primary" onclick={() => (isOpen = true)}>
  Add a step
</button>
{#if isOpen}
  <Dialog title="Add a step" help="choosingSteps" onclose={() => (isOpen = false)}>
    {#each HEADINGS as heading (heading)}
      <section aria-label={heading}>
        <h3 class="eyebrow">{heading}</h3>
        <div class="offers">
          {#each [...STEP_KINDS].filter(([, kind]) => headingOf(kind) === heading) as [name, { title, about }] (name)}
            <button type="button" onclick={() => add(name)}>
              <b>{title}</b>
              <span class="quiet">{about}</span>
            </button>
          {/each}
        </div>
      </section>
    {/each}
  </Dialog>
{/if}

<style>
  #add-step {
    justify-self: start;
  }
</style>
