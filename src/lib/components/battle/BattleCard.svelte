<script lang="ts">
  import { openBattle } from '../../authoring/battles.ts';
  import { prepareStudy, type Study } from '../../figures/study.ts';
  import { attempt } from '../../problems/problem.ts';
  import { ARMIES } from '../../rules/battle/battle.ts';
  import { situationFrom } from '../../rules/situation.ts';
  import { ordersIn } from '../../storing/battle-view.ts';
  import type { View } from '../../storing/view.ts';
  import { builtInFinder } from '../../workspace/built-in.ts';
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import Card from '../Card.svelte';
  import Refusal from '../Refusal.svelte';
  import BattleForm from './BattleForm.svelte';
  import BattleResult from './BattleResult.svelte';

  interface Props {
    study: Study;
    view: View;
    editTarget: EditTarget;
    onchange: (changes: Partial<View>, control: string) => void;
  }
  const { study, view, editTarget, onchange }: Props = $props();

  // The view is read anew for every change to it, which must not start the battle again.
  const settingsKey = $derived(JSON.stringify([...view.battle]));
  const orders = $derived(ordersIn(new Map(JSON.parse(settingsKey))));
  const fought = $derived.by(() => {
    const { file, situation, variantPlans } = study;
    if (ARMIES.some((army) => orders[army].size === 0)) return undefined;
    return attempt(() => {
      const opened = openBattle(
        { file, draft: editTarget.open().draft },
        situation,
        orders,
        builtInFinder,
      );
      const variants = variantPlans.flatMap(
        ({ variant }) => opened.file.variants.get(variant.id) ?? [],
      );
      return {
        opened,
        study: prepareStudy(
          opened.library,
          opened.file,
          situationFrom(opened.file.inputs),
          variants,
        ),
      };
    });
  });

  function set(key: string, text?: string): void {
    const kept = [...view.battle].filter(([other]) => other !== key || text !== undefined);
    onchange(
      { battle: new Map(text === undefined ? kept : [...kept, [key, text]]) },
      `battle ${key}`,
    );
  }
</script>

<Card
  title="A battle"
  help="battles"
  caption="Two lists of units fight one engagement after another, until a side breaks."
  wide
>
  <BattleForm {study} {orders} onchange={set} />
  {#if !fought}
    <p class="prose">Give each side some units, and the odds of the battle will appear here.</p>
  {:else if fought.ok}
    <BattleResult {...fought.value} {view} />
  {:else}
    <Refusal problem={{ ...fought.problem, place: undefined }} />
  {/if}
</Card>
