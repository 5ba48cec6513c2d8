<script lang="ts">
  import { withValueAt } from '../../../authoring/combat/write-steps.ts';
  import { capitalised } from '../../../problems/phrases.ts';
  import { hasMeanings, type ResultsStep } from '../../../rules/combat/apply-results.ts';
  import { own } from '../../../rules/combat/combat.ts';
  import { MEANINGS, NUMBER, readCode, type Meaning } from '../../../rules/combat/result-codes.ts';
  import type { NewInput, Placed } from '../../../rules/combat/step-kind.ts';
  import { codesOf } from '../../../rules/combat/table-roll.ts';
  import { describeCode } from '../../../wording/combat-words.ts';
  import type { Change } from '../steps-form.ts';
  import SymbolMeanings from './SymbolMeanings.svelte';

  type Symbols = Record<string, Meaning[]>;

  const { placed, label, onchange }: { placed: Placed; label: string; onchange: Change<Symbols> } =
    $props();

  const step = $derived(placed.step as ResultsStep);
  const symbols = $derived(step.symbols ?? {});
  const codes = $derived(codesOf(step, placed.combat).codes);
  const parts = $derived(new Map(codes.map((code) => [code, readCode(code, step).symbols])));
  const found = $derived([...new Set([...parts.values()].flat())]);
  const hasRuns = $derived(
    codes.some((code) => /\p{L}{2}/u.test(code) && parts.get(code)!.length > 1),
  );
  let typed = $state('');

  function set(
    symbol: string,
    meanings?: Meaning[],
    asked?: NewInput,
  ): ReturnType<Change<Symbols>> {
    return onchange(withValueAt(symbols, [symbol], meanings), asked);
  }

  /** A symbol of several letters stays one symbol while it has no meaning. */
  const emptied = (symbol: string): Meaning[] | undefined =>
    symbol !== NUMBER && symbol.length > 1 ? [] : undefined;
  const canSplit = (symbol: string): boolean =>
    own(symbols, symbol) !== undefined &&
    symbol !== NUMBER &&
    String(
      readCode(symbol, { ...step, symbols: withValueAt(symbols, [symbol], undefined) }).symbols,
    ) !== symbol;

  function join(event: SubmitEvent): void {
    event.preventDefault();
    const symbol = typed.trim();
    if (symbol && !set(symbol, own(symbols, symbol) ?? [])) typed = '';
  }
</script>

<div role="group" aria-label={label}>
  <h4 class="eyebrow">{label}</h4>
  {#if !hasMeanings(step)}
    <p class="quiet">
      Say what each symbol means, and the odds will speak of losses and retreats. Until then they
      are of the results as printed.
    </p>
  {/if}
  {#if ['A', 'D'].every((letter) => found.includes(letter) && !own(symbols, letter))}
    <p class="quiet">
      Where A and D say whose a result is, choose “{MEANINGS.attacker}” and “{MEANINGS.defender}”.
    </p>
  {/if}
  <form class="quiet" hidden={!hasRuns} onsubmit={join}>
    Letters that belong together:
    <input
      class="blank"
      aria-label="Letters that are one symbol"
      placeholder="such as DG"
      bind:value={typed}
    />
    <button class="small-button adds">Make them one symbol</button>
  </form>
  {#each found as symbol (symbol)}
    <SymbolMeanings
      {placed}
      {symbol}
      codes={codes.filter((code) => parts.get(code)!.includes(symbol))}
      meanings={own(symbols, symbol) ?? []}
      onchange={(meanings = emptied(symbol), asked) => set(symbol, meanings, asked)}
      onsplit={canSplit(symbol) ? () => set(symbol) : undefined}
    />
  {/each}
  {#if [...parts.values()].some((some) => some.length > 1) || hasMeanings(step)}
    <ul aria-label="How each result is read">
      {#each codes as code (code)}
        <li>
          <b>{code}</b>
          {#if hasMeanings(step)}{capitalised(describeCode(code, step, placed.combat))}.{/if}
          {#if parts.get(code)!.length > 1 && !code.includes(step.split ?? '\n')}
            <button
              type="button"
              class="link"
              aria-label="Treat {code} as one symbol"
              onclick={() => set(code, [])}
            >
              Treat as one symbol
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  h4 {
    margin-top: 0.25rem;
  }

  p,
  ul {
    line-height: 1.5;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: 0.1rem 1rem;
    margin: 0.35rem 0 0;
    padding: 0.4rem 0.6rem;
    border-radius: 0.3rem;
    background: var(--paper);
    color: var(--quiet);
    font-size: 0.8125rem;
    list-style: none;
  }

  b {
    color: var(--ink);
  }

  .link {
    min-height: 1.5rem;
  }
</style>
