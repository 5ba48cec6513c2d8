<script lang="ts">
  import { browser } from '$app/environment';
  import { unsaved } from '../../workspace/unsaved.svelte.ts';
  import StartFromTable from '../importing/StartFromTable.svelte';
  import NewRules from './NewRules.svelte';
  import SavedRulesList from './SavedRulesList.svelte';
  import HelpLink from '../help/HelpLink.svelte';

  const { brief = false }: { brief?: boolean } = $props();
</script>

<div class="both">
  <section class="table stack" aria-label="Bring your own game">
    <div class="row">
      <h2 class="eyebrow">Bring your own game</h2>
      <HelpLink topic="importing" />
    </div>
    {#if browser}<NewRules /><StartFromTable />{/if}
  </section>
  <section class="stack" aria-label="Saved rules">
    <h2 class="eyebrow">{unsaved.records.size > 0 ? 'Your rules' : 'Saved in this browser'}</h2>
    {#if browser}<SavedRulesList {brief} />{/if}
  </section>
</div>

<style>
  .both {
    display: flex;
    flex-wrap: wrap;
    gap: 1.5rem 2.5rem;
  }

  section {
    flex: 1 1 20rem;
    align-content: start;
    min-width: 0;
  }

  .table {
    flex: 2 1 26rem;
  }
</style>
