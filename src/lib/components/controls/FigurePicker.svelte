<script lang="ts">
  import { outcomeLabel } from '../../wording/number-rows.ts';
  import type { Figure, VariantResult } from '../../figures/results.ts';
  import type { Study } from '../../figures/study.ts';
  import { isSameFigure, figuresOffered } from '../../figures/figure.ts';
  import Choose from './Choose.svelte';

  interface Props {
    study: Pick<Study, 'library' | 'file'>;
    /** Their outcomes are offered too. */
    results: VariantResult[];
    figure: Figure;
    onchange: (figure: Figure) => void;
  }
  const { study, results, figure, onchange }: Props = $props();
  const { library, file } = $derived(study);

  const figures = $derived.by(() => {
    const offered = figuresOffered(library, file, results);
    return offered.some((other) => isSameFigure(other, figure)) ? offered : [figure, ...offered];
  });
  const keyOf = ({ measure, value }: Figure): string => JSON.stringify([measure, value]);

  function labelOf({ measure: name, value }: Figure): string {
    const measure = file.measures.get(name)!;
    return `${measure.label}: ${value === undefined ? 'mean' : `chance of ${outcomeLabel(file, measure, value)}`}`;
  }
</script>

<Choose
  label="Figure"
  options={figures.map((one) => [keyOf(one), labelOf(one)] as const)}
  value={keyOf(figure)}
  onchange={(key) => onchange(figures.find((one) => keyOf(one) === key)!)}
/>
