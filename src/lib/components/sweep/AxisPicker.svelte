<script lang="ts">
  import { countValues } from '../../figures/input-values.ts';
  import { inputName } from '../../wording/situation-words.ts';
  import { writeAxis, type SweepAxis } from '../../balance/sweep.ts';
  import { openInputs, type RuleFile } from '../../rules/rule-file.ts';
  import Choose from '../controls/Choose.svelte';
  import Stepper from '../controls/Stepper.svelte';

  interface Props {
    file: RuleFile;
    label: string;
    axis?: SweepAxis;
    /** The input on the first axis. Where it is given, this axis may be left out. */
    taken?: string;
    onchange: (text: string) => void;
  }
  const { file, label, axis, taken, onchange }: Props = $props();
  const id = $props.id();

  const options = $derived([
    ...(taken === undefined ? [] : [['', 'Nothing else'] as const]),
    ...openInputs(file)
      .filter((input) => input.name !== taken && countValues(input) > 1)
      .map(({ name }) => [name, inputName(file, name)] as const),
  ]);
</script>

<div class="form">
  <Choose {label} {options} value={axis?.input.name ?? ''} {onchange} />
  {#if axis?.input.kind === 'number'}
    {const { input } = $derived(axis)}
    {const from = $derived(axis.values[0] as number)}
    {const to = $derived(axis.values.at(-1) as number)}
    <div class="form">
      {#each [['From', from], ['To', to]] as const as [end, value] (end)}
        <div class="end">
          <label class="quiet" for="{id}-{end}">{end}</label>
          <Stepper
            id="{id}-{end}"
            name="{label}: {end}"
            input={input as never}
            {value}
            onchange={(next) =>
              onchange(
                end === 'From'
                  ? writeAxis(input.name, next, Math.max(next, to))
                  : writeAxis(input.name, Math.min(next, from), next),
              )}
          />
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .end {
    display: grid;
    justify-items: start;
  }
  .end :global(.stepper) {
    min-height: 2.125rem;
  }
</style>
