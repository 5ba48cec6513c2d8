<script lang="ts">
  import { withoutVariant, withSettings, type VariantSettings } from '../../authoring/variants.ts';
  import type { Problem } from '../../problems/problem.ts';
  import type { VariantInFile } from '../../rules/compile/scope.ts';
  import {
    gridIn,
    VARIANT_KINDS,
    type Input,
    type Situation,
    type VariantKind,
  } from '../../rules/rule-file.ts';
  import { guardsTyping } from '../../workspace/unsaved.svelte.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import InputControl from '../controls/InputControl.svelte';
  import Refusal from '../Refusal.svelte';

  const {
    editor,
    owner,
    situation,
  }: { editor: RulesEditor; owner: VariantInFile; situation: Situation } = $props();
  const { file, variant } = $derived(owner);

  let refusal: Problem | undefined = $state.raw();
  const rolled = $derived(
    [...variant.tables.values()].filter((table) => {
      const [row = ''] = gridIn(table)?.rows ?? [];
      if (variant.combat) return table.dice !== undefined;
      // A fight's costs are by result, even where the results are numbers.
      return /\d/.test(row) && !file.results.has(row) && !table.holdsCosts;
    }),
  );
  const modifiers = $derived(
    new Map([...variant.tables.values()].map(({ name, modifier }) => [name, modifier])),
  );
  const inherited = $derived(file.variants.get(variant.parent ?? '')?.fixed);
  const free = $derived([...file.inputs.values()].filter(({ name }) => !variant.fixed.has(name)));

  function set(settings: Partial<VariantSettings>): void {
    refusal = editor.apply(() => withSettings(owner, settings));
  }

  function modifierInput(title: string): Input {
    const label = rolled.length > 1 ? `Modifier on ${title}` : 'Modifier to the roll';
    return {
      name: 'modifier',
      label,
      kind: 'number',
      from: -100,
      to: 100,
      step: 1,
      fractions: false,
      default: 0,
      rulebook: false,
    };
  }
</script>

<div class="form">
  <label>
    Name <input
      class="field"
      value={variant.name}
      {@attach guardsTyping}
      onchange={({ currentTarget }) => set({ name: currentTarget.value })}
    />
  </label>
  <label>
    Kind
    <select
      class="field"
      value={variant.kind}
      onchange={({ currentTarget }) => set({ kind: currentTarget.value as VariantKind })}
    >
      {#each VARIANT_KINDS as kind (kind)}<option value={kind}>
          {kind.replace('house-', 'house ')}
        </option>{/each}
    </select>
  </label>
  {#each rolled as { name, title, modifier } (name)}
    <InputControl
      input={modifierInput(title)}
      value={modifier}
      onchange={(value) => set({ modifiers: new Map([...modifiers, [name, value as number]]) })}
    />
  {/each}
  {#each variant.fixed as [name, value] (name)}
    <div>
      <InputControl
        input={{
          ...file.inputs.get(name)!,
          label: `Always: ${file.inputs.get(name)!.label}`,
          help: undefined,
        }}
        {value}
        onchange={(next) => set({ fixed: new Map([...variant.fixed, [name, next]]) })}
      />
      {#if !inherited?.has(name)}
        <button
          type="button"
          class="link quiet"
          onclick={() =>
            set({ fixed: new Map([...variant.fixed].filter(([other]) => other !== name)) })}
        >
          Free it
        </button>
      {/if}
    </div>
  {/each}
  {#if free.length > 0}
    <select
      class="field"
      aria-label="Hold an input at one value"
      value=""
      onchange={({ currentTarget }) => {
        set({
          fixed: new Map([
            ...variant.fixed,
            [currentTarget.value, situation.get(currentTarget.value)!],
          ]),
        });
        currentTarget.value = '';
      }}
    >
      <option value="" disabled>Hold an input at one value…</option>
      {#each free as { name, label, group } (name)}<option value={name}>
          {group ? `${group}: ` : ''}{label}
        </option>{/each}
    </select>
  {/if}
  <button
    type="button"
    class="link remove"
    onclick={() => (refusal = editor.apply(() => withoutVariant(owner)))}
  >
    Remove this variant
  </button>
</div>
<Refusal problem={refusal} />

<style>
  .form {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: 0.5rem 1.5rem;
    align-items: center;
    padding-block: 0.25rem 0.75rem;
    border-bottom: 1px solid var(--faint);
  }

  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  label > * {
    flex: 1;
    min-width: 0;
  }

  .remove {
    justify-self: start;
  }
</style>
