<script lang="ts">
  import { chanceOf, hasOdds, type VariantResult } from '../../figures/results.ts';
  import type { LogFindings, LogRequest } from '../../logs/examine-log.ts';
  import { describeNeeded, neededOnLog } from '../../logs/replay-words.ts';
  import { METHOD, rollsNeeded } from '../../logs/rolls-needed.ts';
  import type { RuleFile, Value } from '../../rules/rule-file.ts';
  import Card from '../Card.svelte';

  interface Props {
    file: RuleFile;
    measure: string;
    /** In the situation at hand. */
    results: VariantResult[];
    log?: { request: LogRequest; findings: LogFindings };
  }
  const { file, measure, results, log }: Props = $props();

  const onLog = $derived(log ? neededOnLog(file, log.request, log.findings) : []);
  const atHand = $derived.by(() => {
    const playing = results.filter((result) => hasOdds(result) && result.isExact);
    const played = log?.request.rules.variants[log.request.played]!.variant;
    const first = playing.find(({ variant }) => variant === played) ?? playing[0];
    const chances = (result: VariantResult): Map<Value, number> =>
      new Map(
        [...result.measures.get(measure)!.values].map(([value, estimate]) => [
          value,
          chanceOf(estimate),
        ]),
      );
    return playing
      .filter((other) => other !== first)
      .map((other) =>
        describeNeeded(
          file,
          measure,
          [first!.variant.name, other.variant.name],
          rollsNeeded(chances(first!), chances(other)),
        ),
      );
  });
</script>

{#snippet part(heading: string, sentences: string[])}
  {#if sentences.length > 0}
    <div>
      <h4 class="eyebrow">{heading}</h4>
      {#each sentences as text, at (at)}<p class="prose">{text}</p>{/each}
    </div>
  {/if}
{/snippet}

<Card title="How much playtesting would show it?" help="logAnswers" wide>
  {#if onLog.length + atHand.length === 0}
    <p class="prose">It takes two variants that have odds in this situation.</p>
  {:else}
    <div class="halves">
      {@render part('On shots like those in the log', onLog)}
      {@render part('In the situation at hand', atHand)}
    </div>
    <p class="quiet">{METHOD}</p>
  {/if}
</Card>
