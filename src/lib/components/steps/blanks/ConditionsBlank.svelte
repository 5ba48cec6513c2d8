<script lang="ts">
  import {
    TESTS,
    type Amount,
    type Condition,
    type Quantity,
  } from '../../../rules/combat/combat.ts';
  import type { NewInput, Placed } from '../../../rules/combat/step-kind.ts';
  import SignButton from '../SignButton.svelte';
  import type { Change } from '../steps-form.ts';
  import AmountBlank from './AmountBlank.svelte';
  import Pick from './Pick.svelte';
  import PicksBlank from './PicksBlank.svelte';
  import QuantityPick from './QuantityPick.svelte';

  interface Props {
    placed: Placed;
    label: string;
    value?: Condition[];
    /** What it means when there are none. */
    empty?: string;
    onchange: Change<Condition[]>;
  }

  const { placed, label, value = [], empty, onchange }: Props = $props();
  const conditions = $derived(value.length > 0 ? value : [{}]);

  const TESTS_BY_TYPE = {
    switch: { is: 'is true', 'is not': 'is not true' },
    input: { is: 'is on', 'is not': 'is off' },
    untested: { is: 'is true', 'is not': 'is not true, or not rolled' },
    unrolled: Object.fromEntries(
      TESTS.map((test) => [test, test.replace(/^(is ?)?/, 'is rolled, and is ').trim()]),
    ),
    word: { is: 'is', 'is not': 'is not' },
    number: Object.fromEntries(TESTS.map((test) => [test, test.replace(/^(?!is)/, 'is ')])),
  };

  function testsOf({ type, kind, mayBePassedOver, isOfRoll }: Quantity): Record<string, string> {
    if (type === 'number' && isOfRoll && mayBePassedOver) return TESTS_BY_TYPE.unrolled;
    if (type !== 'switch') return TESTS_BY_TYPE[type];
    return TESTS_BY_TYPE[kind === 'input' ? kind : mayBePassedOver ? 'untested' : type];
  }

  function change(at: number, changes: Condition, asked?: NewInput): ReturnType<Change<unknown>> {
    return onchange(conditions.with(at, { ...conditions[at], ...changes }), asked);
  }

  function lookAt(at: number, name?: string, asked?: NewInput): ReturnType<Change<unknown>> {
    if (name === undefined) return remove(at);
    const isNumber = asked
      ? 'from' in asked.input
      : placed.combat.quantities.get(name)!.type === 'number';
    return change(
      at,
      { value: name, test: isNumber ? 'at least' : undefined, to: undefined },
      asked,
    );
  }

  function remove(at: number): ReturnType<Change<unknown>> {
    const [first, ...rest] = value.toSpliced(at, 1);
    return onchange(first && [{ ...first, or: undefined }, ...rest]);
  }
</script>

<span role="group" aria-label={label}>
  {#each conditions as { or, value: name, test = 'is', to }, at (at)}
    {const quantity = $derived(placed.combat.quantities.get(name ?? ''))}
    <span role="group" aria-label="Condition {at + 1}" class={{ further: at > 0, alternative: or }}>
      {#if at > 0}
        <Pick
          label="And, or"
          value={or ? 'or' : 'and'}
          options={['and', 'or'].map((word) => ({ value: word, label: word }))}
          onchange={(word) => change(at, { or: word === 'or' || undefined })}
        />
      {/if}
      <QuantityPick
        {placed}
        label="What it looks at"
        value={name}
        types={['switch', 'number', 'word']}
        first={empty && value.length === 0 ? [{ value: '', label: `(${empty})` }] : []}
        onchange={(next, asked) => lookAt(at, next, asked)}
      />
      {#if quantity}
        <Pick
          label="How it is tested"
          value={test}
          options={Object.entries(testsOf(quantity)).map(([key, shown]) => ({
            value: key,
            label: shown,
          }))}
          onchange={(next) =>
            change(at, { test: next === 'is' ? undefined : (next as Condition['test']) })}
        />
        {#if quantity.words}
          <PicksBlank
            label="Any of these"
            value={Array.isArray(to) ? to : []}
            choices={Object.fromEntries(
              [...quantity.words].map(([word, wording]) => [word, wording.label]),
            )}
            onchange={(words) => change(at, { to: words })}
          />
        {:else if quantity.type === 'number'}
          <AmountBlank
            {placed}
            label="Compared with"
            value={Array.isArray(to) ? undefined : to}
            onchange={(amount?: Amount, asked?: NewInput) => change(at, { to: amount }, asked)}
          />
        {/if}
      {/if}
      {#if value.length > 0}
        <SignButton sign="✕" label="Remove the condition" onclick={() => remove(at)} />
      {/if}
      {#if at === value.length - 1 || value[at + 1]?.or}
        <button
          type="button"
          class="small-button adds"
          onclick={() => onchange(value.toSpliced(at + 1, 0, {}))}
        >
          + and, or
        </button>
      {/if}
    </span>
  {/each}
</span>

<style>
  /* "And" binds the conditions between two rules. */
  .alternative {
    padding-left: 0;
    border-top: 1px dashed var(--rule);
  }
</style>
