<script lang="ts">
  import { add, subtract, withoutCommas, writeNumber } from '../../probability/exact-number.ts';
  import { attempt } from '../../problems/problem.ts';
  import type { Input } from '../../rules/rule-file.ts';
  import { readValue } from '../../rules/situation.ts';

  interface Props {
    id: string;
    /** The label with its group, since two groups may each have an "Initiative". */
    name: string;
    input: Extract<Input, { kind: 'number' }>;
    value: number;
    onchange: (value: number) => void;
  }

  const { id, name, input, value, onchange }: Props = $props();

  /** What has been typed over `value`. It is dropped once the value moves on. */
  let draft: { text: string; over: number } | undefined = $state();
  const text = $derived(draft?.over === value ? draft.text : writeNumber(value));
  const read = (typed: string): ReturnType<typeof attempt<unknown>> =>
    attempt(() => readValue(input, withoutCommas(typed)));
  const reading = $derived(read(text));

  /** Typing 99 passes through 9. If 99 is refused, the value goes back to what it was before. */
  let beforeTyping = 0;

  function type(typed: string): void {
    if (draft?.over !== value) beforeTyping = value;
    const typedValue = read(typed);
    draft = { text: typed, over: typedValue.ok ? (typedValue.value as number) : beforeTyping };
    if (draft.over !== value) onchange(draft.over);
  }

  function step(up: boolean): void {
    draft = undefined;
    const next = (up ? add : subtract)(value, input.step);
    if (next >= input.from && next <= input.to) onchange(next);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') draft = undefined;
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp');
  }
</script>

<div class={['stepper field', { invalid: !reading.ok }]}>
  <button
    type="button"
    tabindex="-1"
    data-repeats
    aria-label="Lower {name}"
    disabled={value <= input.from}
    onclick={() => step(false)}
  >
    −
  </button>
  <input
    {id}
    value={text}
    style:--digits={Math.min(8, text.length)}
    role="spinbutton"
    inputmode={input.from < 0 ? 'text' : 'decimal'}
    autocomplete="off"
    aria-label={name}
    aria-valuenow={value}
    aria-valuemin={input.from}
    aria-valuemax={input.to}
    aria-invalid={!reading.ok}
    oninput={({ currentTarget }) => type(currentTarget.value)}
    onfocus={({ currentTarget }) => currentTarget.select()}
    onblur={() => (reading.ok || text === '') && (draft = undefined)}
    {onkeydown}
  />
  <button
    type="button"
    tabindex="-1"
    data-repeats
    aria-label="Raise {name}"
    disabled={add(value, input.step) > input.to}
    onclick={() => step(true)}
  >
    +
  </button>
</div>
{#if !reading.ok && text !== ''}
  <p class="error" role="alert">
    {reading.problem.fix} The odds shown are for {writeNumber(value)}.
  </p>
{/if}

<style>
  .stepper {
    display: flex;
    min-height: 1.875rem;
    padding: 0;
  }

  .invalid {
    border-color: var(--error);
  }

  button,
  input {
    padding: 0;
    border: 0;
    border-radius: 0.3rem;
    background: none;
    text-align: center;
  }

  button {
    width: 1.75rem;
    color: var(--quiet);
    touch-action: manipulation;
  }

  @media (hover: hover) {
    button:hover:enabled {
      background: var(--faint);
    }
  }

  button:disabled {
    cursor: default;
    opacity: 0.35;
  }

  input {
    width: max(2.4rem, var(--digits) * 1ch + 0.5rem);
    font-weight: 600;
  }

  p {
    flex-basis: 100%;
  }

  @media (pointer: coarse) {
    .stepper {
      min-height: 2.75rem;
    }

    button {
      width: 2.75rem;
    }
  }
</style>
