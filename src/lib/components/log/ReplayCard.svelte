<script lang="ts">
  import Histogram from '../../charts/Histogram.svelte';
  import { seriesOf } from '../../charts/series.ts';
  import { chanceMark } from '../../charts/to-marks.ts';
  import type { LogFindings, LogRequest } from '../../logs/examine-log.ts';
  import { totalLabel } from '../../logs/figure-words.ts';
  import { HELD_FIXED, largestMove, replayLines, replayWords } from '../../logs/replay-words.ts';
  import { describeChange, NO_DICE, sameDiceWords } from '../../logs/same-dice-words.ts';
  import { counted, withCommas } from '../../problems/phrases.ts';
  import type { RuleFile } from '../../rules/rule-file.ts';
  import Card from '../Card.svelte';
  import Choose from '../controls/Choose.svelte';
  import PlainTable from '../PlainTable.svelte';
  import VariantName from '../VariantName.svelte';
  import RowList from './RowList.svelte';

  interface Props {
    file: RuleFile;
    request: LogRequest;
    findings: LogFindings;
    /** The label of the total to show, where the user has chosen one. */
    chosen?: string;
    /** Saves the rows that would have changed. */
    onsave: () => void;
  }
  let { file, request, findings, chosen = $bindable(), onsave }: Props = $props();

  const labels = $derived(findings.totals.map((total) => totalLabel(file, total)));
  const moves = $derived(
    request.rules.variants.map((_, variant) =>
      largestMove(findings.replays, request.played, variant),
    ),
  );
  const at = $derived(
    chosen && labels.includes(chosen)
      ? labels.indexOf(chosen)
      : moves.reduce((a, b) => (b.weight > a.weight ? b : a)).at,
  );
  const replayed = $derived(findings.replays[at]!);
  const series = $derived(request.rules.variants.map(({ variant }) => seriesOf(file, variant)));
  const seen = $derived(replayed.placings[0]!.seen);
  const groups = $derived(
    replayed.bins.map(({ label, holdsRealGame, estimates }) => ({
      label,
      isSelected: holdsRealGame,
      flag: holdsRealGame ? `The real game: ${withCommas(seen!)}` : undefined,
      marks: estimates.map((estimate, index) => chanceMark(series[index]!, estimate)),
    })),
  );
  const isAlike = $derived(
    moves.every(({ weight }) => weight === 0) &&
      findings.sameDice.every(({ changed }) => changed === 0),
  );
  const others = $derived([...request.rules.variants.keys()].filter((at) => at !== request.played));
  const method = $derived(
    `Bars are ${findings.simulated > 0 ? 'estimates' : 'exact'}.${findings.games > 0 ? ` Markers are from ${counted(findings.games, 'replay')} of the log under each variant.` : ''}`,
  );
</script>

<Card
  title="Would the change have mattered?"
  help="logAnswers"
  caption="{labels[at]}. {HELD_FIXED}"
  chart={groups.length > 0 ? { legend: series } : undefined}
  wide
>
  {#if findings.hasDice}
    {#each others as variant (variant)}
      <p class="prose" data-testid="same-dice">
        <strong>{sameDiceWords(request, findings, variant)}</strong>
      </p>
      <RowList
        label="Rows that {request.rules.variants[variant]!.variant.name} would have changed"
        items={findings.sameDice[variant]!.changes}
        describe={(change) => describeChange(request, findings, change)}
        {onsave}
      />
    {/each}
  {:else if others.length > 0}
    <p class="prose" data-testid="same-dice">{NO_DICE}</p>
  {/if}
  <p class="prose" data-testid="replay">
    {replayWords(file, request, findings).join(' ')}
    {#if isAlike}A change matters only to the shots that it touches. Make a new variant, and this
      log is replayed under it too.{/if}
  </p>
  <div class="form">
    <Choose
      label="Total"
      options={labels.map((label) => [label, label] as const)}
      value={labels[at]!}
      onchange={(label) => (chosen = label)}
    />
    <p class="row loose quiet legend">
      {#each series as one, index (index)}<VariantName series={one} />{/each}
    </p>
  </div>
  {#if groups.length > 0}
    <Histogram title="{labels[at]}, over all the games" {groups} shape="bars" />
    <p class="quiet">{method}</p>
  {:else}
    <p class="quiet">This total can take too many values to chart.</p>
  {/if}
  <PlainTable label="The totals under each variant" lines={replayLines(request, replayed)} />
</Card>

<style>
  .legend {
    margin: 0 0 0.4rem 0.5rem;
  }
</style>
