<script lang="ts">
  import { outcomeLabel } from '../../analysis/number-rows.ts';
  import type { Subject, VariantResult } from '../../analysis/results.ts';
  import type { Study } from '../../analysis/study.ts';
  import { isSameSubject, subjectsOf } from '../../analysis/subjects.ts';
  import Choose from './Choose.svelte';

  interface Props {
    study: Pick<Study, 'library' | 'file'>;
    /** Their outcomes are offered too. */
    results: VariantResult[];
    subject: Subject;
    onchange: (subject: Subject) => void;
  }
  const { study, results, subject, onchange }: Props = $props();
  const { library, file } = $derived(study);

  const subjects = $derived.by(() => {
    const offered = subjectsOf(library, file, results);
    return offered.some((other) => isSameSubject(other, subject)) ? offered : [subject, ...offered];
  });
  const keyOf = ({ measure, value }: Subject): string => JSON.stringify([measure, value]);

  function labelOf({ measure: name, value }: Subject): string {
    const measure = file.measures.get(name)!;
    return `${measure.label}: ${value === undefined ? 'mean' : `chance of ${outcomeLabel(file, measure, value)}`}`;
  }
</script>

<Choose
  label="Figure"
  options={subjects.map((one) => [keyOf(one), labelOf(one)] as const)}
  value={keyOf(subject)}
  onchange={(key) => onchange(subjects.find((one) => keyOf(one) === key)!)}
/>
