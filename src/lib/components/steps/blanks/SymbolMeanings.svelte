<script lang="ts">
  import { inheritedSteps, valueAt } from '../../../authoring/combat/write-steps.ts';
  import { hasMeanings } from '../../../rules/combat/apply-results.ts';
  import {
    MEANINGS,
    NUMBER,
    type CodeReading,
    type Meaning,
  } from '../../../rules/combat/result-codes.ts';
  import type { NewInput, Placed } from '../../../rules/combat/step-kind.ts';
  import { SIDES } from '../../../rules/rule-file.ts';
  import { sideNames } from '../../../wording/combat-words.ts';
  import { getStepsForm, type Change } from '../steps-form.ts';
  import AmountBlank from './AmountBlank.svelte';
  import Pick from './Pick.svelte';
  import TextBlank from './TextBlank.svelte';

  interface Props {
    placed: Placed;
    symbol: string;
    /** The results that it stands in. */
    codes: string[];
    meanings: Meaning[];
    onchange: Change<Meaning[]>;
    onsplit?: () => void;
  }

  const { placed, symbol, codes, meanings, onchange, onsplit }: Props = $props();

  const MAX_CODES_SHOWN = 3;

  const form = getStepsForm();
  const sides = $derived(sideNames(placed.step, placed.combat));
  const shown = $derived(symbol === NUMBER ? 'A number' : symbol);
  const hasNumber = $derived(codes.some((code) => /\d/.test(code.replaceAll(symbol, ''))));
  /** As in "Dr2" or "back 2", where no other symbol can want the number. */
  const endsInNumber = $derived(
    codes.some((code) => code.endsWith(symbol, code.search(/ ?\d+$/)) && /\d$/.test(code)),
  );
  const inherited = $derived(inheritedSteps(form.owner.file, form.owner.variant)?.[placed.id]);
  const differs = $derived(
    inherited &&
      JSON.stringify(valueAt(inherited, ['symbols', symbol]) ?? []) !== JSON.stringify(meanings),
  );
  const befalls = (means?: string): boolean => ['loss', 'retreat', 'eliminated'].includes(means!);
  const isCounted = (means?: string): boolean => ['loss', 'retreat', 'own'].includes(means!);
  /** A meaning that is still to be chosen has no place in the file. */
  let isAdding = $derived((void meanings, false));

  function change(
    at: number,
    changes: Partial<Meaning>,
    asked?: NewInput,
  ): ReturnType<typeof onchange> {
    return onchange(meanings.toSpliced(at, 1, { ...meanings[at]!, ...changes }), asked);
  }

  function choose(at: number, means: string): void {
    if (means === '') {
      isAdding = false;
      onchange(meanings.length > 1 || at > 0 ? meanings.toSpliced(at, 1) : undefined);
    } else {
      change(at, {
        means: means as Meaning['means'],
        name: means === 'own' ? shown.replace(/^A number$/, 'Hits') : undefined,
        ...(isCounted(means) && meanings.length === 0 && endsInNumber && { number: 'after' }),
        ...(!befalls(means) && { side: undefined }),
        ...(!isCounted(means) && { amount: undefined, number: undefined }),
      });
    }
  }
</script>

<div class={['listed', { differs }]} role="group" aria-label="Symbol {symbol}">
  <b>{shown}</b>{#if String(codes) !== symbol}<span class="quiet">
      , as in {codes.slice(0, MAX_CODES_SHOWN).join(', ')},
    </span>{/if}
  {#each meanings.length === 0 || isAdding ? [...meanings, undefined] : meanings as meaning, at (at)}
    {const { means, side, amount, number, name } = $derived<Partial<Meaning>>(meaning ?? {})}
    <span role="group" aria-label="Meaning {at + 1}" class={{ further: at > 0 }}>
      {at === 0 ? 'means' : 'and also'}
      <Pick
        label="What it means"
        isOptional={!hasMeanings(placed.step as CodeReading)}
        value={means ?? ''}
        options={[
          ...Object.entries(MEANINGS).map(([value, label]) => ({ value, label })),
          ...(means || at > 0 ? [{ value: '', label: '(remove this meaning)' }] : []),
        ].filter(({ value }) => value || means)}
        onchange={(next) => choose(at, next)}
      />
      {#if means === 'own'}
        called <TextBlank
          label="Name of the count"
          value={name}
          isRequired
          onchange={(next) => change(at, { name: next })}
        />
      {/if}
      {#if befalls(means)}
        for
        <Pick
          label="Whom it befalls"
          value={side ?? ''}
          options={[
            { value: '', label: 'the side whose result it is' },
            ...SIDES.map((value) => ({ value, label: sides[value] })),
          ]}
          onchange={(next) => change(at, { side: (next || undefined) as Meaning['side'] })}
        />
      {/if}
      {#if isCounted(means) && symbol !== NUMBER}
        <span class="whole">
          how many:
          {#if hasNumber || number}
            <Pick
              label="Which number says how many"
              value={number ?? ''}
              options={[
                { value: '', label: 'always' },
                { value: 'after', label: 'the number after it, or else' },
                { value: 'before', label: 'the number before it, or else' },
              ]}
              onchange={(next) => change(at, { number: (next || undefined) as Meaning['number'] })}
            />
          {/if}
          <AmountBlank
            placed={{ ...placed, isInMeanings: true }}
            label="How many"
            value={amount}
            empty="1"
            onchange={(next, asked) => change(at, { amount: next }, asked)}
          />
        </span>
      {/if}
      {#if at === meanings.length - 1 && !isAdding}
        <button type="button" class="small-button adds" onclick={() => (isAdding = true)}>
          + and
        </button>
      {/if}
    </span>
  {/each}
  {#if onsplit}<button type="button" class="small-button adds" onclick={onsplit}>
      Split it up
    </button>{/if}
</div>

<style>
  .whole {
    display: inline-block;
    max-width: 100%;
  }
</style>
