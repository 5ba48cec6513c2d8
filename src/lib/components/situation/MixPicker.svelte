<script lang="ts">
  import { seriesOf } from '../../charts/series.ts';
  import type { Library } from '../../rules/library.ts';
  import { mixVariant, partOptions } from '../../rules/parts.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';
  import VariantName from '../VariantName.svelte';

  interface Props {
    library: Library;
    file: RuleFile;
    mix: ReadonlyMap<string, string>;
    onchange: (mix: ReadonlyMap<string, string>) => void;
  }

  const { library, file, mix, onchange }: Props = $props();
  const parts = $derived(
    [...file.parts.values()].map((part) => ({
      ...part,
      options: partOptions(library, file, part),
    })),
  );

  /** A new mix takes each part from the first variant. */
  function choose(changed?: string, choice?: string): void {
    onchange(
      new Map(
        parts.map(({ id, options }) => [
          id,
          (id === changed ? choice : mix.get(id)) ?? options[0]!.id,
        ]),
      ),
    );
  }
</script>

{#if mix.size === 0}
  <button type="button" class="link" onclick={() => choose()}>Mix parts of these variants</button>
{:else}
  <div class="mix" role="group" aria-label="Your mix">
    <div class="row">
      <VariantName series={seriesOf(file, mixVariant(library, file, mix))} />
      <button type="button" class="link" onclick={() => onchange(new Map())}>Remove</button>
    </div>
    {#each parts as { id, label, options } (id)}
      <label class="row">
        {label}
        <select
          class="field"
          value={mix.get(id) ?? options[0]!.id}
          onchange={({ currentTarget }) => choose(id, currentTarget.value)}
        >
          {#each options as option (option.id)}
            <option value={option.id}>{option.label}</option>
          {/each}
        </select>
      </label>
    {/each}
  </div>
{/if}

<style>
  button {
    justify-self: start;
    font-size: 0.8125rem;
  }

  .mix {
    display: grid;
    gap: 0.35rem;
    padding: 0.6rem 0.7rem;
    border: 1px solid var(--rule);
    border-radius: 0.5rem;
    font-size: 0.8125rem;
  }

  .row {
    flex-wrap: nowrap;
    justify-content: space-between;
  }

  select {
    flex: none;
    width: 9rem;
  }
</style>
