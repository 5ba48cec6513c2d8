<script lang="ts">
  import type { LogFindings } from '../../logs/examine-log.ts';
  import {
    COLUMNS_KEY,
    diceWords,
    luckLines,
    luckWords,
    untestedWords,
  } from '../../logs/luck-words.ts';
  import { withCommas } from '../../problems/phrases.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';
  import Card from '../Card.svelte';
  import PlainTable from '../PlainTable.svelte';
  import Terms from '../help/Terms.svelte';

  const { file, findings }: { file: RuleFile; findings: LogFindings } = $props();
  const { diceTests, luck, totals } = $derived(findings);
  const { headline, detail } = $derived(luckWords(file, findings));
</script>

<Card title="Was it luck?" help="logAnswers" caption={COLUMNS_KEY} wide>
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
    {#each diceTests as dice, at (at)}
      <div data-testid="dice">
        <PlainTable
          label="How often each roll came up{diceTests.length > 1 ? `: ${dice.dice}` : ''}"
          lines={[
            [
              diceTests.length > 1 ? dice.dice : 'Roll',
              ...dice.faces.map(({ face, orMore }) => `${face}${orMore ? '+' : ''}`),
            ],
            ['Seen', ...dice.faces.map(({ seen }) => withCommas(seen))],
            ['Expected', ...dice.faces.map(({ expected }) => expected.toFixed(1))],
          ]}
        />
        {#each diceWords(dice) as text (text)}<p class="prose"><Terms {text} /></p>{/each}
      </div>
    {/each}
  </div>
  {#each untestedWords(findings) as text (text)}<p class="quiet">{text}</p>{/each}
</Card>
