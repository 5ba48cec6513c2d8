<script lang="ts">
  import { differenceIn } from '../../figures/differences.ts';
  import { outcomeLabel } from '../../wording/number-rows.ts';
  import { valuesOf } from '../../figures/results.ts';
  import ChangeBars from '../../charts/ChangeBars.svelte';
  import type { ChangeRow } from '../../charts/marks.ts';
  import { seriesOf } from '../../charts/series.ts';
  import { changeRow } from '../../charts/to-marks.ts';
  import Card from '../Card.svelte';
  import type { Compared } from './compared.ts';
  import Terms from '../help/Terms.svelte';

  const {
    file,
    playing,
    baseline,
    figure,
    onbaseline,
  }: Compared & { onbaseline: (id: string) => void } = $props();

  const MAX_OUTCOMES = 8;

  const measure = $derived(file.measures.get((figure ?? file.headline).measure)!);
  const rivals = $derived(playing.filter((result) => result !== baseline));
  const outcomes = $derived(
    valuesOf(file, measure, playing).map((value) => {
      const label = outcomeLabel(file, measure, value);
      const rows = rivals.map((rival, index): ChangeRow => {
        const series = seriesOf(file, rival.variant);
        const difference = differenceIn({ measure: measure.name, value }, rival, baseline)!;
        return rivals.length === 1
          ? changeRow(label, series, difference, 'points')
          : {
              ...changeRow(series.name, series, difference, 'points'),
              heading: index === 0 ? label : undefined,
            };
      });
      return { rows, largest: Math.max(...rows.map(({ size = 0 }) => Math.abs(size))) };
    }),
  );
  const largest = $derived(
    new Set(outcomes.toSorted((a, b) => b.largest - a.largest).slice(0, MAX_OUTCOMES)),
  );
  const rows = $derived(
    outcomes.filter((outcome) => largest.has(outcome)).flatMap((outcome) => outcome.rows),
  );
  const caption = $derived(
    `${measure.label}${rivals.length === 1 ? ` under ${rivals[0]!.variant.name}` : ''}, in percentage points${outcomes.length > MAX_OUTCOMES ? `: the ${MAX_OUTCOMES} largest` : ''}.`,
  );
</script>

<Card chart={{}} title="Differences" {caption}>
  {#snippet actions()}
    <label>
      <Terms text="Baseline" />
      <select
        class="field"
        value={baseline.variant.id}
        onchange={({ currentTarget }) => onbaseline(currentTarget.value)}
      >
        {#each playing as { variant } (variant.id)}
          <option value={variant.id}>{variant.name}</option>
        {/each}
      </select>
    </label>
  {/snippet}
  <ChangeBars title="Differences from {baseline.variant.name}" {rows} factor={100} />
</Card>
