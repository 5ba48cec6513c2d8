<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ownTables } from '../../wording/own-tables.ts';
  import type { Figure } from '../../figures/results.ts';
  import type { VariantPlan, Study } from '../../figures/study.ts';
  import { tableChange } from '../../wording/table-changes.ts';
  import { cellLights, tablesReached } from '../../figures/tables-in-play.ts';
  import { isEditable } from '../../authoring/tables.ts';
  import { describeReach, isOwnVariant } from '../../authoring/variants.ts';
  import { seriesOf } from '../../charts/series.ts';
  import type { Usage } from '../../engine/usage.ts';
  import { combatOf } from '../../rules/combat/quantities.ts';
  import type { Variant } from '../../rules/rule-file.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import VariantForm from '../editing/VariantForm.svelte';
  import VariantName from '../VariantName.svelte';
  import { describeProcedure } from '../../wording/rule-words.ts';
  import MarkList from './MarkList.svelte';
  import RuleList from './RuleList.svelte';
  import StepList from './StepList.svelte';
  import TableBlock from './TableBlock.svelte';

  interface Props {
    study: Study;
    variantPlan: VariantPlan;
    usage?: Usage;
    outcome?: Figure;
    baseline?: Variant;
    editor?: RulesEditor;
    onimport: () => void;
    /** Drawn beside a variant that can be edited, so that the odds follow each edit. */
    chart: Snippet<[Variant]>;
  }

  const { study, variantPlan, usage, outcome, baseline, editor, onimport, chart }: Props = $props();
  const { library, file } = $derived(study);
  const { variant } = $derived(variantPlan);
  const owner = $derived({ file, variant });
  const tables = $derived(tablesReached(library, owner));
  /** A variant whose table the user has changed is no longer as printed. */
  const origin = $derived(
    ownTables(library, owner).length > 0
      ? { ...variant.provenance, basis: undefined }
      : variant.provenance,
  );
  const isMix = $derived(!file.variants.has(variant.id));
  const isOwn = $derived(editor !== undefined && !isMix && isOwnVariant(owner));
  const canEdit = $derived(
    isOwn ||
      (editor !== undefined && !isMix && tables.some((reached) => isEditable(owner, reached))),
  );
  const reach = $derived(isOwn ? describeReach(owner) : '');
  const rules = $derived([...variant.rules.values()]);
  /** The rules that are not the same in every variant. */
  const ownRules = $derived(
    rules.filter(({ name, text }) =>
      [...file.variants.values()].some((other) => other.rules.get(name)?.text !== text),
    ),
  );
  const sharedRules = $derived(rules.filter((rule) => !ownRules.includes(rule)));
</script>

<section class="stack" aria-label={variant.name}>
  <h3><VariantName series={seriesOf(file, variant)} /></h3>
  <MarkList marks={[origin, ...variant.marks]} />
  {#if editor && isOwn}<VariantForm {editor} {owner} situation={study.situation} />{/if}
  {#if reach}<p class="quiet">{reach}</p>{/if}
  <div class="blocks">
    {#each tables as reached, index (index)}
      <TableBlock
        {reached}
        {owner}
        editor={canEdit ? editor : undefined}
        {onimport}
        lights={cellLights(variantPlan, usage, reached, outcome)}
        compared={tableChange(study, variant, reached, baseline)}
      />
    {/each}
    {#if canEdit}
      {@render chart(variant)}
    {:else if ownRules.length > 0}
      <div class="rules">
        <h4>Rules that vary</h4>
        <RuleList rules={ownRules} />
      </div>
    {/if}
  </div>
  <details>
    <summary class="quiet">
      The {variant.combat ? 'steps' : 'procedure'}{sharedRules.length > 0
        ? ' and the other rules'
        : ''}
    </summary>
    {#if variant.combat}
      <StepList combat={combatOf(file, variant)} />
    {:else}
      <p class="prose">{describeProcedure(variant.procedure!)}</p>
    {/if}
    <RuleList rules={canEdit ? rules : sharedRules} />
  </details>
</section>

<style>
  section {
    gap: 0.6rem;
    padding: 1rem 1.125rem;
    border: 1px solid var(--rule);
    border-radius: 0.5rem;
    background: var(--card);
  }

  h3 {
    font-size: 1.0625rem;
    font-weight: 600;
  }

  h4 {
    margin-bottom: 0.4rem;
    font-size: 0.875rem;
    font-weight: 600;
  }

  .blocks {
    display: flex;
    flex-wrap: wrap;
    gap: 1.25rem 2rem;
    align-items: start;
  }

  .rules {
    flex: 1 1 19rem;
    min-width: 0;
  }
</style>
