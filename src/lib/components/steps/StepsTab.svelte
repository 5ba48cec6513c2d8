<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { withNewStep } from '../../authoring/combat/step-edits.ts';
  import { isOwnVariant, nextVariant, withVariant } from '../../authoring/variants.ts';
  import type { Figure } from '../../figures/results.ts';
  import { cellLights } from '../../figures/tables-in-play.ts';
  import { attempt, type Problem } from '../../problems/problem.ts';
  import { writeCombat } from '../../rules/combat/write-combat.ts';
  import { writeView } from '../../storing/view.ts';
  import { combatChanges } from '../../wording/combat-changes.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import Segments from '../controls/Segments.svelte';
  import VariantForm from '../editing/VariantForm.svelte';
  import Refusal from '../Refusal.svelte';
  import StepList from '../tables/StepList.svelte';
  import AddStep from './AddStep.svelte';
  import InputList from './InputList.svelte';
  import OddsBeside from './OddsBeside.svelte';
  import ReportList from './ReportList.svelte';
  import StepCard from './StepCard.svelte';
  import { setStepsForm } from './steps-form.ts';
  import type { ViewProps } from '../view-props.ts';
  import './steps.css';

  interface Props extends ViewProps {
    editTarget: EditTarget;
    editor?: RulesEditor;
    headline: string;
    figure?: Figure;
    outcome?: Figure;
    verdict: Snippet;
  }

  const { live, view, editTarget, editor, headline, figure, outcome, verdict, onchange }: Props =
    $props();

  const { file } = $derived(live.study);
  const variants = $derived([...file.variants.values()]);
  const variant = $derived(file.variants.get(view.edited ?? '') ?? variants[0]!);
  const owner = $derived({ file, variant });
  const parent = $derived(file.variants.get(variant.parent ?? ''));
  const written = $derived(variant.combat && writeCombat(file, variant));
  const changes = $derived(parent ? combatChanges(file, parent, variant) : []);
  const planIndex = $derived(live.study.variantPlans.findIndex((one) => one.variant === variant));
  let refusal: { id: string; problem: Problem } | undefined = $derived((void variant, undefined));

  /** The first edit of rules that are not the user's makes a copy, which opens on the same view. */
  const target: EditTarget = {
    open: () => editTarget.open(),
    apply: (edit, search = editor ? undefined : writeView(file, view)) =>
      editTarget.apply(edit, search),
  };
  const form = setStepsForm({
    get owner() {
      return owner;
    },
    get editor() {
      return editor;
    },
    editTarget: target,
    lightsOf(table) {
      const [variantPlan, usage] = [
        live.study.variantPlans[planIndex],
        live.exactOdds.usages[planIndex],
      ];
      return variantPlan ? cellLights(variantPlan, usage, { ...owner, table }, outcome) : new Map();
    },
    apply(edit, id) {
      const problem = target.apply(edit);
      refusal = problem && id !== undefined ? { id, problem } : undefined;
      return problem;
    },
  });

  function addVariant(): void {
    const added = nextVariant(file, 'My variant', variant.id);
    const shown = { edited: added.id, baseline: variant.id, variants: [...file.variants.keys()] };
    const problem = target.apply(
      (opened) => withVariant(opened.file.text, added),
      writeView(file, { ...view, ...shown }),
    );
    refusal = problem && { id: '', problem };
  }

  async function addStep(kind: string): Promise<void> {
    const added = attempt(() => withNewStep(owner, kind));
    if (!added.ok || form.apply(() => added.value.text, '')) return;
    await tick();
    document.getElementById(`step-${added.value.id}`)?.focus();
  }

  /** A field that is being typed in has its own Undo. */
  function onkeydown(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).closest('dialog, textarea, input:not([type])');
    if (!editor || isTyping || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key))
      return;
    event.preventDefault();
    editor[event.key.toLowerCase() === 'y' || event.shiftKey ? 'redo' : 'undo']();
  }
</script>

<svelte:window {onkeydown} />

<div class="frame">
  <div class="builder stack">
    <div class="steps stack">
      <div class="row prose">
        <Segments
          label="The variant to edit"
          options={variants.map(({ id, name }) => [id, name])}
          value={variant.id}
          onchange={(edited) => onchange({ edited }, 'edited')}
        />
        <button type="button" class="button" onclick={addVariant}>+ Variant</button>
      </div>
      {#if !editor}
        <p class="quiet">Change anything here, and you get a copy of your own.</p>
      {/if}
      {#if parent}
        <section class="aside" aria-label="Changes">
          {#if changes.length === 0}
            {variant.name} is the same as {parent.name} so far. Change any number, cell or step below.
          {:else}
            <strong>What {variant.name} changes in {parent.name}</strong>
            <ul class="bullets">
              {#each changes as change, index (index)}<li>{change}</li>{/each}
            </ul>
          {/if}
        </section>
      {/if}
      {#if editor && isOwnVariant(owner)}
        <details>
          <summary class="quiet">Rename or remove {variant.name}, or hold an input in it</summary>
          <VariantForm {editor} {owner} situation={view.situation} />
        </details>
      {/if}

      {#if !written}
        <p>{variant.name} is written as rule text, so it has no steps.</p>
      {:else if !isOwnVariant(owner)}
        <StepList combat={written.combat} />
        <p class="quiet">These steps belong to the built-in rules. Add a variant to change them.</p>
      {:else}
        {#key variant.id}
          {#each Object.keys(written.combat.steps) as id (id)}
            <StepCard {id} {written} refusal={refusal?.id === id ? refusal.problem : undefined} />
          {:else}
            <p>
              A combat is a list of steps, in the order of your rulebook. Start with its main roll,
              and then add what changes it.
            </p>
          {/each}
        {/key}
        <AddStep onadd={addStep} />
      {/if}
      <Refusal problem={refusal?.id === '' ? refusal.problem : undefined} />
      {#if file.extends === undefined}
        <ReportList onlead={() => onchange({ selected: undefined }, 'selection')} />
        <InputList />
      {/if}
    </div>
    <OddsBeside {live} {view} {planIndex} {headline} {figure} {verdict} {onchange} />
  </div>
</div>

<style>
  .frame {
    container: builder / inline-size;
  }

  .builder,
  .steps {
    gap: 0.75rem;
    align-content: start;
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }

  @container builder (min-width: 52rem) {
    .builder {
      grid-template-columns: minmax(0, 1fr) clamp(19rem, 34%, 26rem);
      gap: 1.25rem;
    }
  }
</style>
