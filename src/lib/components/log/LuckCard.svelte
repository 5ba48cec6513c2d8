<script lang="ts">
  import type { LogFindings } from '../../logs/examine-log.ts';
  import { COLUMNS_KEY, diceWords, luckLines, luckWords } from '../../logs/luck-words.ts';
  import { withCommas } from '../../problems/phrases.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';
  import Card from '../Card.svelte';
  import PlainTable from '../PlainTable.svelte';

  const { file, findings }: { file: RuleFile; findings: LogFindings } = $props();
  const { dice, luck, totals } = $derived(findings);
  const { headline, detail } = $derived(luckWords(file, findings));
</script>

<Card title="Was it luck?" caption={COLUMNS_KEY} wide>
  <p class="display answer" data-testid="luck">{headline}</p>
  <p class="prose">{detail}</p>
  <div class="halves">
    {#each luck.filter(({ rows }) => rows > 0) as group, at (at)}
      <PlainTable
        label="Seen against expected: {group.name ?? 'all'}"
        lines={luckLines(file, totals, group)}
        isEven
      />
    {/each}
    {#if dice}
      <div data-testid="dice">
        <PlainTable
          label="How often each roll came up"
          lines={[
            ['Roll', ...dice.faces.map(({ face }) => String(face))],
            ['Seen', ...dice.faces.map(({ seen }) => withCommas(seen))],
            ['Expected', ...dice.faces.map(({ expected }) => expected.toFixed(1))],
          ]}
        />
        {#each diceWords(dice) as text (text)}<p class="prose">{text}</p>{/each}
      </div>
    {/if}
  </div>
</Card>
