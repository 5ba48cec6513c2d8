<script lang="ts">
  import { outcomeCode, outcomeLabel, tailNote } from '../../wording/number-rows.ts';
  import { estimateOf, type Estimate, type VariantResult } from '../../figures/results.ts';
  import { shownValues } from '../../figures/far-tail.ts';
  import { isSameFigure } from '../../figures/figure.ts';
  import type { ChanceGroup, ChanceMark } from '../../charts/marks.ts';
  import OutcomeBars from '../../charts/OutcomeBars.svelte';
  import { seriesOf } from '../../charts/series.ts';
  import { chanceMark } from '../../charts/to-marks.ts';
  import type { Measure } from '../../rules/rule-file.ts';
  import Card from '../Card.svelte';
  import { chartCaption, type Compared } from './compared.ts';

  const {
    measure,
    file,
    playing,
    baseline,
    awaitsTrials,
    figure,
    onselect,
  }: Compared & { measure: Measure } = $props();

  function marksFor(pick: (result: VariantResult) => Estimate): ChanceMark[] {
    return playing.map((result) =>
      chanceMark(
        seriesOf(file, result.variant),
        pick(result),
        result === baseline ? undefined : pick(baseline),
      ),
    );
  }

  const shown = $derived(shownValues(file, measure, playing));
  const caption = $derived(
    [chartCaption(playing, awaitsTrials), tailNote(shown)].filter(Boolean).join(' '),
  );
  const outcomes = $derived(
    shown.values.map((value): ChanceGroup => ({
      label: outcomeLabel(file, measure, value),
      code: outcomeCode(file, measure, value),
      marks: marksFor((result) => estimateOf(result, measure.name, value)),
      isSelected: onselect !== undefined && isSameFigure(figure, { measure: measure.name, value }),
      select: onselect && (() => onselect({ measure: measure.name, value })),
    })),
  );
  const withoutResult = $derived(
    (
      [
        ['refused', 'Refused'],
        ['unfinished', 'Unfinished'],
      ] as const
    )
      .filter(([part]) => playing.some((result) => result[part]))
      .map(([part, label]): ChanceGroup => ({
        label,
        marks: marksFor((result) => result[part] ?? result.absent),
        isSelected: false,
      })),
  );
</script>

<Card chart={{}} title={measure.label} {caption}>
  <OutcomeBars
    title={measure.label}
    groups={[...outcomes, ...withoutResult]}
    against={playing.length > 1 ? baseline.variant.name : undefined}
  />
</Card>
