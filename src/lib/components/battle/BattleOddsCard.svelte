<script lang="ts">
  import type { EditTarget } from '../../workspace/edit-target.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import Card from '../Card.svelte';
  import BattleSummary from './BattleSummary.svelte';
  import EvenUp from './EvenUp.svelte';

  const { live, editTarget }: { live: LiveComparison; editTarget: EditTarget } = $props();
</script>

<Card title="The battle" help="battles" wide>
  <BattleSummary {live} />
  <EvenUp {live} draft={() => editTarget.open().draft} />
</Card>
