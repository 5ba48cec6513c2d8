<script lang="ts">
  import { emptyCombat, fromExample } from '../../authoring/combat/new-rules.ts';
  import { openDraft } from '../../authoring/draft.ts';
  import { builtInFinder, library } from '../../workspace/built-in.ts';
  import { keepAndOpen } from '../../workspace/edit-target.ts';
  import Dialog from '../Dialog.svelte';

  const KINDS = [
    [
      'odds-table',
      'Odds table',
      'Strengths pick a column, terrain shifts it, and a die reads the result.',
    ],
    [
      'both-fire',
      'Both sides fire',
      'Each side fires by its strength, round after round, and losses weaken it.',
    ],
    ['chain', 'Chain of rolls', 'A roll to hit leads to a table, and a result leads to a test.'],
    [
      'buckets',
      'Buckets of dice',
      'Many dice roll to hit, to wound and to save, and then do damage.',
    ],
    ['faces', 'Dice with symbols', 'The faces show hits, flags or kinds of unit.'],
    ['opposed', 'Opposed roll', 'Each unit adds dice to its factor, and the totals are compared.'],
    ['armies', 'Armies', 'Whole forces of several kinds of unit fire until one is gone.'],
  ] as const;

  let isOpen = $state(false);

  function start(text: string): void {
    void keepAndOpen(openDraft({ text, snapshots: {} }, builtInFinder), '?tab=steps');
  }
</script>

<p class="row">
  <button type="button" class="button primary" onclick={() => (isOpen = true)}>New rules</button>
  <span class="quiet">Enter a whole combat system, step by step, with no code.</span>
</p>
{#if isOpen}
  <Dialog title="What kind of combat is it?" help="steps" onclose={() => (isOpen = false)}>
    <p>
      Choose the nearest. It opens as a working example, for you to overwrite with your game’s
      numbers. Any step can be added to any kind.
    </p>
    <div class="offers">
      {#each KINDS as [id, title, about] (id)}
        <button
          type="button"
          onclick={() => start(fromExample(library.open(`examples/${id}`), `${title} (mine)`))}
        >
          <b>{title}</b>
          <span class="quiet">{about}</span>
        </button>
      {/each}
      <button type="button" onclick={() => start(emptyCombat('My combat'))}>
        <b>Something else</b>
        <span class="quiet">Start from an empty combat, and add your own steps.</span>
      </button>
    </div>
  </Dialog>
{/if}
