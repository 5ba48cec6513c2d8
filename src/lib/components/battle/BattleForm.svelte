<script lang="ts">
  import type { BattleOrders } from '../../authoring/battles.ts';
  import { unitLabel } from '../../rules/file/names.ts';
  import { playable, type Study } from '../../figures/study.ts';
  import { LIMITS } from '../../problems/limits.ts';
  import { capitalised, counted } from '../../problems/phrases.ts';
  import {
    ARMIES,
    ATTACKERS,
    DEFAULT_BREAK_POINT,
    PAIRINGS,
    writeRemoval,
    type Army,
  } from '../../rules/battle/battle.ts';
  import {
    describeRemovals,
    possibleRemovals,
    usualRemovals,
  } from '../../rules/battle/removals.ts';
  import { SIDES, type Input } from '../../rules/rule-file.ts';
  import { writeValue } from '../../rules/situation.ts';
  import { pickableUnits, sheetOf, unitsOf } from '../../rules/unit-sheet.ts';
  import { countKey, joinRemovals, removalKey } from '../../storing/battle-view.ts';
  import Choose from '../controls/Choose.svelte';
  import Stepper from '../controls/Stepper.svelte';

  interface Props {
    study: Study;
    orders: BattleOrders;
    /** With no text, a setting goes back to its default. */
    onchange: (key: string, text?: string) => void;
  }
  const { study, orders, onchange }: Props = $props();
  const id = $props.id();

  const { file } = $derived(study);
  const names = $derived(pickableUnits(file));
  const types = $derived(
    new Map(playable(study)[0]?.plan!.measures.map(({ name, type }) => [name, type])),
  );
  const removes = $derived(
    SIDES.map((side) => (orders.removes?.[side] ?? usualRemovals(file, side)).map(writeRemoval)),
  );
  const counting = (label: string, from: number): Input & { kind: 'number' } => ({
    kind: 'number',
    name: label,
    label,
    from,
    to: LIMITS.unitsOfAKind,
    step: 1,
    fractions: false,
    default: from,
    rulebook: false,
  });

  function totalOf(army: Army): string {
    const list = [...orders[army]];
    const units = counted(
      list.reduce((sum, [, count]) => sum + count, 0),
      'unit',
    );
    const costs = playable(study).flatMap(({ variant }) => {
      const sheet = sheetOf(variant);
      const points = new Map(sheet && unitsOf(sheet).map((unit) => [unit.name, unit.points]));
      const cost = list.reduce((sum, [unit, count]) => sum + count * (points.get(unit) ?? NaN), 0);
      return cost > 0 ? { cost, name: variant.name } : [];
    });
    const isOneCost = new Set(costs.map(({ cost }) => cost)).size === 1;
    const points = isOneCost
      ? [`${writeValue(costs[0]!.cost)} points`]
      : costs.map(({ cost, name }) => `${writeValue(cost)} points under ${name}`);
    return [units, ...points].join(', ');
  }
</script>

<div class="armies">
  {#each ARMIES as army (army)}
    <fieldset class="stack">
      <legend><b>{capitalised(army)}</b> <span class="quiet">{totalOf(army)}</span></legend>
      {#each orders[army] as [unit, count], at (unit)}
        {const name = $derived(`${capitalised(army)}: ${unitLabel(unit)}`)}
        <div class="unit row">
          <label for="{id}-{army}-{at}">{unitLabel(unit)}</label>
          <button
            type="button"
            class="link"
            aria-label="Remove {name}"
            onclick={() => onchange(countKey(army, unit))}
          >
            Remove
          </button>
          <Stepper
            id="{id}-{army}-{at}"
            {name}
            input={counting(name, 0)}
            value={count}
            onchange={(next) => onchange(countKey(army, unit), String(next))}
          />
        </div>
      {/each}
      {#if orders[army].size < names.length}
        <select
          class="field"
          aria-label="Add a unit to {army}"
          onchange={({ currentTarget }) => {
            onchange(countKey(army, currentTarget.value), '1');
            currentTarget.value = '';
          }}
        >
          <option value="">Add a unit…</option>
          {#each names.filter((unit) => !orders[army].has(unit)) as unit (unit)}<option
              value={unit}
            >
              {unitLabel(unit)}
            </option>{/each}
        </select>
      {/if}
    </fieldset>
  {/each}
</div>
<div class="form">
  <div class="break">
    <label class="quiet" for="{id}-break">Breaks after losing</label>
    <Stepper
      id="{id}-break"
      name="Breaks after losing"
      input={counting('The break point', 1)}
      value={orders.breakPoint ?? DEFAULT_BREAK_POINT}
      onchange={(next) => onchange('break_point', String(next))}
    />
  </div>
  <Choose
    label="Pairing"
    options={Object.keys(PAIRINGS).map((way) => [
      way,
      way === 'random' ? 'At random' : 'In the order of the lists',
    ])}
    value={orders.pairing ?? 'random'}
    onchange={(way) => onchange('pairing', way)}
  />
  <Choose
    label="Who attacks"
    options={Object.entries(ATTACKERS).map(([side, text]) => [side, capitalised(text)])}
    value={orders.attacker ?? 'either'}
    onchange={(side) => onchange('attacker', side)}
  />
</div>
<details open={SIDES.every((side) => usualRemovals(file, side).length === 0)}>
  <summary class="prose">The results that remove a unit</summary>
  <div class="armies">
    {#each SIDES as side, at (side)}
      <fieldset class="stack">
        <legend>The {side} is removed when</legend>
        {#each possibleRemovals(file, types) as removal (writeRemoval(removal))}
          {const text = $derived(writeRemoval(removal))}
          {const others = $derived(removes[at]!.filter((other) => other !== text))}
          <label class="tick">
            <input
              type="checkbox"
              checked={removes[at]!.includes(text)}
              onchange={({ currentTarget }) =>
                onchange(
                  removalKey(side),
                  joinRemovals(currentTarget.checked ? [...others, text] : others),
                )}
            />
            {describeRemovals(file, [removal])}
          </label>
        {/each}
      </fieldset>
    {/each}
  </div>
</details>

<style>
  .armies {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 2.5rem;
  }

  fieldset {
    flex: 1 1 15rem;
    gap: 0.3rem;
    align-content: start;
    min-width: 0;
    max-width: 26rem;
    margin: 0;
    padding: 0;
    border: 0;
    font-size: 0.875rem;
  }

  legend {
    padding: 0 0 0.3rem;
  }

  .unit {
    gap: 0.6rem;
  }

  .unit label {
    flex: 1 1 4rem;
    overflow-wrap: anywhere;
  }

  .break {
    display: grid;
    justify-items: start;
  }
</style>
